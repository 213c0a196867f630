import { z } from "zod";
import { defineTool } from "../define.ts";
import { assume, domain, expression } from "../fields.ts";

export const verifyEqual = defineTool({
  name: "am_verify_equal",
  description:
    "Proves two expressions equal, or refutes it with a counterexample. Equations and inequalities are compared by their solutions. Call it after you rearrange, simplify or recall a formula, above all when you feel sure: dropped signs, sqrt(x^2) = x and lost roots look right from the inside.",
  arguments: {
    left: expression,
    right: expression,
    assume,
    domain,
    tolerance: z.number().min(0).optional().describe("Relative; none unless given"),
  },
  canRunLong: true,
  takesObjects: true,
  example: { left: "sqrt(x^2)", right: "x" },
  async run(question) {
    const { verifyEqual } = await import("../../checking/verify.ts");
    return verifyEqual(question);
  },
  replies: () => import("../../replies/equality.ts"),
});
