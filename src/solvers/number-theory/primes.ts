// Primality and factorisation, each as the kernel confirms it.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { absInt } from "../../expr/integers.ts";
import { byTest, type Theorem } from "../../kernel/index.ts";
import {
  calculate,
  checkFactorization,
  checkNotPrime,
  checkPrime,
  type Factorization,
  type Primality,
  type PrimeCertificate,
} from "../../procedures/primes/index.ts";
import { type IntegerQuestion, operandsOf } from "../../procedures/representation/index.ts";
import { certifyPrime } from "./certify.ts";
import { primeFactors } from "./prime-factors.ts";
import { compositeWitness, isProbablePrime } from "./probable-prime.ts";

export function integerTheorem(question: IntegerQuestion) {
  const { operation } = question;
  const operands = operandsOf(question);
  const n = at(operands, 0);
  if (operation === "is_prime") return primality(n);
  if (operation === "totient" && n < 1n) {
    throw new InputError("the totient is defined for positive integers only");
  }
  return operation === "factorize" || operation === "totient" || operation === "count_divisors"
    ? factorize(n)
    : calculate(operation, operands);
}

/** Leaves time to check a certificate, or to answer without one. */
function certifyInTime(prime: bigint): PrimeCertificate | undefined {
  return attempt(millisecondsLeft() / 2, () => certifyPrime(prime));
}

export function primality(n: bigint): Theorem<Primality> {
  if (!isProbablePrime(n)) {
    const evidence = checkNotPrime(n, n < 2n ? n : compositeWitness(n));
    if (!evidence) throw new Unsupported("the witness that it is composite did not check");
    return evidence;
  }

  const certificate = certifyInTime(n);
  const evidence = certificate
    ? checkPrime(certificate)
    : byTest(
        { kind: "primality", n, isPrime: true },
        {
          over: "real",
          method: "the Baillie-PSW test, which no known composite passes; no certificate was found",
        },
      );
  if (!evidence) throw new Unsupported("it passes the Baillie-PSW test, but fails its certificate");
  return evidence;
}

/** The primes of |n|, rising. */
export function factorize(n: bigint): Theorem<Factorization> {
  if (n === 0n) throw new InputError("0 has no prime factorisation: every integer divides it");

  const factors = [...primeFactors(absInt(n))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([prime, power]) => ({ prime, power, certificate: certifyInTime(prime) }));
  const checked = checkFactorization(n, factors);
  if (!checked) throw new Unsupported("the factors that were found did not check");
  return checked;
}
