// The Baillie–PSW test: a strong test to base 2 and a strong Lucas test. No composite is known to
// pass both, but that is no proof.
import { exactRoot, primesUpTo } from "../../expr/integers.ts";
import {
  jacobi,
  passesStrongTest,
  quadraticPower,
  splitTwos,
} from "../../procedures/primes/index.ts";

const SMALL_PRIMES = primesUpTo(1000).map(BigInt);

function smallDivisor(n: bigint): bigint | undefined {
  return SMALL_PRIMES.find((prime) => n % prime === 0n);
}

export function isProbablePrime(n: bigint): boolean {
  if (n < 2n) return false;
  const divisor = smallDivisor(n);
  if (divisor) return divisor === n;
  return passesStrongTest(n, 2n) && exactRoot(n, 2) === undefined && passesLucasTest(n);
}

/** Selfridge's choice: the first of 5, −7, 9, −11, ... with symbol −1, for an odd non-square n. */
export function nonResidue(n: bigint): bigint {
  let d = 5n;
  while (jacobi(d, n) !== -1) d = d > 0n ? -d - 2n : 2n - d;
  return d;
}

/** The parts of (1 + √d)^k are the Lucas numbers V and U, but for powers of 2. */
function passesLucasTest(n: bigint): boolean {
  const d = nonResidue(n);
  const { odd, twos } = splitTwos(n + 1n);
  let power = quadraticPower([1n, 1n], odd, d, n);
  if (power[1] === 0n) return true;
  for (let step = 0; step < twos; step++) {
    if (power[0] === 0n) return true;
    power = quadraticPower(power, 2n, d, n);
  }
  return false;
}

/** For a composite n, a divisor or a base at which it fails. Three bases in four will do. */
export function compositeWitness(n: bigint): bigint {
  const divisor = smallDivisor(n);
  if (divisor) return divisor;
  let base = 2n;
  while (passesStrongTest(n, base)) base++;
  return base;
}
