import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variable } from "../fields.ts";

export const compareNumeric = defineTool({
  name: "am_compare_numeric",
  description:
    "How good is an approximation on a range? Gives the worst error, where it is and a rigorous bound. Call instead of spot-checking, which misses spikes and poles.",
  arguments: {
    reference: expression,
    approximation: expression,
    variable,
    from: expression,
    to: expression,
    samples: z.int().min(2).max(100_000).optional().describe("Only for an estimated rms_error"),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  example: { reference: "sin(x)", approximation: "x - x^3/6", from: "0", to: "pi/4" },

  async run(args) {
    const { measureError } = await import("../../checking/approximation-error.ts");
    const answer = measureError(args, args.samples ?? 1000);
    if (!args.plot) return answer;

    const { chartComparison } = await import("../../plot/comparison.ts");
    const { renderChart } = await import("../../plot/render.ts");
    const { variable, from, to } = answer.proof.absolute.claim;
    const chart = chartComparison(args.reference, args.approximation, variable, [from, to]);
    return { ...answer, picture: await renderChart(chart) };
  },
  replies: () => import("../../replies/approximation.ts"),
});
