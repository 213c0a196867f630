// From the LaTeX parser's MathJSON to plain text. Operators are written in the order they came,
// so that precedence, like every other rule, is the plain grammar's.

export type Json = string | number | readonly Json[] | { readonly [key: string]: unknown };

/** A part of the formula that has no meaning here. */
export class NotUnderstood extends Error {}

const LOOSE = new Map(
  Object.entries({
    ...{ Add: "+", Equal: "=", NotEqual: "!=", Less: "<", LessEqual: "<=", Greater: ">" },
    ...{ GreaterEqual: ">=", And: "and", Or: "or", Xor: "xor", Implies: "implies" },
    ...{ Equivalent: "iff", Sequence: "," },
  }),
);

function partsOf(node: Json | undefined): readonly Json[] {
  return Array.isArray(node) ? node : [];
}

function isHeaded(node: Json | undefined, ...heads: readonly string[]): boolean {
  return heads.includes(`${partsOf(node)[0]}`);
}

/** Braces mark the groups that the writer did not bracket: unlike `(`, they never suggest a call. */
function tight(node: Json): string {
  return isHeaded(node, "Subtract", ...LOOSE.keys()) ? `{${flatten(node)}}` : flatten(node);
}

function single(node: Json): string {
  const isSingle = typeof node === "string" || isHeaded(node, "Delimiter", "List");
  return isSingle ? flatten(node) : `{${flatten(node)}}`;
}

/** Each mask comes out as its number between `‹` and `›`. */
export function flatten(node: Json | undefined): string {
  if (typeof node === "string" && /^v_\d+$/.test(node)) return `‹${node.slice(2)}›`;

  const [head, ...args] = partsOf(node);
  const operator = LOOSE.get(`${head}`);
  if (operator && args.length > 1) return args.map(flatten).join(` ${operator} `);

  const [first, second] = args;
  if (head === "InvisibleOperator" && first) return args.map(tight).join(" ");
  if (head === "Multiply" && second) return args.map(tight).join("*");
  if (head === "Which" && second) return cases(args);
  if (head === "List" && second && args.every(isRelation)) return system(args);
  if (head === "Limit" && args.length === 2) return limit(first, second);

  let text: string | undefined;
  if (first && args.length === 1) text = unary(`${head}`, first);
  if (first && second && args.length === 2) text = binary(`${head}`, first, second);
  if (text === undefined) throw new NotUnderstood();
  return text;
}

function unary(head: string, operand: Json): string | undefined {
  switch (head) {
    case "Add":
      return tight(operand);
    case "Negate":
      return `-${tight(operand)}`;
    case "Not":
      return `not ${flatten(operand)}`;
    case "Delimiter":
      return `(${flatten(operand)})`;
    case "List":
    case "Boole":
      return `[${flatten(operand)}]`;
    case "Set":
      return `{${flatten(operand)}}`;
    case "Sqrt":
      return `sqrt(${flatten(operand)})`;
    case "Factorial":
      return `${single(operand)}! `;
    default:
      return undefined;
  }
}

function binary(head: string, left: Json, right: Json): string | undefined {
  switch (head) {
    case "Subtract":
      return `${flatten(left)} - ${tight(right)}`;
    case "Divide":
      return `{${single(left)}/${single(right)}}`;
    case "Power":
      return `${single(left)}^${isHeaded(right, "List") ? flatten(right) : `{${flatten(right)}}`}`;
    case "Root":
      return `real_root(${flatten(left)}, ${flatten(right)})`;
    case "Binomial":
      return `binomial(${flatten(left)}, ${flatten(right)})`;
    case "At":
      return `${tight(left)} [${flatten(right)}]`;
    case "Delimiter":
      return JSON.stringify(right).includes("(,)") ? `(${flatten(left)})` : undefined;
    case "Element":
      return `${flatten(left)} in ${set(right)}`;
    case "NotElement":
      return `${flatten(left)} not in ${set(right)}`;
    case "Sum":
    case "Product":
      return `${head}(${[left, ...partsOf(right).slice(1)].map(flatten).join(", ")})`;
    case "Integrate": {
      const [, variable = right, ...bounds] = partsOf(right);
      if (variable !== "x") return undefined;
      return `integral(${[left, ...bounds].map(flatten).join(", ")})`;
    }
    default:
      return undefined;
  }
}

function limit(lambda: Json | undefined, to: Json | undefined): string {
  const [, body, variable] = partsOf(lambda);
  return `limit(${[body, variable, to].map(flatten).join(", ")})`;
}

function set(node: Json): string {
  const [head, ...items] = partsOf(node);
  const isOpen = (end: Json | undefined) => isHeaded(end, "Open");
  const inside = () => items.map((end) => flatten(isOpen(end) ? partsOf(end)[1] : end)).join(", ");

  if (head === "Set") return `{${inside()}}`;
  if (head !== "Interval" && head !== "List") return flatten(node);
  return (isOpen(items[0]) ? "(" : "[") + inside() + (isOpen(items[1]) ? ")" : "]");
}

function isRelation(node: Json): boolean {
  return /Equal|Less|Greater/.test(`${partsOf(node)[0]}`);
}

/** Cases without a second column. */
function system(rows: readonly Json[]): string {
  return `{${rows.map(flatten).join(" and ")}}`;
}

/** Conditions and values in turn. */
function cases(args: readonly Json[]): string {
  const conditions = args.filter((_, k) => k % 2 === 0);
  const values = args.filter((_, k) => k % 2 === 1).map(flatten);
  const pieces = conditions.map((condition, k) =>
    condition === "True" ? values[k] : `${values[k]} provided ${flatten(condition)}`,
  );
  return `piecewise(${pieces.join(", ")})`;
}
