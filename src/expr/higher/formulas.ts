// The domain, the slope and the identities of each higher function.
import { at, range } from "../../base/lists.ts";
import { apply, cos, sin } from "../apply.ts";
import { add, addAll, div, exp, mul, neg, pow, scale, sqrt, sub } from "../arithmetic.ts";
import { integerValue, isCall, same, termsOf } from "../inspect.ts";
import { binomialInt, factorialInt } from "../integers.ts";
import { and, member, not, or, relate } from "../logic.ts";
import { Rational } from "../rational.ts";
import {
  type Expr,
  HALF,
  MINUS_ONE,
  num,
  ONE,
  PI,
  type RelationOp,
  TRUE,
  TWO,
  ZERO,
} from "../tree.ts";
import type { HigherName } from "./names.ts";

/** Of the last argument, and then the parameters before it. */
type Of<Result> = (x: Expr, ...parameters: readonly Expr[]) => Result;

export interface Formulas {
  /** Where real arguments give a real value; everywhere, unless given. */
  readonly real?: Of<Expr>;
  /** Where it has a value at all, if that is more than where it is real. */
  readonly complex?: Of<Expr>;
  /** Where it is real and analytic, if that is less than where it is real. */
  readonly smooth?: Of<Expr>;
  /** Its branch cut is where this is negative. */
  readonly cut?: Of<Expr>;
  /** By the last argument. */
  readonly slope?: Of<Expr>;
  /** In plainer functions or lower orders, wherever it has a value. */
  readonly reduced?: Of<Expr | undefined>;
  /** The reduction divides by the last argument, which may be zero. */
  readonly divides?: true;
}

export function formulaAt<Result>(formula: Of<Result>, args: readonly Expr[]): Result {
  return formula(at(args, -1), ...args.slice(0, -1));
}

/** Past this, an order is not lowered and a sum is not written out. */
const MOST_STEPS = 40n;

const toZero = (u: Expr, op: RelationOp): Expr => relate(u, op, ZERO);
const positive = (...all: readonly Expr[]): Expr => and(...all.map((u) => toZero(u, ">")));
const whole = (u: Expr): Expr => member(u, "ZZ");
const natural = (n: Expr): Expr => and(whole(n), toZero(n, ">="));
const offPoles = (c: Expr): Expr => or(toZero(c, ">"), not(whole(c)));
const next = (u: Expr): Expr => add(u, ONE);
const last = (u: Expr): Expr => sub(u, ONE);
const gamma = (u: Expr): Expr => apply("gamma", u);

function small(expr: Expr): number | undefined {
  const n = integerValue(expr);
  return n !== undefined && n > 0n && n <= MOST_STEPS ? Number(n) : undefined;
}

/**
 * Z(ν − 1)·below + Z(ν + 1)·above = (2ν/x)·Z(ν), and 2Z' is the same with `above` negated. So every
 * order is brought to two neighbours, which at ±1/2 are elementary.
 */
function bessel(
  name: HigherName,
  [below, above]: readonly [number, number],
  halves: (x: Expr) => readonly [atMinusHalf: Expr, atHalf: Expr],
): Formulas {
  const isRegular = name === "besselj" || name === "besseli";
  const of = (order: Expr, x: Expr): Expr => apply(name, order, x);
  const atZero = (nu: Expr): Expr => or(positive(apply("re", nu)), whole(nu));
  return {
    real: (x, nu = ZERO) =>
      isRegular ? or(positive(x), whole(nu), and(toZero(x, "="), positive(nu))) : positive(x),
    complex: (x, nu = ZERO) => (isRegular ? or(toZero(x, "!="), atZero(nu)) : toZero(x, "!=")),
    smooth: (x, nu = ZERO) => (isRegular ? or(positive(x), whole(nu)) : positive(x)),
    cut: (x) => x,
    slope: (x, nu = ZERO) =>
      mul(HALF, sub(scale(below, of(last(nu), x)), scale(above, of(next(nu), x)))),
    divides: true,
    reduced(x, nu = ZERO) {
      const offset = termsOf(nu).find((term) => term.kind === "number")?.value ?? Rational.ZERO;
      const isHalf = nu.kind === "number" && offset.den === 2n;
      const steps = offset.floor() + (isHalf ? 1n : 0n);
      if (steps === 0n || steps === 1n) {
        return isHalf ? div(at(halves(x), Number(steps)), sqrt(x)) : undefined;
      }
      if (steps > MOST_STEPS || steps < -MOST_STEPS) return undefined;
      const [toward, own, other] = steps > 0n ? [last, above, below] : [next, below, above];
      const middle = toward(nu);
      return scale(
        own,
        sub(mul(TWO, div(middle, x), of(middle, x)), scale(other, of(toward(middle), x))),
      );
    },
  };
}

