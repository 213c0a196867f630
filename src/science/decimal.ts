import { Rational } from "../expr/rational.ts";
import { type Expr, num } from "../expr/tree.ts";

/** A double as the decimal of 15 digits that it prints as, so that 0.1 is 1/10. */
export function decimalOf(x: number): Expr {
  const size =
    Rational.fromDecimal(Math.abs(x).toPrecision(15)) ?? Rational.fromDouble(Math.abs(x));
  return num(x < 0 ? size.neg() : size);
}
