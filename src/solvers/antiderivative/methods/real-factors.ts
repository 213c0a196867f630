// Splits a polynomial that is irreducible over the rationals into real linear and quadratic factors,
// where radicals or cosines can: binomials, quadratics in x^k, and quartics whose resolvent has a root.

import { range } from "../../../base/lists.ts";
import { apply, cos } from "../../../expr/apply.ts";
import { add, div, mul, neg, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isCall, rationalValue } from "../../../expr/inspect.ts";
import { gcdInt } from "../../../expr/integers.ts";
import { Rational } from "../../../expr/rational.ts";
import { degreeIn } from "../../../expr/shapes.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, HALF, num, ONE, PI, TWO } from "../../../expr/tree.ts";
import { constantOf, Fraction } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import type { AtomField } from "../field/atom-field.ts";
import { inLowestTerms } from "../field/forms.ts";
import { polesOf } from "../field/reduction.ts";
import type { IntegralSearch } from "../search.ts";

export interface Polar {
  readonly radius: Expr;
  readonly angle: Expr;
}

interface RealFactor {
  readonly factor: Expr;
  /** One of a conjugate pair of roots, if its cosine has no form in radicals. */
  readonly polar?: Polar;
}

const HIGHEST_DEGREE = 24;

const GOLDEN = scale(Rational.of(1, 4), add(sqrt(num(5)), ONE));

/** cos(kπ) for the angles of the first quadrant that the constructors leave alone. */
const COSINES = new Map([
  ["1/5", GOLDEN],
  ["2/5", sub(GOLDEN, HALF)],
  ["1/8", mul(HALF, sqrt(add(TWO, sqrt(TWO))))],
  ["3/8", mul(HALF, sqrt(sub(TWO, sqrt(TWO))))],
]);

export function realFactorsOf(
  field: AtomField,
  poly: Univariate,
  search: IntegralSearch,
): RealFactor[] | undefined {
  if (poly.degree > HIGHEST_DEGREE) return undefined;
  const monic = poly.monic();
  const step = monic.coefficients.reduce(
    (divisor, value, k) => (value.isZero ? divisor : Number(gcdInt(BigInt(divisor), BigInt(k)))),
    0,
  );
  const constant = field.write(monic.coefficient(0));

  if (step === poly.degree) return ofBinomial(step, neg(constant), search);
  if (2 * step === poly.degree) {
    return ofTrinomial(step, field.write(monic.coefficient(step)), constant, search);
  }

  const nextPower = monic.monomial(poly.degree + 1).mod(monic);
  if (nextPower.degree === 0 && poly.degree % 2 === 0) {
    const factors = ofBinomial(poly.degree + 1, field.write(nextPower), search);
    return factors.filter(({ factor }) => degreeIn(factor, search.x) === 2);
  }
  return poly.degree === 4 ? ofQuartic(field, monic, search) : undefined;
}

/** x^n - value. */
function ofBinomial(n: number, value: Expr, search: IntegralSearch): RealFactor[] {
  const { x, signs } = search;
  if (n === 2) return [{ factor: sub(pow(x, 2), value) }];

  const { sign, root } = signs.root(value, n);
  const turns = range(n + 1).filter((k) => k % 2 === (sign > 0 ? 0 : 1));
  return turns.map((k) => {
    if (k % n === 0) return { factor: k === 0 ? sub(x, root) : add(x, root) };
    return conjugatePair(root, scale(Rational.of(k, n), PI), search);
  });
}

/** x^(2n) + b·x^n + c. */
function ofTrinomial(n: number, b: Expr, c: Expr, search: IntegralSearch): RealFactor[] {
  const { x, signs } = search;
  const { sign, root } = signs.root(sub(pow(b, 2), scale(4, c)));
  if (sign > 0) {
    return [root, neg(root)].flatMap((r) => ofBinomial(n, mul(HALF, sub(r, b)), search));
  }

  const modulus = signs.positiveRoot(c).root;
  if (n === 2) {
    const middle = mul(signs.root(sub(scale(2, modulus), b)).root, x);
    return [middle, neg(middle)].map((term) => ({ factor: add(pow(x, 2), term, modulus) }));
  }
  const angle = apply("arccos", inLowestTerms(div(b, scale(-2, modulus)), x));
  const radius = signs.root(modulus, n).root;
  return range(n).map((k) =>
    conjugatePair(radius, div(add(angle, scale(2 * k, PI)), num(n)), search),
  );
}

function conjugatePair(radius: Expr, angle: Expr, { x }: IntegralSearch): RealFactor {
  const cosine = exactCosine(angle);
  const factor = add(pow(x, 2), mul(num(-2), radius, cosine, x), pow(radius, 2));
  const isOpaque = contains(cosine, (part) => isCall(part, "cos"));
  return isOpaque ? { factor, polar: { radius, angle } } : { factor };
}

function exactCosine(angle: Expr): Expr {
  const turns = rationalValue(div(angle, PI));
  const mirrored = turns && COSINES.get(`${Rational.ONE.sub(turns)}`);
  return (turns && COSINES.get(`${turns}`)) ?? (mirrored ? neg(mirrored) : cos(angle));
}

/**
 * Descartes: z⁴ + pz² + qz + r = (z² + sz + u)(z² - sz + v), where s² is a positive root of
 * S³ + 2pS² + (p² - 4r)S - q².
 */
function ofQuartic(field: AtomField, quartic: Univariate, search: IntegralSearch) {
  const { x, signs } = search;
  const shift = quartic.coefficient(3).mul(constantOf(1, 4));
  const moved = quartic.toFraction().substitute(0, field.read(x).sub(shift));
  const depressed = field.polynomial(moved);
  const [p, q, r] = [depressed.coefficient(2), depressed.coefficient(1), depressed.coefficient(0)];
  const z = add(x, field.write(shift));

  if (q.isZero) {
    return ofTrinomial(2, field.write(p), field.write(r), search).map(({ factor }) => ({
      factor: substitute(factor, x.name, z),
    }));
  }

  const linear = p.pow(2).sub(r.mul(constantOf(4)));
  const resolvent = quartic.like(q.pow(2).neg(), linear, p.add(p), Fraction.ONE);
  const square = polesOf(field, resolvent)
    .flatMap(({ pole }) => lowRoots(field, pole.monic(), search))
    .find((root) => signs.known(root) > 0);
  if (!square) return undefined;

  const s = signs.root(square).root;
  return [s, neg(s)].map((slope) => {
    const constant = mul(HALF, sub(add(field.write(p), square), div(field.write(q), slope)));
    return { factor: add(pow(z, 2), mul(slope, z), inLowestTerms(constant, x)) };
  });
}

/** The real roots of a monic polynomial of degree 1 or 2. */
export function lowRoots(field: AtomField, monic: Univariate, { signs }: IntegralSearch): Expr[] {
  const [c, b] = [field.write(monic.coefficient(0)), field.write(monic.coefficient(1))];
  if (monic.degree !== 2) return monic.degree === 1 ? [neg(c)] : [];
  const { sign, root } = signs.root(sub(pow(b, 2), scale(4, c)));
  return sign < 0 ? [] : [root, neg(root)].map((r) => mul(HALF, sub(r, b)));
}
