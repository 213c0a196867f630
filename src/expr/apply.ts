import { addAll, infinityIsNoNumber, neg, reciprocal, scale } from "./arithmetic.ts";
import { exactValue } from "./exact-values.ts";
import { FUNCTIONS, type FunctionName } from "./functions.ts";
import { infiniteSign } from "./inspect.ts";
import { splitSmallPrimes } from "./integers.ts";
import { leadsWithMinus } from "./order.ts";
import { type CallExpr, callNode, type Expr, num } from "./tree.ts";

/** f(g(z)) = z for every complex z, listed as f: g. */
const RIGHT_INVERSES: Partial<Record<FunctionName, FunctionName>> = {
  sin: "arcsin",
  cos: "arccos",
  tan: "arctan",
  cot: "arccot",
  sec: "arcsec",
  csc: "arccsc",
  sinh: "arcsinh",
  cosh: "arccosh",
  tanh: "arctanh",
  coth: "arccoth",
  sech: "arcsech",
  csch: "arccsch",
};

/** f(g(z)) = 1/z. */
const RECIPROCAL_INVERSES: Partial<Record<FunctionName, FunctionName>> = {
  sin: "arccsc",
  cos: "arcsec",
  cot: "arctan",
  sec: "arccos",
  csc: "arcsin",
};

const IDEMPOTENT: ReadonlySet<FunctionName> = new Set(["abs", "sign", "floor", "ceil", "round"]);

/** A tidy function call, with the same promise as the constructors in `arithmetic.ts`. */
export function apply(name: FunctionName, ...args: readonly Expr[]): Expr {
  if (args.some(infiniteSign)) throw infinityIsNoNumber();
  const call = callNode(name, args);
  if (args.length === 1 && (name === "min" || name === "max")) return call.args[0];
  return exactValue(call) ?? byParity(call) ?? byInverse(call) ?? call;
}

function byParity({ name, args: [argument] }: CallExpr): Expr | undefined {
  const { parity } = FUNCTIONS[name];
  if (!parity || !leadsWithMinus(argument)) return undefined;
  const mirrored = apply(name, neg(argument));
  return parity === "odd" ? neg(mirrored) : mirrored;
}

function byInverse({ name, args: [inner] }: CallExpr): Expr | undefined {
  if (inner.kind !== "call") return undefined;
  if (RIGHT_INVERSES[name] === inner.name) return inner.args[0];
  if (RECIPROCAL_INVERSES[name] === inner.name) return reciprocal(inner.args[0]);
  return name === inner.name && IDEMPOTENT.has(name) ? inner : undefined;
}

export const ln = (x: Expr): Expr => apply("ln", x);
export const abs = (x: Expr): Expr => apply("abs", x);
export const sin = (x: Expr): Expr => apply("sin", x);
export const cos = (x: Expr): Expr => apply("cos", x);
export const tan = (x: Expr): Expr => apply("tan", x);

/** A logarithm, that of a positive fraction being written in those of primes, so that like terms meet. */
export function lnByPrimes(of: Expr): Expr {
  if (of.kind !== "number" || of.value.sign <= 0) return ln(of);
  const ofWhole = (whole: bigint, sign: bigint): Expr[] =>
    [...splitSmallPrimes(whole)].map(([prime, power]) => scale(sign * power, ln(num(prime))));
  return addAll([...ofWhole(of.value.num, 1n), ...ofWhole(of.value.den, -1n)]);
}
