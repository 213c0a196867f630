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

  async run({ reference, approximation, variable: named, from, to, samples = 1000, plot }) {
    const { chooseVariable } = await import("../../solvers/variable.ts");
    const { measureError } = await import("../../checking/approximation-error.ts");

    const variable = chooseVariable(named, reference, approximation);
    const report = measureError({ reference, approximation, variable, from, to, samples });
    const figures = report.unbounded
      ? { unbounded: true, max_absolute_error_at: report.at }
      : {
          max_absolute_error: report.largest,
          max_absolute_error_at: report.at,
          max_absolute_error_bound: report.bound,
          max_relative_error: report.relative,
          rms_error: report.rms,
        };
    const { evidence, notes } = report;
    const answer = {
      status: "solved",
      ...figures,
      evidence,
      note: notes.join(" ") || undefined,
    } as const;
    if (!plot) return answer;

    const { chartComparison } = await import("../../plot/comparison.ts");
    const { renderChart } = await import("../../plot/render.ts");
    const chart = chartComparison(reference, approximation, variable, [from, to]);
    return { ...answer, picture: await renderChart(chart) };
  },
});
