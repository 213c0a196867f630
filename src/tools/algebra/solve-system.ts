import { z } from "zod";
import { defineTool } from "../define.ts";
import { domain, expression, variableName } from "../fields.ts";
import { discreteSolutions } from "./discrete.ts";

export const solveSystem = defineTool({
  name: "am_solve_system",
  description:
    "Solve simultaneous equations, linear or not, exactly where possible. `complete` says that no solution is missing; by hand, some usually are. Names not in `variables` are parameters. Add `x in ZZ` for integers.",
  arguments: {
    equations: z.array(expression).min(1).describe('Such as ["x + y = 3", "x*y = 2", "x > 0"]'),
    variables: z.array(variableName).optional(),
    domain,
  },
  canRunLong: true,
  reads: { needsUnknown: true },
  example: { equations: ["x^2 + y^2 = 25", "x + y = 7"] },
  async run(args) {
    const discrete = await discreteSolutions(args.equations, args.variables);
    if (discrete) return { proof: { discrete } };
    const { systemSolutions } = await import("../../solvers/systems/methods.ts");
    const { requireNoHiddenUnknown } = await import("../../solvers/systems/unknowns.ts");
    if (!args.variables) requireNoHiddenUnknown(args.equations);
    return { proof: systemSolutions(args) };
  },
  replies: () => import("../../replies/system.ts"),
});
