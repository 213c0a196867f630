// Grids that are all too coarse for the data agree with one another, and are all wrong. So whether a
// grid can see the data is read from the formulas themselves.
import { ifSupported } from "../../base/errors.ts";
import { at, everyChoice, minBy, range } from "../../base/lists.ts";
import { mul } from "../../expr/arithmetic.ts";
import { isCall } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, PI, TWO } from "../../expr/tree.ts";
import { differentiate, ownBreaksOf } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { hull, type Interval } from "../../numeric/intervals.ts";
import { gaugesOf, partsOf, watched } from "../../numeric/landmarks.ts";
import { maxNorm } from "../../numeric/vectors.ts";

export interface Axis {
  readonly name: string;
  readonly length: number;
  readonly cells: number;
}

export interface Datum {
  readonly expr: Expr;
  /** Whether it is read at points. Otherwise its pulses are found, and averaged over. */
  readonly isSampled?: boolean;
  /** How many times a ripple of this wavenumber shrinks by e before it reaches the point asked for. */
  readonly decay?: ((wavenumber: number) => number) | undefined;
}

/** What a grid does not see: how far that may move the answer, and how large it is in the data. */
export interface Unseen {
  readonly error: number;
  readonly size: number;
}

const CELLS_TO_A_WAVE = 8;
const FADED = 30;
const MOST_SAMPLED = 512;
const MOST_BOXES = 2000;

export function unseenBy(axes: readonly Axis[], data: readonly Datum[]): Unseen {
  const names = axes.map(({ name }) => name);
  const isOnAxes = (part: Expr) => freeVariables(part).every((name) => names.includes(name));
  const sizeOf = (expr: Expr) => maxNorm(sampledRange(expr, axes, () => 11));

  const unseen = data.flatMap(({ expr, isSampled, decay }): Unseen[] => {
    const parts = partsOf(expr).filter(isOnAxes);
    const mayHide = isSampled && gaugesOf([expr], names).length > 0;
    if (mayHide && parts.some((part) => hidesPulse(part, axes)))
      return [{ error: Infinity, size: 0 }];

    return parts.flatMap(phaseOf).flatMap((phase) =>
      axes.flatMap(({ name, length, cells }) => {
        const wavenumber = ifSupported(() => sizeOf(differentiate(phase, name))) ?? 0;
        if (!(wavenumber * length > (2 * Math.PI * cells) / CELLS_TO_A_WAVE)) return [];
        if (!decay || !isOnAxes(expr) || decay(wavenumber) < FADED)
          return { error: Infinity, size: 0 };
        // Averaging over a cell lets so much of a ripple pass for one of the longest waves.
        return { error: sizeOf(expr) * (16 / (wavenumber * length)) ** 2, size: sizeOf(expr) };
      }),
    );
  });
  return {
    error: maxNorm(unseen.map(({ error }) => error)),
    size: maxNorm(unseen.map(({ size }) => size)),
  };
}

/** The angle of a part that repeats. */
function phaseOf(part: Expr): Expr[] {
  if (isCall(part, "sin", "cos")) return [part.args[0]];
  return ownBreaksOf(part).flatMap((one) =>
    one.kind !== "cut" && one.at === "integers" ? mul(TWO, PI, one.quantity) : [],
  );
}

/** Over a lattice with so many points along each axis that the expression has. */
function sampledRange(
  expr: Expr,
  axes: readonly Axis[],
  countOn: (axis: Axis) => number,
): Interval {
  const value = compile(
    expr,
    axes.map(({ name }) => name),
  );
  const places = axes.map((axis) => {
    const count = freeVariables(expr).includes(axis.name) ? countOn(axis) : 1;
    return range(count).map((k) => ((k + Math.SQRT1_2) * axis.length) / count);
  });
  return hull(everyChoice(places).map((point) => value(point)));
}

/** Whether a bounded part may go far beyond all its values on the grid, however its box is halved. */
function hidesPulse(part: Expr, axes: readonly Axis[]): boolean {
  if (part.sort !== "scalar") return false;
  const { value, range: rangeOver } = watched(
    part,
    axes.map(({ name }) => name),
  );
  const boxes = [axes.map(({ length }): Interval => [0, length])];
  if (maxNorm(rangeOver(at(boxes, 0))) === Infinity) return false;

  const [low, high] = sampledRange(part, axes, ({ cells }) => Math.min(cells, MOST_SAMPLED));
  const margin = (high - low) / 2 + 1e-12 * Math.abs(high);
  const isBeyond = (figure: number) => figure < low - margin || figure > high + margin;
  const own = range(axes.length).filter((k) => freeVariables(part).includes(at(axes, k).name));

  for (const box of boxes) {
    if (!rangeOver(box).some(isBeyond)) continue;
    const centre = box.map(([from, to]) => (from + to) / 2);
    if (boxes.length > MOST_BOXES || isBeyond(value(centre))) return true;
    const k =
      minBy(own, (axis) => (at(box, axis)[0] - at(box, axis)[1]) / at(axes, axis).length) ?? 0;
    const [from, to] = at(box, k);
    boxes.push(box.with(k, [from, at(centre, k)]), box.with(k, [at(centre, k), to]));
  }
  return false;
}
