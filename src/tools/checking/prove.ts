import { z } from "zod";
import { at } from "../../base/lists.ts";
import { isRecord } from "../../base/records.ts";
import { defineTool } from "../define.ts";
import { assume, domain, expression } from "../fields.ts";

const PRIMALITY =
  /^((?:[^a-z]|\\(?:times|cdot))+?)(?:\\text\{)? ?is (not )?(?:an? )?(prime|composite)(?: number)?[}.]*$/;

/** That a number is prime has a certificate of its own. */
const provePrime = defineTool({
  name: "am_prove",
  description: "",
  arguments: { claim: z.string(), assume, domain },
  canRunLong: true,
  example: {},
  async run({ claim }, context) {
    const [, number = "", not, word] = PRIMALITY.exec(claim) ?? [];
    const value = at(await context.parse([number]), 0);
    context.echo("number", value);
    const { integerTheorem } = await import("../../solvers/number-theory/primes.ts");
    const theorem = integerTheorem({ operation: "is_prime", value });
    if (theorem.level === "tested")
      return {
        status: "declined",
        holds: null,
        note: "It is a probable prime, but no certificate was found in time.",
      };
    return { proof: { value, theorem, isPrimeSaid: word === "prime", isDenied: Boolean(not) } };
  },
  replies: () => import("../../replies/primality.ts"),
});

export const prove = defineTool({
  name: "am_prove",
  description:
    "Is this true for all x? Proves an inequality, identity or claim about integers, with a short proof, or gives an exact counterexample. Call it before you rely on a bound: trying values misses failures that are tiny or far out.",
  arguments: { claim: expression, assume, domain },
  canRunLong: true,
  takesObjects: true,
  reads: { isClaim: true },
  example: { claim: "a/b + b/a >= 2", assume: ["a > 0", "b > 0"] },
  standIn: (given) =>
    isRecord(given) && PRIMALITY.test(`${given.claim}`) ? provePrime : undefined,
  async run(question) {
    const { prove } = await import("../../checking/claims/prove.ts");
    return prove(question);
  },
  replies: () => import("../../replies/proof.ts"),
});
