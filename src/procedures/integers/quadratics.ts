// Divisors, integer roots, and the solutions of x² − d·y² = n.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { range, uniqueBy } from "../../base/lists.ts";
import { absInt, exactRoot, rootFloor } from "../../expr/integers.ts";
import { type Poly, toDense } from "../../kernel/index.ts";
import { checkPrime } from "../primes/index.ts";

/** Stands for x + y·√d. */
export type Pair = readonly [x: bigint, y: bigint];

const MOST_TRIALS = 2_000_000n;
const LONGEST_PERIOD = 20_000;

/** Of n ≠ 0, rising, each as often as it divides. */
export function primesOf(n: bigint): bigint[] {
  const primes: bigint[] = [];
  let rest = absInt(n);
  for (let p = 2n; p * p <= rest; p += p === 2n ? 1n : 2n) {
    for (; rest % p === 0n; rest /= p) primes.push(p);
    if (p <= MOST_TRIALS || p * p > rest) continue;
    if (!checkPrime({ kind: "small", n: rest }))
      throw new Unsupported("a number in it is too hard to factor");
    break;
  }
  return rest > 1n ? [...primes, rest] : primes;
}

/** Of both signs. */
export function divisorsOf(n: bigint): bigint[] {
  const divisors = new Set([1n, -1n]);
  for (const p of primesOf(n)) {
    checkDeadline();
    for (const d of [...divisors]) divisors.add(d * p);
  }
  return [...divisors];
}

const rootOf = (n: bigint) => (n < 0n ? undefined : exactRoot(n, 2));

/** Of a polynomial in one variable, of degree 1 or 2. */
export function wholeRoots(poly: Poly): bigint[] {
  const whole = (top: bigint, bottom: bigint) => (top % bottom === 0n ? [top / bottom] : []);
  const [c = 0n, b = 0n, a = 0n] = toDense(poly);
  if (a === 0n) return whole(-c, b);
  const root = rootOf(b * b - 4n * a * c);
  return root === undefined ? [] : [...new Set([root, -root])].flatMap((r) => whole(r - b, 2n * a));
}

export function times([a, b]: Pair, [x, y]: Pair, d: bigint): Pair {
  return [a * x + d * b * y, a * y + b * x];
}

/** The least unit above 1, of norm ±1, from the continued fraction of √d. */
function leastUnit(d: bigint): Pair {
  const root = rootFloor(d, 2);
  let [m, q, a] = [0n, 1n, root];
  let [before, now]: [Pair, Pair] = [
    [1n, 0n],
    [root, 1n],
  ];
  for (const _ of range(LONGEST_PERIOD)) {
    m = q * a - m;
    q = (d - m * m) / q;
    if (q === 1n) return now;
    a = (root + m) / q;
    [before, now] = [now, [a * now[0] + before[0], a * now[1] + before[1]]];
  }
  throw new Unsupported("its least solution is too large");
}

/** For d > 0 no square, and n ≠ 0. Each solution with x, y ≥ 0 is just one of `least` times a power ≥ 0 of `unit`. */
export function pell(d: bigint, n: bigint): { unit: Pair; least: Pair[] } {
  const first = leastUnit(d);
  const isNegative = first[0] ** 2n < d * first[1] ** 2n;
  const unit = isNegative ? times(first, first, d) : first;
  if (absInt(n) === 1n) return { unit, least: n > 0n ? [[1n, 0n]] : isNegative ? [first] : [] };

  // Nagell: up to sign and conjugates, each class has a member this small.
  const most = rootFloor((unit[1] ** 2n * absInt(n)) / (2n * (unit[0] + (n > 0n ? 1n : -1n))), 2);
  if (most > MOST_TRIALS) throw new Unsupported("its least solutions may be too large to find");
  const least: Pair[] = [];
  for (let y = 0n; y <= most; y++) {
    if (y % 4096n === 0n) checkDeadline();
    const x = rootOf(n + d * y * y);
    if (x !== undefined) least.push([x, y], n > 0n ? [x, -y] : [-x, y]);
  }
  const isUpright = ([x, y]: Pair) => x >= 0n && y >= 0n;
  const lowest = (pair: Pair): Pair => {
    if (!isUpright(pair)) return lowest(times(pair, unit, d));
    const earlier = times(pair, [unit[0], -unit[1]], d);
    return isUpright(earlier) ? lowest(earlier) : pair;
  };
  return { unit, least: uniqueBy(least.map(lowest), String) };
}
