import { z } from "zod";
import { defineTool } from "../define.ts";
import { assume, expression } from "../fields.ts";

export const simplify = defineTool({
  name: "am_simplify",
  description:
    "The shortest form that is proved equal. It never shrinks the domain, and a cancelled factor comes back as a condition. To check a form of your own, use am_verify_equal.",
  arguments: {
    expression,
    alternatives: z.boolean().optional().describe("Also give other forms"),
    assume,
  },
  canRunLong: true,
  takesObjects: true,
  example: { expression: "(x^2 - 1)/(x - 1)" },
  async run({ expression, alternatives = false, assume = [] }) {
    const { simplestForms } = await import("../../solvers/simplify/simplest.ts");
    return { proof: await simplestForms(expression, assume, alternatives) };
  },
  replies: () => import("../../replies/simplification.ts"),
});
