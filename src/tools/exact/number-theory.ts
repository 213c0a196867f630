import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const numberTheory = defineTool({
  name: "am_number_theory",
  description:
    "Exact integer work: primality, factors, totient, gcd, modular powers and inverses. Call for any number past three digits; never guess that one is prime.",
  arguments: {
    operation: z.enum([
      "factorize",
      "totient",
      "gcd",
      "lcm",
      "count_divisors",
      "is_prime",
      "mod_pow",
      "mod_inverse",
    ]),
    value: expression.describe("An integer, or such as 2^127 - 1"),
    value_b: expression.optional().describe("For gcd and lcm; the exponent of mod_pow"),
    modulus: expression.optional(),
  },
  canRunLong: true,
  example: { operation: "factorize", value: "2^67 - 1" },
  async run(question) {
    const { integerTheorem } = await import("../../solvers/number-theory/primes.ts");
    return { proof: integerTheorem(question) };
  },
  replies: () => import("../../replies/integers.ts"),
});
