// Real quantities as products, so that a root, a logarithm or an absolute value can be taken
// factor by factor: |c·f²·g| is |c|·|f|²·|g| whatever the signs are.
import { UndefinedValue } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { Rational } from "../../expr/rational.ts";
import { factor } from "../factor/factor.ts";
import { Fraction } from "../poly/fraction.ts";
import { exponentOf } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";
import {
  ANY_SIGN,
  isSettled,
  NON_NEGATIVE,
  NON_POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  signSetOf,
  within,
} from "../signs/sign-set.ts";
import { MOST_ANGLE_STEPS } from "./steps.ts";
import type { Tower } from "./tower.ts";

export interface RealFactor {
  /** Reduced and primitive. */
  readonly poly: Poly;
  /** Negative in the denominator. */
  readonly power: number;
}

export interface RealProduct {
  readonly content: Rational;
  readonly factors: readonly RealFactor[];
  readonly signs: SignSet;
}

/** Past these, a polynomial stays whole. */
const MOST_TERMS = 300;
const HIGHEST_DEGREE = 100;

export function signsOfPoly(tower: Tower, poly: Poly): SignSet {
  return tower.knowledge?.signsOf(tower.toExpr(poly)) ?? ANY_SIGN;
}

/** Undefined unless the value is known to be real. */
export function asRealProduct(tower: Tower, value: Fraction): RealProduct | undefined {
  const rational = value.rational;
  if (rational) return { content: rational, factors: [], signs: signSetOf(rational.sign) };
  if (!tower.knowledge || !tower.isReal(value)) return undefined;

  const [above, below] = [factorsOf(tower, value.num), factorsOf(tower, value.den)];
  const content = Rational.of(above.content, below.content);
  const factors = [
    ...above.factors,
    ...below.factors.map(({ poly, power }) => ({ poly, power: -power })),
  ];
  const byFactors = factors
    .map(({ poly, power }) => powerSigns(signsOfPoly(tower, poly), power))
    .reduce(productSigns, signSetOf(content.sign));
  const signs = isSettled(byFactors)
    ? byFactors
    : byFactors & tower.knowledge.signsOf(tower.toExpr(value));
  return { content, factors, signs };
}

/**
 * For a product that the domain requires to have one of these signs. If it cannot, there are no
 * such points; if that is still open, its factors' signs are worth settling.
 */
export function requireSigns(tower: Tower, product: RealProduct, required: SignSet): void {
  if ((product.signs & required) === 0) throw new UndefinedValue("no point is real in every part");
  if (!within(product.signs, required)) markUndecided(tower, product);
}

export function markUndecided(tower: Tower, { factors }: RealProduct): void {
  const open = factors.filter(({ poly }) => !isSettled(signsOfPoly(tower, poly)));
  tower.undecided.push(...open.map(({ poly }) => tower.toExpr(poly)));
}

/** |f| for one real factor: f, −f, or an atom whose square is f². */
export function magnitude(tower: Tower, poly: Poly): Poly {
  const signs = signsOfPoly(tower, poly);
  if (within(signs, NON_NEGATIVE)) return poly;
  if (within(signs, NON_POSITIVE)) return poly.neg();

  const tree = tower.toExpr(poly);
  tower.undecided.push(tree);
  return tower.atom(abs(tree), {
    real: true,
    relation: { degree: 2, value: poly.pow(2) },
    role: { kind: "abs", inner: poly },
  }).num;
}

/** |product|. An even power needs no sign. */
export function magnitudeOfProduct(tower: Tower, { content, factors }: RealProduct): Fraction {
  return factors.reduce((product, { poly, power }) => {
    const size = power % 2 === 0 ? poly : magnitude(tower, poly);
    return tower.mul(product, Fraction.of(size).pow(power));
  }, Fraction.fromRational(content.abs()));
}

function factorsOf(tower: Tower, poly: Poly): { content: bigint; factors: RealFactor[] } {
  const whole =
    poly.isConstant || poly.terms.length > MOST_TERMS || poly.totalDegree > HIGHEST_DEGREE;
  const split = whole
    ? { content: 1n, factors: [{ factor: poly, power: 1 }] }
    : factor(withUniqueFactors(tower, poly));

  let { content } = split;
  const factors: RealFactor[] = [];
  for (const { factor: part, power } of split.factors) {
    const reduced = tower.reducePoly(part);
    content *= (reduced.content() * BigInt(reduced.sign)) ** BigInt(power);
    if (!reduced.isConstant) factors.push({ poly: reduced.primitive(), power });
  }
  return { content, factors };
}

/**
 * Relations hide factors: x + 2·sqrt(x) + 1 is a square, and so is 1 − cos². Writing x as a power
 * of its root, and making each angle's terms of one degree, shows them.
 */
function withUniqueFactors(tower: Tower, poly: Poly): Poly {
  return tower.atoms.reduceRight((lifted, { role }, variable) => {
    if (role?.kind === "sin") {
      const even = homogeneous(lifted, variable, role.cos);
      // The next conversion then writes this angle as twice another.
      if (!even) tower.steps.stepFor(role.key, role.step.mul(Rational.HALF), MOST_ANGLE_STEPS);
      return even ?? lifted;
    }
    if (role?.kind !== "root" || !lifted.has(variable)) return lifted;
    const { radicand, index } = role;
    if (radicand.totalDegree !== 1) return lifted;

    // The radicand is ±x + rest, for a variable x.
    const x = at(radicand.variables, 0);
    const slope = radicand.leadingCoefficient;
    if (slope !== 1n && slope !== -1n) return lifted;
    const rest = radicand.coefficient(x, 0);
    return lifted.substitute(x, Poly.variable(variable, Number(index)).sub(rest).scale(slope));
  }, poly);
}

/** Pads lower terms with powers of sin² + cos², if the degrees all have one parity. */
function homogeneous(poly: Poly, sine: number, cosine: number): Poly | undefined {
  const degrees = poly.terms.map(
    ({ exponents }) => exponentOf(exponents, sine) + exponentOf(exponents, cosine),
  );
  const highest = Math.max(...degrees);
  if (degrees.some((degree) => (highest - degree) % 2 === 1)) return undefined;

  const one = Poly.variable(sine, 2).add(Poly.variable(cosine, 2));
  return Poly.sum(
    poly.terms.map((term, k) =>
      Poly.fromTerms([term]).mul(one.pow((highest - at(degrees, k)) / 2)),
    ),
  );
}
