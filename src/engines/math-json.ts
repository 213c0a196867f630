// Trees to and from compute-engine's MathJSON.

import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { apply, ln } from "../expr/apply.ts";
import { add, addAll, div, exp, mul, mulAll, neg, pow, sqrt, sub } from "../expr/arithmetic.ts";
import { FUNCTION_NAMES, FUNCTIONS, type FunctionName } from "../expr/functions.ts";
import { requireScalar, same } from "../expr/inspect.ts";
import { type ConstantName, constant, type Expr, I, num, ONE, sym } from "../expr/tree.ts";

export type MathJson = number | string | { num: string } | [head: string, ...MathJson[]];

const CONSTANTS: Record<ConstantName, string> = {
  pi: "Pi",
  e: "ExponentialE",
  i: "ImaginaryUnit",
  inf: "PositiveInfinity",
};

/** The heads that are not just our name with a capital. */
const SPELLINGS: Partial<Record<FunctionName, string>> = {
  re: "Real",
  im: "Imaginary",
  conj: "Conjugate",
  arg: "Argument",
  gcd: "GCD",
  lcm: "LCM",
  arcsinh: "Arsinh",
  arccosh: "Arcosh",
  arctanh: "Artanh",
  arccoth: "Arcoth",
  arcsech: "Arsech",
  arccsch: "Arcsch",
  atan2: "Arctan2",
  Ei: "ExpIntegralEi",
  Si: "SinIntegral",
  Ci: "CosIntegral",
  Shi: "SinhIntegral",
  Chi: "CoshIntegral",
  li: "LogIntegral",
  polylog: "PolyLog",
  fresnels: "FresnelS",
  fresnelc: "FresnelC",
  lambertw: "LambertW",
  polygamma: "PolyGamma",
};

function headOf(name: FunctionName): string {
  return SPELLINGS[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
}

const FUNCTION_OF_HEAD = new Map(FUNCTION_NAMES.map((name) => [headOf(name), name]));

const CONSTANT_OF_SYMBOL = new Map(
  (["pi", "e", "i"] as const).map((name) => [CONSTANTS[name], constant(name)]),
);

const OPERATORS = new Map<string, (...args: Expr[]) => Expr>([
  ["Add", (...terms) => addAll(terms)],
  ["Multiply", (...factors) => mulAll(factors)],
  ["Subtract", sub],
  ["Negate", neg],
  ["Divide", div],
  ["Rational", div],
  ["Complex", (real, imaginary) => add(real, mul(imaginary, I))],
  ["Power", pow],
  ["Square", (base) => pow(base, 2)],
  ["Sqrt", sqrt],
  ["Root", (base, index) => pow(base, div(ONE, index))],
  ["Exp", exp],
  ["Log", (value, base = num(10)) => div(ln(value), ln(base))],
]);

export function toMathJson(expr: Expr): MathJson {
  const args = expr.args.map(toMathJson);
  requireScalar(expr);
  switch (expr.kind) {
    case "number":
      return expr.value.isInteger
        ? integer(expr.value.num)
        : ["Rational", integer(expr.value.num), integer(expr.value.den)];
    case "symbol":
      return expr.name;
    case "constant":
      return CONSTANTS[expr.name];
    case "add":
      return ["Add", ...args];
    case "mul":
      return ["Multiply", ...args];
    case "pow":
      return same(expr.args[1], num(1, 2)) ? ["Sqrt", at(args, 0)] : ["Power", ...args];
    case "call":
      return expr.name === "cbrt" ? ["Root", ...args, 3] : [headOf(expr.name), ...args];
    case "application":
    case "binder":
    case "piecewise":
      throw new Unsupported(`compute-engine is not given a ${expr.kind}`);
  }
}

function integer(value: bigint): MathJson {
  return Number.isSafeInteger(Number(value)) ? Number(value) : { num: `${value}` };
}

/** Refuses what is inexact, unevaluated or unknown to us. */
export function fromMathJson(json: unknown): Expr {
  if (typeof json === "number" && Number.isSafeInteger(json)) return num(json);
  if (typeof json === "string") return CONSTANT_OF_SYMBOL.get(json) ?? sym(json);
  if (Array.isArray(json)) return fromOperation(String(json[0]), json.slice(1).map(fromMathJson));

  const digits = typeof json === "object" && json !== null && "num" in json ? json.num : "";
  const [, whole, zeros = "0"] = /^(-?\d+)(?:e\+?(\d{1,4}))?$/.exec(String(digits)) ?? [];
  if (whole === undefined) throw new Unsupported("compute-engine's answer is not exact");
  return num(BigInt(whole) * 10n ** BigInt(zeros));
}

function fromOperation(head: string, args: readonly Expr[]): Expr {
  const operator = OPERATORS.get(head);
  if (operator && args.length >= operator.length) return operator(...args);

  const name = FUNCTION_OF_HEAD.get(head);
  const [fewest, most] = name ? FUNCTIONS[name].arity : [0, 0];
  if (name && args.length >= fewest && args.length <= most) return apply(name, ...args);
  throw new Unsupported(`compute-engine's answer holds ${head}`);
}
