// Ackermann's formula, in exact arithmetic. Several inputs are first made to act as one: almost any
// preliminary feedback leaves the plant controllable from almost any mixture of them (Heymann).
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, range } from "../../base/lists.ts";
import { add, div, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { type Expr, I, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import { enclose, expand, NO_VARIABLES } from "../../kernel/index.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import {
  type Grid,
  mapGrid,
  readEntry,
  Spectrum,
  solveLinearly,
  transpose,
  widthOf,
  zipGrids,
} from "../../procedures/matrices/index.ts";
import { polynomialIn } from "../../procedures/stability/index.ts";
import { combine } from "../../solvers/ode/isolate.ts";
import { decimalOf } from "../decimal.ts";
import type { Illustrated } from "../illustrated.ts";
import { checkWithin, measured } from "../report.ts";
import { poleChart } from "../stability/poles.ts";
import { describeGain, inDoubles, type Plant, poleAt, requireNumbers } from "./plant.ts";
import { realOf } from "./transfer.ts";

const TRIALS = 8;

function product(left: Grid<Expr>, right: Grid<Expr>): Grid<Expr> {
  const columns = transpose(right);
  return left.map((row) => columns.map((column) => expand(combine(row, column))));
}

function closed({ a, b }: Plant, gain: Grid<Expr>): Grid<Expr> {
  return zipGrids(a, product(b, gain), (x, y) => expand(sub(x, y)));
}

/** The columns of B, AB, A²B, …, as rows. */
function reachable({ a, b }: Plant): Grid<Expr> {
  const blocks = [b];
  while (blocks.length < a.length) blocks.push(product(a, at(blocks, -1)));
  return blocks.flatMap((block) => transpose(block));
}

/** For one input. Undefined if it does not control every state. */
function ackermann(plant: Plant, wanted: readonly Expr[]): Grid<Expr> | undefined {
  const { a } = plant;
  const last = a.map((_, k) => [k === a.length - 1 ? ONE : ZERO]);
  const { particular, pivots } = solveLinearly(reachable(plant), last);
  if (!particular || pivots.length < a.length) return undefined;
  const row = transpose(particular);
  return wanted.reduceRight<Grid<Expr>>(
    (sum, coefficient) =>
      zipGrids(product(sum, a), row, (x, y) => expand(add(x, mul(coefficient, y)))),
    mapGrid(row, () => ZERO),
  );
}

function gainFor(plant: Plant, wanted: readonly Expr[]): Grid<Expr> {
  const { a, b } = plant;
  const inputs = range(widthOf(b));
  for (const trial of range(inputs.length > 1 ? TRIALS : 1)) {
    const arbitrary = (k: number) => num((((k + 3 * trial) ** 3 % 101) % 7) - 3);
    const mixture = inputs.map((k) => [num((trial + 1) ** k)]);
    const first = inputs.map((j) =>
      a.map((_, k) => (trial < 2 ? ZERO : arbitrary(j * a.length + k))),
    );
    const single = ackermann({ a: closed(plant, first), b: product(b, mixture) }, wanted);
    if (single) return zipGrids(first, product(mixture, single), (x, y) => add(x, y));
  }
  const directions = reachable(plant);
  const rank = solveLinearly(
    directions,
    directions.map(() => [ZERO]),
  ).pivots.length;
  throw new Unsupported(
    rank < a.length
      ? `A and B are not controllable: the controllability matrix has rank ${rank} of ${a.length}, so feedback cannot move every pole`
      : "no gain was found; try lqr",
  );
}

export function place(plant: Plant, written: readonly Expr[], plot: boolean): Illustrated {
  const order = plant.a.length;
  if (written.length !== order) throw new InputError(`give ${order} poles, one for each state`);
  const exact = written.map((pole) => substitute(readEntry("poles", pole), "j", I));
  requireNumbers("poles", exact);
  const wanted = polynomialIn(expand(mulAll(exact.map((pole) => sub(sym("s"), pole)))), "s");
  const target = ifSupported(() => wanted.map(realOf));
  if (!target) throw new InputError("complex poles must come in conjugate pairs");

  const gain = inDoubles(gainFor(plant, wanted)).to2DArray();
  const poles = exact.map((pole) => {
    const { re, im } = enclose(pole, NO_VARIABLES, 64).ball;
    return poleAt(re.toNumber(), im.toNumber());
  });
  const radius = maxNorm(poles.map(({ re, im }) => Math.hypot(re, im))) || 1;
  const { coefficients } = new Spectrum(closed(plant, mapGrid(gain, decimalOf)));
  const gaps = target.map(
    (x, k) =>
      (realOf(div(at(coefficients, k), at(coefficients, -1))) - x) /
      (Math.abs(x) || radius ** (order - k)),
  );
  const what = "relative gap in the characteristic polynomial of A - B*K, with K as printed";
  return {
    report: {
      values: { gain: measured(gain) },
      summary: describeGain(gain),
      checks: [checkWithin("closed loop", what, maxNorm(gaps), 1e-7)],
      evidence: tested("Ackermann's formula in exact arithmetic"),
      note:
        gain.length > 1
          ? "With several inputs many gains place these poles; this one is not chosen for robustness."
          : undefined,
    },
    chart: plot ? poleChart(poles, false) : undefined,
  };
}
