// Two-body propagation by the universal variable χ, for which the time is an increasing function on
// every conic, and Lagrange's f and g.
import { InputError } from "../../base/errors.ts";
import { solveIncreasing } from "../../numeric/roots.ts";
import { type Check, checkWithin } from "../report.ts";
import { readable } from "../units/express.ts";
import { readCentre } from "./centre.ts";
import { inverseAxisOf, periodOf } from "./conic.ts";
import { describeState, readState, stateValues } from "./elements.ts";
import { checkArrival, checkClearance, closestOn, fly, type State, TWO_BODY } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import type { Outcome } from "./outcome.ts";
import { inPlaneOf, marker, orbitChart } from "./pictures.ts";
import { stumpffC, stumpffS } from "./stumpff.ts";
import { combination, cross, dot, minus, norm } from "./vector.ts";

/** Beyond this many, the rounding of the period spoils the printed digits of the phase. */
const MOST_REVOLUTIONS = 1e6;

function advance(mu: number, start: State, time: number): State {
  const { r, v } = start;
  const [r0, root, alpha] = [norm(r), Math.sqrt(mu), inverseAxisOf(mu, start)];
  const second = (x: number) => x ** 2 * stumpffC(alpha * x * x);
  const third = (x: number) => x ** 3 * stumpffS(alpha * x * x);

  const timeAt = (x: number) =>
    ((dot(r, v) / root) * second(x) + (1 - alpha * r0) * third(x) + r0 * x) / root;
  const chi = solveIncreasing(timeAt, time, Math.sqrt(r0) / 1000);

  const position = combination(1 - second(chi) / r0, r, time - third(chi) / root, v);
  const r1 = norm(position);
  const fRate = (root * (alpha * third(chi) - chi)) / (r0 * r1);
  return { r: position, v: combination(fRate, r, 1 - second(chi) / r1, v) };
}

export function checkConservation(mu: number, start: State, end: State): Check {
  const energyScale = 2 / Math.min(norm(start.r), norm(end.r)) + dot(start.v, start.v) / mu;
  const energy = (inverseAxisOf(mu, end) - inverseAxisOf(mu, start)) / energyScale;

  const momentumScale = Math.max(
    ...[start, end].map(({ r, v }) => norm(r) * norm(v)),
    Math.sqrt(mu * norm(start.r)),
  );
  const momentum = norm(minus(cross(end.r, end.v), cross(start.r, start.v))) / momentumScale;

  const drift = Math.max(Math.abs(energy), momentum);
  return checkWithin("conservation", "relative drift of energy and angular momentum", drift, 1e-9);
}

export function propagate(inputs: Inputs): Outcome {
  const centre = readCentre(inputs);
  const { mu } = centre;
  const start = readState(inputs, centre);
  const time = inputs.number("time");

  const alpha = inverseAxisOf(mu, start);
  const period = alpha > 0 ? periodOf(mu, 1 / alpha) : Infinity;
  if (Math.abs(time) > MOST_REVOLUTIONS * period) {
    throw new InputError(`time is past the limit of ${MOST_REVOLUTIONS} revolutions`);
  }

  // One whole revolution is flown as well, which checks the period that removes the others.
  const end = advance(mu, start, time % period);
  const flight = fly(
    mu,
    start,
    (time % period) + (Math.abs(time) >= period ? Math.sign(time) * period : 0),
  );

  inputs.assumptions.push(TWO_BODY);
  const curves = [
    { label: "path", points: flight.path },
    marker("start", start.r),
    marker("end", end.r),
  ];
  return {
    values: stateValues(end),
    summary: `After ${readable(time, "s")}: ${describeState(end)}`,
    checks: [
      checkArrival(mu, flight, end),
      checkConservation(mu, start, end),
      ...checkClearance(centre, closestOn(flight.path)),
    ],
    method: "Kepler's equation in universal variables, checked by numerical integration",
    chart: () => orbitChart("The path in its plane", inPlaneOf(start, curves), centre),
  };
}
