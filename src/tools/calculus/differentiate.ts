import { z } from "zod";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { hasObjects } from "../../expr/operations.ts";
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
  takesObjects: true,
  example: { expression: "x^2*sin(x)" },
  respell: ({ expression, variable, variables }, { asDerivative, unlabelled }, choices) =>
    Array.isArray(expression) || variables
      ? { expression: [expression].flat().map((each) => unlabelled(each, ...(variables ?? []))) }
      : asDerivative({ expression, variable }, choices),
  async run(args) {
    const { derivativeBy } = await import("../../solvers/operators/derivatives.ts");
    const { entriesOf } = await import("../../replies/derivative.ts");
    const { rows } = entriesOf(args);
    const derive = [args.expression].flat().some(hasObjects)
      ? (await import("../../solvers/operators/unknowns.ts")).derivativeWithUnknowns
      : derivativeBy;
    try {
      return { proof: rows.map((row) => row.map(({ of, by }) => derive(of, by))) };
    } catch (error) {
      const { expression } = args;
      if (!(error instanceof Unsupported) || Array.isArray(expression)) throw error;
      // What has no value anywhere, as an integral that always diverges, has no derivative.
      const { workedOut } = await import("../../solvers/operators/resolve.ts");
      const lack = ifSupported(() => workedOut(expression));
      if (lack?.kind !== "valueless" || lack.provided.length > 0) throw error;
      return (await import("../../replies/objects.ts")).stateValueless(expression, lack);
    }
  },
  replies: () => import("../../replies/derivative.ts"),
});
