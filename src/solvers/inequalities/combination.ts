// A polynomial as a combination of others, with no negative weight. The simplex method chooses them
// in doubles, and the weights are then found exactly.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import type { Poly } from "../../kernel/index.ts";
import { addScaled, maxNorm } from "../../numeric/vectors.ts";

const TINY = 1e-9;

/** The weight of each part that is used, by its index. Earlier parts are preferred. */
export function combination(
  target: Poly,
  parts: readonly Poly[],
): Map<number, Rational> | undefined {
  if (parts.length === 0) return undefined;
  const all = [...parts, target];
  const rows = new Map<string, Map<number, bigint>>();
  all.forEach(({ terms }, column) => {
    for (const { coefficient, exponents } of terms) {
      const key = exponents.join();
      rows.set(key, (rows.get(key) ?? new Map()).set(column, coefficient));
    }
  });
  const chosen = feasibleBasis([...rows.values()], all);
  const exact = [...rows.values()].map(
    (row) =>
      new Map(
        [...row].flatMap(([k, c]) =>
          k === parts.length || chosen?.includes(k) ? [[k, Rational.of(c)] as const] : [],
        ),
      ),
  );
  const weights = chosen && solvedExactly(exact, chosen, parts.length);
  return weights && [...weights.values()].every(({ sign }) => sign >= 0) ? weights : undefined;
}

/** The first phase of the simplex method, on a dense tableau whose last column is the target. */
function feasibleBasis(
  sparse: readonly Map<number, bigint>[],
  all: readonly Poly[],
): number[] | undefined {
  const last = all.length - 1;
  const heights = all.map(({ height }) => Number(height));
  const rows = sparse.map((entries) => {
    const row = new Float64Array(last + 1);
    for (const [k, value] of entries) row[k] = Number(value) / at(heights, k);
    const wanted = at(row, last);
    const size = Math.max(Math.abs(wanted), 1e-4 * maxNorm(row)) * (wanted < 0 ? -1 : 1);
    return row.map((value) => value / size);
  });
  const cost = new Float64Array(last + 1);
  for (const row of rows) addScaled(cost, 1, row);

  const basis = rows.map(() => -1);
  for (let step = 0; step < 8 * rows.length + 20 && at(cost, last) > TINY; step++) {
    checkDeadline();
    let column = 0;
    for (let k = 1; k < last; k++)
      if ((cost[k] as number) > (cost[column] as number) + TINY) column = k;
    let [leaving, least, pivot] = [-1, Number.POSITIVE_INFINITY, 0];
    rows.forEach((row, k) => {
      const entry = row[column] as number;
      const ratio = Math.max(0, row[last] as number) / entry;
      if (entry > 1e-7 && (ratio < least - 1e-13 || (ratio < least + 1e-13 && entry > pivot)))
        [leaving, least, pivot] = [k, ratio, entry];
    });
    if (at(cost, column) < TINY || leaving < 0) return undefined;
    const row = at(rows, leaving).map((value) => value / pivot);
    for (const other of [...rows, cost])
      if (other[column] !== 0) addScaled(other, -at(other, column), row);
    [rows[leaving], basis[leaving]] = [row, column];
  }
  return at(cost, last) > TINY ? undefined : basis.filter((column) => column >= 0);
}

/** Gauss–Jordan on sparse rows, whose entry at `last` is the right side. Free unknowns are 0. */
export function solvedExactly(
  rows: Map<number, Rational>[],
  unknowns: readonly number[],
  last: number,
): Map<number, Rational> | undefined {
  const open = new Set(range(rows.length));
  const pivots = new Map<number, Map<number, Rational>>();
  const counts = new Map(unknowns.map((k) => [k, rows.filter((row) => row.has(k)).length]));
  for (const [unknown] of [...counts].sort((a, b) => a[1] - b[1])) {
    checkDeadline();
    const [index] = [...open]
      .filter((k) => at(rows, k).has(unknown))
      .sort((a, b) => at(rows, a).size - at(rows, b).size);
    if (index === undefined) continue;
    const pivot = at(rows, index);
    open.delete(index);
    pivots.set(unknown, pivot);
    for (const row of rows) {
      const factor =
        row === pivot ? undefined : row.get(unknown)?.div(pivot.get(unknown) ?? Rational.ONE);
      for (const [k, value] of factor ? pivot : []) {
        const entry = (row.get(k) ?? Rational.ZERO).sub(value.mul(factor ?? Rational.ZERO));
        if (entry.isZero) row.delete(k);
        else row.set(k, entry);
      }
    }
  }
  if ([...open].some((k) => at(rows, k).has(last))) return undefined;
  return new Map(
    [...pivots].flatMap(([unknown, row]) => {
      const value = row.get(last)?.div(row.get(unknown) ?? Rational.ONE);
      return value ? [[unknown, value] as const] : [];
    }),
  );
}

/** Those in these variables with a degree from `least` to `most`. */
export function monomialsIn(variables: readonly number[], least: number, most: number): number[][] {
  const last = variables.at(-1);
  if (last === undefined) return least <= 0 && most >= 0 ? [[]] : [];
  return range(Math.max(0, most + 1)).flatMap((power) =>
    monomialsIn(variables.slice(0, -1), least - power, most - power).map((start) =>
      power === 0 ? start : range(last + 1).map((k) => (k === last ? power : (start[k] ?? 0))),
    ),
  );
}