const waves = (even: Expr, odd: Expr) =>
  [even, odd].map((wave) => mul(sqrt(div(TWO, PI)), wave)) as [Expr, Expr];

const gammaDensity: Of<Expr> = (x, a = ONE) => div(mul(pow(x, last(a)), exp(neg(x))), gamma(a));

const betaDensity: Of<Expr> = (x, a = ONE, b = ONE) =>
  div(mul(pow(x, last(a)), pow(sub(ONE, x), last(b)), gamma(add(a, b))), mul(gamma(a), gamma(b)));

/** From 0 to `end`, with positive parameters. */
function between(end: Expr | undefined, reaches: "<" | "<="): Pick<Formulas, "real" | "smooth"> {
  const upTo = (x: Expr, op: RelationOp): Expr => (end ? relate(x, op, end) : TRUE);
  return {
    real: (x, ...parameters) => and(positive(...parameters), toZero(x, ">="), upTo(x, reaches)),
    smooth: (x, ...parameters) => and(positive(x, ...parameters), upTo(x, "<")),
  };
}

function inverse(name: HigherName, density: Of<Expr>): Of<Expr> {
  return (p, ...parameters) => pow(density(apply(name, ...parameters, p), ...parameters), -1);
}

/** The argument of `inner` within x, if it has the same parameters. */
function undone(inner: HigherName, x: Expr, parameters: readonly Expr[]): Expr | undefined {
  const matches = isCall(x, inner) && parameters.every((one, k) => same(one, at(x.args, k)));
  return matches ? at(x.args, -1) : undefined;
}

/** A polynomial of degree n. Other degrees have values too, which are not worked out. */
function family(slope: Of<Expr>): Formulas {
  return { real: (_, n = ZERO) => natural(n), complex: () => TRUE, slope };
}

const fromOne = (x: Expr): Expr => mul(HALF, sub(ONE, x));

