// Splits an integer into probable primes, cheapest method first.
import { checkDeadline } from "../../base/deadline.ts";
import { bitLength, exactRoot, primesUpTo, splitSmallPrimes } from "../../expr/integers.ts";
import { ellipticCurves } from "./elliptic-curves.ts";
import { pMinusOne, rho } from "./pollard.ts";
import { isProbablePrime } from "./probable-prime.ts";
import { quadraticSieve } from "./quadratic-sieve.ts";

/** About 69 digits. Past it the sieve would not end within any budget. */
const MOST_SIEVED_BITS = 230;

/** Curves suited to factors of 12, 15 and 18 digits, worth trying before a sieve of so many bits. */
const CURVES_BEFORE_SIEVE = [
  { fromBits: 150, bound: 1000, count: 5 },
  { fromBits: 175, bound: 2000, count: 20 },
  { fromBits: 200, bound: 6000, count: 30 },
];

/** Each prime of n ≥ 1 with its power, as it is found. Only the deadline stops a hard search. */
export function* primeFactors(n: bigint): Generator<[prime: bigint, power: number]> {
  for (const [part, times] of splitSmallPrimes(n)) {
    const pending = [part];
    let rest = part;
    for (let piece = pending.pop(); piece && rest > 1n; piece = pending.pop()) {
      checkDeadline();
      if (!isProbablePrime(piece)) {
        pending.push(...split(piece));
        continue;
      }
      let power = 0;
      for (; rest % piece === 0n; rest /= piece) power += Number(times);
      if (power > 0) yield [piece, power];
    }
  }
}

/** Smaller numbers that hold all the primes of a composite, the smallest last. */
function split(n: bigint): bigint[] {
  const root = perfectRoot(n);
  if (root) return [root];

  const divisor = findDivisor(n);
  const other = n / divisor;
  return divisor < other ? [other, divisor] : [divisor, other];
}

/** With no prime below 1000, n is at most a (bits/9)-th power. */
function perfectRoot(n: bigint): bigint | undefined {
  for (const degree of primesUpTo(Math.floor(bitLength(n) / 9))) {
    checkDeadline();
    const root = exactRoot(n, degree);
    if (root) return root;
  }
  return undefined;
}

function findDivisor(n: bigint): bigint {
  const bits = bitLength(n);
  let divisor = rho(n, bits < 60 ? 2 ** 18 : 2 ** 14, 1n);
  if (bits > 110) divisor ??= pMinusOne(n, bits < 160 ? 10_000 : 100_000);
  for (const { fromBits, bound, count } of CURVES_BEFORE_SIEVE) {
    if (bits >= fromBits) divisor ??= ellipticCurves(n, bound, count);
  }
  if (bits >= 60 && bits <= MOST_SIEVED_BITS) divisor ??= quadraticSieve(n);

  for (let round = 2; !divisor; round++) {
    divisor = rho(n, 2 ** 16, BigInt(round)) ?? ellipticCurves(n, 3000 * round ** 2, 20 * round);
  }
  return divisor;
}
