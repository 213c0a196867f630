import { z } from "zod";
import { hasObjects } from "../../expr/operations.ts";
import { defineTool } from "../define.ts";
import { domain, expression, variable } from "../fields.ts";
import { discreteSolutions } from "./discrete.ts";

export const solve = defineTool({
  name: "am_solve",
  description:
    "Solve equations and inequalities for one unknown, or rearrange a formula; also congruences and recurrences. Every root is put back, and `complete` says whether there are no others. Call instead of solving by hand, where roots get lost or invented. For several unknowns use am_solve_system.",
  arguments: {
    constraints: z
      .array(expression)
      .min(1)
      .describe('All hold at once, such as ["x^2 = 9", "x > 0"]'),
    variable,
    domain: domain.describe("Complex for polynomial equations alone, else real"),
  },
  canRunLong: true,
  takesObjects: true,
  reads: { needsUnknown: true },
  example: { constraints: ["sqrt(x + 2) = x"] },
  async run(args) {
    const discrete = await discreteSolutions(
      args.constraints,
      args.variable ? [args.variable] : [],
    );
    if (discrete) return { proof: { discrete } };
    if (args.constraints.some(hasObjects)) {
      const { solveInAtoms } = await import("../../solvers/operators/unknowns.ts");
      return solveInAtoms(args.constraints, args.variable, args.domain);
    }
    const { problemOf } = await import("../../procedures/solutions/index.ts");
    const { solve } = await import("../../solvers/solve/solve.ts");
    const { note, ...proof } = await solve(problemOf(args.constraints, args.variable, args.domain));
    return { proof, note };
  },
  replies: () => import("../../replies/solutions.ts"),
});
