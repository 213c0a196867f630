// Functions that grow or decay too fast at +∞ to be expanded as they stand are written through
// auxiliary ones that do not: erfc(u) is exp(−u²) times a function with a series in 1/u.
// The series are those of the NIST handbook (DLMF 4.13, 5.11, 6.12, 7.12).
import { apply, cos, ln, sin } from "../../expr/apply.ts";
import {
  add,
  div,
  exp,
  mul,
  neg,
  pow,
  reciprocal,
  scale,
  sqrt,
  sub,
} from "../../expr/arithmetic.ts";
import { bernoulli } from "../../expr/bernoulli.ts";
import { factorialInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, HALF, MINUS_ONE, num, ONE, PI, TWO, ZERO } from "../../expr/tree.ts";
import type { Expander } from "./expander.ts";
import { monomial, type Series, scaled } from "./truncated.ts";

export type AuxiliaryName =
  | "lnGamma"
  | "scaledErfc"
  | "scaledErfi"
  | "scaledEi"
  | "scaledE1"
  | "sineF"
  | "sineG"
  | "fresnelF"
  | "fresnelG"
  | "upperLambert"
  | "lowerLambert";

interface Auxiliary {
  /** In the functions of the table. */
  definition(u: Expr): Expr;
  /** The derivative, given the values of auxiliary functions at the same point. */
  slope(u: Expr, value: (name: AuxiliaryName) => Expr): Expr;
  /** Where the argument grows like a power of 1/ω. */
  atInfinity(u: Series, expander: Expander): Series;
}

const alternating = (k: number): bigint => (k % 2 === 0 ? 1n : -1n);
export const factorial = (k: number): bigint => factorialInt(BigInt(k));
/** 1·3·5···(2k − 1). */
const oddFactorial = (k: number): bigint => factorial(2 * k) / (2n ** BigInt(k) * factorial(k));

/** Σ coefficient(k)/u^(first + step·k). */
export function inversePowers(first: number, step: number, coefficient: (k: number) => Expr) {
  return (u: Series, expander: Expander): Series => {
    const tail = expander.arithmetic.compose(coefficient, expander.power(u, num(-step)));
    return expander.arithmetic.product(expander.power(u, num(-first)), tail);
  };
}

const stirlingTail = inversePowers(1, 2, (k) =>
  num(bernoulli(2 * k + 2).div(Rational.of((2 * k + 2) * (2 * k + 1)))),
);

function stirling(u: Series, expander: Expander): Series {
  const { arithmetic } = expander;
  return arithmetic.sum([
    arithmetic.product(arithmetic.sum([u, monomial(neg(HALF))]), expander.log(u)),
    scaled(u, MINUS_ONE),
    monomial(mul(HALF, add(ln(TWO), ln(PI)))),
    stirlingTail(u, expander),
  ]);
}

/** The solution of w = u + sign·ln w. Each round gains as much order as u has growth. */
function lambert(sign: 1 | -1): Auxiliary {
  return {
    definition: (u) =>
      sign < 0 ? apply("lambertw", exp(u)) : neg(apply("lambertw", neg(exp(neg(u))), MINUS_ONE)),
    slope: (_, value) => {
      const w = value(sign < 0 ? "upperLambert" : "lowerLambert");
      return div(w, sub(w, num(sign)));
    },
    atInfinity: (u, expander) => {
      const { arithmetic } = expander;
      let w = arithmetic.sum([u, { terms: [], order: ZERO }]);
      for (let round = 0; round < arithmetic.size; round++) {
        w = arithmetic.sum([u, scaled(expander.log(w), num(sign))]);
      }
      return w;
    },
  };
}

const ROOT_PI = sqrt(PI);
const square = (u: Expr): Expr => pow(u, 2);
const sineRest = (u: Expr): Expr => sub(mul(HALF, PI), apply("Si", u));
const fresnelRest = (name: "fresnels" | "fresnelc", u: Expr): Expr => sub(HALF, apply(name, u));

export const fresnelPhase = (u: Expr): Expr => mul(HALF, PI, square(u));

export const AUXILIARIES: Record<AuxiliaryName, Auxiliary> = {
  lnGamma: {
    definition: (u) => ln(apply("gamma", u)),
    slope: (u) => apply("digamma", u),
    atInfinity: stirling,
  },
  scaledErfc: {
    definition: (u) => mul(exp(square(u)), apply("erfc", u)),
    slope: (u, value) => scale(2, sub(mul(u, value("scaledErfc")), reciprocal(ROOT_PI))),
    atInfinity: inversePowers(1, 2, (k) => div(num(oddFactorial(k), (-2n) ** BigInt(k)), ROOT_PI)),
  },
  scaledErfi: {
    definition: (u) => mul(exp(neg(square(u))), apply("erfi", u)),
    slope: (u, value) => scale(2, sub(reciprocal(ROOT_PI), mul(u, value("scaledErfi")))),
    atInfinity: inversePowers(1, 2, (k) => div(num(oddFactorial(k), 2n ** BigInt(k)), ROOT_PI)),
  },
  scaledEi: {
    definition: (u) => mul(exp(neg(u)), apply("Ei", u)),
    slope: (u, value) => sub(reciprocal(u), value("scaledEi")),
    atInfinity: inversePowers(1, 1, (k) => num(factorial(k))),
  },
  scaledE1: {
    definition: (u) => neg(mul(exp(u), apply("Ei", neg(u)))),
    slope: (u, value) => sub(value("scaledE1"), reciprocal(u)),
    atInfinity: inversePowers(1, 1, (k) => num(alternating(k) * factorial(k))),
  },
  sineF: {
    definition: (u) => add(mul(apply("Ci", u), sin(u)), mul(sineRest(u), cos(u))),
    slope: (_, value) => neg(value("sineG")),
    atInfinity: inversePowers(1, 2, (k) => num(alternating(k) * factorial(2 * k))),
  },
  sineG: {
    definition: (u) => sub(mul(sineRest(u), sin(u)), mul(apply("Ci", u), cos(u))),
    slope: (u, value) => sub(value("sineF"), reciprocal(u)),
    atInfinity: inversePowers(2, 2, (k) => num(alternating(k) * factorial(2 * k + 1))),
  },
  fresnelF: {
    definition: (u) =>
      sub(
        mul(fresnelRest("fresnels", u), cos(fresnelPhase(u))),
        mul(fresnelRest("fresnelc", u), sin(fresnelPhase(u))),
      ),
    slope: (u, value) => neg(mul(PI, u, value("fresnelG"))),
    atInfinity: inversePowers(1, 4, (k) =>
      scale(alternating(k) * oddFactorial(2 * k), pow(PI, -2 * k - 1)),
    ),
  },
  fresnelG: {
    definition: (u) =>
      add(
        mul(fresnelRest("fresnelc", u), cos(fresnelPhase(u))),
        mul(fresnelRest("fresnels", u), sin(fresnelPhase(u))),
      ),
    slope: (u, value) => sub(mul(PI, u, value("fresnelF")), ONE),
    atInfinity: inversePowers(3, 4, (k) =>
      scale(alternating(k) * oddFactorial(2 * k + 1), pow(PI, -2 * k - 2)),
    ),
  },
  upperLambert: lambert(-1),
  lowerLambert: lambert(1),
};
