// The `elements` and `state` operations.
import { InputError } from "../../base/errors.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import { type Check, checkWithin, type Value } from "../report.ts";
import { readable } from "../units/express.ts";
import { type Centre, readCentre, requireOutside } from "./centre.ts";
import {
  DEGENERATE,
  type Elements,
  elementsOf,
  inverseAxisOf,
  periodOf,
  stateOf,
} from "./conic.ts";
import { checkClearance, type State, TWO_BODY } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import { requireOnOrbit } from "./kepler.ts";
import { figure, type Outcome, vectorFigure } from "./outcome.ts";
import { marker, orbitChart } from "./pictures.ts";
import { norm, relativeDistance } from "./vector.ts";

export function readState(inputs: Inputs, centre: Centre): State {
  const state = { r: inputs.vector("r"), v: inputs.vector("v") };
  requireOutside(centre, "r", norm(state.r));
  return state;
}

export function stateValues({ r, v }: State, digits?: number) {
  return { r: vectorFigure(r, "m", digits), v: vectorFigure(v, "m/s", digits) };
}

export function describeState({ r, v }: State): string {
  return `r = ${readable(r, "m", 6)}, v = ${readable(v, "m/s", 6)}`;
}

/** One way is by rotations and the other by the conserved vectors, so they share no formula. */
export function checkSameOrbit(mu: number, elements: Elements, state: State): Check {
  const rebuilt = stateOf(mu, elements);
  const miss = Math.max(relativeDistance(rebuilt.r, state.r), relativeDistance(rebuilt.v, state.v));
  return checkWithin("round trip", "relative change of the state through its elements", miss, 1e-8);
}

export function checkVisViva(mu: number, { p, e }: Elements, state: State): Check {
  const error = (inverseAxisOf(mu, state) - (1 - e * e) / p) / (2 / norm(state.r) + (e * e) / p);
  return checkWithin("energy", "relative error in the vis-viva equation", error, 1e-10);
}

function sizeValues(mu: number, { p, e }: Elements): Record<string, Value> {
  const always = { semi_latus_rectum: figure(p, "m"), periapsis_radius: figure(p / (1 + e), "m") };
  if (Math.abs(e - 1) < DEGENERATE) return always;

  const axis = p / ((1 - e) * (1 + e));
  const closed = {
    apoapsis_radius: figure(p / (1 - e), "m"),
    period: figure(periodOf(mu, axis), "s"),
  };
  return { semi_major_axis: figure(axis, "m"), ...always, ...(e < 1 && closed) };
}

function conicChart(centre: Centre, { p, e, trueAnomaly }: Elements) {
  const pointAt = (anomaly: number) =>
    stateOf(centre.mu, {
      p,
      e,
      inclination: 0,
      raan: 0,
      argumentOfPeriapsis: 0,
      trueAnomaly: anomaly,
    }).r;

  // An open orbit is drawn out to a few times the present distance.
  const reach = e < 1 ? Math.PI : Math.acos((p / (4 * norm(pointAt(trueAnomaly))) - 1) / e);
  const orbit = { label: "orbit", points: evenlySpaced(-reach, reach, 720).map(pointAt) };
  return orbitChart(
    "The orbit in its plane",
    [orbit, marker("position", pointAt(trueAnomaly))],
    centre,
  );
}

export function elements(inputs: Inputs): Outcome {
  const centre = readCentre(inputs);
  const given = readState(inputs, centre);
  const found = elementsOf(centre.mu, given);
  const { p, e, inclination } = found;

  inputs.assumptions.push(TWO_BODY);
  if (e === 0)
    inputs.assumptions.push("the orbit is circular, so the anomaly counts from the node");
  if (Math.sin(inclination) < DEGENERATE)
    inputs.assumptions.push("the orbit is equatorial, so the node is put on the x axis");

  const shape =
    e < 1 - DEGENERATE ? "An ellipse" : e > 1 + DEGENERATE ? "A hyperbola" : "A parabola";
  return {
    values: {
      ...sizeValues(centre.mu, found),
      eccentricity: figure(e),
      inclination: figure(inclination, "rad"),
      raan: figure(found.raan, "rad"),
      argument_of_periapsis: figure(found.argumentOfPeriapsis, "rad"),
      true_anomaly: figure(found.trueAnomaly, "rad"),
    },
    summary: `${shape} of eccentricity ${formatNumber(e)} and periapsis radius ${readable(p / (1 + e), "m", 5)}, inclined ${readable(inclination, "rad", 5)}`,
    checks: [checkSameOrbit(centre.mu, found, given), ...checkClearance(centre, p / (1 + e))],
    method: "from the angular momentum and eccentricity vectors, checked by rebuilding the state",
    chart: () => conicChart(centre, found),
  };
}

function readSemiLatusRectum(inputs: Inputs, e: number): number {
  const name = inputs.oneOf("semi_major_axis", "semi_latus_rectum") ?? "semi_major_axis";
  if (name === "semi_latus_rectum") return inputs.positive(name);

  const p = inputs.number(name) * (1 - e) * (1 + e);
  if (p > 0) return p;
  throw new InputError(
    "semi_major_axis is positive for an ellipse and negative for a hyperbola; a parabola needs semi_latus_rectum",
  );
}

function readElements(inputs: Inputs): Elements {
  const e = inputs.notNegative("eccentricity");
  const inclination = inputs.notNegative("inclination");
  if (inclination > Math.PI + DEGENERATE) throw new InputError("inclination is at most 180 deg");

  const trueAnomaly = inputs.number("true_anomaly");
  requireOnOrbit(trueAnomaly, e);
  return {
    p: readSemiLatusRectum(inputs, e),
    e,
    inclination,
    raan: inputs.number("raan", inclination === 0 ? 0 : undefined),
    argumentOfPeriapsis: inputs.number("argument_of_periapsis", e === 0 ? 0 : undefined),
    trueAnomaly,
  };
}

export function state(inputs: Inputs): Outcome {
  const centre = readCentre(inputs);
  const given = readElements(inputs);
  const found = stateOf(centre.mu, given);
  requireOutside(centre, "that position", norm(found.r));

  inputs.assumptions.push(TWO_BODY);
  return {
    values: { ...stateValues(found), ...sizeValues(centre.mu, given) },
    summary: describeState(found),
    checks: [
      checkSameOrbit(centre.mu, elementsOf(centre.mu, found), found),
      checkVisViva(centre.mu, given, found),
      ...checkClearance(centre, given.p / (1 + given.e)),
    ],
    method: "rotated out of the orbit's plane, checked by recovering the elements",
    chart: () => conicChart(centre, given),
  };
}
