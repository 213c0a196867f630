import { z } from "zod";
import { defineTool } from "../define.ts";
import { bindings, expression } from "../fields.ts";

export const substitute = defineTool({
  name: "am_substitute",
  description:
    "Puts expressions for names, all at once, keeping brackets and signs right. Does not evaluate: for a value use am_evaluate.",
  arguments: {
    expression,
    substitutions: bindings(expression).describe('Such as {"x": "a + b"}'),
    simplify: z.boolean().optional(),
  },
  example: { expression: "x^2 - y", substitutions: { x: "a + b", y: "x" } },
  async run({ expression, substitutions, simplify }) {
    const { substituted } = await import("../../solvers/substitution.ts");
    const { dependsOn } = await import("../../expr/traverse.ts");

    const absent = [...substitutions.keys()].filter((name) => !dependsOn(expression, name));
    const note = absent.length > 0 ? `Not in the expression: ${absent.join(", ")}.` : undefined;
    const plain = substituted(expression, substitutions);
    if (!simplify) return { status: "solved", ...plain, note };

    const { simplifyAnswer } = await import("../../solvers/simplify/answer.ts");
    const simplified = await simplifyAnswer(plain.result, [], false);
    return {
      note,
      ...simplified,
      status: "solved",
      evidence: simplified.evidence ?? plain.evidence,
    };
  },
});
