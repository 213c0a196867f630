// Adaptive Gauss–Legendre quadrature: a cell is halved until its halves agree with it.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { gaussRule } from "../../kernel/index.ts";
import { type Estimate, type RealFunction, sumOfEstimates } from "./estimate.ts";

interface Cell extends Estimate {
  readonly from: number;
  readonly to: number;
}

const MOST_CELLS = 4000;
/** Distances in ln x, reaching to 10^±150. */
const REACHES = [1, 2, 4, 8, 16, 32, 64, 128, 345];

let rule: { offset: number; weight: number }[] | undefined;

function cellOf(f: RealFunction, from: number, to: number): Cell {
  rule ??= gaussRule(10, 64).map((node) => ({
    offset: node.at.toNumber(),
    weight: node.weight.toNumber(),
  }));
  const [centre, radius] = [(from + to) / 2, (to - from) / 2];
  let [value, mass] = [0, 0];
  for (const { offset, weight } of rule) {
    const [left, right] = [f(centre - offset * radius), f(centre + offset * radius)];
    value += weight * radius * (left + right);
    mass += weight * radius * (Math.abs(left) + Math.abs(right));
  }
  return { from, to, value, mass, error: mass };
}

/** From the first of some points to the last, starting with the cells between them. */
export function adaptiveGauss(
  f: RealFunction,
  points: readonly number[],
  tolerance: number,
): Estimate {
  const cells = points.slice(1).map((to, k) => cellOf(f, at(points, k), to));
  const allowed = (tolerance / 16) * sumOfEstimates(cells).mass;
  const settled: Cell[] = [];

  for (const cell of cells) {
    if (!(cell.error > allowed) || cells.length > MOST_CELLS) {
      settled.push(cell);
      continue;
    }
    checkDeadline();
    const middle = (cell.from + cell.to) / 2;
    const halves = [cellOf(f, cell.from, middle), cellOf(f, middle, cell.to)];
    const error = Math.abs(sumOfEstimates(halves).value - cell.value) / 2;
    cells.push(...halves.map((half) => ({ ...half, error })));
  }
  return sumOfEstimates(settled);
}

/**
 * From 0 to a length that may be infinite, on a logarithmic scale, on which a singular end is a smooth
 * decay. Whatever is singular or narrow belongs at 0, where doubles are dense.
 */
export function gradedGauss(f: RealFunction, length: number, tolerance: number): Estimate {
  const isFar = length === Infinity;
  const unit = isFar ? 1 : length;
  const points = [...REACHES.map((reach) => -reach).reverse(), 0, ...(isFar ? REACHES : [])];
  const node = (t: number): number => unit * Math.exp(t);

  const estimate = adaptiveGauss((t) => f(node(t)) * node(t), points, tolerance);
  const unsampled =
    doubtBeyond(f, node(at(points, 0))) + (isFar ? doubtBeyond(f, node(at(points, -1))) : 0);
  return { ...estimate, error: estimate.error + unsampled };
}

/** What may lie beyond the last sample, if the integrand fades no faster than 1/(x·ln²x). */
function doubtBeyond(f: RealFunction, x: number): number {
  return Math.abs(f(x) * x * Math.log(x));
}
