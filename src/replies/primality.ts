import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Arithmetic, Factorization, Primality } from "../procedures/primes/index.ts";
import { operandsOf } from "../procedures/representation/index.ts";
import { insist, Stated } from "./stated.ts";

interface Said {
  readonly value: Expr;
  readonly theorem: Theorem<Arithmetic> | Theorem<Primality> | Theorem<Factorization>;
  /** Otherwise the word is "composite". */
  readonly isPrimeSaid: boolean;
  readonly isDenied: boolean;
}

export function state(_: unknown, { value, theorem, isPrimeSaid, isDenied }: Said): Stated {
  const { claim } = theorem;
  const [n] = operandsOf({ operation: "is_prime", value });
  insist(claim.kind === "primality" && claim.n === n, "it is about another number");
  insist(theorem.level !== "tested", "a probable prime is not proved");
  const kind = claim.isPrime ? "prime" : claim.n > 1n ? "composite" : "neither prime nor composite";
  const isSo = kind === (isPrimeSaid ? "prime" : "composite");
  return new Stated([theorem], {
    holds: isSo !== isDenied,
    proof: [`It is ${kind}: ${theorem.method}.`],
  });
}
