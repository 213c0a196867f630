import { at } from "../base/lists.ts";
import { gcdInt } from "../expr/integers.ts";
import { MINUS_ONE, mulNode, num, powNode } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Arithmetic, Factorization, Primality } from "../procedures/primes/index.ts";
import { type IntegerQuestion, operandsOf } from "../procedures/representation/index.ts";
import { type Fields, insist, Stated } from "./stated.ts";

export function state(
  question: IntegerQuestion,
  theorem: Theorem<Arithmetic> | Theorem<Primality> | Theorem<Factorization>,
): Stated {
  const { claim } = theorem;
  const [operands, about] = [operandsOf(question), "n" in claim ? [claim.n] : claim.operands];
  insist(
    operands.length === about.length && operands.every((n, k) => n === about[k]),
    "it is about other numbers",
  );
  return new Stated([theorem], fieldsOf(question.operation, claim));
}

function fieldsOf(
  operation: IntegerQuestion["operation"],
  claim: Arithmetic | Primality | Factorization,
): Fields {
  if (claim.kind === "primality") {
    insist(operation === "is_prime", "it is about primality");
    return { result: claim.isPrime };
  }
  if (claim.kind === "arithmetic") {
    const { operands, result } = claim;
    insist(operation === claim.operation, "it is about another operation");
    if (result !== undefined) return { result };
    const common = gcdInt(at(operands, 0), at(operands, -1));
    const note = `there is no inverse: the value and the modulus share the factor ${common}`;
    return { exists: false, note };
  }

  const { n, factors, totient, divisorCount } = claim;
  if (operation === "totient") return { result: totient };
  if (operation === "count_divisors") {
    return { result: divisorCount, note: n < 0n ? "Only the positive divisors are counted." : "" };
  }
  insist(operation === "factorize", "it is a factorisation");
  const powers = factors.map(({ prime, power }) =>
    power === 1 ? num(prime) : powNode(num(prime), num(power)),
  );
  return {
    result: mulNode(n < 0n ? [MINUS_ONE, ...powers] : powers),
    factors,
    note: n < 0n ? `factors are those of ${-n}; the sign is in result.` : "",
  };
}
