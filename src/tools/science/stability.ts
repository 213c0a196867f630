import { z } from "zod";
import { defineTool } from "../define.ts";
import { bindings, expression, rows, variableName } from "../fields.ts";
import { transfer } from "./transfer.ts";

export const stability = defineTool({
  name: "am_stability",
  description:
    "Exact verdict (stable, marginal, unstable), poles, margins, or a parameter's stable range. Give one of matrix, polynomial, system, loop. Rounded poles mislead near the boundary.",
  arguments: {
    matrix: rows.optional(),
    polynomial: transfer.optional(),
    system: z.array(transfer).optional().describe("Right-hand sides"),
    variables: z.array(variableName).optional(),
    at: bindings(expression).optional().describe("Equilibrium, parameters"),
    loop: transfer.optional().describe("Open loop in s; unity feedback"),
    discrete: z.boolean().optional(),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  reads: { wantsNumbers: true },
  example: { loop: "K/(s*(s + 2)*(s + 5))" },
  respell: ({ system, variables }, { asRates }) => system && asRates(system, variables),
  async run(question) {
    const { stabilityOf } = await import("../../science/stability/stability.ts");
    return stabilityOf(question);
  },
  replies: () => import("../../replies/stability.ts"),
});
