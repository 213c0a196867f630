import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variable } from "../fields.ts";

const HIGHEST_DEGREE = 1_000;

export const series = defineTool({
  name: "am_series",
  description:
    "Expand in a Taylor, Laurent, Puiseux or asymptotic series, with exact coefficients. Call it instead of recalling or multiplying out series.",
  arguments: {
    expression,
    variable,
    degree: z.int().min(-HIGHEST_DEGREE).max(HIGHEST_DEGREE).describe("The highest power kept"),
    around: expression.optional().describe("0 unless given; may be inf"),
  },
  canRunLong: true,
  example: { expression: "tan(x)", degree: 7 },
  respell: (args, { asFunction }) => asFunction(args),
  async run({ expression, variable, degree, around }) {
    const { findSeries } = await import("../../solvers/limits/find.ts");
    return { proof: findSeries(expression, variable, degree, around) };
  },
  replies: () => import("../../replies/series.ts"),
});
