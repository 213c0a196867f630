import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const factor = defineTool({
  name: "am_factor",
  description:
    "Factor a polynomial or quotient, in any number of variables, into irreducibles over the rationals. Call before saying that something does not factor. For integers use am_number_theory.",
  arguments: { expression },
  canRunLong: true,
  example: { expression: "x^5 + x + 1" },
  async run({ expression }) {
    const { provedFactors, toBeFactored } = await import("../../procedures/factoring/index.ts");
    return { proof: provedFactors(toBeFactored(expression)) };
  },
  replies: () => import("../../replies/factoring.ts"),
});
