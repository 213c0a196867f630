import { Rational, type Sign } from "../../expr/rational.ts";
import type { Poly } from "../poly/poly.ts";
import { RealAlgebraic, signAt } from "./real.ts";

export interface PointCell {
  readonly kind: "point";
  readonly at: RealAlgebraic;
  readonly signs: readonly Sign[];
}

/** An open interval; a missing end is infinite. */
export interface IntervalCell {
  readonly kind: "interval";
  readonly from: RealAlgebraic | undefined;
  readonly to: RealAlgebraic | undefined;
  readonly sample: Rational;
  readonly signs: readonly Sign[];
}

export type Cell = PointCell | IntervalCell;

/**
 * The cells into which the roots of polynomials in one variable cut the line, from left to right:
 * intervals and points in turn, each with the sign that every polynomial has throughout it.
 */
export function signTable(polys: readonly Poly[]): Cell[] {
  const roots = RealAlgebraic.rootsOf(polys.filter((poly) => !poly.isZero));
  const cells: Cell[] = [];
  for (const [k, to] of [...roots, undefined].entries()) {
    const from = roots[k - 1];
    const sample = simplestBetween(from, to);
    const signs = polys.map((poly) => signAt(poly, sample));
    cells.push({ kind: "interval", from, to, sample, signs });
    if (!to) break;
    // A polynomial that is not zero at the point has the sign that it had just before.
    const there = polys.map((poly, j) => (to.isRootOf(poly) ? 0 : (signs[j] as Sign)));
    cells.push({ kind: "point", at: to, signs: there });
  }
  return cells;
}

/** A simple rational strictly between two numbers: the integer nearest 0, if there is one. */
export function simplestBetween(
  from: RealAlgebraic | undefined,
  to: RealAlgebraic | undefined,
): Rational {
  // The simplest in an interval that is a little too wide is the answer once it lies inside.
  for (let bits = 8; ; bits *= 2) {
    const sample = simplestRational(from?.interval(bits).low, to?.interval(bits).high);
    if ((!from || from.compare(sample) < 0) && (!to || to.compare(sample) > 0)) return sample;
  }
}

/** By continued fractions: the ends share their first terms, and the answer stops where they part. */
function simplestRational(from: Rational | undefined, to: Rational | undefined): Rational {
  if (to && to.sign <= 0) return simplestRational(to.neg(), from?.neg()).neg();
  if (!from || from.sign < 0) return Rational.ZERO;

  const whole = Rational.of(from.floor());
  const next = whole.add(Rational.ONE);
  if (!to || next.compare(to) < 0) return next;
  const upper = from.isInteger ? undefined : from.sub(whole).inverse();
  return whole.add(simplestRational(to.sub(whole).inverse(), upper).inverse());
}
