// The `ephemeris` operation.
import { InputError } from "../../base/errors.ts";
import { type Body, parentOf, SUN } from "../knowledge/bodies.ts";
import { type Check, checkWithin, measured } from "../report.ts";
import { readable } from "../units/express.ts";
import { stateValues } from "./elements.ts";
import type { State } from "./flight.ts";
import { rotate } from "./frames.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";
import { meanPosition } from "./mean-elements.ts";
import type { Outcome } from "./outcome.ts";
import { centuriesAt, heliocentricState, secondsAt, stateAboutParent } from "./sky.ts";
import { minus, norm, relativeDistance, scaled, type Vector } from "./vector.ts";

export const EPHEMERIS =
  "Astronomy Engine's ephemeris (truncated VSOP87), good to about an arcminute";

const DIGITS = 6;
const STEP_SECONDS = 60;

/** A planet is held against its mean ellipse, and a moon against the size of its orbit. */
export function checkPlace(body: Body, seconds: number, aboutParent: Vector): Check[] {
  if (!body.orbit) return [];

  const mean = meanPosition(body, centuriesAt(seconds));
  if (mean) {
    const miss = relativeDistance(rotate(aboutParent, "icrs", "ecliptic"), mean);
    return [
      checkWithin(
        `place of ${body.name}`,
        "relative distance from JPL's mean elements",
        miss,
        0.015,
      ),
    ];
  }
  const { axis, eccentricity } = body.orbit;
  const offset = norm(aboutParent) / axis - 1;
  return [
    checkWithin(
      `place of ${body.name}`,
      "relative change from its mean distance",
      offset,
      eccentricity + 0.025,
    ),
  ];
}

export function ephemeris(inputs: Inputs): Outcome {
  const target = bodyNamed(inputs.word("target"));
  const observer = inputs.has("observer")
    ? bodyNamed(inputs.word("observer"))
    : (parentOf(target) ?? SUN);
  if (target === observer) throw new InputError("target and observer are the same body");

  const stateAt = (time: number): State => {
    const [seen, seeing] = [heliocentricState(target, time), heliocentricState(observer, time)];
    return { r: minus(seen.r, seeing.r), v: minus(seen.v, seeing.v) };
  };
  const seconds = secondsAt(inputs.date("time"));
  const state = stateAt(seconds);
  const moved = minus(stateAt(seconds + STEP_SECONDS).r, stateAt(seconds - STEP_SECONDS).r);
  const drift = relativeDistance(scaled(1 / (2 * STEP_SECONDS), moved), state.v);

  inputs.assumptions.push(
    EPHEMERIS,
    `geometric (no light time), from the centre of ${observer.name}, on ICRS axes`,
  );
  return {
    values: { ...stateValues(state, DIGITS - 1), distance: measured(norm(state.r), "m", DIGITS) },
    summary: `${target.name} is ${readable(norm(state.r), "m", 5)} from ${observer.name}, at a relative speed of ${readable(norm(state.v), "m/s")}`,
    checks: [
      ...[target, observer].flatMap((body) =>
        checkPlace(body, seconds, stateAboutParent(body, seconds).r),
      ),
      checkWithin("velocity", "relative difference from the change of position", drift, 0.01),
    ],
    method: "a planetary theory, checked against mean orbital elements",
  };
}
