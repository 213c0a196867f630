import { z } from "zod";
import { defineTool } from "../define.ts";
import { bindings, expression, Unread, variableName } from "../fields.ts";

const MAY_HOLD_UNIT = /(?:[\d)]|pi)\s+(?:1\/)?[\p{L}°%]|\d\s*\/?(?!e[-+]?\d)[\p{L}°%]/iu;

/** Whether `2 m` has a unit depends on the rest of the call, so such text is left for the tool to read. */
const value = z
  .string()
  .transform((text) => (MAY_HOLD_UNIT.test(text) ? text : new Unread("expression", text)));

export const ode = defineTool({
  name: "am_ode",
  description:
    "Solve ordinary differential equations, stiff or not, from initial or boundary conditions: values with an error estimate, and a checked closed form if one is found. Never step or guess a solution yourself.",
  arguments: {
    equations: z.array(z.string()).min(1).describe(`Such as ["x'' + k*x = 0"]`),
    variable: variableName.optional().describe("Default t"),
    conditions: z.array(z.string()).optional().describe(`Such as ["x(0) = 1", "x'(0) = 0"]`),
    parameters: bindings(value).optional().describe("Values may have units"),
    sweep: bindings(z.array(value)).optional(),
    at: z.array(value).max(1000).optional().describe("Points to report"),
    until: value.optional().describe("Stop at this event: x = 0"),
    guess: z.array(expression).optional().describe("Boundary problems: one for each unknown"),
    tolerance: z.number().positive().optional(),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  example: { equations: ["x'' + x = 0"], conditions: ["x(0) = 1", "x'(0) = 0"], at: ["2"] },

  respell: ({ equations, conditions }, { asList }) => ({
    equations: asList(equations),
    conditions: conditions && asList(conditions),
  }),
  async run(written, context) {
    const { readCall } = await import("../../science/ode/call.ts");
    const { runCall } = await import("../../science/ode/run-call.ts");
    const { guess, tolerance, plot } = written;
    const options = { guess, tolerance, plot, progress: context.progress };
    return runCall(await readCall(written, context), options, context.echo);
  },
  replies: () => import("../../replies/ode.ts"),
});
