import { at, range } from "../../base/lists.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { degreeOf, distinctFactors, Fraction, Poly, type Term } from "../../kernel/index.ts";
import { type Echelon, eliminate, isAnalytic } from "../matrices/index.ts";
import { groebnerBasis, hasNoZero } from "./ideal/groebner.ts";
import { type Solutions, type System, SystemRing, solved } from "./system.ts";

/** Undefined unless every equation is linear in the unknowns once its denominator is cleared. */
export function solveLinear(system: System): Solutions | undefined {
  const { zero, unknowns } = system;
  const ring = new SystemRing(unknowns);
  const count = unknowns.length;
  const polys = zero.map((equation) => ring.toFraction(equation).num);
  const isLinear = ({ terms }: Poly): boolean =>
    terms.every(({ exponents }) => degreeOf(exponents.slice(0, count)) < 2);
  if (ring.functionAtoms.length > 0 || !polys.every(isLinear)) return undefined;

  const matrix = polys.map((poly) => coefficientRow(poly, count));
  const isZero = (entry: Poly): boolean => ring.vanishes(entry);
  const hasZeroDivisors = !ring.atoms.every(isAnalytic);
  const echelon = eliminate(matrix, { columns: count, isZero, hasZeroDivisors });
  const { rows, pivots, minor, guards } = echelon;
  const providedNonZero = [minor, ...guards].map((poly) => ring.toExpr(poly));

  const leftOver = rows
    .slice(pivots.length)
    .flatMap((row) => (isZero(at(row, -1)) ? [] : at(row, -1)));
  const none = (provided: readonly Expr[]): Solutions =>
    solved({ providedNonZero: provided }, "exact elimination ends in a contradiction");
  if (leftOver.some((poly) => isConstant(ring.toExpr(poly))))
    return none(hasZeroDivisors ? providedNonZero : []);

  const needed = leftOver.map((poly) => essentialPart(poly, minor, ring));
  const invertible = Poly.variable(ring.atoms.length).mul(minor).sub(Poly.ONE);
  if (needed.length > 0 && hasNoZero(groebnerBasis([...needed, invertible])))
    return none(providedNonZero);

  const values = scaledValues(echelon, count, isZero);
  if (needed.length === 0) confirm(matrix, [...values, minor], ring);
  const found = {
    rows: [values.map((value) => ring.toExpr(Fraction.of(value, minor)))],
    providedNonZero,
    providedZero: needed.map((poly) => ring.toExpr(poly)),
  };
  return solved(found, "exact elimination; the solution was put back into the equations");
}

/** The coefficient of each unknown, and then the term that has none. */
function coefficientRow({ terms }: Poly, count: number): Poly[] {
  const columns = range(count + 1).map((): Term[] => []);
  for (const { coefficient, exponents } of terms) {
    const unknown = exponents.slice(0, count).indexOf(1);
    const rest = unknown < 0 ? exponents : exponents.with(unknown, 0);
    at(columns, unknown).push({ coefficient, exponents: rest });
  }
  return columns.map(Poly.fromTerms);
}

/** The factors that can be zero where the minor is not. */
function essentialPart(poly: Poly, minor: Poly, ring: SystemRing): Poly {
  return Poly.product(
    distinctFactors(poly).filter(
      (factor) => !minor.divide(factor) && !isConstant(ring.toExpr(factor)),
    ),
  );
}

/** The minor times each unknown, in terms of those without a pivot. */
function scaledValues(
  { rows, pivots, minor }: Echelon,
  count: number,
  isZero: (entry: Poly) => boolean,
): Poly[] {
  return range(count).map((unknown) => {
    if (!pivots.includes(unknown)) return minor.mul(Poly.variable(unknown));
    const terms = at(rows, pivots.indexOf(unknown)).map((entry, k) => {
      if (k === unknown || isZero(entry)) return Poly.ZERO;
      return k < count ? entry.mul(Poly.variable(k)) : entry;
    });
    return Poly.sum(terms).neg();
  });
}

function confirm(matrix: readonly Poly[][], values: readonly Poly[], ring: SystemRing): void {
  for (const row of matrix) {
    const residual = Poly.sum(row.map((entry, k) => entry.mul(at(values, k))));
    if (!ring.vanishes(residual)) throw new Error("a solution fails its own equations");
  }
}
