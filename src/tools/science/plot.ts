import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variable } from "../fields.ts";

export const plot = defineTool({
  name: "am_plot",
  description:
    "Draw functions of one variable as a PNG, broken at poles and jumps. Call to see a shape instead of imagining it.",
  arguments: {
    expressions: z.array(expression).min(1).max(8),
    variable,
    from: expression,
    to: expression,
  },
  example: { expressions: ["tan(x)", "x"], from: "-5", to: "5" },

  async run({ expressions, variable, from, to }) {
    const { chartFunctions } = await import("../../plot/functions.ts");
    const { renderChart } = await import("../../plot/render.ts");

    const { chart, summary } = chartFunctions(expressions, variable, [from, to]);
    return { status: "solved", summary, picture: await renderChart(chart) };
  },
});
