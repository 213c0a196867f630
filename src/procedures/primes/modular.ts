// Divisibility and modular arithmetic. Checking these costs as much as doing them, so they are
// done here.
import { at } from "../../base/lists.ts";
import { absInt, gcdInt, inverseMod, lcmInt, powMod } from "../../expr/integers.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";

const { proved } = trust("primes");

/** A modulus comes last, and is positive. A negative exponent raises the inverse. */
const OPERATIONS = {
  gcd: { method: "Euclid's algorithm", run: gcdInt },
  lcm: { method: "|a*b|/gcd(a, b)", run: lcmInt },
  mod_inverse: { method: "the extended Euclidean algorithm", run: inverseMod },
  mod_pow: {
    method: "repeated squaring",
    run(value: bigint, exponent: bigint, modulus: bigint) {
      const base = exponent < 0n ? inverseMod(value, modulus) : value;
      return base === undefined ? undefined : powMod(base, absInt(exponent), modulus);
    },
  },
};

export interface Arithmetic {
  readonly kind: "arithmetic";
  readonly operation: keyof typeof OPERATIONS;
  readonly operands: readonly bigint[];
  /** Undefined where an inverse is needed and there is none. */
  readonly result: bigint | undefined;
}

export function calculate(
  operation: Arithmetic["operation"],
  operands: readonly bigint[],
): Theorem<Arithmetic> {
  const { method, run } = OPERATIONS[operation];
  const result = run(at(operands, 0), at(operands, 1), at(operands, -1));
  return proved(
    { kind: "arithmetic", operation, operands, result },
    { over: "real", method: `${method}, in exact integers` },
  );
}
