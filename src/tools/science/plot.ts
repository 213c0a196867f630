import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { defineTool } from "../define.ts";
import { expression, variable } from "../fields.ts";

export const plot = defineTool({
  name: "am_plot",
  description:
    "Draw functions as a PNG, broken at poles and jumps; two variables give contours. Call to see a shape instead of imagining it.",
  arguments: {
    expressions: z.array(expression).min(1).max(8),
    variable,
    from: expression,
    to: expression,
    y_from: expression.optional(),
    y_to: expression.optional(),
    log_x: z.boolean().optional(),
    log_y: z.boolean().optional(),
    title: z.string().optional(),
    x_label: z.string().optional(),
    y_label: z.string().optional(),
  },
  example: { expressions: ["tan(x)", "x"], from: "-5", to: "5" },

  respell: ({ expressions }, { unlabelled }) => ({
    expressions: expressions.map((each) => (/^\w+\(/.test(each.text) ? unlabelled(each) : each)),
  }),
  async run({
    expressions,
    variable,
    from,
    to,
    y_from,
    y_to,
    log_x,
    log_y,
    title,
    x_label,
    y_label,
  }) {
    if (!y_from !== !y_to) throw new InputError("give both y_from and y_to, or neither");
    const { chartFunctions } = await import("../../plot/functions.ts");
    const { renderChart } = await import("../../plot/render.ts");

    const { chart, summary } = chartFunctions(expressions, variable, [from, to], {
      title,
      x: { label: x_label, log: log_x },
      y: { label: y_label, log: log_y, ends: y_from && y_to && [y_from, y_to] },
    });
    return { status: "solved", summary, picture: await renderChart(chart) };
  },
});
