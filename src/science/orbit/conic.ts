// Between a state and the classical elements of its conic.
import { InputError } from "../../base/errors.ts";
import type { State } from "./flight.ts";
import {
  aboutX,
  aboutZ,
  combination,
  cross,
  dot,
  norm,
  TURN,
  unit,
  type Vector,
  wrapped,
} from "./vector.ts";

export interface Elements {
  /** The semi-latus rectum, which a parabola has too. */
  readonly p: number;
  readonly e: number;
  readonly inclination: number;
  readonly raan: number;
  readonly argumentOfPeriapsis: number;
  readonly trueAnomaly: number;
}

/** Below this an orbit is circular, equatorial or parabolic, and an element loses its meaning. */
export const DEGENERATE = 1e-11;

/** The node of an equatorial orbit is put on the x axis, and the periapsis of a circle at the node. */
export function elementsOf(mu: number, { r, v }: State): Elements {
  const h = cross(r, v);
  if (!(norm(h) > DEGENERATE * norm(r) * norm(v))) {
    throw new InputError("r and v are parallel: a straight fall has no orbital plane");
  }

  const pole = unit(h);
  const tilt = Math.hypot(pole[0], pole[1]);
  const node: Vector = tilt < DEGENERATE ? [1, 0, 0] : [-pole[1], pole[0], 0];
  const eccentricity = combination(1 / mu, cross(v, h), -1, unit(r));
  const isCircular = norm(eccentricity) < DEGENERATE;
  const periapsis = isCircular ? node : eccentricity;

  const angle = (from: Vector, to: Vector) =>
    wrapped(Math.atan2(dot(pole, cross(from, to)), dot(from, to)));
  return {
    p: dot(h, h) / mu,
    e: isCircular ? 0 : norm(eccentricity),
    inclination: Math.atan2(tilt, pole[2]),
    raan: wrapped(Math.atan2(node[1], node[0])),
    argumentOfPeriapsis: angle(node, periapsis),
    trueAnomaly: angle(periapsis, r),
  };
}

export function stateOf(mu: number, elements: Elements): State {
  const { p, e, inclination, raan, argumentOfPeriapsis, trueAnomaly } = elements;
  const [cos, sin] = [Math.cos(trueAnomaly), Math.sin(trueAnomaly)];
  const [distance, speed] = [p / (1 + e * cos), Math.sqrt(mu / p)];

  const oriented = (inPlane: Vector) =>
    aboutZ(raan, aboutX(inclination, aboutZ(argumentOfPeriapsis, inPlane)));
  return {
    r: oriented([distance * cos, distance * sin, 0]),
    v: oriented([-speed * sin, speed * (e + cos), 0]),
  };
}

export function periodOf(mu: number, axis: number): number {
  return TURN * Math.sqrt(axis ** 3 / mu);
}

/** 1/a, by the energy: positive on an ellipse. */
export function inverseAxisOf(mu: number, { r, v }: State): number {
  return 2 / norm(r) - dot(v, v) / mu;
}
