// The independent route of most checks: Newton's equations, integrated step by step.
import { at } from "../../base/lists.ts";
import { integrate } from "../../numeric/ivp/integrate.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import { type Check, caution, checkWithin } from "../report.ts";
import { readable } from "../units/express.ts";
import type { Centre } from "./centre.ts";
import { minus, norm, relativeDistance, type Vector } from "./vector.ts";

export interface State {
  readonly r: Vector;
  readonly v: Vector;
}

export interface Flight extends State {
  /** Positions along the way, close enough to draw. */
  readonly path: readonly Vector[];
}

export const TWO_BODY =
  "two-body motion about a point mass, with no drag, oblateness or third body";

const POINTS_PER_STEP = 4;
const ARRIVAL_TOLERANCE = 1e-6;

const vectorAt = (y: ArrayLike<number>, k: number): Vector => [
  at(y, k),
  at(y, k + 1),
  at(y, k + 2),
];

/** A flight that meets the centre does not arrive, and ends in NaN. */
export function fly(mu: number, { r, v }: State, time: number): Flight {
  const path = [r];
  if (time === 0) return { r, v, path };

  const [length, speed] = [norm(r), Math.sqrt(mu / norm(r))];
  const { state, ending } = integrate({
    rates(_, y, out) {
      const pull = -mu / norm(vectorAt(y, 0)) ** 3;
      for (let k = 0; k < 3; k++) {
        out[k] = at(y, k + 3);
        out[k + 3] = pull * at(y, k);
      }
    },
    from: 0,
    to: time,
    start: [...r, ...v],
    tolerance: 1e-13,
    floor: [length, length, length, speed, speed, speed].map((size) => size / 100),
    stiff: false,
    maxSteps: 50_000,
    onStep({ from, to, stateAt }) {
      for (const t of evenlySpaced(from, to, POINTS_PER_STEP).slice(1))
        path.push(vectorAt(stateAt(t), 0));
    },
  });

  const end = ending === "end" ? state : state.map(() => Number.NaN);
  return { r: vectorAt(end, 0), v: vectorAt(end, 3), path };
}

/** Near apoapsis the speed may be almost nothing, so it is compared with the circular speed too. */
export function checkArrival(mu: number, flown: State, claimed: State): Check {
  const speed = Math.max(norm(claimed.v), Math.sqrt(mu / norm(claimed.r)));
  const miss = Math.max(
    relativeDistance(flown.r, claimed.r),
    norm(minus(flown.v, claimed.v)) / speed,
  );
  return checkWithin(
    "flight",
    "relative miss after numerical integration",
    miss,
    ARRIVAL_TOLERANCE,
  );
}

export function checkClearance({ name, radius }: Centre, closest: number): Check[] {
  if (radius === undefined) return [];

  const isClear = closest >= radius * (1 - 1e-9);
  const where = `${readable(Math.abs(closest - radius), "m")} ${isClear ? "above" : "below"}`;
  return [caution("clearance", isClear, `the lowest point is ${where} the surface of ${name}`)];
}

export function closestOn(path: readonly Vector[]): number {
  return path.reduce((closest, r) => Math.min(closest, norm(r)), Infinity);
}
