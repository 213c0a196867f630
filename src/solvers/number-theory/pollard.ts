// Pollard's two methods. Each gives a proper divisor of an odd composite, or nothing.
import { checkDeadline } from "../../base/deadline.ts";
import { gcdInt, powMod, primesUpTo } from "../../expr/integers.ts";

/** Differences are multiplied together this many at a time, to spare gcds. */
const BATCH = 64;

export function properDivisor(multiple: bigint, n: bigint): bigint | undefined {
  const divisor = gcdInt(multiple, n);
  return divisor > 1n && divisor < n ? divisor : undefined;
}

/** The largest power of each prime that is within the bound. */
export function primePowersUpTo(bound: number): bigint[] {
  return primesUpTo(bound).map((prime) => {
    let power = prime;
    while (power * prime <= bound) power *= prime;
    return BigInt(power);
  });
}

/** Brent's rho: x² + c cycles modulo a prime p after about √p steps. */
export function rho(n: bigint, steps: number, c: bigint): bigint | undefined {
  const next = (x: bigint): bigint => (x * x + c) % n;
  let hare = 2n;
  for (let lap = BATCH; lap <= steps / 2; lap *= 2) {
    const tortoise = hare;
    for (let done = 0; done < lap; done += BATCH) {
      checkDeadline();
      let [retraced, product] = [hare, 1n];
      for (let step = 0; step < BATCH; step++) {
        hare = next(hare);
        product = (product * (hare - tortoise)) % n;
      }
      if (gcdInt(product, n) === 1n) continue;

      do retraced = next(retraced);
      while (gcdInt(retraced - tortoise, n) === 1n);
      return properDivisor(retraced - tortoise, n);
    }
  }
  return undefined;
}

/** Finds a prime p when p − 1 is made of prime powers within the bound. */
export function pMinusOne(n: bigint, bound: number): bigint | undefined {
  const powers = primePowersUpTo(bound);
  let residue = 3n;
  for (let done = 0; done < powers.length; done += BATCH) {
    checkDeadline();
    const exponent = powers.slice(done, done + BATCH).reduce((a, b) => a * b);
    residue = powMod(residue, exponent, n);
    if (gcdInt(residue - 1n, n) > 1n) return properDivisor(residue - 1n, n);
  }
  return undefined;
}
