// Fractional powers. Each radicand gets one atom, its principal root of the highest index needed.
// A radicand of known sign is split into |factors| first, so that sqrt(x²·y) meets |x| and sqrt(y).
import { apply } from "../../expr/apply.ts";
import { mul, pow } from "../../expr/arithmetic.ts";
import { splitSmallPrimes } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { E, type Expr, I, num, PI, powNode } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { NON_NEGATIVE, NON_POSITIVE, within } from "../signs/sign-set.ts";
import {
  asRealProduct,
  magnitude,
  markUndecided,
  type RealProduct,
  requireSigns,
  signsOfPoly,
} from "./real-factors.ts";
import { splitContent, type Tower } from "./tower.ts";

const HIGHEST_INDEX = 720;
const THIRD = Rational.of(1, 3);

/** The principal power. `nonNegative` says that the domain keeps the base from being negative. */
export function rationalPower(
  tower: Tower,
  base: Fraction,
  exponent: Rational,
  nonNegative = false,
): Fraction {
  if (exponent.isInteger) return tower.pow(base, Number(exponent.num));
  if (base.isZero) return base.pow(exponent.sign);

  const product = asRealProduct(tower, base);
  if (!product) return principalPower(tower, base, exponent);
  if (nonNegative || within(product.signs, NON_NEGATIVE)) {
    const power = powerOfMagnitude(tower, product, exponent);
    requireSigns(tower, product, NON_NEGATIVE);
    return power;
  }
  if (within(product.signs, NON_POSITIVE)) {
    const turn = tower.convert(powNode(E, mul(num(exponent), I, PI)));
    return tower.mul(powerOfMagnitude(tower, product, exponent), turn);
  }
  markUndecided(tower, product);
  return principalPower(tower, base, exponent);
}

/** The real cube root, which is multiplicative and odd. */
export function cubeRoot(tower: Tower, base: Fraction): Fraction {
  if (base.isZero) return base;
  const product = asRealProduct(tower, base);
  const [content, rest] = product ? [product.content, Fraction.ONE] : splitContent(base);
  const start = tower.mul(
    powerOfNumber(tower, content.abs(), THIRD).mul(
      Fraction.fromRational(Rational.of(content.sign)),
    ),
    opaqueCubeRoot(tower, rest),
  );
  return (product?.factors ?? []).reduce(
    (root, { poly, power }) => tower.mul(root, tower.pow(cubeRootOfFactor(tower, poly), power)),
    start,
  );
}

function cubeRootOfFactor(tower: Tower, poly: Poly): Fraction {
  const signs = signsOfPoly(tower, poly);
  if (within(signs, NON_NEGATIVE)) return powerOfFactor(tower, poly, THIRD);
  if (within(signs, NON_POSITIVE)) return powerOfFactor(tower, poly, THIRD).neg();
  tower.undecided.push(tower.toExpr(poly));
  return opaqueCubeRoot(tower, Fraction.of(poly));
}

function opaqueCubeRoot(tower: Tower, base: Fraction): Fraction {
  if (base.isOne) return base;
  return rootAtom(tower, base, apply("cbrt", tower.toExpr(base)), 3n, tower.isReal(base));
}

function powerOfMagnitude(
  tower: Tower,
  { content, factors }: RealProduct,
  exponent: Rational,
): Fraction {
  return factors.reduce(
    (product, { poly, power }) =>
      tower.mul(product, powerOfFactor(tower, poly, exponent.mul(Rational.of(power)))),
    powerOfNumber(tower, content.abs(), exponent),
  );
}

/** |factor|^exponent. */
function powerOfFactor(tower: Tower, poly: Poly, exponent: Rational): Fraction {
  if (exponent.isInteger) {
    const size = exponent.num % 2n === 0n ? poly : magnitude(tower, poly);
    return tower.pow(Fraction.of(size), Number(exponent.num));
  }
  const role = tower.roleOf(poly);
  if (role?.kind === "exp") {
    return tower.convert(powNode(E, mul(num(exponent), tower.toExpr(role.exponent))));
  }
  if (role?.kind === "root") {
    return powerOfRoot(
      tower,
      Fraction.of(role.radicand),
      exponent.div(Rational.of(role.index)),
      true,
    );
  }
  return powerOfRoot(tower, Fraction.of(magnitude(tower, poly)), exponent, true);
}

function powerOfNumber(tower: Tower, base: Rational, exponent: Rational): Fraction {
  const powers = [
    ...splitSmallPrimes(base.num),
    ...[...splitSmallPrimes(base.den)].map(([prime, count]) => [prime, -count] as const),
  ];
  return powers.reduce((product, [prime, count]) => {
    const radicand = Fraction.of(Poly.constant(prime));
    return tower.mul(product, powerOfRoot(tower, radicand, exponent.mul(Rational.of(count)), true));
  }, Fraction.ONE);
}

/** Only a positive number can come out of a principal power. */
function principalPower(tower: Tower, base: Fraction, exponent: Rational): Fraction {
  const size = splitContent(base)[0].abs();
  const rest = base.div(Fraction.fromRational(size));
  return tower.mul(powerOfNumber(tower, size, exponent), powerOfRoot(tower, rest, exponent, false));
}

function powerOfRoot(
  tower: Tower,
  radicand: Fraction,
  exponent: Rational,
  real: boolean,
): Fraction {
  if (exponent.isInteger) return tower.pow(radicand, Number(exponent.num));
  const tree = tower.toExpr(radicand);
  if (exponent.den > HIGHEST_INDEX) {
    const unit = tower.atom(pow(tree, num(exponent.abs())), { real });
    return unit.pow(exponent.sign);
  }
  const step = tower.steps.stepFor(
    `root ${tree.key}`,
    Rational.of(1n, exponent.den),
    HIGHEST_INDEX,
  );
  const root = rootAtom(tower, radicand, pow(tree, num(step)), step.den, real);
  return tower.pow(root, Number(exponent.div(step).num));
}

/** The atom is den·root, whose power num·den^(index − 1) is a polynomial. */
function rootAtom(
  tower: Tower,
  radicand: Fraction,
  root: Expr,
  index: bigint,
  real: boolean,
): Fraction {
  const { num: above, den: below } = radicand;
  const isPlainRoot = real && below.isOne && root.kind === "pow";
  const atom = tower.atom(mul(tower.toExpr(below), root), {
    real,
    algebraic: tower.isAlgebraic(radicand),
    relation: { degree: Number(index), value: above.mul(below.pow(Number(index) - 1)) },
    ...(isPlainRoot && { role: { kind: "root", radicand: above, index } }),
  });
  return atom.div(Fraction.of(below));
}
