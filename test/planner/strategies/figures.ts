// Constants and textbook formulas, in SI, from which the tables' answers are worked out.
export const g = 9.80665;
export const R = 8.314462618;
export const G = 6.6743e-11;
export const c = 299792458;
export const h = 6.62607015e-34;
export const eV = 1.602176634e-19;
export const COULOMB = 8.9875517862e9;
export const DEGREE = Math.PI / 180;

export const MU = 3.986004418e14;
export const EARTH = 6378137;
export const GEO = 42164170;

export function firstBurn(from, to, mu = MU) {
  return Math.abs(Math.sqrt(mu / from) * (Math.sqrt((2 * to) / (from + to)) - 1));
}

export function hohmann(from, to, mu = MU) {
  return firstBurn(from, to, mu) + firstBurn(to, from, mu);
}

export function hohmannTime(from, to) {
  return Math.PI * Math.sqrt(((from + to) / 2) ** 3 / MU);
}
