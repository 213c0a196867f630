// Zeros that samples would miss. A stretch is dropped when the function's range over it leaves out
// zero, and holds at most one zero when the range of the slope does; any other is halved. Ranges are
// in doubles, so this is a thorough search and no proof.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, rationalValue } from "../../expr/inspect.ts";
import { collect } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import type { Interval } from "../../numeric/intervals.ts";
import { brentRoot } from "../../numeric/roots.ts";
import type { Range } from "./law.ts";
import type { Residual } from "./residual.ts";
import { gridOn } from "./scan.ts";

const MOST_CELLS_A_DECADE = 400;
const MOST_ZEROS = 40;
/** A stretch this narrow is a point: a pole, a double zero or the edge of the domain. */
const NARROW = 1e-11;

const leavesOutZero = ([low, high]: Interval) => low > 0 || high < 0;

/** A logarithm or a fractional power, which is not real where its first argument is negative. */
function needsPositive(part: Expr): boolean {
  if (part.kind !== "pow") return isCall(part, "ln");
  const exponent = canonical(part.args[1]);
  return rationalValue(exponent) !== undefined && integerValue(exponent) === undefined;
}

/** Candidate zeros, and whether every stretch was settled. Too many to list gives none. */
export function isolateZeros(residual: Residual, within: Range) {
  const { expr, unknown } = residual;
  const value = residual.rangeOf(expr);
  const slope = residual.rangeOf(ifSupported(() => differentiate(expr, unknown)) ?? ZERO);
  const guards = collect(expr, needsPositive).map(({ args }) => residual.rangeOf(at(args, 0)));
  const zeros: number[] = [];
  let isSettled = true;

  for (const grid of [1, -1].map((side) => gridOn(side, within, 1).sort((a, b) => a - b))) {
    for (let k = 1; k < grid.length; k++) {
      checkDeadline();
      const cells: Interval[] = [[at(grid, k - 1), at(grid, k)]];
      for (const cell of cells) {
        const [from, to] = cell;
        const [values, middle] = [value(cell), (from + to) / 2];
        if (leavesOutZero(values) || guards.some((guard) => guard(cell)[1] < 0)) continue;

        const isWhole = [...values, residual.fast(from), residual.fast(to)].every(Number.isFinite);
        if (isWhole && leavesOutZero(slope(cell))) {
          const zero = brentRoot(residual.fast, from, to);
          if (zero !== undefined) zeros.push(zero);
        } else if (to - from < NARROW * Math.abs(middle)) {
          if (!(Math.abs(middle / (zeros.at(-1) ?? 0) - 1) < 1e-7)) zeros.push(middle);
        } else if (cells.length < MOST_CELLS_A_DECADE) {
          cells.push([from, middle], [middle, to]);
        } else {
          isSettled = false;
        }
      }
      if (zeros.length > MOST_ZEROS) return { zeros: [], isSettled: false };
    }
  }
  return { zeros, isSettled };
}
