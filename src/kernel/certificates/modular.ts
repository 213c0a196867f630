// Divisibility and modular arithmetic. Checking these costs as much as doing them, so they are
// done here.
import { gcdInt, inverseMod, lcmInt, powMod } from "../../expr/integers.ts";
import type { Evidence } from "../evidence.ts";
import { proved } from "../labels.ts";

export type IntegerAnswer =
  | { readonly result: bigint; readonly evidence: Evidence }
  | { readonly exists: false; readonly note: string; readonly evidence: Evidence };

export function greatestCommonDivisor(a: bigint, b: bigint): IntegerAnswer {
  return { result: gcdInt(a, b), evidence: proved("Euclid's algorithm, in exact integers") };
}

export function leastCommonMultiple(a: bigint, b: bigint): IntegerAnswer {
  return { result: lcmInt(a, b), evidence: proved("|a*b|/gcd(a, b), in exact integers") };
}

/** For a positive modulus. A negative exponent raises the inverse. */
export function modularPower(base: bigint, exponent: bigint, modulus: bigint): IntegerAnswer {
  if (exponent >= 0n) {
    const evidence = proved("repeated squaring, in exact integers");
    return { result: powMod(base, exponent, modulus), evidence };
  }
  const inverse = modularInverse(base, modulus);
  return "result" in inverse ? modularPower(inverse.result, -exponent, modulus) : inverse;
}

/** For a positive modulus. */
export function modularInverse(value: bigint, modulus: bigint): IntegerAnswer {
  const result = inverseMod(value, modulus);
  if (result !== undefined) {
    return { result, evidence: proved("the extended Euclidean algorithm, in exact integers") };
  }
  return {
    exists: false,
    note: `there is no inverse: the value and the modulus share the factor ${gcdInt(value, modulus)}`,
    evidence: proved("a common factor divides every multiple of the value, and so never leaves 1"),
  };
}
