import { z } from "zod";
import { defineTool } from "../define.ts";

const column = z.union([z.array(z.number().nullable()), z.string()]);

export const statistics = defineTool({
  name: "am_statistics",
  description:
    "Describe data, test it (t, ANOVA, chi-square, Fisher, binomial), correlate or regress. Call in place of estimating a mean, a p-value or an interval. For a distribution's values use am_evaluate, as in t.ppf(0.975, 14).",
  arguments: {
    operation: z.enum([
      "describe",
      "t_test",
      "anova",
      "chi_square",
      "fisher_exact",
      "correlation",
      "proportion",
      "regression",
    ]),
    data: z
      .union([z.record(z.string(), column), z.string()])
      .optional()
      .describe("{name: numbers}, or pasted CSV, TSV or Markdown"),
    mean: z
      .union([z.number(), z.string()])
      .optional()
      .describe("t_test: the mean, or difference, to test against"),
    paired: z.boolean().optional(),
    model: z.string().optional().describe("regression: y ~ a + b"),
    successes: z.int().min(0).optional(),
    trials: z.int().min(1).optional(),
    p: z.number().gt(0).lt(1).optional().describe("proportion: the chance to test against"),
    confidence: z.number().gt(0).lt(1).default(0.95),
    alternative: z.enum(["two-sided", "less", "greater"]).default("two-sided"),
    plot: z.boolean().optional(),
  },
  example: {
    operation: "t_test",
    data: { before: [142, 138, 155, 149], after: [136, 139, 146, 141] },
    paired: true,
  },
  async run(question, context) {
    const { statistics } = await import("../../science/statistics/statistics.ts");
    return statistics(question, context.echo);
  },
});
