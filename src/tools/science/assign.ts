import { z } from "zod";
import { defineTool } from "../define.ts";

const label = z.string();

export const assign = defineTool({
  name: "am_assign",
  description:
    "Best one-to-one assignment of rows to columns (workers to jobs), proved optimal; greedy picks are often wrong. State rules in forbidden or allowed, never as large costs.",
  arguments: {
    costs: z
      .array(z.array(z.number("a cost is a number, or null to forbid the pair").nullable()))
      .describe("null forbids a pair"),
    rows: z.array(label).optional().describe("Labels; else 1, 2, ..."),
    columns: z.array(label).optional(),
    maximize: z.boolean().optional(),
    forbidden: z.array(z.strictObject({ row: label, column: label })).optional(),
    allowed: z.array(z.strictObject({ row: label, columns: z.array(label) })).optional(),
  },
  canRunLong: true,
  example: {
    costs: [
      [1, 2],
      [2, 100],
    ],
    rows: ["Ada", "Bo"],
    columns: ["drive", "load"],
  },
  async run(question, context) {
    const { readProblem } = await import("../../science/assignment/problem.ts");
    const { solveAssignment } = await import("../../science/assignment/solve.ts");

    const problem = readProblem(question);
    context.echo("costs", `${problem.rows.length} rows by ${problem.columns.length} columns`);
    if (question.forbidden) context.echo("forbidden", problem.forbidden);
    if (question.allowed) context.echo("allowed", problem.allowed);
    return { proof: solveAssignment(problem.matrix) };
  },
  replies: () => import("../../replies/assignment.ts"),
});
