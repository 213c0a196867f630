import { z } from "zod";
import { defineTool } from "../define.ts";

const text = z.string().optional();
const vector = z.array(z.string());

export const simulate = defineTool({
  name: "am_simulate",
  description:
    "Simulate, with an error estimate: heat (u_t = k u_xx + source) or wave (u_tt = k u_xx) on a length, poisson (u_xx + u_yy = source) on a rectangle, or gravitating bodies. Numbers may be bare or have units.",
  arguments: {
    operation: z.enum(["heat", "wave", "poisson", "nbody"]),
    coefficient: text.describe("k"),
    length: text,
    size: vector.length(2).optional(),
    initial: text,
    initial_velocity: text,
    source: text,
    boundary: z
      .object({ left: text, right: text, bottom: text, top: text })
      .optional()
      .describe('Each a value, "insulated", or an equation in u and u_x (u_y)'),
    at: z.object({ x: text, y: text, t: text }).optional(),
    bodies: z
      .array(z.object({ mass: z.string(), position: vector, velocity: vector }))
      .min(1)
      .max(200)
      .optional(),
    time: text,
    G: text,
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  example: {
    operation: "heat",
    coefficient: "1",
    length: "1",
    initial: "sin(pi*x)",
    boundary: { left: "0", right: "insulated" },
    at: { x: "0.5", t: "0.1" },
  },

  async run(given, context) {
    const { runSimulation } = await import("../../science/simulation/simulate.ts");
    return runSimulation(given, context);
  },
});
