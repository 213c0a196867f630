// The table of functions on doubles: NaN wherever the principal value is not real.

import type { FunctionName } from "../expr/functions.ts";
import { forEachHigher } from "../expr/higher/names.ts";
import { gcdInt, lcmInt } from "../expr/integers.ts";
import { Rational } from "../expr/rational.ts";
import { callNode, type Expr, num } from "../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../kernel/index.ts";
import { binomial, erf, erfc, gamma, lambertw } from "./special.ts";

type RealFunction = (first: number, ...rest: number[]) => number;

function onIntegers(combine: (a: bigint, b: bigint) => bigint, start: bigint): RealFunction {
  return (...values) =>
    values.every(Number.isInteger)
      ? Number(values.map(BigInt).reduce((all, value) => combine(all, value), start))
      : Number.NaN;
}

function angle(y: number, x = 0): number {
  // Adding 0 turns -0 into 0, which keeps the negative axis at +π.
  return x === 0 && y === 0 ? Number.NaN : Math.atan2(y + 0, x);
}

/** The rarer functions borrow the kernel's enclosures, which are far slower than doubles. */
function byBalls(name: FunctionName): RealFunction {
  return (...args) => {
    if (!args.every(Number.isFinite)) return Number.NaN;
    return enclosedValue(
      callNode(
        name,
        args.map((arg) => num(Rational.fromDouble(arg))),
      ),
    );
  };
}

export function enclosedValue(constant: Expr): number {
  // A series may lose many bits to cancellation, as a Bessel function's does.
  for (const bits of [64, 256, 1024]) {
    const { real, ball } = encloseReal(constant, NO_VARIABLES, bits);
    if (real !== "everywhere" || !ball.isFinite) break;
    if (ball.accuracy >= 45 || ball.top < -bits / 2) return ball.toNumber();
  }
  return Number.NaN;
}

export const REAL_FUNCTIONS: Readonly<Record<FunctionName, RealFunction>> = {
  ...forEachHigher(byBalls),
  cbrt: Math.cbrt,
  ln: Math.log,
  abs: Math.abs,
  sign: Math.sign,
  floor: Math.floor,
  ceil: Math.ceil,
  round: (x) => Math.sign(x) * Math.round(Math.abs(x)),
  min: Math.min,
  max: Math.max,
  mod: (a, b = Number.NaN) => {
    const remainder = a % b;
    return remainder * b < 0 ? remainder + b : remainder;
  },
  re: (x) => x,
  im: (x) => 0 * x,
  conj: (x) => x,
  arg: (x) => angle(0, x),
  gcd: onIntegers(gcdInt, 0n),
  lcm: onIntegers(lcmInt, 1n),
  factorial: (x) => gamma(x + 1),
  binomial: (n, k = Number.NaN) => binomial(n, k),
  gamma,

  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  cot: (x) => 1 / Math.tan(x),
  sec: (x) => 1 / Math.cos(x),
  csc: (x) => 1 / Math.sin(x),
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  coth: (x) => 1 / Math.tanh(x),
  sech: (x) => 1 / Math.cosh(x),
  csch: (x) => 1 / Math.sinh(x),

  arcsin: Math.asin,
  arccos: Math.acos,
  arctan: Math.atan,
  arccot: (x) => Math.atan(1 / (x + 0)),
  arcsec: (x) => Math.acos(1 / x),
  arccsc: (x) => Math.asin(1 / x),
  arcsinh: Math.asinh,
  arccosh: Math.acosh,
  arctanh: Math.atanh,
  arccoth: (x) => Math.atanh(1 / x),
  arcsech: (x) => Math.acosh(1 / x),
  arccsch: (x) => Math.asinh(1 / x),
  atan2: angle,

  erf,
  erfc,
  erfi: byBalls("erfi"),
  Ei: byBalls("Ei"),
  Si: byBalls("Si"),
  Ci: byBalls("Ci"),
  Shi: byBalls("Shi"),
  Chi: byBalls("Chi"),
  li: byBalls("li"),
  polylog: byBalls("polylog"),
  fresnels: byBalls("fresnels"),
  fresnelc: byBalls("fresnelc"),
  lambertw,
  zeta: byBalls("zeta"),
  digamma: byBalls("digamma"),
  polygamma: byBalls("polygamma"),
};
