// Certificates that a number is prime, or that it is not. The theorems are 4.1.3, 4.1.5 and 4.2.3
// of Crandall and Pomerance, Prime Numbers: a Computational Perspective.

import { exactRoot, gcdInt, powMod } from "../../expr/integers.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { jacobi, passesStrongTest, quadraticPower } from "./residues.ts";

const { proved } = trust("primes");

/** The least composite that passes the strong test to all of `BASES` (Sorenson and Webster). */
export const DETERMINISTIC_BOUND = 3_317_044_064_679_887_385_961_981n;

const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

/** A prime q that divides n ∓ 1, and an element whose order holds all of that power of q. */
export interface OrderWitness {
  readonly factor: PrimeCertificate;
  readonly base: bigint;
}

export type PrimeCertificate =
  | { readonly kind: "small"; readonly n: bigint }
  | { readonly kind: "n - 1"; readonly n: bigint; readonly witnesses: readonly OrderWitness[] }
  | {
      readonly kind: "n + 1";
      readonly n: bigint;
      readonly discriminant: bigint;
      readonly witnesses: readonly OrderWitness[];
    };

const METHODS: Record<PrimeCertificate["kind"], string> = {
  small: "strong tests to the first 13 prime bases, which decide every number below 3.3e24",
  "n - 1": "a Pocklington certificate on the factors of n - 1, checked",
  "n + 1": "a Lucas certificate on the factors of n + 1, checked",
};

export interface Primality {
  readonly kind: "primality";
  readonly n: bigint;
  readonly isPrime: boolean;
}

function verdict(n: bigint, isPrime: boolean, method: string): Theorem<Primality> {
  return proved({ kind: "primality", n, isPrime }, { over: "real", method });
}

export function checkPrime(certificate: PrimeCertificate): Theorem<Primality> | undefined {
  return holds(certificate) ? verdict(certificate.n, true, METHODS[certificate.kind]) : undefined;
}

/** The witness is a proper divisor of n, or a base at which n fails the strong test. */
export function checkNotPrime(n: bigint, witness: bigint): Theorem<Primality> | undefined {
  if (n < 2n) return verdict(n, false, "a prime is at least 2, by definition");
  if (witness <= 1n || witness >= n) return undefined;
  if (n % witness === 0n) return verdict(n, false, `it is divisible by ${witness}`);
  if (passesStrongTest(n, witness)) return undefined;
  return verdict(n, false, `it fails the strong test to base ${witness}, which every prime passes`);
}

function holds(certificate: PrimeCertificate): boolean {
  const { n } = certificate;
  if (n < 2n) return false;
  if (certificate.kind === "small") {
    return n < DETERMINISTIC_BOUND && BASES.every((b) => b === n || passesStrongTest(n, b));
  }
  if (n % 2n === 0n || !certificate.witnesses.every(({ factor }) => holds(factor))) return false;
  return certificate.kind === "n - 1"
    ? holdsBelow(n, certificate.witnesses)
    : holdsAbove(n, certificate.discriminant, certificate.witnesses);
}

/** The largest divisor of `order` that is made of the witnesses' primes. */
function factoredPart(order: bigint, witnesses: readonly OrderWitness[]): bigint {
  let rest = order;
  for (const { factor } of witnesses) {
    while (rest % factor.n === 0n) rest /= factor.n;
  }
  return order / rest;
}

/** The witnesses show that every prime in n is 1 modulo the factored part F of n − 1. */
function holdsBelow(n: bigint, witnesses: readonly OrderWitness[]): boolean {
  const hasFullOrder = ({ factor: { n: q }, base }: OrderWitness): boolean => {
    if ((n - 1n) % q !== 0n) return false;
    const power = powMod(base, (n - 1n) / q, n);
    return powMod(power, q, n) === 1n && gcdInt(power - 1n, n) === 1n;
  };
  if (!witnesses.every(hasFullOrder)) return false;

  const part = factoredPart(n - 1n, witnesses);
  if (part ** 2n >= n) return true;
  if (part ** 3n < n) return false;

  // A composite n is now (aF + 1)(bF + 1), with digits ab and a + b in base F.
  const digits = (n - 1n) / part;
  const discriminant = (digits % part) ** 2n - 4n * (digits / part);
  return discriminant < 0n || exactRoot(discriminant, 2) === undefined;
}

/**
 * Modulo a prime p in n, the units a + b·√d, taken up to scalars, form a group of order p − (d/p).
 * The witnesses base + √d show that the factored part F of n + 1 divides it, so p ≥ F − 1.
 */
function holdsAbove(n: bigint, d: bigint, witnesses: readonly OrderWitness[]): boolean {
  const hasFullOrder = ({ factor: { n: q }, base }: OrderWitness): boolean => {
    if ((n + 1n) % q !== 0n || gcdInt(base * base - d, n) !== 1n) return false;
    const power = quadraticPower([base, 1n], (n + 1n) / q, d, n);
    return quadraticPower(power, q, d, n)[1] === 0n && gcdInt(power[1], n) === 1n;
  };
  const part = factoredPart(n + 1n, witnesses);
  return jacobi(d, n) === -1 && (part - 1n) ** 2n > n && witnesses.every(hasFullOrder);
}
