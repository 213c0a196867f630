// A transfer along half ellipses from apsis to apsis: its burns, and the flight that checks them.
import { at, minBy } from "../../base/lists.ts";
import { minimizeScalar } from "../../numeric/minimize.ts";
import type { Check } from "../report.ts";
import { periodOf } from "./conic.ts";
import type { End } from "./ends.ts";
import { checkArrival, fly, type State } from "./flight.ts";
import { aboutX, combination, minus, norm, scaled, unit, type Vector } from "./vector.ts";

export interface Burn {
  readonly radius: number;
  /** The speed that it leads to. */
  readonly speed: number;
  /** Its share of the plane change. */
  readonly turn: number;
  readonly deltaV: number;
  readonly parking?: End["parking"];
  /** The time to the next burn. */
  readonly coast: number;
}

/** At an apsis of the orbit whose other apsis is `opposite`. */
function speedAt(mu: number, radius: number, opposite: number): number {
  return Math.sqrt((2 * mu * opposite) / (radius * (radius + opposite)));
}

/** From a parking orbit, the change of velocity is the excess speed of a hyperbola. */
function burnFor(change: number, parking: End["parking"]): number {
  if (!parking) return change;
  const circular = Math.sqrt(parking.mu / parking.radius);
  return Math.hypot(change, Math.SQRT2 * circular) - circular;
}

type Cost = (turn: number) => number;

/** The cheapest shares. The total may dip near each end, so both halves are searched. */
function shareTurn([first, ...others]: readonly Cost[], angle: number): number[] {
  if (!first || others.length === 0) return [angle];
  if (angle === 0) return [0, ...others.map(() => 0)];

  const total = (share: number) =>
    shareTurn(others, angle - share).reduce(
      (sum, turn, k) => sum + at(others, k)(turn),
      first(share),
    );
  const dips = [
    minimizeScalar(total, 0, angle / 2, 30),
    minimizeScalar(total, angle / 2, angle, 30),
  ];
  const share = minBy([0, angle, ...dips.map((dip) => dip.at)], total) ?? 0;
  return [share, ...shareTurn(others, angle - share)];
}

export function planBurns(mu: number, stops: readonly End[], planeChange: number): Burn[] {
  const planned = stops.map(({ radius, parking }, k) => {
    const next = stops[k + 1]?.radius;
    const before = speedAt(mu, radius, stops[k - 1]?.radius ?? radius);
    const speed = speedAt(mu, radius, next ?? radius);
    const cost = (turn: number) =>
      burnFor(
        Math.hypot(speed - before, 2 * Math.sqrt(speed * before) * Math.sin(turn / 2)),
        parking,
      );
    return {
      radius,
      speed,
      parking,
      cost,
      coast: next ? periodOf(mu, (radius + next) / 2) / 2 : 0,
    };
  });

  const turns = shareTurn(
    planned.map(({ cost }) => cost),
    planeChange,
  );
  return planned.map(({ cost, ...burn }, k) => ({
    ...burn,
    turn: at(turns, k),
    deltaV: cost(at(turns, k)),
  }));
}

/** By the energy of the hyperbola that the burn starts. */
function changeFrom({ deltaV, parking }: Burn): number {
  if (!parking) return deltaV;
  const { mu, radius } = parking;
  return Math.sqrt((Math.sqrt(mu / radius) + deltaV) ** 2 - (2 * mu) / radius);
}

/** Makes each burn at its stated size and coasts for the stated time; the end must be the final circle. */
export function flyBurns(
  mu: number,
  burns: readonly Burn[],
  planeChange: number,
): { check: Check; path: Vector[] } {
  const start = at(burns, 0).radius;
  let state: State = { r: [start, 0, 0], v: [0, Math.sqrt(mu / start), 0] };
  let [tilt, side] = [0, -1];
  const path: Vector[] = [];

  for (const burn of burns) {
    [tilt, side] = [tilt + burn.turn, -side];
    const aim = minus(aboutX(tilt, [0, side * burn.speed, 0]), state.v);
    const v = norm(aim) === 0 ? state.v : combination(1, state.v, changeFrom(burn), unit(aim));

    const flight = fly(mu, { r: state.r, v }, burn.coast);
    path.push(...flight.path.map((r) => aboutX(-tilt, r)));
    state = flight;
  }

  const end = at(burns, -1).radius;
  const circular = scaled(side * Math.sqrt(mu / end), aboutX(planeChange, [0, 1, 0]));
  return { check: checkArrival(mu, state, { r: [side * end, 0, 0], v: circular }), path };
}
