import { checkDeadline } from "../base/deadline.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";

export function absInt(n: bigint): bigint {
  return n < 0n ? -n : n;
}

const DOUBLE = new DataView(new ArrayBuffer(8));

/** The number of bits in |n|; 0 for 0. It is read off the nearest double, where there is one. */
export function bitLength(n: bigint): number {
  const nearest = Math.abs(Number(n));
  if (nearest < 2 ** 32) return 32 - Math.clz32(nearest);
  if (nearest === Number.POSITIVE_INFINITY) return longBitLength(absInt(n));
  DOUBLE.setFloat64(0, nearest);
  const high = DOUBLE.getUint32(0);
  const size = (high >>> 20) - 1022;
  const mayBeRoundedUp = size > 53 && (high & 0xfffff) === 0 && DOUBLE.getUint32(4) === 0;
  return mayBeRoundedUp && absInt(n) >> BigInt(size - 1) === 0n ? size - 1 : size;
}

/** Drops the low bits by halves. A shift past the top costs nothing, and any other only what it leaves. */
function longBitLength(n: bigint): number {
  let [top, dropped] = [n, 0];
  for (let step = 2 ** 30; step >= 512; step /= 2) {
    const rest = top >> BigInt(step);
    if (rest !== 0n) [top, dropped] = [rest, dropped + step];
  }
  return dropped + bitLength(top);
}

const LEHMER_THRESHOLD = 1n << 256n;

export function gcdInt(first: bigint, second: bigint): bigint {
  let a = absInt(first);
  let b = absInt(second);
  if (a < b) [a, b] = [b, a];
  while (b > LEHMER_THRESHOLD) [a, b] = lehmerStep(a, b);
  while (b !== 0n) {
    const remainder = a % b;
    a = b;
    b = remainder;
  }
  return a;
}

/** Runs Euclid on the leading 48 bits for as long as the quotients are sure, then applies them all. */
function lehmerStep(a: bigint, b: bigint): [bigint, bigint] {
  checkDeadline();
  const shift = BigInt(bitLength(a) - 48);
  let [x, y] = [Number(a >> shift), Number(b >> shift)];
  let [p, q, r, s] = [1, 0, 0, 1];
  while (y + r !== 0 && y + s !== 0) {
    const quotient = Math.floor((x + p) / (y + r));
    if (quotient !== Math.floor((x + q) / (y + s))) break;
    [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
    [x, y] = [y, x - quotient * y];
  }
  if (q === 0) return [b, a % b];
  return [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
}

export function lcmInt(a: bigint, b: bigint): bigint {
  return a === 0n || b === 0n ? 0n : absInt((a / gcdInt(a, b)) * b);
}

export function floorDiv(a: bigint, b: bigint): bigint {
  const quotient = a / b;
  return a % b !== 0n && a < 0n !== b < 0n ? quotient - 1n : quotient;
}

/** The floored remainder: it has the sign of the modulus. */
export function modInt(a: bigint, modulus: bigint): bigint {
  const remainder = a % modulus;
  return remainder !== 0n && remainder < 0n !== modulus < 0n ? remainder + modulus : remainder;
}

/** base^exponent modulo a positive modulus, for exponent ≥ 0. */
export function powMod(base: bigint, exponent: bigint, modulus: bigint): bigint {
  const reduced = modInt(base, modulus);
  let result = 1n % modulus;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % modulus;
    if (bit === "1") result = (result * reduced) % modulus;
  }
  return result;
}

/** The inverse of `a` modulo a positive modulus, if they are coprime. */
export function inverseMod(a: bigint, modulus: bigint): bigint | undefined {
  let [remainder, nextRemainder] = [modulus, modInt(a, modulus)];
  let [cofactor, nextCofactor] = [0n, 1n];
  while (nextRemainder !== 0n) {
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [cofactor, nextCofactor] = [nextCofactor, cofactor - quotient * nextCofactor];
  }
  return remainder === 1n ? modInt(cofactor, modulus) : undefined;
}

/** The floor of the k-th root of n ≥ 0, by Newton's method from above. */
export function rootFloor(n: bigint, k: number): bigint {
  if (n < 2n || k === 1) return n;
  const rootBits = Math.ceil(bitLength(n) / k);
  if (rootBits === 1) return 1n;

  const degree = BigInt(k);
  const half = BigInt(rootBits >> 1);
  let root = (rootFloor(n >> (half * degree), k) + 1n) << half;
  for (;;) {
    const next = ((degree - 1n) * root + n / root ** (degree - 1n)) / degree;
    if (next >= root) return root;
    root = next;
  }
}

/** The k-th root of n ≥ 0, if it is an integer. */
export function exactRoot(n: bigint, k: number): bigint | undefined {
  const root = rootFloor(n, k);
  return root ** BigInt(k) === n ? root : undefined;
}

/** Refuses an integer of this many bits before any time is spent on it. */
export function requireIntegerFits(bits: number): void {
  if (bits <= LIMITS.integerBits) return;
  const digits = Math.floor(LIMITS.integerBits * Math.log10(2));
  throw new InputError(`an exact integer here would pass the limit of ${digits} digits`);
}

/** low·(low + 1)···high, by halves so that the factors stay of like size. */
export function productOfRange(low: bigint, high: bigint): bigint {
  if (low > high) return 1n;
  if (low === high) return low;
  const middle = (low + high) >> 1n;
  return productOfRange(low, middle) * productOfRange(middle + 1n, high);
}

export function factorialInt(n: bigint): bigint {
  requireIntegerFits(Number(n) * (bitLength(n) - 2));
  return productOfRange(2n, n);
}

/** n(n − 1)···(n − k + 1)/k!, for any integer n; 0 for k < 0. */
export function binomialInt(n: bigint, k: bigint): bigint {
  if (k < 0n || (n >= 0n && k > n)) return 0n;
  const count = n >= 0n && n - k < k ? n - k : k;
  requireIntegerFits(Number(count) * bitLength(n));
  return productOfRange(n - count + 1n, n) / factorialInt(count);
}

/** The primes up to `limit`, by the sieve of Eratosthenes. */
export function primesUpTo(limit: number): number[] {
  const composite = new Uint8Array(limit + 1);
  const primes: number[] = [];
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = 1;
  }
  return primes;
}

const TRIAL_PRIMES = primesUpTo(1000).map(BigInt);

/**
 * Writes n ≥ 1 as a product of powers: of its primes below 1000, and of at most one larger
 * number, which may be composite. Cheap enough to run on every radical and logarithm.
 */
export function splitSmallPrimes(n: bigint): Map<bigint, bigint> {
  const powers = new Map<bigint, bigint>();
  let rest = n;
  for (const prime of TRIAL_PRIMES) {
    if (prime * prime > rest) break;
    while (rest % prime === 0n) {
      let [divisor, count] = [prime, 1n];
      while (rest % (divisor * divisor) === 0n) [divisor, count] = [divisor * divisor, 2n * count];
      rest /= divisor;
      powers.set(prime, (powers.get(prime) ?? 0n) + count);
    }
  }
  if (rest === 1n) return powers;

  let exponent = 1n;
  for (const degree of rest > 1_000_000n ? [2, 3, 5, 7] : []) {
    for (let root = exactRoot(rest, degree); root; root = exactRoot(rest, degree)) {
      rest = root;
      exponent *= BigInt(degree);
    }
  }
  return powers.set(rest, (powers.get(rest) ?? 0n) + exponent);
}

export function commonDenominator(fractions: readonly { readonly den: bigint }[]): bigint {
  return fractions.reduce((multiple, { den }) => lcmInt(multiple, den), 1n);
}
