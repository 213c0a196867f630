// A check on heat and waves that takes no differences. Weighed by a test function φ/k and integrated
// by parts, the equation says that the first or second time derivative of ∫uφ/k is
// ∫(φ''u + φ·source/k) plus what crosses the ends. That is integrated over the whole run.
import { at } from "../../base/lists.ts";
import { dot } from "../../numeric/vectors.ts";
import { testWave } from "./edges.ts";
import { trapeziumWeights } from "./grid.ts";
import type { Observer, Rod } from "./rod.ts";

export interface Balance {
  readonly observe: Observer;
  /** What is left over so far, relative to the size of the terms. */
  imbalance(): number;
}

/** A field that is odd about the middle weighs nothing, so its size is taken without signs. */
function bulkOf(u: Float64Array, weights: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < u.length; k++) sum += Math.abs(u[k] as number) * (weights[k] as number);
  return sum;
}

export function balanceOf(rod: Rod, timeOrder: 1 | 2): Balance {
  const { edges, length, initialVelocity } = rod.problem;
  const wave = testWave(...edges, length);
  const plain = trapeziumWeights(length, rod.cells, wave.valueAt);
  const weights = plain.map((weight, node) => weight / at(rod.coefficients, node));
  const source = plain.slice();

  const termsAt = (t: number, u: Float64Array): number[] => {
    rod.source(t, u, source);
    const crossing = rod.ends.map(({ node, fixes, to }, side) => {
      const given = to(t, at(u, node));
      const outward = (2 * side - 1) * wave.slopeAt(side);
      return fixes === "value"
        ? -outward * given
        : wave.valueAt(side) * given - outward * at(u, node);
    });
    return [-wave.curvature * dot(plain, u), dot(weights, source), ...crossing];
  };

  let last: { t: number; forcing: number } | undefined;
  let [content, predicted, size] = [0, 0, 0];
  let drift = timeOrder === 2 ? dot(weights, rod.means(initialVelocity)) : 0;
  let largestForcing = 0;

  return {
    observe(t, u) {
      const terms = termsAt(t, u);
      const forcing = terms.reduce((sum, term) => sum + term);
      content = dot(weights, u);
      const step = last ? t - last.t : 0;
      if (!last) predicted = content;
      else if (timeOrder === 1) predicted += (step * (last.forcing + forcing)) / 2;
      else {
        predicted += step * drift + (step * step * last.forcing) / 2;
        drift += (step * (last.forcing + forcing)) / 2;
      }
      last = { t, forcing };

      const forcingSize = terms.reduce((sum, term) => sum + Math.abs(term), 0);
      largestForcing = Math.max(largestForcing, forcingSize);
      size = Math.max(size, bulkOf(u, weights), 0.1 * largestForcing * t ** timeOrder);
    },
    imbalance: () => (content === predicted ? 0 : Math.abs(content - predicted) / size),
  };
}
