// Reference frames, each as a rotation from the ICRS, and geodetic coordinates on WGS84.
import { EARTH } from "../knowledge/bodies.ts";
import { apparentSiderealAngle, centuriesAt, DAY, precessed } from "./sky.ts";
import { aboutX, aboutZ, type Vector } from "./vector.ts";

export type Axes = "ecef" | "eci" | "icrs" | "ecliptic" | "galactic";

export interface Geodetic {
  readonly latitude: number;
  readonly longitude: number;
  readonly height: number;
}

type Step = (r: Vector, sense: 1 | -1) => Vector;

const DEGREE = Math.PI / 180;
const OBLIQUITY = (84381.406 / 3600) * DEGREE;
/** The north galactic pole in the ICRS, and the galactic longitude of the celestial pole. */
const GALACTIC = { rightAscension: 192.85948, declination: 27.12825, poleLongitude: 122.93192 };
const ECCENTRICITY_SQUARED = 1 - (EARTH.polarRadius / EARTH.radius) ** 2;

/** Greenwich mean sidereal time (IAU 1982), with UTC for UT1. */
export function meanSiderealAngle(seconds: number): number {
  const t = centuriesAt(seconds);
  return (
    (280.46061837 + 360.98564736629 * (seconds / DAY) + 0.000387933 * t ** 2 - t ** 3 / 38710000) *
    DEGREE
  );
}

/** Turns the axes by an angle, which turns a vector's coordinates the other way. */
function turning(about: typeof aboutX, angle: number): Step {
  return (r, sense) => about(-sense * angle, r);
}

/** With no time, `eci` is the equator and equinox of J2000. */
function stepsTo(axes: Axes, seconds: number | undefined): Step[] {
  if (axes === "ecliptic") return [turning(aboutX, OBLIQUITY)];
  if (axes === "galactic") {
    return [
      turning(aboutZ, (GALACTIC.rightAscension + 90) * DEGREE),
      turning(aboutX, (90 - GALACTIC.declination) * DEGREE),
      turning(aboutZ, (90 - GALACTIC.poleLongitude) * DEGREE),
    ];
  }
  if (axes === "icrs" || seconds === undefined) return [];

  const spin = apparentSiderealAngle(seconds) - (axes === "eci" ? meanSiderealAngle(seconds) : 0);
  return [(r, sense) => precessed(seconds, r, sense), turning(aboutZ, spin)];
}

export function rotate(r: Vector, from: Axes, to: Axes, seconds?: number): Vector {
  if (from === to) return r;
  const inIcrs = stepsTo(from, seconds).reduceRight((vector, step) => step(vector, -1), r);
  return stepsTo(to, seconds).reduce((vector, step) => step(vector, 1), inIcrs);
}

function primeVertical(latitude: number): number {
  return EARTH.radius / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(latitude) ** 2);
}

export function fromGeodetic({ latitude, longitude, height }: Geodetic): Vector {
  const n = primeVertical(latitude);
  const z = (n * (1 - ECCENTRICITY_SQUARED) + height) * Math.sin(latitude);
  return aboutZ(longitude, [(n + height) * Math.cos(latitude), 0, z]);
}

/** Near the surface each round gains two digits. */
export function toGeodetic([x, y, z]: Vector): Geodetic {
  const axial = Math.hypot(x, y);
  let latitude = Math.atan2(z, axial);
  for (let round = 0; round < 50; round++) {
    latitude = Math.atan2(
      z + ECCENTRICITY_SQUARED * primeVertical(latitude) * Math.sin(latitude),
      axial,
    );
  }

  const surface = EARTH.radius ** 2 / primeVertical(latitude);
  const height = axial * Math.cos(latitude) + z * Math.sin(latitude) - surface;
  return { latitude, longitude: Math.atan2(y, x), height };
}
