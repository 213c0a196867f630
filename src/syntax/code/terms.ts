// What code computes: a tree of its operations as written, each with its meaning in plain notation.
import { Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import type { Dialect } from "./dialect.ts";

/** `either`: a name of no declared type, which may well be an integer. */
export type Type = "int" | "float" | "either" | "bool";

export interface Term {
  /** `name`, `number`, `choice`, an operator, or the name of a function. */
  readonly op: string;
  readonly args: readonly Term[];
  /** The operation in plain notation, with `#0`, `#1`, ... for its arguments. */
  readonly meaning: string;
  readonly text: string;
  readonly type: Type;
  readonly value?: Rational | undefined;
  readonly source?: string | undefined;
}

/** Beyond scalar code, though the plain grammar may read it. */
export class Foreign extends Unsupported {}

/** How tightly each operator binds, and how tightly each of its operands must. */
const BINDING: Readonly<Record<string, readonly [own: number, ...operands: number[]]>> = {
  "+": [1, 1, 2],
  "-": [1, 1, 2],
  "*": [2, 2, 3],
  "/": [2, 2, 3],
  neg: [1, 2],
  "**": [3, 4, 5],
  compare: [0, 1, 1],
};

function tightness({ op, text, meaning }: Term): number {
  // Unbracketed, `dy/dx` would be a derivative and `x^T` a transpose.
  if (op === "name") return /^d/.test(text) ? 1 : 4;
  if (op === "list") return 4;
  if (op === "number") return text.startsWith("-") ? 1 : 5;
  return BINDING[op]?.[0] ?? (/^\w+(?:\([^()]*\))?$/.test(meaning) ? 4 : 0);
}

export function term(
  op: string,
  meaning: string,
  args: readonly Term[],
  type: Type = "float",
): Term {
  const text = meaning.replace(/#(\d+)/g, (hole, place: string, offset: number) => {
    const arg = at(args, Number(place));
    const isAlone =
      /[(,[] ?$/.test(meaning.slice(0, offset)) &&
      /^[,)\]]/.test(meaning.slice(offset + hole.length));
    const needed = BINDING[op]?.[Number(place) + 1] ?? 4;
    return isAlone || tightness(arg) >= needed ? arg.text : `(${arg.text})`;
  });
  if (text.length > LIMITS.expressionLength)
    throw new Unsupported("the code is too long once its variables are put in; check it in parts");
  return { op, args, meaning, text, type };
}

export const named = (name: string, type: Type): Term => term("name", name, [], type);

export function integer(value: bigint): Term {
  return { ...term("number", `${value}`, [], "int"), value: Rational.of(value) };
}

export function wholeValue({ value, type }: Term): bigint | undefined {
  return type === "int" && value?.isInteger ? value.num : undefined;
}

export function literal(written: string, dialect: Dialect): Term {
  const text = written.replace(/_|[lL]+$/g, "");
  if (/^0[0-7]+$/.test(text) && !dialect.is("Python")) return integer(BigInt(`0o${text}`));
  if (/^(?:0[xXbo].*|\d+)$/.test(text)) return integer(BigInt(text));
  const decimal = text
    .replace(/[fF]$/, "")
    .replace(/\.0*(?!\d)/, "")
    .replace(/^(?=\.|[eE]|$)/, "0");
  return { ...term("number", decimal, []), value: Rational.fromDecimal(decimal) };
}

export function widest(args: readonly Term[]): Type {
  return (
    (["float", "either"] as const).find((type) => args.some((arg) => arg.type === type)) ?? "int"
  );
}

export function asNumber(value: Term): Term {
  return value.type === "bool" ? choice(value, integer(1n), integer(0n)) : value;
}

export function asCondition(value: Term): Term {
  return value.type === "bool" ? value : compare("!=", value, integer(0n));
}

export function compare(op: string, a: Term, b: Term): Term {
  const sign = a.value && b.value && a.value.compare(b.value);
  const relation = term("compare", `#0 ${op} #1`, [a, b].map(asNumber), "bool");
  if (sign === undefined) return relation;
  const holds = op === "!=" ? sign !== 0 : op.includes(at(["<", "=", ">"], sign + 1));
  return { ...relation, value: Rational.of(holds ? 1 : 0) };
}

export const not = (a: Term): Term => term("not", "not #0", [asCondition(a)], "bool");

/** Without `no`, it has a value only where the condition holds. */
export function choice(condition: Term, yes: Term, no?: Term): Term {
  const values = (no ? [yes, no] : [yes]).map(asNumber);
  const meaning = no ? "piecewise(#1 provided #0, #2)" : "piecewise(#1 provided #0)";
  return term("choice", meaning, [asCondition(condition), ...values], widest(values));
}

const FOLDS: Readonly<Record<string, (a: Rational, b: Rational) => Rational | undefined>> = {
  "+": (a, b) => a.add(b),
  "-": (a, b) => a.sub(b),
  "*": (a, b) => a.mul(b),
  "/": (a, b) => (b.isZero ? undefined : a.div(b)),
  "**": (a, b) => (b.isInteger && b.sign >= 0 && b.num < 4096n ? a.pow(b.num) : undefined),
};

export function arithmetic(op: "+" | "-" | "*" | "/" | "**", a: Term, b: Term): Term {
  const meaning = op === "**" ? "#0^#1" : /[*/]/.test(op) ? `#0${op}#1` : `#0 ${op} #1`;
  const value = a.value && b.value && FOLDS[op]?.(a.value, b.value);
  const isWhole = op !== "/" && (op !== "**" || (b.value?.sign ?? -1) >= 0);
  return { ...term(op, meaning, [a, b].map(asNumber), isWhole ? widest([a, b]) : "float"), value };
}

export function negative(a: Term): Term {
  return { ...term("neg", "-#0", [asNumber(a)], widest([a])), value: a.value?.neg() };
}

export function truncated(a: Term): Term {
  if (a.value) return integer(a.value.num / a.value.den);
  return widest([a]) === "int" ? asNumber(a) : term("trunc", "sign(#0)*floor(abs(#0))", [a], "int");
}
