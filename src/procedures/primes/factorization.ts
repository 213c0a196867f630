// A prime factorisation, checked, and the functions that are read off it.

import { absInt } from "../../expr/integers.ts";
import { byTest, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { checkPrime, type PrimeCertificate } from "./primality.ts";

const { proved } = trust("primes");

export interface PrimePower {
  readonly prime: bigint;
  readonly power: number;
  /** Missing where the finder has only tested the prime. */
  readonly certificate?: PrimeCertificate | undefined;
}

export interface Factorization {
  readonly kind: "factorization";
  readonly n: bigint;
  /** Those of |n|. */
  readonly factors: readonly Omit<PrimePower, "certificate">[];
  readonly totient: bigint;
  readonly divisorCount: bigint;
}

/** Checks that |n| is the product of these powers of distinct primes. */
export function checkFactorization(
  n: bigint,
  factors: readonly PrimePower[],
): Theorem<Factorization> | undefined {
  if (new Set(factors.map(({ prime }) => prime)).size < factors.length) return undefined;

  let [product, totient, divisorCount] = [1n, 1n, 1n];
  for (const { prime, power, certificate } of factors) {
    if (prime < 2n || power < 1) return undefined;
    if (certificate && (certificate.n !== prime || !checkPrime(certificate))) return undefined;
    const lower = prime ** BigInt(power - 1);
    product *= lower * prime;
    totient *= lower * (prime - 1n);
    divisorCount *= BigInt(power + 1);
  }
  if (product !== absInt(n)) return undefined;

  const powers = factors.map(({ prime, power }) => ({ prime, power }));
  const [make, primes] = factors.every(({ certificate }) => certificate)
    ? [proved, "each is proved prime"]
    : [byTest, "a large one is prime by the Baillie-PSW test alone"];
  return make(
    { kind: "factorization", n, factors: powers, totient, divisorCount },
    { over: "real", method: `the factors multiply back, and ${primes}` },
  );
}
