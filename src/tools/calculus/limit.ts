import { z } from "zod";
import { defineTool } from "../define.ts";
import { assume, expression, variable } from "../fields.ts";

const SIDES = { both: undefined, left: -1, right: 1 } as const;

export const limit = defineTool({
  name: "am_limit",
  description:
    "Find a limit exactly, each side on its own, or prove that there is none. Call it instead of trying values or L'Hopital by hand. For a sequence, assume n in ZZ.",
  arguments: {
    expression,
    variable,
    to: expression.describe("A point, inf or -inf"),
    side: z.enum(["both", "left", "right"]).optional(),
    assume,
  },
  canRunLong: true,
  example: { expression: "(1 - cos(x))/x^2", to: "0" },
  respell: (args, { asApproach }) => asApproach(args),
  async run({ expression, variable, to, side = "both", assume = [] }) {
    const { findLimit } = await import("../../solvers/limits/find.ts");
    return { proof: findLimit(expression, variable, { to, side: SIDES[side], assume }) };
  },
  replies: () => import("../../replies/limit.ts"),
});
