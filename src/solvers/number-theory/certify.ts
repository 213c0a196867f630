// Looks for a certificate that a probable prime is prime, by factoring enough of n − 1 or n + 1.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { range } from "../../base/lists.ts";
import { powMod } from "../../expr/integers.ts";
import {
  DETERMINISTIC_BOUND,
  type OrderWitness,
  type PrimeCertificate,
  quadraticPower,
} from "../../procedures/primes/index.ts";
import { primeFactors } from "./prime-factors.ts";
import { nonResidue } from "./probable-prime.ts";

/** Milliseconds for factoring each neighbour: a glance at both first, since one is often easy. */
const SLICES = [30, 1000];

const BASES = range(200).map((k) => BigInt(k + 2));

export function certifyPrime(n: bigint): PrimeCertificate | undefined {
  if (n < DETERMINISTIC_BOUND) return { kind: "small", n };
  for (const slice of SLICES) {
    const certificate = fromBelow(n, slice) ?? fromAbove(n, slice);
    if (certificate) return certificate;
  }
  return undefined;
}

function fromBelow(n: bigint, slice: number): PrimeCertificate | undefined {
  const factors = certifiedFactors(n - 1n, slice, (part) => part ** 3n >= n);
  const witnesses = factors && witnessesOf(factors, (b, q) => powMod(b, (n - 1n) / q, n) !== 1n);
  return witnesses && { kind: "n - 1", n, witnesses };
}

function fromAbove(n: bigint, slice: number): PrimeCertificate | undefined {
  const discriminant = nonResidue(n);
  const serves = (base: bigint, q: bigint): boolean =>
    quadraticPower([base, 1n], (n + 1n) / q, discriminant, n)[1] !== 0n;
  const factors = certifiedFactors(n + 1n, slice, (part) => (part - 1n) ** 2n > n);
  const witnesses = factors && witnessesOf(factors, serves);
  return witnesses && { kind: "n + 1", n, discriminant, witnesses };
}

/** Proved primes of `order`, as many as make up a large enough part of it. */
function certifiedFactors(order: bigint, slice: number, isEnough: (part: bigint) => boolean) {
  return attempt(timeSlice(slice, 0.6), () => {
    const factors: PrimeCertificate[] = [];
    let part = 1n;
    for (const [prime, power] of primeFactors(order)) {
      const certificate = certifyPrime(prime);
      if (!certificate) continue;
      factors.push(certificate);
      part *= prime ** BigInt(power);
      if (isEnough(part)) return factors;
    }
    return undefined;
  });
}

function witnessesOf(
  factors: readonly PrimeCertificate[],
  serves: (base: bigint, prime: bigint) => boolean,
): OrderWitness[] | undefined {
  const witnesses: OrderWitness[] = [];
  for (const factor of factors) {
    const base = BASES.find((candidate) => serves(candidate, factor.n));
    if (base === undefined) return undefined;
    witnesses.push({ factor, base });
  }
  return witnesses;
}
