import { z } from "zod";
import { defineTool } from "../define.ts";
import { bindings, expression, variableName } from "../fields.ts";

/** Some clients refuse both an untyped item and a `$ref`. Higher ranks are taken all the same. */
function listsTo(rank: number): Record<string, unknown> {
  const entry = { type: "string" };
  return rank === 0 ? entry : { anyOf: [entry, { type: "array", items: listsTo(rank - 1) }] };
}

export const tensor = defineTool({
  name: "am_tensor",
  description:
    "Curvature and geodesics of a metric, checked by the Bianchi identity, or index contraction. Signs and factors go wrong by hand.",
  arguments: {
    operation: z.enum([
      "christoffel",
      "riemann",
      "ricci",
      "ricci_scalar",
      "einstein",
      "kretschmann",
      "geodesic",
      "contract",
    ]),
    metric: z
      .union([z.string(), z.array(z.array(z.string()))])
      .optional()
      .describe("Rows, a name (Kerr) or -dt^2 + a(t)^2*dx^2"),
    coordinates: z.array(variableName).optional(),
    at: bindings(expression).optional(),
    start: z
      .strictObject({ position: z.array(expression), velocity: z.array(expression) })
      .optional(),
    until: expression.optional().describe("Affine parameter, or r = 3"),
    indices: z.string().optional().describe("ij,jk->ik"),
    tensors: z.array(z.unknown().meta(listsTo(4))).optional(),
  },
  canRunLong: true,
  example: { operation: "kretschmann", metric: "Schwarzschild" },
  async run(question, context) {
    const { tensorOf } = await import("../../science/tensor/tensor.ts");
    return { proof: await tensorOf(question, context) };
  },
  replies: () => import("../../replies/tensor.ts"),
});
