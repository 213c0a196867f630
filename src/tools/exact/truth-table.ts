import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variableName } from "../fields.ts";

export const truthTable = defineTool({
  name: "am_truth_table",
  description:
    "Truth table of a Boolean formula (and, or, not, xor, implies, iff), and whether it is satisfiable or a tautology. To check that two conditions agree, give (A) iff (B).",
  arguments: {
    expression,
    variables: z.array(variableName).optional().describe("Column order; else alphabetical"),
  },
  example: { expression: "(p implies q) iff (not q implies not p)" },
  respell: ({ expression }, { asLogic }, choices) => ({ expression: asLogic(expression, choices) }),
  async run({ expression, variables }) {
    const { propositionsOf, truthTable } = await import("../../procedures/logic/index.ts");
    return {
      proof: truthTable(expression, variables?.length ? variables : propositionsOf(expression)),
    };
  },
  replies: () => import("../../replies/truth-table.ts"),
});
