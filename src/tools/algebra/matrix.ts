import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, rows } from "../fields.ts";

export const matrix = defineTool({
  name: "am_matrix",
  description:
    "Exact and symbolic linear algebra, multiplied back as a check. Use it past 2 by 2, where hand elimination slips. A singular matrix gives `exists: false`.",
  arguments: {
    operation: z.enum([
      "determinant",
      "inverse",
      "transpose",
      "rank",
      "rref",
      "trace",
      "multiply",
      "add",
      "subtract",
      "tensor_product",
      "power",
      "nullspace",
      "solve",
      "exponential",
      "lu",
      "qr",
      "svd",
      "cholesky",
      "condition_number",
    ]),
    matrix: rows,
    matrix_b: rows.optional().describe("For solve, right sides as columns"),
    exponent: expression.optional().describe("Such as -3, 1/2 or n"),
  },
  canRunLong: true,
  reads: { wantsNumbers: true },
  example: {
    operation: "inverse",
    matrix: [
      ["a", "b"],
      ["c", "d"],
    ],
  },
  async run(question) {
    const { operate } = await import("../../solvers/matrices/operate.ts");
    return operate(question);
  },
  replies: () => import("../../replies/matrix.ts"),
});
