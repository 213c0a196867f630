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
    const { substituted } = await import("../../kernel/index.ts");
    const put = substituted(expression, substitutions);
    if (!simplify) return { proof: { put } };

    const { simplestForms } = await import("../../solvers/simplify/simplest.ts");
    return { proof: { put, simplified: await simplestForms(put.claim.is, [], false) } };
  },
  replies: () => import("../../replies/substitution.ts"),
});
