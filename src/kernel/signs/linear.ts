// Fourier–Motzkin elimination, with each monomial as an unknown of its own. Adding each lower bound
// on an unknown to each upper bound removes it, and a row that holds only integers is rounded. A
// false statement on numbers alone refutes the system.

import { checkDeadline } from "../../base/deadline.ts";
import { minBy, uniqueBy } from "../../base/lists.ts";
import { floorDiv, gcdInt } from "../../expr/integers.ts";
import { compareMonomials, degreeOf, type Monomial } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";

export interface Inequality {
  readonly poly: Poly;
  /** It is > 0, and otherwise ≥ 0. */
  readonly isStrict: boolean;
}

type IsWhole = (variable: number) => boolean;

/** The rows that bound a monomial from each side, with its coefficient there. */
interface Column {
  readonly exponents: Monomial;
  readonly lower: [Inequality, bigint][];
  readonly upper: [Inequality, bigint][];
}

/** Elimination can square the count at each step; past this, give up. */
const MOST_ROWS = 500;

/** True only when no values satisfy them all. */
export function isInfeasible(system: readonly Inequality[], isWhole: IsWhole): boolean {
  for (let rows = system.map((row) => tightened(row, isWhole)); ; ) {
    checkDeadline();
    if (rows.some(({ poly, isStrict }) => poly.isConstant && poly.sign < Number(isStrict)))
      return true;

    // A monomial that is bounded on one side only can always meet its rows.
    const columns = columnsOf(rows);
    const loose = columns.filter(({ lower, upper }) => lower.length === 0 || upper.length === 0);
    const column = loose[0] ?? minBy(columns, (one) => costOf(one, isWhole));
    if (!column || rows.length + column.lower.length * column.upper.length > MOST_ROWS)
      return false;
    const gone = new Set(
      [column, ...loose].flatMap(({ lower, upper }) => [...lower, ...upper]).map(([row]) => row),
    );
    const sums = column.lower.flatMap(([a, p]) =>
      column.upper.map(([b, q]) => {
        const poly = a.poly.scale(-q).add(b.poly.scale(p));
        return tightened({ poly, isStrict: a.isStrict || b.isStrict }, isWhole);
      }),
    );
    rows = [...rows.filter((row) => !gone.has(row)), ...sums];
    if (sums.length > 1) rows = uniqueBy(rows, ({ poly, isStrict }) => poly.key + isStrict);
  }
}

/** Divided by what its coefficients share. Among integers, above 0 is at least 1. */
export function tightened({ poly, isStrict }: Inequality, isWhole: IsWhole): Inequality {
  const isRounded = !poly.isConstant && poly.variables.every(isWhole);
  const weak = isRounded && isStrict ? poly.sub(Poly.ONE) : poly;
  const shared = poly.terms.filter(({ exponents }) => !isRounded || exponents.length > 0);
  const step = shared.reduce((all, { coefficient }) => gcdInt(all, coefficient), 0n);
  return {
    poly: step > 1n ? weak.mapCoefficients((value) => floorDiv(value, step)) : weak,
    isStrict: isStrict && !isRounded,
  };
}

function columnsOf(rows: readonly Inequality[]): Column[] {
  const columns: Column[] = [];
  for (const row of rows) {
    for (const { coefficient, exponents } of row.poly.terms) {
      if (exponents.length === 0) continue;
      const known = columns.find((column) => compareMonomials(column.exponents, exponents) === 0);
      const column = known ?? { exponents, lower: [], upper: [] };
      if (!known) columns.push(column);
      (coefficient > 0n ? column.lower : column.upper).push([row, coefficient]);
    }
  }
  return columns;
}

/** Integers that stand alone go last, since rounding tells most about them. */
function costOf({ exponents, lower, upper }: Column, isWhole: IsWhole): number {
  const made = lower.length * upper.length;
  if (degreeOf(exponents) > 1 || !isWhole(exponents.length - 1)) return made;
  const isExact = [lower, upper].some((side) => side.every(([, c]) => c * c === 1n));
  return made + MOST_ROWS * (isExact ? 1 : 2);
}
