import { z } from "zod";
import { defineTool } from "../define.ts";
import { rows } from "../fields.ts";

export const eigenvalues = defineTool({
  name: "am_eigenvalues",
  description:
    "Exact eigenvalues with multiplicities, the characteristic polynomial and checked eigenvectors. Says when a matrix is defective, which floating point hides.",
  arguments: {
    matrix: rows,
    matrix_b: rows.optional().describe("B in A*v = lambda*B*v"),
    vectors: z.boolean().optional(),
  },
  canRunLong: true,
  reads: { wantsNumbers: true },
  example: {
    matrix: [
      ["2", "1"],
      ["1", "2"],
    ],
    vectors: true,
  },
  async run(question) {
    const { eigenvaluesOf } = await import("../../solvers/matrices/eigenvalues.ts");
    return eigenvaluesOf(question);
  },
  replies: () => import("../../replies/eigenvalues.ts"),
});
