// Logarithms. That of a real quantity is the sum of ln|factor|, and iπ more if it is negative.
// Of any other, only a positive number can be taken out.
import { UndefinedValue } from "../../base/errors.ts";
import { abs, ln } from "../../expr/apply.ts";
import { splitSmallPrimes } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { num, PI } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { NON_NEGATIVE, NON_POSITIVE, within } from "../signs/sign-set.ts";
import { angleOfPoint, rectangular } from "./parts.ts";
import {
  asRealProduct,
  magnitude,
  markUndecided,
  type RealProduct,
  requireSigns,
  signsOfPoly,
} from "./real-factors.ts";
import { constantOf, splitContent, type Tower } from "./tower.ts";

/** Of a value that is not zero. `positive` says that the domain makes it so. */
export function logarithm(tower: Tower, value: Fraction, positive: boolean): Fraction {
  if (value.isZero) throw new UndefinedValue("the logarithm of zero");
  const product = asRealProduct(tower, value);
  if (!product) return logOfComplexNumber(tower, value) ?? principalLogarithm(tower, value);

  if (positive || within(product.signs, NON_NEGATIVE)) {
    requireSigns(tower, product, NON_NEGATIVE);
    return logOfMagnitude(tower, product);
  }
  if (within(product.signs, NON_POSITIVE)) {
    return logOfMagnitude(tower, product).add(tower.imaginaryUnit.mul(tower.convert(PI)));
  }
  markUndecided(tower, product);
  return principalLogarithm(tower, value);
}

/** ln|z| + i·arg(z). */
function logOfComplexNumber(tower: Tower, value: Fraction): Fraction | undefined {
  const parts = tower.knowledge && tower.isAlgebraic(value) ? rectangular(tower, value) : undefined;
  if (!parts) return undefined;
  const [x, y] = parts;
  const logOfNorm = logarithm(tower, tower.reduce(x.pow(2).add(y.pow(2))), true);
  return logOfNorm.div(constantOf(2)).add(tower.imaginaryUnit.mul(angleOfPoint(tower, y, x)));
}

function principalLogarithm(tower: Tower, value: Fraction): Fraction {
  const size = splitContent(value)[0].abs();
  const rest = value.div(Fraction.fromRational(size));
  const atom = tower.atom(ln(tower.toExpr(rest)), {
    real: false,
    role: { kind: "log", argument: () => rest },
  });
  return logOfNumber(tower, size).add(atom);
}

function logOfMagnitude(tower: Tower, { content, factors }: RealProduct): Fraction {
  return Fraction.sum([
    logOfNumber(tower, content.abs()),
    ...factors.map(({ poly, power }) => logOfFactor(tower, poly).mul(constantOf(power))),
  ]);
}

/** ln|factor|. */
function logOfFactor(tower: Tower, poly: Poly): Fraction {
  if (poly.isConstant) return logOfInteger(tower, poly.abs().leadingCoefficient);
  const role = tower.roleOf(poly);
  if (role?.kind === "exp") return role.exponent;
  if (role?.kind === "abs") return logOfFactor(tower, role.inner);
  if (role?.kind === "root") {
    return logOfFactor(tower, role.radicand.abs()).div(constantOf(role.index));
  }

  const signs = signsOfPoly(tower, poly);
  const oneSided = within(signs, NON_NEGATIVE) || within(signs, NON_POSITIVE);
  const size = oneSided ? tower.toExpr(magnitude(tower, poly)) : abs(tower.toExpr(poly));
  return tower.atom(ln(size), {
    real: true,
    role: { kind: "log", argument: () => Fraction.of(magnitude(tower, poly)) },
  });
}

function logOfNumber(tower: Tower, value: Rational): Fraction {
  return logOfInteger(tower, value.num).sub(logOfInteger(tower, value.den));
}

function logOfInteger(tower: Tower, integer: bigint): Fraction {
  return Fraction.sum(
    [...splitSmallPrimes(integer)].map(([prime, count]) => {
      const argument = () => Fraction.of(Poly.constant(prime));
      const atom = tower.atom(ln(num(prime)), { real: true, role: { kind: "log", argument } });
      return atom.mul(constantOf(count));
    }),
  );
}
