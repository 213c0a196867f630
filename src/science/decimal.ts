import { Rational } from "../expr/rational.ts";
import { type Expr, num } from "../expr/tree.ts";
import { DOUBLE_DIGITS, roundToDigits } from "../present/numbers.ts";

/** A double as the decimal of 15 digits that it prints as, so that 0.1 is 1/10. */
export function decimalOf(x: number): Expr {
  const size = Math.abs(x);
  const decimal =
    Rational.fromDecimal(String(roundToDigits(size, DOUBLE_DIGITS))) ?? Rational.fromDouble(size);
  return num(x < 0 ? decimal.neg() : decimal);
}
