// The `lambert` operation between two planets at two dates.
import { InputError } from "../../base/errors.ts";
import { SUN } from "../knowledge/bodies.ts";
import { measured } from "../report.ts";
import { readable } from "../units/express.ts";
import { readCentre } from "./centre.ts";
import { EPHEMERIS } from "./ephemeris.ts";
import type { Inputs } from "./inputs.ts";
import { join } from "./lambert.ts";
import type { Outcome } from "./outcome.ts";
import { checkPlanet, readPlanets } from "./planets.ts";
import { secondsAt } from "./sky.ts";
import { minus, norm } from "./vector.ts";

/** What the ephemeris is good for. */
const DIGITS = 5;

export function datedLambert(inputs: Inputs): Outcome {
  for (const name of ["r1", "r2"]) inputs.oneOf(name, inputs.has("from") ? "from" : "to");
  const [from, to] = readPlanets(inputs);
  const centre = readCentre(inputs, SUN);
  if (centre.body !== SUN) throw new InputError("between planets the central body is the Sun");

  const departure = secondsAt(inputs.date("departure"));
  const arrival =
    inputs.oneOf("arrival", "time") === "time"
      ? departure + inputs.positive("time")
      : secondsAt(inputs.date("arrival"));
  if (arrival <= departure) throw new InputError("arrival must come after departure");

  const [start, end, time] = [from.stateAt(departure), to.stateAt(arrival), arrival - departure];
  const ends = [
    { name: `${from.body.name} at departure`, r: start.r },
    { name: `${to.body.name} at arrival`, r: end.r },
  ] as const;
  const { arc, outcome } = join(inputs, centre, ends, time, DIGITS);
  const [leaving, arriving] = [norm(minus(arc.v1, start.v)), norm(minus(arc.v2, end.v))];

  inputs.assumptions.push(
    EPHEMERIS,
    "v1 and v2 are about the Sun, on the axes of the J2000 ecliptic",
  );
  return {
    ...outcome,
    values: {
      c3: measured(leaving ** 2, "m^2/s^2", DIGITS),
      v_infinity: measured([leaving, arriving], "m/s", DIGITS),
      transfer_time: measured(time, "s", 7),
      ...outcome.values,
    },
    summary: `Leave with a C3 of ${readable(leaving ** 2 / 1e6, "km^2/s^2")}, and arrive after ${readable(time, "s")} with an excess speed of ${readable(arriving, "m/s")}`,
    checks: [...outcome.checks, ...checkPlanet(from, departure), ...checkPlanet(to, arrival)],
  };
}
