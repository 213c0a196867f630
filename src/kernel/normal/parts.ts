// The functions that are not analytic: conjugate, modulus, sign and angle.
import { UndefinedValue } from "../../base/errors.ts";
import { Rational } from "../../expr/rational.ts";
import { I, PI } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import {
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  NON_ZERO,
  POSITIVE,
  type SignSet,
  VANISHING,
  within,
} from "../signs/sign-set.ts";
import { opaqueCall } from "./opaque.ts";
import { rationalPower } from "./radical.ts";
import { asRealProduct, magnitudeOfProduct, markUndecided } from "./real-factors.ts";
import { constantOf, type Tower } from "./tower.ts";

/** x and y in x + iy, if every other atom is real. */
export function rectangular(tower: Tower, z: Fraction): [Fraction, Fraction] | undefined {
  const unit = tower.find(I);
  if (unit === undefined || !z.has(unit)) return tower.isReal(z) ? [z, Fraction.ZERO] : undefined;

  const mirror = z.den.substitute(unit, tower.imaginaryUnit.num.neg());
  const [above, below] = [tower.reducePoly(z.num.mul(mirror)), tower.reducePoly(z.den.mul(mirror))];
  const others = z.variables.filter((variable) => variable !== unit);
  if (!others.every((variable) => tower.atoms[variable]?.real)) return undefined;
  return [
    Fraction.of(above.coefficient(unit, 0), below),
    Fraction.of(above.coefficient(unit, 1), below),
  ];
}

export function conjugate(tower: Tower, z: Fraction): Fraction {
  const parts = rectangular(tower, z);
  if (!parts) return opaqueCall(tower, "conj", [z]);
  return parts[1].isZero ? z : parts[0].sub(parts[1].mul(tower.imaginaryUnit));
}

export function modulus(tower: Tower, z: Fraction): Fraction {
  const parts = rectangular(tower, z);
  if (!parts) return opaqueCall(tower, "abs", [z]);
  const [x, y] = parts;
  if (!y.isZero)
    return rationalPower(tower, tower.reduce(x.pow(2).add(y.pow(2))), Rational.HALF, true);

  const signs = tower.knowledge?.signsOf(tower.toExpr(x));
  if (signs !== undefined && within(signs, NON_NEGATIVE)) return x;
  if (signs !== undefined && within(signs, NON_POSITIVE)) return x.neg();
  const product = asRealProduct(tower, x);
  return product ? magnitudeOfProduct(tower, product) : opaqueCall(tower, "abs", [z]);
}

/** The signs of a real value, asking for more to be settled if they are not yet one. */
function settledSigns(tower: Tower, value: Fraction): SignSet | undefined {
  const product = asRealProduct(tower, value);
  if (product) markUndecided(tower, product);
  return product?.signs;
}

export function sign(tower: Tower, z: Fraction): Fraction {
  const signs = settledSigns(tower, z);
  if (signs === VANISHING) return Fraction.ZERO;
  if (signs === POSITIVE || signs === NEGATIVE) return constantOf(signs === POSITIVE ? 1 : -1);
  return signs === NON_ZERO ? z.div(modulus(tower, z)) : opaqueCall(tower, "sign", [z]);
}

/** atan2(y, x), as an arctangent where the quadrant is known. */
export function angleOfPoint(tower: Tower, y: Fraction, x: Fraction): Fraction {
  const [across, up] = [settledSigns(tower, x), settledSigns(tower, y)];
  const halfTurns = (count: number, parts = 1) => tower.convert(PI).mul(constantOf(count, parts));
  const slope = () => opaqueCall(tower, "arctan", [tower.reduce(y.div(x))]);

  if (across === POSITIVE && up !== undefined) return slope();
  if (across === NEGATIVE && up === NEGATIVE) return slope().add(halfTurns(-1));
  if (across === NEGATIVE && up !== undefined && within(up, NON_NEGATIVE))
    return slope().add(halfTurns(1));
  if (across === VANISHING && up === VANISHING) throw new UndefinedValue("the origin has no angle");
  if (across === VANISHING && (up === POSITIVE || up === NEGATIVE)) {
    return halfTurns(up === POSITIVE ? 1 : -1, 2);
  }
  return opaqueCall(tower, "atan2", [y, x]);
}
