import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { defineTool } from "../define.ts";
import { bindings, condition, expression } from "../fields.ts";

const column = z.union([z.array(z.number().nullable()), z.string(), z.number()]);

export const optimize = defineTool({
  name: "am_optimize",
  description:
    "Minimize or maximize an objective under constraints (linear, integer or nonlinear), list its extrema, or fit a model to data. `global` is true only when shown.",
  arguments: {
    operation: z.enum(["minimize", "maximize", "extrema", "fit"]),
    objective: expression.optional(),
    constraints: z.array(condition).optional().describe('Such as ["x >= 0", "x in ZZ"]'),
    start: bindings(z.number()).optional(),
    model: z.string().optional().describe("fit: y = a*exp(b*x)"),
    data: z
      .union([z.record(z.string(), column), z.string()])
      .optional()
      .describe('fit: lists, "[1, 2] mm" or CSV; optionally sigma'),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  reads: { wantsNumbers: true },
  example: {
    operation: "maximize",
    objective: "3*x + 5*y",
    constraints: ["x + 2*y <= 4", "x >= 0", "y >= 0"],
  },

  respell: ({ objective, operation, constraints = [], model }, { asObjective }) => ({
    objective: objective && asObjective(objective, operation, constraints),
    model: model
      ?.replace(
        /^\s*(?:[fg]|(\w+)(?<!ln|log|log10|sqrt|exp))\([a-zA-Z]\)\s*=/,
        (_, name = "y") => `${name} =`,
      )
      .replace("~", "="),
  }),
  async run(question, context) {
    const { operation, objective, constraints = [], start, model, data } = question;
    const { toAnswer } = await import("../../science/report.ts");
    if (operation === "fit") {
      if (!model || !data || objective || constraints.length > 0)
        throw new InputError("fit takes model, data and optionally start");
      const { columnNames } = await import("../../science/optimization/observations.ts");
      const { answerFit } = await import("../../science/optimization/fit.ts");
      const written = at(await context.parse([model], { declared: columnNames(data) }), 0);
      context.echo("model", written);
      return { ...(await answerFit(written, data, start, question.plot)) };
    }

    if (!objective || model || data || question.plot)
      throw new InputError(`${operation} takes objective, and optionally constraints and start`);
    const { readObjective, readProblem } = await import("../../procedures/optimum/index.ts");
    if (operation === "extrema") {
      const { criticalPoints } = await import("../../procedures/optimum/index.ts");
      const { systemSolutions } = await import("../../solvers/systems/methods.ts");
      return { proof: criticalPoints(readObjective(question), systemSolutions) };
    }
    const { optimize } = await import("../../science/optimization/optimize.ts");
    const found = await optimize(readProblem(question), start);
    return "summary" in found ? { ...toAnswer(found) } : { proof: found };
  },
  replies: () => import("../../replies/optimum.ts"),
});
