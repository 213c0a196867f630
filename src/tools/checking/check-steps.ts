import { z } from "zod";
import { defineTool } from "../define.ts";
import { assume, domain } from "../fields.ts";

export const checkSteps = defineTool({
  name: "am_check_steps",
  description:
    "Checks a derivation line by line and finds the first step that broke, with a counterexample or the solutions it gained or lost. Takes a chain of expressions, or of equations, inequalities and systems. Call on your own working before you present it: squaring, cancelling and dividing go wrong unseen.",
  arguments: {
    steps: z
      .array(z.string())
      .min(1)
      .describe("The lines in order; a leading = and a = b = c are fine"),
    assume,
    domain,
  },
  canRunLong: true,
  example: { steps: ["x^2 = x", "x = 1"] },
  async run({ steps, ...setting }, context) {
    const { splitWorking } = await import("../../syntax/working.ts");
    const lines = await context.parse(splitWorking(steps));
    context.echo("steps", lines);

    const { checkSteps } = await import("../../checking/verify.ts");
    return { proof: { lines, ...checkSteps(lines, setting) } };
  },
  replies: () => import("../../replies/steps.ts"),
});
