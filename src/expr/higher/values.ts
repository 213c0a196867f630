// Where a higher function is a number or a polynomial that a person would write out.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { addAll, div, mul, neg, pow, scale, sub } from "../arithmetic.ts";
import { bernoulli } from "../bernoulli.ts";
import { integerValue, isOne, isZero, rationalValue } from "../inspect.ts";
import { binomialInt, factorialInt } from "../integers.ts";
import { Rational } from "../rational.ts";
import { callNode, type Expr, HALF, num, ONE, PI, ZERO } from "../tree.ts";
import type { HigherName } from "./names.ts";

type Rule = (first: Expr, ...rest: readonly Expr[]) => Expr | undefined;

const HIGHEST_DEGREE = 200;
const FARTHEST = { fibonacci: 100_000, harmonic: 2_000, bernoulli: 1_000 };

function countOf(expr: Expr, most: number): number | undefined {
  const whole = integerValue(expr);
  return whole !== undefined && whole >= 0n && whole <= most ? Number(whole) : undefined;
}

function counted(most: number, value: (n: number) => Rational | bigint): Rule {
  return (index) => {
    const n = countOf(index, most);
    return n === undefined ? undefined : num(value(n));
  };
}

const choose = (n: number, k: number): bigint => binomialInt(BigInt(n), BigInt(k));
const factorial = (n: number): bigint => factorialInt(BigInt(n));
const signed = (k: number, size: Rational): Rational => (k % 2 === 0 ? size : size.neg());

/** The sum over k of ±size(n, k)·x^(n − 2k). */
function ofOneParity(size: (n: number, k: number) => Rational): Rule {
  return (degree, x = ZERO) => {
    const n = countOf(degree, HIGHEST_DEGREE);
    if (!n) return n === 0 ? ONE : undefined;
    return addAll(range((n >> 1) + 1).map((k) => scale(signed(k, size(n, k)), pow(x, n - 2 * k))));
  };
}

/** A hypergeometric series that ends, because a parameter above is −n. The last two are c and z. */
const terminating: Rule = (...args) => {
  const [above, c, z] = [args.slice(0, -2), at(args, -2), at(args, -1)];
  if (isZero(z)) return ONE;
  const counts = above.flatMap((a) => countOf(neg(a), HIGHEST_DEGREE) ?? []);
  if (counts.length === 0) return undefined;

  const terms: Expr[] = [ONE];
  for (const k of range(Math.min(...counts))) {
    const ratio = div(mul(...above.map((a) => sub(a, num(-k)))), scale(k + 1, sub(c, num(-k))));
    terms.push(mul(at(terms, -1), ratio, z));
  }
  return addAll(terms);
};

function bessel(name: HigherName, mirrored: "alternates" | "same"): Rule {
  return (order, x = ZERO) => {
    const nu = rationalValue(order);
    if (nu?.isInteger && nu.sign < 0) {
      const isOdd = mirrored === "alternates" && nu.num % 2n !== 0n;
      const positive = HIGHER_VALUES[name]?.(neg(order), x) ?? callNode(name, [neg(order), x]);
      return isOdd ? neg(positive) : positive;
    }
    const isRegular = name === "besselj" || name === "besseli";
    return isRegular && nu && nu.sign >= 0 && isZero(x) ? num(nu.isZero ? 1 : 0) : undefined;
  };
}

const keepsZero: Rule = (...args) => (isZero(at(args, -1)) ? ZERO : undefined);
const keepsEnds: Rule = (...args) => (isOne(at(args, -1)) ? ONE : keepsZero(...args));
const quarterTurnAtZero: Rule = (m) => (isZero(m) ? mul(HALF, PI) : undefined);

function fibonacci(n: number): bigint {
  let [now, next] = [0n, 1n];
  for (const bit of n.toString(2)) {
    [now, next] = [now * (2n * next - now), now * now + next * next];
    if (bit === "1") [now, next] = [next, now + next];
  }
  return now;
}

function harmonic(n: number): Rational {
  checkDeadline();
  return range(n).reduce((sum, k) => sum.add(Rational.of(1, k + 1)), Rational.ZERO);
}

export const HIGHER_VALUES: Partial<Record<HigherName, Rule>> = {
  besselj: bessel("besselj", "alternates"),
  bessely: bessel("bessely", "alternates"),
  besseli: bessel("besseli", "same"),
  besselk: bessel("besselk", "same"),
  hyp1f1: terminating,
  hyp2f1: terminating,
  elliptic_k: quarterTurnAtZero,
  elliptic_e: (m) => (isOne(m) ? ONE : quarterTurnAtZero(m)),
  gammainc: keepsZero,
  gammaincinv: keepsZero,
  erfinv: keepsZero,
  betainc: keepsEnds,
  betaincinv: keepsEnds,
  legendre: ofOneParity((n, k) =>
    Rational.of(choose(n, k) * choose(2 * n - 2 * k, n), 2n ** BigInt(n)),
  ),
  chebyshevt: ofOneParity((n, k) =>
    Rational.of(BigInt(n) * choose(n - k, k) * 2n ** BigInt(n - 2 * k), 2 * (n - k)),
  ),
  hermite: ofOneParity((n, k) =>
    Rational.of(factorial(n) * 2n ** BigInt(n - 2 * k), factorial(k) * factorial(n - 2 * k)),
  ),
  laguerre: (n, x = ZERO) =>
    countOf(n, HIGHEST_DEGREE) === undefined ? undefined : terminating(neg(n), ONE, x),
  fibonacci: counted(FARTHEST.fibonacci, fibonacci),
  harmonic: counted(FARTHEST.harmonic, harmonic),
  bernoulli: counted(FARTHEST.bernoulli, bernoulli),
};
