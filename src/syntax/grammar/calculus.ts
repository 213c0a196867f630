// The operators that are written before what they act on: ∫, ∑, ∏, lim, d/dx and ∇.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { afterD } from "../tokens/leibniz.ts";
import { startsOperand, type Token } from "../tokens/token.ts";
import { parseGroup, parseName, parseScript } from "./atoms.ts";
import type { Cursor, OpenIntegral } from "./cursor.ts";
import { bare, nameNode, namesIn, type Surface, surface } from "./surface.ts";
import { parseLimits, parseNestedFactor, parseProduct, parseSum } from "./terms.ts";

export function parseOperator(cursor: Cursor): Surface {
  cursor.enter();
  const token = cursor.next();
  const parse = {
    "∫": parseIntegral,
    "∑": parseSeries,
    "∏": parseSeries,
    "\\lim": parseLimit,
    "∇": parseNabla,
  }[token.text];
  const whole = (parse ?? parseDerivative)(cursor, token);
  cursor.leave();
  return whole;
}

export function seesDifferential(cursor: Cursor): boolean {
  const open = cursor.integrals.at(-1);
  if (!open || open.differential) return false;
  const token = cursor.peek();
  if (token.text !== "d") return afterD(token) !== undefined;
  // In `\int d x \, dx` the first d is a factor.
  const isFactor = cursor.peek(2).text === "d" && cursor.peek(3).text === cursor.peek(1).text;
  return cursor.peek(1).kind === "name" && cursor.peek(1).text !== "d" && !isFactor;
}

export function parseDifferential(cursor: Cursor): Surface {
  const token = cursor.next();
  const differential = surface("differential", token, [
    surface("name", afterD(token) ?? cursor.next()),
  ]);
  at(cursor.integrals, -1).differential = differential;
  return differential;
}

/** A differential ends its integral, unless it comes first, as in `∫ dx f(x)`: then factors follow. */
export function integralHasEnded(cursor: Cursor, forFactors = false): boolean {
  const open = cursor.integrals.at(-1);
  if (!open?.differential || open.brackets !== cursor.brackets) return false;
  const leads = open.differential.token === open.first;
  const next = cursor.peek();
  return !(forFactors && leads && next.text !== "d" && !afterD(next));
}

function parseIntegral(cursor: Cursor, token: Token): Surface {
  const bounds = parseLimits(cursor);
  if (bounds.length === 1)
    cursor.fail(token, "an integral over a region", "give both of its limits");
  const open: OpenIntegral = { brackets: cursor.brackets, first: cursor.peek() };
  cursor.integrals.push(open);
  const body = parseSum(cursor);
  cursor.integrals.pop();

  const { differential } = open;
  if (!differential || !multiplies(differential, body.form === "sum" ? at(body.args, -1) : body)) {
    cursor.fail(token, "an integral that does not end in its differential", "add dx");
  }
  const values = bounds.map((bound) => assignmentIn(bound)?.[1] ?? bound);
  return surface("binder", token, [body, at(differential.args, 0), ...values], "integral");
}

function multiplies(factor: Surface, whole: Surface): boolean {
  const { form, args, joins = [] } = bare(whole);
  if (form === "product")
    return args.some((arg, k) => joins[k - 1] !== "/" && multiplies(factor, arg));
  return form === "fraction" || form === "sign"
    ? multiplies(factor, at(args, 0))
    : bare(whole) === factor;
}

/** The two sides of `x = a`. */
export function assignmentIn(
  script: Surface,
): readonly [name: Surface, value: Surface] | undefined {
  const {
    joins,
    args: [name, value],
  } = bare(script);
  return joins?.join() === "=" && name?.form === "name" && value ? [name, value] : undefined;
}

