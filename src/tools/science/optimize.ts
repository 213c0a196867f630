import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { defineTool } from "../define.ts";
import { bindings, condition, expression } from "../fields.ts";

export const optimize = defineTool({
  name: "am_optimize",
  description:
    "Minimize or maximize an objective under constraints (linear, integer or nonlinear), list its extrema, or fit a model to data. `global` is true only when shown.",
  arguments: {
    operation: z.enum(["minimize", "maximize", "extrema", "fit"]),
    objective: expression.optional(),
    constraints: z.array(condition).optional().describe('Such as ["x >= 0", "x in ZZ"]'),
    start: bindings(z.number()).optional(),
    model: expression.optional().describe("fit: a*exp(b*x)"),
    data: bindings(z.array(z.number())).optional().describe("fit: x, y and optionally sigma"),
  },
  canRunLong: true,
  example: {
    operation: "maximize",
    objective: "3*x + 5*y",
    constraints: ["x + 2*y <= 4", "x >= 0", "y >= 0"],
  },

  async run(question) {
    const { operation, objective, constraints = [], start, model, data } = question;
    const { toAnswer } = await import("../../science/report.ts");
    if (operation === "fit") {
      if (!model || !data || objective || constraints.length > 0)
        throw new InputError("fit takes model, data and optionally start");
      const { fit } = await import("../../science/optimization/fit.ts");
      return { ...toAnswer(fit(model, data, start)) };
    }

    if (!objective || model || data)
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
