// The wave equation by leapfrog, with a step in which the fastest wave crosses exactly one cell. At
// a constant speed that carries kinks and jumps along without any smearing. Terms that depend on
// the field are averaged over the steps before and after, which keeps so long a step stable.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { Observer, Rod } from "./rod.ts";

export function waveStep(rod: Rod): number {
  return rod.width / Math.sqrt(maxNorm(rod.coefficients));
}

/** Runs a little past the end, so that the field there can be interpolated. */
export function runWave(rod: Rod, observe: Observer): void {
  const step = waveStep(rod);
  const steps = Math.max(3, Math.ceil(rod.problem.duration / step) + 1);
  const u = rod.fixEnds(0, rod.means(rod.problem.initial));
  const velocity = startingVelocity(rod);
  const [rates, feedback] = [new Float64Array(u.length), new Float64Array(u.length)];

  observe(0, u);
  for (let done = 0; done < steps; done++) {
    if (done % 64 === 0) checkDeadline();
    rod.rates(done * step, u, rates, feedback);

    const kick = done === 0 ? step / 2 : step;
    for (let node = 0; node < u.length; node++) {
      const inertia = 1 - (step * step * Math.min(feedback[node] as number, 0)) / 2;
      const speed = (velocity[node] as number) + (kick * (rates[node] as number)) / inertia;
      velocity[node] = speed;
      u[node] = (u[node] as number) + step * speed;
    }
    observe((done + 1) * step, rod.fixEnds((done + 1) * step, u));
  }
}

/** With this step, odd and even nodes never meet, so each must be given its share of a blow. */
function startingVelocity(rod: Rod): Float64Array {
  const means = rod.means(rod.problem.initialVelocity);
  const neighbour = (node: number) => at(means, rod.cells - Math.abs(rod.cells - Math.abs(node)));
  return means.map((mean, node) => (neighbour(node - 1) + 2 * mean + neighbour(node + 1)) / 4);
}
