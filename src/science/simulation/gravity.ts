// Point masses under Newton's gravity. A state is every position and then every velocity, in threes.
import { at, range } from "../../base/lists.ts";
import type { Rates } from "../../numeric/ivp/stepper.ts";
import { dot, rowsOf } from "../../numeric/vectors.ts";
import { type Check, checkWithin } from "../report.ts";

export interface Cluster {
  readonly masses: readonly number[];
  readonly gravity: number;
}

/** A conserved quantity, with the size of its terms, against which a drift in it is judged. */
interface Total {
  readonly value: readonly number[];
  readonly size: number;
}

const DRIFT = 1e-7;

export function gravityRates({ masses, gravity }: Cluster): Rates {
  const pulls = Float64Array.from(masses, (mass) => gravity * mass);
  const half = 3 * masses.length;
  return (_t, state, rates) => {
    for (let k = 0; k < half; k++) rates[k] = state[half + k] as number;
    rates.fill(0, half);

    for (let a = 0; a < half; a += 3) {
      for (let b = a + 3; b < half; b += 3) {
        const dx = (state[b] as number) - (state[a] as number);
        const dy = (state[b + 1] as number) - (state[a + 1] as number);
        const dz = (state[b + 2] as number) - (state[a + 2] as number);
        const square = dx * dx + dy * dy + dz * dz;
        const perCube = 1 / (square * Math.sqrt(square));
        accelerate(rates, half + a, (pulls[b / 3] as number) * perCube, dx, dy, dz);
        accelerate(rates, half + b, -(pulls[a / 3] as number) * perCube, dx, dy, dz);
      }
    }
  };
}

/** Half the least time in which a body could reach one that pulls it, so no close pass is stepped over. */
export function timeToMeet({ masses }: Cluster, state: Float64Array): number {
  const half = 3 * masses.length;
  const squareGap = (a: number, b: number): number => {
    let sum = 0;
    for (let k = 0; k < 3; k++) sum += ((state[a + k] as number) - (state[b + k] as number)) ** 2;
    return sum;
  };
  let least = Infinity;
  for (let a = 0; a < half; a += 3) {
    for (let b = a + 3; b < half; b += 3) {
      if (masses[a / 3] || masses[b / 3]) {
        least = Math.min(least, squareGap(a, b) / squareGap(half + a, half + b));
      }
    }
  }
  return Math.sqrt(least) / 2;
}

function accelerate(
  rates: Float64Array,
  first: number,
  by: number,
  x: number,
  y: number,
  z: number,
) {
  rates[first] = (rates[first] as number) + by * x;
  rates[first + 1] = (rates[first + 1] as number) + by * y;
  rates[first + 2] = (rates[first + 2] as number) + by * z;
}

export function bodiesOf(state: Float64Array) {
  const rows = rowsOf(state, 3);
  return { positions: rows.slice(0, rows.length / 2), velocities: rows.slice(rows.length / 2) };
}

/** Every two bodies, with the distance between them. */
export function pairsOf(positions: readonly Float64Array[]) {
  return positions.flatMap((position, second) =>
    range(second).map((first) => {
      const distance = Math.hypot(...position.map((x, k) => x - at(at(positions, first), k)));
      return { first, second, distance };
    }),
  );
}

function totalOf(terms: readonly ArrayLike<number>[], size?: number): Total {
  return {
    value: range(at(terms, 0).length).map((k) => terms.reduce((sum, term) => sum + at(term, k), 0)),
    size: size ?? terms.reduce((sum, term) => sum + Math.sqrt(dot(term, term)), 0),
  };
}

function totalsOf({ masses, gravity }: Cluster, state: Float64Array): Record<string, Total> {
  const { positions, velocities } = bodiesOf(state);
  const momenta = velocities.map((velocity, k) => velocity.map((v) => v * at(masses, k)));
  const kinetic = momenta.map((momentum, k) => [dot(momentum, at(velocities, k)) / 2]);
  const potential = pairsOf(positions).map(({ first, second, distance }) => [
    (-gravity * at(masses, first) * at(masses, second)) / distance,
  ]);

  const moments = momenta.map((p, body) => {
    const r = at(positions, body);
    return range(3).map((k) => at(r, k - 2) * at(p, k - 1) - at(r, k - 1) * at(p, k - 2));
  });
  const leverage = dot(
    positions.map((r) => Math.hypot(...r)),
    momenta.map((p) => Math.hypot(...p)),
  );
  return {
    energy: totalOf([...kinetic, ...potential]),
    momentum: totalOf(momenta),
    "angular momentum": totalOf(moments, leverage),
  };
}

export function checkConservation(
  cluster: Cluster,
  start: Float64Array,
  end: Float64Array,
): Check[] {
  const after = Object.values(totalsOf(cluster, end));
  return Object.entries(totalsOf(cluster, start)).map(([name, before], index) => {
    const { value, size } = at(after, index);
    const drift = Math.hypot(...value.map((part, k) => part - at(before.value, k)));
    return checkWithin(name, "relative drift", drift && drift / Math.max(size, before.size), DRIFT);
  });
}
