// Where Newton's equations are singular to a double, a descent can stall on a slope too slight to be
// seen, as on exp(−x) + y². In many more bits, the steps then either shrink or go on as they were.

import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { addAll, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { dummy } from "../../expr/tree.ts";
import { Ball, differentiate, Evaluation } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { Problem } from "../../procedures/optimum/index.ts";
import { hessianOf } from "../../procedures/optimum/index.ts";
import type { Stationary } from "./descent.ts";

const BITS = 512;
const STEPS = 8;
const NEGLIGIBLE = 1e-70;
/** Wider than what is left of a converged step, so that a slope due to that is not sure. */
const BLUR = Ball.ONE.scaled(-400);

/** The point with a true error, or undefined if it does not settle. */
export function refined(
  { cost, names, limits }: Problem,
  found: Stationary,
): Stationary | undefined {
  const tight = limits.flatMap(({ kind, slack }, k) =>
    kind === "equal" || found.multipliers[k]
      ? { slack, symbol: dummy("multiplier", k), value: at(found.multipliers, k) }
      : [],
  );
  const lagrangian = sub(
    canonical(cost),
    addAll(tight.map(({ symbol, slack }) => mul(symbol, slack))),
  );
  const unknowns = [...names, ...tight.map(({ symbol }) => symbol.name)];
  const equations = hessianOf(lagrangian, unknowns).map((row, k) => [
    ...row,
    differentiate(lagrangian, at(unknowns, k)),
  ]);

  let place = [...found.point, ...tight.map(({ value }) => value)].map((value) => Ball.of(value));
  const doubles = (balls: readonly Ball[]) => names.map((_, k) => at(balls, k).toNumber());
  const stepsTaken = (smallestPivot: number): number[] => {
    const lengths: number[] = [];
    while (lengths.length < STEPS && (lengths.at(-1) ?? 1) > NEGLIGIBLE) {
      const box = new Map(unknowns.map((name, k) => [name, at(place, k).widen(BLUR, BITS)]));
      const there = new Evaluation(box, BITS, "real");
      const rows = equations.map((row) => row.map((entry) => there.realValue(entry).ball));
      if (!rows.flat().every((ball) => ball.isFinite)) break;
      const top = Math.max(...rows.flatMap((row) => row.slice(0, -1).map((ball) => ball.top)));
      const step = solved(rows, top + smallestPivot).map((entry) =>
        entry.hasZero ? Ball.ZERO : entry,
      );
      place = place.map((entry, k) => Ball.point(entry.sub(at(step, k), BITS).midpoint(BITS)));
      lengths.push(maxNorm(doubles(step)));
    }
    return lengths;
  };
  // First down the steep sides of a valley, and only then along its floor.
  stepsTaken(-26);
  const lengths = stepsTaken(Number.NEGATIVE_INFINITY);

  const [point, last] = [doubles(place), lengths.at(-1) ?? 0];
  const goesOn = lengths.length === STEPS && last > 0.9 * at(lengths, STEPS / 2);
  const hasLeft = found.point.some(
    (value, k) => !(Math.abs(at(point, k) - value) <= 0.01 * Math.max(1, Math.abs(value))),
  );
  if (goesOn || (hasLeft && last > NEGLIGIBLE)) return undefined;
  const multipliers = limits.map(
    (_, k) => place[unknowns.indexOf(dummy("multiplier", k).name)]?.toNumber() ?? 0,
  );
  return {
    ...found,
    point,
    multipliers,
    cost: compile(cost, names)(point),
    error: Math.max(found.error, 20 * last, 1e-12 * maxNorm(point)),
  };
}

/** Gauss–Jordan on rows that end in their right sides. An unknown with no sure pivot above 2^lowestTop is 0. */
function solved(equations: readonly Ball[][], lowestTop: number): Ball[] {
  let rows = equations;
  const pivotOf = new Map<number, number>();
  for (const column of range(rows.length)) {
    checkDeadline();
    const used = new Set(pivotOf.values());
    const open = range(rows.length).filter((k) => !used.has(k) && !at(at(rows, k), column).hasZero);
    const line = minBy(open, (k) => -at(at(rows, k), column).top);
    if (line === undefined || at(at(rows, line), column).top < lowestTop) continue;
    const pivot = at(rows, line).map((entry, _, row) => entry.div(at(row, column), BITS));
    rows = rows.map((row, k) => {
      if (k === line || at(row, column).isZero) return k === line ? pivot : row;
      return row.map((entry, j) => entry.sub(at(row, column).mul(at(pivot, j), BITS), BITS));
    });
    pivotOf.set(column, line);
  }
  return rows.map((_, column) => rows[pivotOf.get(column) ?? -1]?.at(-1) ?? Ball.ZERO);
}
