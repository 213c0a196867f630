import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variable, variableName } from "../fields.ts";

export const differentiate = defineTool({
  name: "am_differentiate",
  description:
    "Exact derivatives of any order. Call it instead of chaining rules by hand, where signs and inner factors get lost. A list of expressions with `variables` gives the Jacobian (of one, its gradient), or at order 2 the Hessian.",
  arguments: {
    expression: z.union([expression, z.array(expression).min(1)]),
    variable,
    variables: z.array(variableName).min(1).optional(),
    order: z.int().min(0).max(1000).optional(),
  },
  canRunLong: true,
  example: { expression: "x^2*sin(x)" },
  async run({ expression, variable, variables, order = 1 }) {
    const { derivativeBy, derivativeMatrix } = await import(
      "../../solvers/operators/derivatives.ts"
    );
    const { chooseVariable } = await import("../../solvers/variable.ts");
    const { freeVariables } = await import("../../expr/traverse.ts");

    if (Array.isArray(expression) || variables) {
      const functions = [expression].flat();
      const names = variables ?? (variable ? [variable] : freeVariables(...functions));
      return { status: "solved", ...derivativeMatrix(functions, names, order) };
    }
    const name = chooseVariable(variable, expression);
    return { status: "solved", ...derivativeBy(expression, new Array(order).fill(name)) };
  },
});
