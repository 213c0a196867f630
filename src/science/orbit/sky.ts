// Positions of the planets and moons, and the Earth's orientation, from Astronomy Engine.
import * as Astronomy from "astronomy-engine";
import { InputError, Unsupported } from "../../base/errors.ts";
import { type Body, parentOf } from "../knowledge/bodies.ts";
import { ASTRONOMICAL_UNIT } from "../knowledge/constants.ts";
import type { State } from "./flight.ts";
import { combination, scaled, type Vector } from "./vector.ts";

export const DAY = 86400;

const J2000 = Date.UTC(2000, 0, 1, 12);
const [FIRST_YEAR, LAST_YEAR] = [1700, 2200];
const GALILEAN = ["io", "europa", "ganymede", "callisto"] as const;

/** Times here are seconds of UTC from noon on 1 January 2000, with no leap seconds. */
export function secondsAt(date: Date): number {
  const year = date.getUTCFullYear();
  if (year < FIRST_YEAR || year > LAST_YEAR)
    throw new InputError(`dates run from ${FIRST_YEAR} to ${LAST_YEAR}`);
  return (date.getTime() - J2000) / 1000;
}

export function dateAt(seconds: number): Date {
  return new Date(J2000 + seconds * 1000);
}

export function dayOf(seconds: number): string {
  return dateAt(seconds).toISOString().slice(0, 10);
}

export function centuriesAt(seconds: number): number {
  return seconds / (36525 * DAY);
}

function inSi({ x, y, z, vx, vy, vz }: Astronomy.StateVector): State {
  return {
    r: scaled(ASTRONOMICAL_UNIT, [x, y, z]),
    v: scaled(ASTRONOMICAL_UNIT / DAY, [vx, vy, vz]),
  };
}

/** Relative to the body that it orbits, on the axes of the ICRS. */
export function stateAboutParent({ name, orbit }: Body, seconds: number): State {
  const days = seconds / DAY;
  if (!orbit) return { r: [0, 0, 0], v: [0, 0, 0] };
  if (orbit.parent === "Sun") return inSi(Astronomy.HelioState(name as Astronomy.Body, days));
  if (name === "Moon") return inSi(Astronomy.GeoMoonState(days));

  const moon = GALILEAN.find((key) => key === name.toLowerCase());
  if (!moon)
    throw new Unsupported(
      "The ephemeris has the Sun, the planets, Pluto, the Moon and Jupiter's four large moons.",
    );
  return inSi(Astronomy.JupiterMoons(days)[moon]);
}

export function heliocentricState(body: Body, seconds: number): State {
  const own = stateAboutParent(body, seconds);
  const parent = parentOf(body);
  if (!parent) return own;

  const { r, v } = heliocentricState(parent, seconds);
  return { r: combination(1, r, 1, own.r), v: combination(1, v, 1, own.v) };
}

/** The angle from the true equinox to Greenwich. */
export function apparentSiderealAngle(seconds: number): number {
  return (Astronomy.SiderealTime(seconds / DAY) * Math.PI) / 12;
}

function rotated(rotation: Astronomy.RotationMatrix, [x, y, z]: Vector): Vector {
  const result = Astronomy.RotateVector(
    rotation,
    new Astronomy.Vector(x, y, z, Astronomy.MakeTime(0)),
  );
  return [result.x, result.y, result.z];
}

/** Precession and nutation: from the ICRS to the true equator and equinox of the date, or back. */
export function precessed(seconds: number, r: Vector, sense: 1 | -1): Vector {
  const rotation = sense > 0 ? Astronomy.Rotation_EQJ_EQD : Astronomy.Rotation_EQD_EQJ;
  return rotated(rotation(seconds / DAY), r);
}

/** The library's own rotation out of the ICRS, as a second opinion. */
export function libraryRotation(frame: "ecliptic" | "galactic", r: Vector): Vector {
  return rotated(
    frame === "ecliptic" ? Astronomy.Rotation_EQJ_ECL() : Astronomy.Rotation_EQJ_GAL(),
    r,
  );
}
