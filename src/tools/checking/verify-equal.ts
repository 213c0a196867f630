import { z } from "zod";
import { isRecord } from "../../base/records.ts";
import { isOperation } from "../../expr/operations.ts";
import { defineTool } from "../define.ts";
import { assume, domain, expression } from "../fields.ts";

const mode = z.enum(["exact", "answer"]).optional();

/** Its texts are whole responses, and are not read until the answers in them are found. */
const markAnswer = defineTool({
  name: "am_verify_equal",
  description: "",
  arguments: { left: z.string(), right: z.string(), mode },
  canRunLong: true,
  example: {},
  async run({ left, right }, context) {
    const { mark } = await import("../../checking/answers/mark.ts");
    const { unitNamed } = await import("./units.ts");
    return mark(left, right, context.echo, unitNamed);
  },
});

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
    mode: mode.describe(
      "answer: mark the final answer in a response (right) against a reference (left)",
    ),
  },
  canRunLong: true,
  takesObjects: true,
  example: { left: "sqrt(x^2)", right: "x" },
  standIn: (given) => (isRecord(given) && given.mode === "answer" ? markAnswer : undefined),
  async run({ mode: _mode, ...question }) {
    if ([question.left, question.right].some((side) => isOperation(side, "forall", "exists"))) {
      const verdict = (await import("../../checking/claims/prove.ts")).againstTruth(question);
      if (verdict) return { proof: { verdict, explanation: {} } };
    }
    const { verifyEqual } = await import("../../checking/verify.ts");
    return verifyEqual(question);
  },
  replies: () => import("../../replies/equality.ts"),
});
