// A decimal stands for any number that rounds to it, or is cut to it. A side with such decimals
// spans the values at the ends of their ranges, and two sides agree if their spans meet.
import { at } from "../../../base/lists.ts";
import { Rational } from "../../../expr/rational.ts";
import { contains, hasImaginaryUnit, isConstant, mapArgs } from "../../../expr/traverse.ts";
import { type Expr, mulNode, num, relationNode } from "../../../expr/tree.ts";
import { decideConstant } from "../../../kernel/index.ts";
import type { Decimal, Value } from "../../../syntax/sides.ts";

export type { Decimal };

const MOST_MOVED = 4;
/** A number that is cut falls short of the next decimal. */
const NEARLY_ONE = Rational.ONE.sub(Rational.of(1n, 10n ** 30n));

const isAt = (part: Expr, { value }: Decimal): boolean =>
  part.kind === "number" && part.value.abs().equals(value);

export function shows(side: Expr, decimal: Decimal): boolean {
  return contains(side, (part) => isAt(part, decimal));
}

function endsOf({ value, unit }: Decimal, isLoose: boolean): Rational[] {
  return isLoose
    ? [value.sub(unit), value.add(unit)]
    : [value.sub(unit.mul(Rational.HALF)), value.add(unit.mul(NEARLY_ONE))];
}

function moved(side: Expr, decimal: Decimal, to: Rational): Expr {
  // The reader may have merged it into one number, as in 33.3%.
  if (!shows(side, decimal))
    return decimal.value.isZero ? side : mulNode([num(to.div(decimal.value)), side]);
  const move = (part: Expr): Expr =>
    part.kind === "number" && isAt(part, decimal)
      ? num(part.value.sign < 0 ? to.neg() : to)
      : mapArgs(part, move);
  return move(side);
}

const isAtMost = (a: Expr, b: Expr) =>
  decideConstant(
    relationNode(a, "<=", b),
    hasImaginaryUnit(relationNode(a, "=", b)) ? "complex" : "real",
  );

/** The side with each decimal at either end of its range. */
export function cornersOf(side: Expr, decimals: readonly Decimal[], isLoose: boolean): Expr[] {
  return decimals.reduce(
    (sides, decimal) =>
      sides.flatMap((one) => endsOf(decimal, isLoose).map((end) => moved(one, decimal, end))),
    [side],
  );
}

/** The least and the greatest value. `isLoose` allows a whole unit of the last digit either way. */
export function spanOf(
  side: Expr,
  decimals: readonly Decimal[],
  isLoose: boolean,
): readonly [Expr, Expr] | undefined {
  if (!isConstant(side) || decimals.length > MOST_MOVED) return undefined;
  const sorted = cornersOf(side, decimals, isLoose).toSorted((a, b) => (isAtMost(a, b) ? -1 : 1));
  return [at(sorted, 0), at(sorted, -1)];
}

export function meet(a: ReturnType<typeof spanOf>, b: ReturnType<typeof spanOf>): boolean {
  return !!a && !!b && !!isAtMost(a[0], b[1]) && !!isAtMost(b[0], a[1]);
}

/** The figures of a side that may be rounded. A whole number may be, after `≈` or as a measure such as `273 K`. */
export function figuresOf(
  { decimals, whole, units = [] }: Value,
  isLoose: boolean,
): readonly Decimal[] {
  if (decimals.length > 0 || !whole) return decimals;
  return isLoose || (units.length > 0 && whole.unit.equals(Rational.ONE) && isLong(whole))
    ? [whole]
    : [];
}

/** A decimal of three figures or more may well be a rounding. One such as 1.05 is a rate of growth. */
export function isLong({ value, unit }: Decimal): boolean {
  const figures = value.div(unit).num;
  return figures >= 100n && !(unit.den === 100n && figures <= 115n);
}
