import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const parse = defineTool({
  name: "am_parse",
  description:
    "Shows how text or LaTeX is read, and its variables, without changing it. Call when notation may be ambiguous: x2, xy, 1/2x, f(x), log.",
  arguments: {
    expression,
    strict: z.boolean().optional().describe("Refuse products written without *"),
  },
  takesObjects: true,
  reads: { keepsSlips: true },
  example: { expression: "2x(x + 1)" },

  async run({ expression }) {
    const { freeVariables } = await import("../../expr/traverse.ts");
    const { asWritten } = await import("../../syntax/raw.ts");
    const names = freeVariables(expression).filter((name) => !name.startsWith("⟨"));
    return { status: "solved", result: asWritten(expression), free_variables: names };
  },
});
