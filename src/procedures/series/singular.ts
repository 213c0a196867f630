// Expansions at the points where a function, or the formula for its derivative, is singular.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { addAll, exp, mul, neg, pow, scale } from "../../expr/arithmetic.ts";
import { bernoulli } from "../../expr/bernoulli.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { integerValue, isZero } from "../../expr/inspect.ts";

import { Rational } from "../../expr/rational.ts";
import {
  type CallExpr,
  E,
  type Expr,
  HALF,
  MINUS_ONE,
  num,
  ONE,
  PI,
  ZERO,
} from "../../expr/tree.ts";
import { factorial, inversePowers } from "./auxiliary.ts";
import type { Expander } from "./expander.ts";
import { monomial, type Series, scaled } from "./truncated.ts";
import { EULER_GAMMA } from "./values.ts";

interface Singularity {
  readonly point: Expr;
  /** `small` is the argument less the point. */
  expand(small: Series, expander: Expander, call: CallExpr): Series;
}

export const LAMBERT_BRANCH_POINT = neg(exp(MINUS_ONE));

/** Σ ±u^k/(k·k!) over the k ≥ 1 to which `signOf` gives a sign, after γ + ln|u| if asked. */
function exponentialIntegral(signOf: (k: number) => number, logarithmic: boolean): Singularity {
  const coefficient = (k: number) => (k === 0 ? ZERO : num(signOf(k), BigInt(k) * factorial(k)));
  return {
    point: ZERO,
    expand: (small, expander) => {
      const regular = expander.arithmetic.compose(coefficient, small);
      if (!logarithmic) return regular;
      const log = expander.log(scaled(small, num(expander.signOf(small))));
      return expander.arithmetic.sum([regular, monomial(EULER_GAMMA), log]);
    },
  };
}

/** The coefficients of W in p = sqrt(2(ez + 1)), by the recurrence of Corless and others. */
function lambertBranchSeries(count: number): Rational[] {
  const mu = [Rational.MINUS_ONE, Rational.ONE];
  const alpha = [Rational.of(2), Rational.MINUS_ONE];
  for (let k = 2; k < count; k++) {
    const products = range(k - 2).map((j) => at(mu, j + 2).mul(at(mu, k - 1 - j)));
    alpha.push(products.reduce((a, b) => a.add(b), Rational.ZERO));
    const earlier = at(mu, k - 2).add(at(alpha, k - 2).mul(Rational.HALF));
    const rest = at(alpha, k)
      .mul(Rational.HALF)
      .add(at(mu, k - 1).div(Rational.of(k + 1)));
    mu.push(earlier.mul(Rational.of(k - 1, 2 * k + 2)).sub(rest));
  }
  return mu;
}

const isPrincipal = ({ args: [, branch = ZERO] }: CallExpr): boolean => isZero(branch);

const lambertAtBranchPoint: Singularity = {
  point: LAMBERT_BRANCH_POINT,
  expand: (small, expander, call) => {
    const root = expander.power(scaled(small, scale(2, E)), HALF);
    const series = lambertBranchSeries(expander.arithmetic.size);
    const signed = isPrincipal(call) ? root : scaled(root, MINUS_ONE);
    return expander.arithmetic.compose((k) => num(at(series, k)), signed);
  },
};

function powerSeries(coefficient: (k: number, call: CallExpr) => Expr | undefined): Singularity {
  return {
    point: ZERO,
    expand: (small, { arithmetic }, call) => arithmetic.compose((k) => coefficient(k, call), small),
  };
}

/** Li_s(e^μ) = Σ ζ(s − k)·μ^k/k!, where (H_k − ln(−μ)) stands for ζ(1). */
const polylogAtOne: Singularity = {
  point: ONE,
  expand: (small, expander, { args: [order] }) => {
    const { arithmetic } = expander;
    const last = Number(integerValue(order) ?? 0n) - 1;
    if (last < 1 || last > 1_000) throw new Unsupported("polylog at 1 needs a whole order");

    const mu = expander.log(arithmetic.sum([monomial(ONE), small]));
    const harmonic = addAll(range(last).map((k) => num(1, k + 1)));
    const regular = arithmetic.compose(
      (k) => mul(num(1n, factorial(k)), k === last ? harmonic : apply("zeta", num(last + 1 - k))),
      mu,
    );
    const log = arithmetic.product(
      arithmetic.power(mu, BigInt(last)),
      expander.log(scaled(mu, MINUS_ONE)),
    );
    return arithmetic.sum([regular, scaled(log, num(-1n, factorial(last)))]);
  },
};

/** The later coefficients are the Stieltjes constants, which have no name here. */
const zetaAtPole: Singularity = {
  point: ONE,
  expand: (small, expander) =>
    expander.arithmetic.sum([
      expander.power(small, MINUS_ONE),
      expander.arithmetic.compose((k) => [EULER_GAMMA][k], small),
    ]),
};

const ellipticK = (k: number): Expr =>
  mul(HALF, PI, pow(num(factorial(2 * k), 4n ** BigInt(k) * factorial(k) ** 2n), 2));

const QUARTER_TURNS = [1, 0, -1, 0];

export const SINGULARITIES: Partial<Record<FunctionName, readonly Singularity[]>> = {
  Ei: [exponentialIntegral(() => 1, true)],
  Si: [exponentialIntegral((k) => at(QUARTER_TURNS, (k + 3) % 4), false)],
  Ci: [exponentialIntegral((k) => at(QUARTER_TURNS, k % 4), true)],
  Shi: [exponentialIntegral((k) => k % 2, false)],
  Chi: [exponentialIntegral((k) => 1 - (k % 2), true)],
  lambertw: [
    powerSeries((k) => (k === 0 ? ZERO : num(BigInt(-k) ** BigInt(k - 1), factorial(k)))),
    lambertAtBranchPoint,
  ],
  polylog: [
    powerSeries((k, { args }) => (k === 0 ? ZERO : pow(num(k), neg(args[0])))),
    polylogAtOne,
  ],
  elliptic_k: [powerSeries(ellipticK)],
  elliptic_e: [powerSeries((k) => mul(num(1, 1 - 2 * k), ellipticK(k)))],
  zeta: [zetaAtPole, powerSeries((k) => [neg(HALF), mul(neg(HALF), ln(scale(2, PI)))][k])],
};

/** Of digamma or polygamma, where the argument grows like a power of 1/ω (DLMF 5.11.2, 5.15.8). */
export function polygammaAtInfinity(order: number, u: Series, expander: Expander): Series {
  const sign = order % 2 === 0 ? -1n : 1n;
  const tail = inversePowers(order + 2, 2, (k) =>
    num(
      bernoulli(2 * k + 2).mul(
        Rational.of(sign * factorial(2 * k + order + 1), factorial(2 * k + 2)),
      ),
    ),
  );
  const power = (exponent: number, weight: Expr) =>
    scaled(expander.power(u, num(-exponent)), weight);
  return expander.arithmetic.sum([
    order === 0 ? expander.log(u) : power(order, num(sign * factorial(order - 1))),
    power(order + 1, num(sign * factorial(order), 2n)),
    tail(u, expander),
  ]);
}
