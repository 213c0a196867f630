// The Sun, the planets and their major moons.
import { ASTRONOMICAL_UNIT } from "./constants.ts";

export interface Body {
  readonly name: string;
  /** GM, in m^3/s^2. */
  readonly mu: number;
  /** The mean equatorial radius, in m; at 1 bar for a giant planet. */
  readonly radius: number;
  readonly polarRadius: number;
  /** The sidereal period of rotation, in s. */
  readonly rotation?: number | undefined;
  /** The second zonal harmonic of its gravity, referred to `radius`. */
  readonly j2?: number | undefined;
  readonly orbit?: {
    readonly parent: string;
    readonly axis: number;
    readonly eccentricity: number;
  };
}

export const BODY_SOURCES = {
  mu: "JPL DE440; WGS84 for Earth",
  radius: "IAU WGCCRE 2015; WGS84 for Earth",
  rotation: "Vallado, as tabulated in poliastro; radio periods for Saturn, Uranus and Neptune",
  j2: "poliastro for the Sun, Venus, Earth and Mars; spacecraft tracking for the others",
  orbit: "JPL mean elements at J2000",
} as const;

const KM = 1e3;
const DAY = 86400;

type Radii = readonly [equatorial: number, polar?: number];
type Orbit = readonly [axis: number, eccentricity: number];

/** JPL's are rescaled by the square of the radius: from 60,330 km for Saturn, and 25,225 for Neptune. */
const J2: Readonly<Record<string, number>> = {
  Sun: 2.2e-7,
  Mercury: 5.03e-5,
  Venus: 4.4044e-6,
  Earth: 1.08263e-3,
  Moon: 2.033e-4,
  Mars: 1.9555e-3,
  Jupiter: 1.46965e-2,
  Saturn: 1.6324e-2,
  Uranus: 3.511e-3,
  Neptune: 3.536e-3,
};

function sphere(name: string, mu: number, [radius, polar = radius]: Radii, days?: number): Body {
  return {
    name,
    mu,
    radius: radius * KM,
    polarRadius: polar * KM,
    rotation: days && days * DAY,
    j2: J2[name],
  };
}

function planet(name: string, mu: number, radii: Radii, [au, eccentricity]: Orbit, days?: number) {
  const orbit = { parent: "Sun", axis: au * ASTRONOMICAL_UNIT, eccentricity };
  return { ...sphere(name, mu, radii, days), orbit };
}

function moonOf(parent: string) {
  return (name: string, mu: number, radii: Radii, [km, eccentricity]: Orbit, days?: number) => {
    return { ...sphere(name, mu, radii, days), orbit: { parent, axis: km * KM, eccentricity } };
  };
}

const [martian, jovian, saturnian] = [moonOf("Mars"), moonOf("Jupiter"), moonOf("Saturn")];

export const SUN = sphere("Sun", 1.3271244004128e20, [695700], 25.38);

export const EARTH = planet(
  "Earth",
  3.986004418e14,
  [6378.137, 6356.752314245],
  [1.00000261, 0.01671123],
  0.99726956632,
);

export const BODIES: readonly Body[] = [
  SUN,
  planet("Mercury", 2.20318685514e13, [2440.53, 2438.26], [0.38709927, 0.20563593], 58.6462),
  planet("Venus", 3.24858592e14, [6051.8], [0.72333566, 0.00677672], 243.0185),
  EARTH,
  planet("Mars", 4.28283736207e13, [3396.19, 3376.2], [1.52371034, 0.0933941], 1.02595675),
  planet("Jupiter", 1.266865319e17, [71492, 66854], [5.202887, 0.04838624], 0.41354),
  planet("Saturn", 3.7931206234e16, [60268, 54364], [9.53667594, 0.05386179], 10.656 / 24),
  planet("Uranus", 5.7939512565e15, [25559, 24973], [19.18916464, 0.04725744], 17.24 / 24),
  planet("Neptune", 6.8351031455e15, [24764, 24341], [30.06992276, 0.00859048], 16.11 / 24),
  planet("Pluto", 8.6961381776e11, [1188.3], [39.48211675, 0.2488273], 6.3867),

  moonOf("Earth")("Moon", 4.9028001185e12, [1737.4], [384400, 0.0554], 27.32166),
  martian("Phobos", 7.087546e5, [12.2, 9.1], [9376, 0.0151]),
  martian("Deimos", 9.61557e4, [6.9, 5.1], [23458, 0.0002]),
  jovian("Io", 5.959915466e12, [1824.4, 1815.7], [421800, 0.0041]),
  jovian("Europa", 3.2027121e12, [1561.45, 1559.5], [671100, 0.0094]),
  jovian("Ganymede", 9.887832753e12, [2631.2], [1070400, 0.0013]),
  jovian("Callisto", 7.179283403e12, [2410.3], [1882700, 0.0074]),
  saturnian("Mimas", 2.503488768e9, [202.25, 190.6], [185539, 0.0196]),
  saturnian("Enceladus", 7.210366689e9, [254, 248.3], [238042, 0.0047]),
  saturnian("Tethys", 4.121352885e10, [533.35, 526.3], [294672, 0.0001]),
  saturnian("Dione", 7.311607172e10, [562.35, 559.6], [377415, 0.0022]),
  saturnian("Rhea", 1.539417519e11, [764.05, 762.4], [527068, 0.0002]),
  saturnian("Titan", 8.978137096e12, [2574.965, 2574.47], [1221865, 0.0288]),
  saturnian("Iapetus", 1.20515106e11, [745.7, 712.1], [3560854, 0.0293]),
  moonOf("Neptune")("Triton", 1.428495463e12, [1352.6], [354759, 0]),
];

/** Other words for a body, in lower case. */
export const BODY_ALIASES: ReadonlyMap<string, string> = new Map([
  ["sol", "Sun"],
  ["solar", "Sun"],
  ["terra", "Earth"],
  ["luna", "Moon"],
  ["lunar", "Moon"],
  ["martian", "Mars"],
  ["jovian", "Jupiter"],
]);

export function findBody(text: string): Body | undefined {
  const word = text.trim().toLowerCase().replace(/^the /, "");
  const name = BODY_ALIASES.get(word)?.toLowerCase() ?? word;
  return BODIES.find((body) => body.name.toLowerCase() === name);
}

export function parentOf({ orbit }: Body): Body | undefined {
  return orbit && findBody(orbit.parent);
}

/** The radius of the circular orbit that keeps pace with the rotation. */
export function synchronousRadius({ mu, rotation }: Body): number | undefined {
  return rotation && Math.cbrt(mu * (rotation / (2 * Math.PI)) ** 2);
}

/** Laplace's radius, within which the body rather than its parent is the better centre. */
export function sphereOfInfluence(body: Body): number {
  const parent = parentOf(body);
  return parent && body.orbit ? body.orbit.axis * (body.mu / parent.mu) ** 0.4 : Infinity;
}