export const FORMULAS: Record<HigherName, Formulas> = {
  besselj: bessel("besselj", [1, 1], (x) => waves(cos(x), sin(x))),
  bessely: bessel("bessely", [1, 1], (x) => waves(sin(x), neg(cos(x)))),
  besseli: bessel("besseli", [1, -1], (x) => waves(apply("cosh", x), apply("sinh", x))),
  besselk: bessel("besselk", [-1, 1], (x) => {
    const decay = mul(HALF, PI, exp(neg(x)));
    return waves(decay, decay);
  }),
  airyai: { slope: (x) => apply("airyaiprime", x) },
  airybi: { slope: (x) => apply("airybiprime", x) },
  airyaiprime: { slope: (x) => mul(x, apply("airyai", x)) },
  airybiprime: { slope: (x) => mul(x, apply("airybi", x)) },

  hyp1f1: {
    real: (_z, _a, c = ONE) => offPoles(c),
    complex: (_z, _a, c = ONE) => offPoles(c),
    slope: (z, a = ONE, c = ONE) => mul(div(a, c), apply("hyp1f1", next(a), next(c), z)),
    reduced: (z, a = ONE, c = ONE) => (same(a, c) && small(a) ? exp(z) : undefined),
  },
  hyp2f1: {
    real: (z, a = ONE, b = ONE, c = ONE) =>
      and(
        offPoles(c),
        or(
          relate(z, "<", ONE),
          and(relate(z, "=", ONE), relate(c, ">", add(a, b))),
          not(offPoles(a)),
          not(offPoles(b)),
          and(
            relate(z, ">", ONE),
            whole(sub(c, add(a, b))),
            not(and(offPoles(sub(c, a)), offPoles(sub(c, b)))),
          ),
        ),
      ),
    complex: (z, a = ONE, b = ONE, c = ONE) =>
      and(
        offPoles(c),
        or(relate(z, "!=", ONE), relate(c, ">", add(a, b)), not(offPoles(a)), not(offPoles(b))),
      ),
    smooth: (z, _a, _b, c = ONE) => and(offPoles(c), relate(z, "<", ONE)),
    cut: (z) => sub(ONE, z),
    slope: (z, a = ONE, b = ONE, c = ONE) =>
      mul(div(mul(a, b), c), apply("hyp2f1", next(a), next(b), next(c), z)),
  },
  elliptic_k: {
    real: (m) => relate(m, "<", ONE),
    complex: (m) => relate(m, "!=", ONE),
    cut: (m) => sub(ONE, m),
    slope: (m) =>
      div(
        sub(apply("elliptic_e", m), mul(sub(ONE, m), apply("elliptic_k", m))),
        mul(TWO, m, sub(ONE, m)),
      ),
  },
  elliptic_e: {
    real: (m) => relate(m, "<=", ONE),
    complex: () => TRUE,
    smooth: (m) => relate(m, "<", ONE),
    cut: (m) => sub(ONE, m),
    slope: (m) => div(sub(apply("elliptic_e", m), apply("elliptic_k", m)), mul(TWO, m)),
  },

  gammainc: {
    ...between(undefined, "<"),
    slope: gammaDensity,
    reduced(x, a = ONE) {
      if (same(a, HALF)) return apply("erf", sqrt(x));
      const n = small(a);
      if (!n) return undone("gammaincinv", x, [a]);
      const terms = range(n).map((k) => div(pow(x, k), num(factorialInt(BigInt(k)))));
      return sub(ONE, mul(exp(neg(x)), addAll(terms)));
    },
  },
  betainc: {
    ...between(ONE, "<="),
    slope: betaDensity,
    reduced(x, a = ONE, b = ONE) {
      const [m, n] = [small(a), small(b)];
      if (!m || !n) return undone("betaincinv", x, [a, b]);
      const term = (k: number): Expr =>
        scale(
          binomialInt(BigInt(m + n - 1), BigInt(k)),
          mul(pow(x, m + n - 1 - k), pow(sub(ONE, x), k)),
        );
      return addAll(range(n).map(term));
    },
  },
  gammaincinv: {
    ...between(ONE, "<"),
    slope: inverse("gammaincinv", gammaDensity),
    reduced: (p, ...parameters) => undone("gammainc", p, parameters),
  },
  betaincinv: {
    ...between(ONE, "<="),
    slope: inverse("betaincinv", betaDensity),
    reduced: (p, ...parameters) => undone("betainc", p, parameters),
  },
  erfinv: {
    real: (p) => and(relate(MINUS_ONE, "<", p), relate(p, "<", ONE)),
    slope: (p) => mul(HALF, sqrt(PI), exp(pow(apply("erfinv", p), 2))),
  },

  legendre: family((x, n = ZERO) =>
    mul(HALF, n, next(n), apply("hyp2f1", sub(ONE, n), add(n, TWO), TWO, fromOne(x))),
  ),
  chebyshevt: family((x, n = ZERO) =>
    mul(n, n, apply("hyp2f1", sub(ONE, n), next(n), num(3, 2), fromOne(x))),
  ),
  hermite: family((x, n = ZERO) => mul(TWO, n, apply("hermite", last(n), x))),
  laguerre: family((x, n = ZERO) => neg(mul(n, apply("hyp1f1", sub(ONE, n), TWO, x)))),

  fibonacci: {
    slope(n) {
      const [golden, angle] = [mul(HALF, add(ONE, sqrt(num(5)))), mul(PI, n)];
      const rate = apply("ln", golden);
      const wave = add(mul(rate, cos(angle)), mul(PI, sin(angle)));
      return div(add(mul(rate, pow(golden, n)), mul(wave, pow(golden, neg(n)))), sqrt(num(5)));
    },
    reduced(n) {
      const golden = mul(HALF, add(ONE, sqrt(num(5))));
      return div(sub(pow(golden, n), mul(cos(mul(PI, n)), pow(golden, neg(n)))), sqrt(num(5)));
    },
  },
  harmonic: {
    real: (n) => offPoles(next(n)),
    slope: (n) => apply("polygamma", ONE, next(n)),
    reduced: (n) => sub(apply("digamma", next(n)), apply("digamma", ONE)),
  },
  bernoulli: { real: natural, complex: () => TRUE, smooth: () => not(TRUE) },
};