/** A series with no limits runs from 1 to a count that the rest of the call names. */
function parseSeries(cursor: Cursor, token: Token): Surface {
  const [below, above] = parseLimits(cursor);
  const body = parseProduct(cursor, true);
  const over = (inner: Surface, ...range: readonly Surface[]) =>
    surface("binder", token, [inner, ...range], token.text === "∑" ? "sum" : "product");
  const refuse = (): never =>
    cursor.fail(token, "a range that cannot be read", "write \\sum_{k=1}^{n} or sum(f, k, 1, n)");

  if (!below) {
    const indices = namesIn(body).flatMap(({ text }) => /_([ijkt])'*$/.exec(text)?.[1] ?? []);
    return new Set(indices).size === 1 ? over(body, nameNode(token, at(indices, 0))) : refuse();
  }
  const assigned = assignmentIn(below);
  const range = bare(below);
  const items = range.form === "group" ? range.args : [range];
  const last = assigned ?? assignmentIn(at(items, -1));
  const names = last ? [...items.slice(0, -1), last[0]] : items;
  if (names.every(({ form }) => form === "name") && (above || !last)) {
    const one = surface("number", { ...token, kind: "number", text: "1", value: Rational.ONE });
    const bounds = above ? [last?.[1] ?? one, above] : [];
    return names.reduceRight((inner, name) => over(inner, name, ...bounds), body);
  }

  const [first, second, third] = range.args;
  const joins = range.joins?.join();
  if (above || !first || !second) return refuse();
  if (joins === ">=" && first.form === "name")
    return over(body, first, second, nameNode(token, "inf"));
  return joins === "<=,<=" && second.form === "name" && third
    ? over(body, second, first, third)
    : refuse();
}

function parseLimit(cursor: Cursor, token: Token): Surface {
  const approach = cursor.take("_") && bare(parseScript(cursor));
  const [variable, target] = approach?.text === "implies" ? approach.args : [];
  if (variable?.form !== "name" || !target) {
    return cursor.fail(token, "a limit without its point", "write \\lim_{x \\to 0}");
  }
  const raised = (node: Surface): Surface | undefined =>
    node.form === "sign" ? raised(at(node.args, 0)) : node.form === "power" ? node : undefined;
  const power = raised(target);
  const side = power && bare(at(power.args, 1));
  const body = parseProduct(cursor, true);
  if (!power || side?.form !== "constant")
    return surface("binder", token, [body, variable, target], "limit");

  const point = power === target ? at(power.args, 0) : { ...target, args: power.args.slice(0, 1) };
  const from = nameNode(token, side.text === "+" ? "right" : "left");
  return surface("binder", token, [body, variable, point, from], "limit");
}

/** A bracket after the operator is all that it acts on. Without one it takes the whole product. */
function parseOperand(cursor: Cursor): Surface {
  const after = [0, 1, 2].map((k) => cursor.peek(cursor.past(0) + k).text).join("");
  if (!cursor.sees("(", "[", "{") || /^(?:⊤|\^⦃?T)/.test(after)) return parseProduct(cursor, true);
  const body = parseNestedFactor(cursor);
  if (startsOperand(cursor.peek()) && !seesDifferential(cursor)) {
    cursor.fail(cursor.peek(), "it is unclear where the derivative ends", "write derivative(f, x)");
  }
  return body;
}

function parseDerivative(cursor: Cursor, token: Token): Surface {
  if (token.text === "∂") {
    const [variable, ...order] = parseLimits(cursor);
    if (!variable) cursor.fail(token, "∂ without a variable", "write ∂f/∂x or ∂_x f");
    const letters = namesIn(variable).flatMap((name) =>
      /^[txyz]+$/.test(name.text)
        ? [...name.text].map((letter) => nameNode(token, letter))
        : [name],
    );
    return letters.reduce(
      (body, name) => surface("derivative", token, [body, name, ...order], "∂/∂"),
      parseNestedFactor(cursor),
    );
  }
  const steps = parseGroup(cursor).args;
  const isQuotient = cursor.take("of");
  let body = isQuotient ? parseGroup(cursor) : parseOperand(cursor);
  for (let k = steps.length - 2; k >= 0; k -= 2) {
    body = surface(
      "derivative",
      token,
      [body, ...steps.slice(k, k + 2)],
      token.text + (isQuotient ? " of" : ""),
    );
  }
  return body;
}

function parseNabla(cursor: Cursor, token: Token): Surface {
  const early = cursor.take("^") && bare(parseScript(cursor));
  const isSquared = early?.text;
  if (cursor.take("_")) {
    const by =
      cursor.peek().kind === "name" ? parseName(cursor, cursor.next()) : bare(parseScript(cursor));
    const order = early ?? (cursor.take("^") && bare(parseScript(cursor)));
    if ((order && order.text !== "2") || by.form !== "name") {
      cursor.fail(token, "a gradient that cannot be read", "write \\nabla_x f, by one name");
    }
    return surface("derivative", token, [parseOperand(cursor), by, ...(order ? [order] : [])], "∇");
  }
  if (isSquared && isSquared !== "2")
    cursor.fail(token, "a power of ∇ other than 2", "write laplacian(f)");
  const name = isSquared
    ? "laplacian"
    : cursor.take("·")
      ? "div"
      : cursor.take("×")
        ? "curl"
        : "grad";
  return surface("call", token, [parseNestedFactor(cursor)], name);
}
