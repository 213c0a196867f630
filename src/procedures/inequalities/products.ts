// Sums of products of powers of polynomials. Denominators stay in factors, so no gcd is needed.
// A base is not negative if its exponent is a fraction, and not zero if its exponent is negative.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, groupBy, unique } from "../../base/lists.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { Poly } from "../../kernel/index.ts";

export interface Power {
  readonly base: Poly;
  readonly exponent: Rational;
}

/** scale · poly · the powers, whose bases differ. */
export interface Product {
  readonly scale: Rational;
  readonly poly: Poly;
  readonly powers: readonly Power[];
}

/** No two of its terms have the same radicals, and none is zero. */
export type Sum = readonly Product[];

const MOST_TERM_PAIRS = 1_500_000;
const LARGEST_EXPONENT = 400;

export function productOf(scale: Rational, poly: Poly, all: readonly Power[] = []): Product {
  let factor = scale;
  const powers = basesOf(all).flatMap((base) => {
    let exponent = exponentIn(all, base);
    if (base.isConstant) {
      factor = factor.mul(Rational.of(base.leadingCoefficient).pow(exponent.floor()));
      exponent = fractionalPart(exponent);
    }
    return exponent.isZero ? [] : { base, exponent };
  });
  return { scale: factor, poly, powers };
}

export function times(first: Sum, second: Sum): Sum {
  return collected(
    first.flatMap((a) =>
      second.map((b) =>
        productOf(a.scale.mul(b.scale), multiplied(a.poly, b.poly), [...a.powers, ...b.powers]),
      ),
    ),
  );
}

/** For a whole exponent above 0. */
export function raised(sum: Sum, exponent: bigint): Sum {
  if (exponent > LARGEST_EXPONENT) throw tooLarge();
  if (exponent === 1n) return sum;
  const half = raised(sum, exponent / 2n);
  return exponent % 2n === 0n ? times(half, half) : times(times(half, half), sum);
}

export function collected(terms: readonly Product[]): Sum {
  const classes = groupBy(terms, ({ powers }) =>
    powers
      .filter(({ exponent }) => !exponent.isInteger)
      .map(({ base, exponent }) => `${base.key}^${fractionalPart(exponent)}`)
      .sort()
      .join("*"),
  );
  return [...classes.values()]
    .map((alike) => (alike.length === 1 ? at(alike, 0) : added(alike)))
    .filter(({ scale, poly }) => !scale.isZero && !poly.isZero);
}

/** The greatest product of powers that leaves no term a negative exponent. */
export function commonPowers(terms: readonly Product[]): Power[] {
  return basesOf(terms.flatMap(({ powers }) => powers)).flatMap((base) => {
    const exponent = terms
      .map(({ powers }) => exponentIn(powers, base))
      .reduce((a, b) => (a.compare(b) < 0 ? a : b));
    return exponent.isZero ? [] : { base, exponent };
  });
}

function added(alike: readonly Product[]): Product {
  const common = commonPowers(alike);
  const bases = basesOf(alike.flatMap(({ powers }) => powers));
  const denominator = alike.reduce((all, { scale }) => lcmInt(all, scale.den), 1n);
  let sum = Poly.sum(
    alike.map(({ scale, poly, powers }) =>
      bases.reduce(
        (all, base) =>
          multiplied(all, power(base, exponentIn(powers, base).sub(exponentIn(common, base)).num)),
        poly.scale((scale.num * denominator) / scale.den),
      ),
    ),
  );
  if (sum.isZero) return productOf(Rational.ZERO, sum);

  const cancelled = common.map(({ base, exponent }) => {
    let left = exponent;
    for (let quotient: Poly | undefined; left.sign < 0; left = left.add(Rational.ONE)) {
      quotient = sum.divide(base);
      if (!quotient) break;
      sum = quotient;
    }
    return { base, exponent: left };
  });
  const content = sum.content();
  return productOf(
    Rational.of(content, denominator),
    sum.divideExactly(Poly.constant(content)),
    cancelled,
  );
}

export function power(base: Poly, exponent: bigint): Poly {
  if (exponent > LARGEST_EXPONENT) throw tooLarge();
  return exponent === 0n ? Poly.ONE : multiplied(power(base, exponent - 1n), base);
}

export function multiplied(a: Poly, b: Poly): Poly {
  checkDeadline();
  if (a.terms.length * b.terms.length > MOST_TERM_PAIRS) throw tooLarge();
  return a.mul(b);
}

export function exponentIn(powers: readonly Power[], base: Poly): Rational {
  return powers.reduce(
    (sum, one) => (one.base.key === base.key ? sum.add(one.exponent) : sum),
    Rational.ZERO,
  );
}

export function fractionalPart(value: Rational): Rational {
  return value.sub(Rational.of(value.floor()));
}

function basesOf(powers: readonly Power[]): Poly[] {
  return unique(powers.map(({ base }) => base));
}

function tooLarge(): Unsupported {
  return new Unsupported("it is too large to multiply out");
}
