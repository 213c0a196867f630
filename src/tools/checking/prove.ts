import { defineTool } from "../define.ts";
import { assume, domain, expression } from "../fields.ts";

export const prove = defineTool({
  name: "am_prove",
  description:
    "Is this true for all x? Proves an inequality, identity or claim about integers, with a short proof, or gives an exact counterexample. Call it before you rely on a bound: trying values misses failures that are tiny or far out.",
  arguments: { claim: expression, assume, domain },
  canRunLong: true,
  takesObjects: true,
  example: { claim: "a/b + b/a >= 2", assume: ["a > 0", "b > 0"] },
  async run(question) {
    const { prove } = await import("../../checking/claims/prove.ts");
    return prove(question);
  },
  replies: () => import("../../replies/proof.ts"),
});
