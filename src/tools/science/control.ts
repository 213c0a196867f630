import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, quantity, rows } from "../fields.ts";
import { transfer } from "./transfer.ts";

export const control = defineTool({
  name: "am_control",
  description:
    "Step response with overshoot, rise and settling times; gain K (u = -Kx) by lqr (A, B, Q, R) or place (A, B, poles); discretize (system, period).",
  arguments: {
    operation: z.enum(["step", "lqr", "place", "discretize"]),
    system: transfer.optional().describe("Transfer function in s"),
    A: rows.optional(),
    B: rows.optional(),
    Q: rows.optional(),
    R: rows.optional(),
    poles: z.array(expression).optional(),
    period: quantity.optional(),
    method: z.enum(["zoh", "tustin"]).optional(),
    plot: z.boolean().optional(),
  },
  reads: { wantsNumbers: true },
  example: { operation: "step", system: "25/(s^2 + 4*s + 25)" },
  respell: ({ poles }, { asPoles }) => ({ poles: poles && asPoles(poles) }),
  async run({ operation, plot, ...given }) {
    const { control } = await import("../../science/control/control.ts");
    const { illustrated } = await import("../../science/illustrated.ts");
    return illustrated(control(operation, given, plot));
  },
});
