// The planets on slowly changing ellipses: a second, rougher ephemeris to hold the first against.
// The figures are Standish's (JPL) for 1800 to 2050, in the ecliptic frame of J2000.
import { at } from "../../base/lists.ts";
import { type Body, SUN } from "../knowledge/bodies.ts";
import { stateOf } from "./conic.ts";
import { trueFromMean } from "./kepler.ts";
import type { Vector } from "./vector.ts";

/** In degrees: inclination, mean longitude, perihelion, node; then the rate of each, per century. */
const ANGLES = new Map([
  ["Mercury", [7.00498, 252.25032, 77.4578, 48.33077, -0.00595, 149472.67411, 0.16048, -0.12534]],
  ["Venus", [3.39468, 181.9791, 131.60247, 76.67984, -0.00079, 58517.81539, 0.00268, -0.27769]],
  ["Earth", [-0.00002, 100.46457, 102.93768, 0, -0.01295, 35999.37245, 0.32327, 0]],
  ["Mars", [1.84969, -4.55343, -23.94363, 49.55954, -0.00813, 19140.30268, 0.44441, -0.29257]],
  ["Jupiter", [1.3044, 34.39644, 14.72848, 100.47391, -0.00184, 3034.74613, 0.21253, 0.20469]],
  ["Saturn", [2.48599, 49.95424, 92.59888, 113.66242, 0.00194, 1222.49362, -0.41897, -0.28868]],
  ["Uranus", [0.77264, 313.2381, 170.95428, 74.01693, -0.00243, 428.48203, 0.40805, 0.04241]],
  ["Neptune", [1.77004, -55.12003, 44.96476, 131.78423, 0.00035, 218.45945, -0.32241, -0.00509]],
  ["Pluto", [17.14001, 238.92904, 224.06892, 110.30394, 0.00005, 145.20781, -0.04063, -0.01183]],
]);

export function meanPosition({ name, orbit }: Body, centuries: number): Vector | undefined {
  const angles = ANGLES.get(name);
  if (!angles || !orbit) return undefined;

  const angle = (k: number) => ((at(angles, k) + centuries * at(angles, k + 4)) * Math.PI) / 180;
  const e = orbit.eccentricity;
  return stateOf(SUN.mu, {
    p: orbit.axis * (1 - e * e),
    e,
    inclination: angle(0),
    raan: angle(3),
    argumentOfPeriapsis: angle(2) - angle(3),
    trueAnomaly: trueFromMean(angle(1) - angle(2), e),
  }).r;
}
