// Determinants of polynomial matrices, each kind by the method under which it swells least. All of
// them are identities of polynomials, so they hold whatever relations the atoms have. They are
// trusted: to multiply a factorization back would cost more than they do.
import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { Fraction, Poly, scaledValue, toDense } from "../../kernel/index.ts";
import type { Matrix } from "./field.ts";
import { type Grid, mapGrid } from "./grid.ts";
import { asIntegers, integerDeterminant } from "./modular.ts";
import { withoutDenominators } from "./products.ts";

/** Up to this order, expansion by minors beats every method. */
const SMALL_ORDER = 4;
/** Expansion keeps a minor for each set of columns, so this is as far as it goes. */
const LARGEST_EXPANDED = 12;

/** Not reduced by the atoms' relations. */
export function determinantOf(matrix: Matrix): Fraction {
  const rows = matrix.map(withoutDenominators);
  const value = polynomialDeterminant(rows.map(({ entries }) => entries));
  return Fraction.of(value, Poly.product(rows.map(({ scale }) => scale)));
}

export function polynomialDeterminant(matrix: Grid<Poly>): Poly {
  const order = matrix.length;
  if (order <= SMALL_ORDER) return byMinors(matrix);

  const whole = asIntegers(matrix);
  if (whole) return Poly.constant(integerDeterminant(whole));

  const [variable = 0, ...others] = new Set(matrix.flat().flatMap((entry) => entry.variables));
  const degree = matrix.reduce(
    (sum, row) => sum + Math.max(0, ...row.map((entry) => entry.degree(variable))),
    0,
  );
  if (others.length === 0 && degree <= order * order)
    return byInterpolation(matrix, variable, degree);
  return order <= LARGEST_EXPANDED ? byMinors(matrix) : byElimination(matrix);
}

/** Bareiss: each entry stays a minor of the matrix, so the last pivot divides it. */
function byElimination(matrix: Grid<Poly>, last = Poly.ONE): Poly {
  const size = ([first = Poly.ZERO]: readonly Poly[]) => first.terms.length + first.totalDegree;
  const top = minBy(
    matrix.filter((row) => !at(row, 0).isZero),
    size,
  );
  if (!top || matrix.length === 1) return top?.[0] ?? Poly.ZERO;
  const [place, pivot] = [matrix.indexOf(top), at(top, 0)];
  const rest = matrix.toSpliced(place, 1).map((row) => {
    checkDeadline();
    const cleared = row.map((entry, k) => entry.mul(pivot).sub(at(top, k).mul(at(row, 0))));
    return cleared.slice(1).map((entry) => entry.divideExactly(last));
  });
  return byElimination(rest, pivot).scale(place % 2 === 0 ? 1n : -1n);
}

/** Row by row, the minor on each set of columns (a bit mask). It never divides. */
function byMinors(matrix: Grid<Poly>): Poly {
  let minors = new Map([[0, Poly.ONE]]);
  for (const row of matrix) {
    const terms = new Map<number, Poly[]>();
    for (const [columns, minor] of minors) {
      checkDeadline();
      let isOdd = false;
      for (let column = row.length - 1; column >= 0; column--) {
        const [entry, wider] = [at(row, column), columns | (1 << column)];
        if (wider === columns) isOdd = !isOdd;
        if (wider === columns || entry.isZero) continue;
        const term = minor.mul(isOdd ? entry.neg() : entry);
        if (!terms.get(wider)?.push(term)) terms.set(wider, [term]);
      }
    }
    minors = new Map([...terms].map(([columns, parts]) => [columns, Poly.sum(parts)]));
  }
  return Poly.sum([...minors.values()]);
}

/** Newton's form through 0, 1, 2, ...; the divided differences of an integer polynomial are whole. */
function byInterpolation(matrix: Grid<Poly>, variable: number, degree: number): Poly {
  const dense = mapGrid(matrix, toDense);
  const differences = range(degree + 1).map((x) =>
    integerDeterminant(mapGrid(dense, (entry) => scaledValue(entry, BigInt(x)))),
  );
  for (let order = 1; order <= degree; order++) {
    for (let k = degree; k >= order; k--) {
      differences[k] = (at(differences, k) - at(differences, k - 1)) / BigInt(order);
    }
  }
  return differences.reduceRight(
    (sum, difference, x) =>
      sum.mul(Poly.fromCoefficients([BigInt(-x), 1n], variable)).add(Poly.constant(difference)),
    Poly.ZERO,
  );
}
