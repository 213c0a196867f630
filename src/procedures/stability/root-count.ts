// How many roots lie on each side of the imaginary axis, or of the unit circle, counted exactly.
//
// This is Routh and Hurwitz's theorem in Sturm's form, which has no special cases. Write the monic
// p(iω)/iⁿ as U(ω) + i·V(ω). The roots of gcd(U, V) are those on the axis and those mirrored in it;
// of the others, the left outnumber the right by minus the Cauchy index of V/U. A zero pivot of
// Routh's table is here a remainder whose degree drops by more than one, and a row of zeros the gcd.
import { at } from "../../base/lists.ts";
import { constantOf, Fraction, Poly } from "../../kernel/index.ts";
import type { Field } from "../matrices/index.ts";
import { Univariate } from "../matrices/index.ts";

/** With multiplicity. `inside` is left of the axis, or within the circle. */
export interface RootCount {
  readonly inside: number;
  readonly boundary: number;
  readonly outside: number;
  readonly isRepeatedOnBoundary: boolean;
}

/** For constant coefficients, whose atoms other than i are real. */
export function countRoots(field: Field, poly: Univariate, discrete: boolean): RootCount {
  if (!discrete) return aboutAxis(field, poly);

  // The root −1 goes to infinity, and so shows as a fall in degree.
  const mapped = new Univariate(discToHalfPlane(poly.coefficients), field);
  const lost = poly.degree - mapped.degree;
  const count = aboutAxis(field, mapped);
  return {
    ...count,
    boundary: count.boundary + lost,
    isRepeatedOnBoundary: count.isRepeatedOnBoundary || lost > 1,
  };
}

/** (1 − s)ⁿ·p((1 + s)/(1 − s)), whose roots lie left of the axis where those of p lie in the unit disc. */
export function discToHalfPlane(poly: readonly Fraction[]): Fraction[] {
  const [above, below] = [Poly.fromCoefficients([1n, 1n], 0), Poly.fromCoefficients([1n, -1n], 0)];
  const images = poly.map((_, k) =>
    above
      .pow(k)
      .mul(below.pow(poly.length - 1 - k))
      .coefficients(0),
  );
  return poly.map((_, power) =>
    Fraction.sum(poly.map((value, k) => value.mul(Fraction.of(at(at(images, k), power))))),
  );
}

function aboutAxis(field: Field, poly: Univariate): RootCount {
  const { degree } = poly;
  const turned = poly.monic().coefficients.map((value, k) => turnedBack(field, value, degree - k));
  const { index, divisor } = cauchyIndex(
    field,
    poly.like(...turned.map(([re]) => re)),
    poly.like(...turned.map(([, im]) => im)),
  );

  // A real root of multiplicity m is one of the divisor and of m − 1 of its repeated parts.
  const distinct: number[] = [];
  for (let part = divisor; part.degree > 0; ) {
    const chain = cauchyIndex(field, part, part.derivative());
    distinct.push(chain.index);
    part = chain.divisor;
  }
  const boundary = distinct.reduce((sum, count) => sum + count, 0);
  const outside = (degree - boundary + index) / 2;
  return {
    inside: degree - boundary - outside,
    boundary,
    outside,
    isRepeatedOnBoundary: (distinct[1] ?? 0) > 0,
  };
}

/** The real and imaginary parts of a value divided by i so many times. */
function turnedBack(field: Field, value: Fraction, times: number): [Fraction, Fraction] {
  const re = field.mul(value.add(field.mirrored(value)), constantOf(1, 2));
  const rest = field.tidy(value.sub(re));
  let parts: [Fraction, Fraction] = [
    re,
    rest.isZero ? rest : field.div(rest, field.tower.imaginaryUnit),
  ];
  for (let k = 0; k < times % 4; k++) parts = [parts[1], parts[0].neg()];
  return parts;
}

/** Sturm: the index of above/below over the real line is the fall in the sign changes of their chain. */
function cauchyIndex(
  field: Field,
  below: Univariate,
  above: Univariate,
): { index: number; divisor: Univariate } {
  let [index, current, next] = [0, below.monic(), above];
  let sign: number = field.sign(below.leading);
  // Members are kept monic, with their signs beside them.
  for (let carried = 1; !next.isZero; ) {
    const nextSign = field.sign(next.leading) * carried;
    if ((current.degree - next.degree) % 2 === 1) index += sign * nextSign;
    const divisor = next.monic();
    [current, next] = [divisor, current.mod(divisor)];
    [carried, sign] = [-sign, nextSign];
  }
  return { index, divisor: current };
}
