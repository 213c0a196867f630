// Primality and factorisation, each as the kernel confirms it.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { absInt } from "../../expr/integers.ts";
import {
  checkFactorization,
  type Factorization,
  type PrimePower,
} from "../../kernel/certificates/factorization.ts";
import {
  checkNotPrime,
  checkPrime,
  type PrimeCertificate,
} from "../../kernel/certificates/primality.ts";
import { type Evidence, tested } from "../../kernel/evidence.ts";
import { certifyPrime } from "./certify.ts";
import { primeFactors } from "./prime-factors.ts";
import { compositeWitness, isProbablePrime } from "./probable-prime.ts";

/** Leaves time to check a certificate, or to answer without one. */
function certifyInTime(prime: bigint): PrimeCertificate | undefined {
  return attempt(millisecondsLeft() / 2, () => certifyPrime(prime));
}

export function primality(n: bigint): { result: boolean; evidence: Evidence } {
  if (!isProbablePrime(n)) {
    const evidence = checkNotPrime(n, n < 2n ? n : compositeWitness(n));
    if (!evidence) throw new Unsupported("the witness that it is composite did not check");
    return { result: false, evidence };
  }

  const certificate = certifyInTime(n);
  const evidence = certificate
    ? checkPrime(certificate)
    : tested("the Baillie-PSW test, which no known composite passes; no certificate was found");
  if (!evidence) throw new Unsupported("it passes the Baillie-PSW test, but fails its certificate");
  return { result: true, evidence };
}

/** The primes of |n|, rising. */
export function factorize(n: bigint): Factorization & { factors: PrimePower[] } {
  if (n === 0n) throw new InputError("0 has no prime factorisation: every integer divides it");

  const factors = [...primeFactors(absInt(n))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([prime, power]) => ({ prime, power, certificate: certifyInTime(prime) }));
  const checked = checkFactorization(n, factors);
  if (!checked) throw new Unsupported("the factors that were found did not check");
  return { ...checked, factors };
}
