import { z } from "zod";
import { defineTool } from "../define.ts";
import { bindings, expression, variableName } from "../fields.ts";

export const ode = defineTool({
  name: "am_ode",
  description:
    "Solve ordinary differential equations, stiff or not, from initial or boundary conditions: values with an error estimate, and a checked closed form if one is found. Never step or guess a solution yourself.",
  arguments: {
    equations: z.array(z.string()).min(1).describe(`Such as ["x'' + k*x = 0"]`),
    variable: variableName.optional().describe("Default t"),
    conditions: z.array(z.string()).optional().describe(`Such as ["x(0) = 1", "x'(0) = 0"]`),
    parameters: bindings(expression).optional(),
    at: z.array(expression).max(1000).optional().describe("Points to report"),
    until: expression.optional().describe("Stop at this event: x = 0"),
    guess: z.array(expression).optional().describe("Boundary problems: one for each unknown"),
    tolerance: z.number().positive().optional(),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  example: { equations: ["x'' + x = 0"], conditions: ["x(0) = 1", "x'(0) = 0"], at: ["2"] },

  async run({ equations, conditions = [], variable, parameters, ...wanted }, context) {
    const { readNotation } = await import("../../science/ode/notation.ts");
    const { questionOf } = await import("../../procedures/ode/index.ts");
    const { problemOf } = await import("../../solvers/ode/problem.ts");
    const { answerProblem } = await import("../../science/ode/solve.ts");
    const { illustrated } = await import("../../science/illustrated.ts");

    const notated = await readNotation({ equations, conditions }, variable, context.parse);
    context.echo("equations", notated.equations);
    if (conditions.length > 0) context.echo("conditions", notated.conditions);

    const question = questionOf(notated, parameters ?? new Map());
    context.echo("variable", question.variable);
    const found = answerProblem(problemOf(question), { ...wanted, progress: context.progress });
    return "proof" in found ? found : illustrated(found);
  },
  replies: () => import("../../replies/ode.ts"),
});
