// A prime factorisation, checked, and the functions that are read off it.
import { absInt } from "../../expr/integers.ts";
import { type Evidence, tested } from "../evidence.ts";
import { proved } from "../labels.ts";
import { checkPrime, type PrimeCertificate } from "./primality.ts";

export interface PrimePower {
  readonly prime: bigint;
  readonly power: number;
  /** Missing where the finder has only tested the prime. */
  readonly certificate?: PrimeCertificate | undefined;
}

export interface Factorization {
  readonly evidence: Evidence;
  readonly totient: bigint;
  readonly divisorCount: bigint;
}

/** Checks that |n| is the product of these powers of distinct primes. */
export function checkFactorization(
  n: bigint,
  factors: readonly PrimePower[],
): Factorization | undefined {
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

  const evidence = factors.every(({ certificate }) => certificate)
    ? proved("the factors multiply back, and each is proved prime")
    : tested("the factors multiply back; a large one is prime by the Baillie-PSW test alone");
  return { evidence, totient, divisorCount };
}
