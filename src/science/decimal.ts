import { absInt } from "../expr/integers.ts";
import { Rational } from "../expr/rational.ts";
import { type Expr, num } from "../expr/tree.ts";
import { fractionNear } from "../numeric/fractions.ts";
import { DOUBLE_DIGITS, roundToDigits } from "../present/numbers.ts";

/** A double as the decimal of 15 digits that it prints as, so that 0.1 is 1/10. */
export function decimalOf(x: number): Expr {
  const size = Math.abs(x);
  const decimal =
    Rational.fromDecimal(String(roundToDigits(size, DOUBLE_DIGITS))) ?? Rational.fromDouble(size);
  return num(x < 0 ? decimal.neg() : decimal);
}

/** So too, but a third or a sixtieth that only rounding has made long is that fraction. */
export function fractionOf(x: number): Expr {
  const near = fractionNear(x, 1e-15);
  return absInt(near.num) * near.den < 10n ** 10n ? num(near) : decimalOf(x);
}
