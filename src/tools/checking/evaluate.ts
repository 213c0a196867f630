import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { defineTool } from "../define.ts";
import { bindings, expression } from "../fields.ts";

export const evaluate = defineTool({
  name: "am_evaluate",
  description:
    "The exact value of an expression, and its decimal with every digit right. Call it for any arithmetic that you would otherwise do in your head. Also closes sum(...) and product(...), finite or infinite.",
  arguments: {
    expression,
    substitutions: bindings(expression).optional().describe('Such as {"x": "2"}'),
    digits: z.int().min(1).max(LIMITS.digits).optional().describe("15 unless given"),
  },
  canRunLong: true,
  takesObjects: true,
  reads: { wantsNumbers: true },
  example: { expression: "sqrt(x) + 1/3", substitutions: { x: "8" }, digits: 30 },
  respell: ({ expression, substitutions }, { asQuestion }) => ({
    expression: asQuestion(expression, substitutions?.entries.map(([name]) => name) ?? []),
  }),
  async run({ expression, substitutions = new Map(), digits = 15 }) {
    const { evaluate } = await import("../../checking/evaluate.ts");
    return evaluate(expression, substitutions, digits);
  },
  replies: () => import("../../replies/evaluation.ts"),
});
