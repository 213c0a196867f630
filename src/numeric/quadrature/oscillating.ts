// An oscillating tail is an alternating series of half-waves. Averaging its partial sums again and
// again, which is Euler's transformation, gains a bit or more with each term.
import { at, range } from "../../base/lists.ts";
import { solveIncreasing } from "../roots.ts";
import { type Estimate, type RealFunction, sumOfEstimates } from "./estimate.ts";
import { adaptiveGauss } from "./gauss.ts";

export interface OscillatingTail {
  readonly f: RealFunction;
  /** Monotone and unbounded from `start` on; `f` is a smooth amplitude times its sine or cosine. */
  readonly phase: RealFunction;
  readonly start: number;
}

const HALF_WAVES = 36;
const AVERAGINGS = 24;

export function integrateOscillating(
  { f, phase, start }: OscillatingTail,
  tolerance: number,
): Estimate {
  const turned = (way: number): number => Math.abs(phase(start + way) - phase(start));
  const first = 1e-6 * Math.max(Math.abs(start), 1);
  const cuts = range(HALF_WAVES + 1).map(
    (k) => start + solveIncreasing(turned, k * Math.PI, first),
  );

  // A node is rounded the more, the further the phase has turned.
  const allowed = tolerance * Math.max(1, Math.abs(phase(at(cuts, -1))));
  const terms = range(HALF_WAVES).map((k) => adaptiveGauss(f, cuts.slice(k, k + 2), allowed));
  let sums = terms.map((_, k) => sumOfEstimates(terms.slice(0, k + 1)).value);
  for (let round = 0; round < AVERAGINGS; round++) {
    sums = sums.slice(1).map((sum, k) => (sum + at(sums, k)) / 2);
  }

  const { error, mass } = sumOfEstimates(terms);
  return { value: at(sums, -1), error: error + Math.abs(at(sums, -1) - at(sums, -2)), mass };
}
