// The `j2` and `sun_synchronous` operations: the steady turning of an orbit by the equatorial bulge,
// to first order in J2. The check averages Gauss's equations for the bulge's pull over one orbit.
import { InputError } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { formatNumber } from "../../present/numbers.ts";
import { BODY_SOURCES, type Body, parentOf, SUN } from "../knowledge/bodies.ts";
import { type Check, checkWithin, measured } from "../report.ts";
import { readable } from "../units/express.ts";
import { checkHold, readCentre, readSize, requireOutside } from "./centre.ts";
import { periodOf } from "./conic.ts";
import type { Inputs } from "./inputs.ts";
import type { Outcome } from "./outcome.ts";
import { TURN } from "./vector.ts";

interface Orbit {
  readonly mu: number;
  /** J2 times the square of the body's radius. */
  readonly bulge: number;
  readonly axis: number;
  readonly e: number;
}

const METHOD = "first-order secular rates, checked by averaging the perturbation over an orbit";
/** Terms in the square of J2 are left out, and are about a thousandth. */
const DIGITS = 5;
const SAMPLES = 32;

function readOrbit(inputs: Inputs) {
  const centre = readCentre(inputs);
  const j2 = inputs.has("j2") ? inputs.positive("j2") : centre.body?.j2;
  if (!j2 || !centre.radius) {
    throw new InputError(
      `the bulge of ${centre.name} is not tabulated: give j2, and body or body_radius`,
    );
  }
  const axis = readSize(inputs, "semi_major_axis", centre);
  const e = inputs.notNegative("eccentricity", 0);
  if (e >= 1) throw new InputError("eccentricity must be below 1");
  requireOutside(centre, "the periapsis", axis * (1 - e));

  inputs.assumptions.push(
    `J2 = ${j2}${inputs.has("j2") ? "" : ` (${BODY_SOURCES.j2})`}; mean elements, and no other perturbation`,
  );
  if (!inputs.has("eccentricity")) inputs.assumptions.push("a circular orbit");
  else if (e > 0 && inputs.has("altitude")) {
    inputs.assumptions.push("altitude is the semi-major axis less the equatorial radius");
  }
  const orbit: Orbit = { mu: centre.mu, bulge: j2 * centre.radius ** 2, axis, e };
  return { centre, orbit, checks: checkHold(centre, axis * (1 + e)) };
}

/** How fast the node of an equatorial orbit regresses. */
function fastestRegression({ mu, bulge, axis, e }: Orbit): number {
  return (1.5 * Math.sqrt(mu / axis ** 3) * bulge) / (axis * (1 - e * e)) ** 2;
}

function ratesOf(orbit: Orbit, inclination: number) {
  const scale = fastestRegression(orbit);
  const cosine = inclination === Math.PI / 2 ? 0 : Math.cos(inclination);
  return { node: -scale * cosine, periapsis: (scale * (5 * cosine ** 2 - 1)) / 2 };
}

export function checkByAveraging(
  orbit: Orbit,
  inclination: number,
  claimed: ReturnType<typeof ratesOf>,
): Check {
  const { mu, bulge, axis } = orbit;
  // A circle has no periapsis to follow.
  const e = Math.max(orbit.e, 1e-5);
  const p = axis * (1 - e * e);
  const [h, sine, cosine] = [Math.sqrt(mu * p), Math.sin(inclination), Math.cos(inclination)];

  let [node, periapsis] = [0, 0];
  for (const anomaly of range(SAMPLES).map((k) => (TURN * k) / SAMPLES)) {
    const r = p / (1 + e * Math.cos(anomaly));
    const [pull, across] = [(-3 * mu * bulge) / r ** 4, Math.sin(anomaly)];
    const radial = (pull * (1 - 3 * (sine * across) ** 2)) / 2;
    const transverse = pull * sine ** 2 * across * Math.cos(anomaly);
    const share = (r ** 2 * TURN) / (h * SAMPLES * periodOf(mu, axis));
    const turning = (r * pull * cosine * across ** 2) / h;
    const inPlane = ((p + r) * across * transverse - p * Math.cos(anomaly) * radial) / (e * h);
    node += share * turning;
    periapsis += share * (inPlane - cosine * turning);
  }
  const miss =
    Math.hypot(node - claimed.node, periapsis - claimed.periapsis) / fastestRegression(orbit);
  return checkWithin("averaging", "relative difference from Gauss's equations", miss, 1e-6);
}

function degreesADay(rate: number): string {
  return `${formatNumber((rate * 86400 * 360) / TURN, 3)} deg/day`;
}

export function j2(inputs: Inputs): Outcome {
  const { orbit, checks } = readOrbit(inputs);
  const inclination = inputs.notNegative("inclination");
  if (inclination > Math.PI) throw new InputError("inclination lies between 0 and 180 deg");

  const rates = ratesOf(orbit, inclination);
  return {
    values: {
      raan_rate: measured(rates.node, "rad/s", DIGITS),
      periapsis_rate: measured(rates.periapsis, "rad/s", DIGITS),
    },
    summary: `The node turns by ${degreesADay(rates.node)}, and the periapsis by ${degreesADay(rates.periapsis)}`,
    checks: [checkByAveraging(orbit, inclination, rates), ...checks],
    method: METHOD,
  };
}

/** A moon goes round the Sun with its planet. */
function yearOf(body: Body | undefined): number {
  if (!body?.orbit) throw new InputError("a sun-synchronous orbit needs a planet or moon as body");
  return body.orbit.parent === "Sun"
    ? periodOf(SUN.mu + body.mu, body.orbit.axis)
    : yearOf(parentOf(body));
}

export function sunSynchronous(inputs: Inputs): Outcome {
  const { centre, orbit, checks } = readOrbit(inputs);
  const needed = TURN / yearOf(centre.body);
  const share = needed / fastestRegression(orbit);
  if (share > 1) {
    const largest = readable(orbit.axis * share ** (-2 / 7), "m");
    throw new InputError(
      `no inclination turns the node fast enough: round ${centre.name} the semi-major axis can be at most ${largest}`,
    );
  }

  const inclination = Math.acos(-share);
  const rates = { ...ratesOf(orbit, inclination), node: needed };
  const period = periodOf(orbit.mu, orbit.axis);
  return {
    values: {
      inclination: measured(inclination, "rad", DIGITS + 1),
      raan_rate: measured(needed, "rad/s", DIGITS),
      period: measured(period, "s", DIGITS),
    },
    summary: `At an inclination of ${readable(inclination, "rad")} the node follows the Sun, at ${degreesADay(needed)}`,
    checks: [checkByAveraging(orbit, inclination, rates), ...checks],
    method: METHOD,
  };
}
