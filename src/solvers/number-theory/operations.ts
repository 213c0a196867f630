// The operations on integers, each with the arguments that it takes.
import { InputError } from "../../base/errors.ts";
import { absInt } from "../../expr/integers.ts";
import { type Expr, MINUS_ONE, mulNode, num, powNode } from "../../expr/tree.ts";
import {
  greatestCommonDivisor,
  leastCommonMultiple,
  modularInverse,
  modularPower,
} from "../../kernel/certificates/modular.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { integerArgument, modulusArgument } from "./integer-value.ts";
import { factorize, primality } from "./primes.ts";

interface Arguments {
  readonly value: Expr;
  readonly value_b?: Expr | undefined;
  readonly modulus?: Expr | undefined;
}

interface Operation {
  readonly takes: readonly (keyof Arguments)[];
  run(n: bigint, args: Arguments): { readonly evidence: Evidence };
}

function second({ value_b }: Arguments): bigint {
  return integerArgument("value_b", value_b);
}

function factorization(n: bigint) {
  const { factors, evidence } = factorize(n);
  const powers = factors.map(({ prime, power }) =>
    power === 1 ? num(prime) : powNode(num(prime), num(power)),
  );
  return {
    result: mulNode(n < 0n ? [MINUS_ONE, ...powers] : powers),
    factors: factors.map(({ prime, power }) => ({ prime, power })),
    note: n < 0n ? `factors are those of ${absInt(n)}; the sign is in result.` : undefined,
    evidence,
  };
}

function totient(n: bigint) {
  if (n < 1n) throw new InputError("the totient is defined for positive integers only");
  const { totient: result, evidence } = factorize(n);
  return { result, evidence };
}

function countDivisors(n: bigint) {
  const { divisorCount: result, evidence } = factorize(n);
  return { result, note: n < 0n ? "Only the positive divisors are counted." : undefined, evidence };
}

const OPERATIONS = {
  factorize: { takes: [], run: factorization },
  totient: { takes: [], run: totient },
  count_divisors: { takes: [], run: countDivisors },
  is_prime: { takes: [], run: primality },
  gcd: { takes: ["value_b"], run: (n, args) => greatestCommonDivisor(n, second(args)) },
  lcm: { takes: ["value_b"], run: (n, args) => leastCommonMultiple(n, second(args)) },
  mod_pow: {
    takes: ["value_b", "modulus"],
    run: (n, args) => modularPower(n, second(args), modulusArgument(args.modulus)),
  },
  mod_inverse: {
    takes: ["modulus"],
    run: (n, args) => modularInverse(n, modulusArgument(args.modulus)),
  },
} satisfies Record<string, Operation>;

export function calculate(name: keyof typeof OPERATIONS, args: Arguments) {
  const { takes, run }: Operation = OPERATIONS[name];
  for (const extra of ["value_b", "modulus"] as const) {
    if (args[extra] && !takes.includes(extra)) {
      throw new InputError(`${name} takes ${["value", ...takes].join(" and ")}, not ${extra}`);
    }
  }
  return run(integerArgument("value", args.value), args);
}
