// The special functions that turn up in inner loops, to about fourteen digits.
import { brentRoot } from "./roots.ts";

/** B_n / (n·(n − 1)), for n from 16 down to 2. */
const STIRLING = [
  -3617 / 122400,
  1 / 156,
  -691 / 360360,
  1 / 1188,
  -1 / 1680,
  1 / 1260,
  -1 / 360,
  1 / 12,
];
const STIRLING_FROM = 12;
const LARGEST_GAMMA = 171.7;

/** Stirling's series after shifting the argument up; reflection below 1/2. */
export function gamma(x: number): number {
  if (x > LARGEST_GAMMA) return Number.POSITIVE_INFINITY;
  if (Number.isInteger(x)) return x > 0 ? risingProduct(1, x - 1) : Number.NaN;
  if (x < 0.5) return Math.PI / (sinPi(x) * gamma(1 - x));

  const shift = Math.max(0, Math.ceil(STIRLING_FROM - x));
  const z = x + shift;
  const series = STIRLING.reduce((sum, coefficient) => sum / (z * z) + coefficient, 0) / z;
  const halfPower = z ** (z / 2 - 0.25);
  const stirling = Math.sqrt(2 * Math.PI) * halfPower * Math.exp(-z) * halfPower;
  return (stirling * Math.exp(series)) / risingProduct(x, shift);
}

function risingProduct(first: number, count: number): number {
  let product = 1;
  for (let step = 0; step < count; step++) product *= first + step;
  return product;
}

/** sin(πx), accurate beside the integers too. */
function sinPi(x: number): number {
  const nearest = Math.round(x);
  return (nearest % 2 === 0 ? 1 : -1) * Math.sin(Math.PI * (x - nearest));
}

export function binomial(n: number, k: number): number {
  if (Number.isNaN(n)) return n;
  if (!Number.isInteger(k)) {
    const atPole = Number.isInteger(n - k) && n - k < 0;
    return atPole ? 0 : gamma(n + 1) / gamma(k + 1) / gamma(n - k + 1);
  }
  const count = Number.isInteger(n) && n >= 0 ? Math.min(k, n - k) : k;
  let product = count < 0 ? 0 : 1;
  for (let step = 0; step < count && Number.isFinite(product); step++) {
    product = (product * (n - step)) / (step + 1);
  }
  return product;
}

/** Where the power series hands over to the continued fraction. */
const ERF_SERIES_LIMIT = 1.5;

export function erf(x: number): number {
  if (Math.abs(x) > ERF_SERIES_LIMIT) return Math.sign(x) * (1 - erfc(Math.abs(x)));
  let [term, sum] = [x, x];
  for (let k = 1; Math.abs(term) > 1e-17 * Math.abs(sum); k++) {
    term *= (2 * x * x) / (2 * k + 1);
    sum += term;
  }
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

export function erfc(x: number): number {
  if (!(x > ERF_SERIES_LIMIT)) return 1 - erf(x);
  let fraction = x;
  for (let k = 100; k > 0; k--) fraction = x + k / 2 / fraction;
  return Math.exp(-x * x) / (Math.sqrt(Math.PI) * fraction);
}

/** The two real branches, as bracketed roots. Away from 0 the logarithm of w·e^w is tamer. */
export function lambertw(x: number, branch = 0): number {
  const real = x >= -1 / Math.E && (branch === 0 || (branch === -1 && x < 0));
  if (!real) return Number.NaN;
  if (x === 0 || x === Number.POSITIVE_INFINITY) return x;

  const logarithm = Math.log(Math.abs(x));
  const byLogarithm = (w: number): number => w + Math.log(Math.abs(w)) - logarithm;
  if (branch === -1) return brentRoot(byLogarithm, 2 * logarithm, -1) ?? -1;
  if (x > 3) return brentRoot(byLogarithm, 1, logarithm) ?? Number.NaN;
  return brentRoot((w) => w * Math.exp(w) - x, x < 0 ? -1 : 0, x) ?? -1;
}
