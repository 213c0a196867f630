import { z } from "zod";
import type { Expr } from "../../expr/tree.ts";
import { defineTool } from "../define.ts";
import { assume, domain } from "../fields.ts";

export const checkSteps = defineTool({
  name: "am_check_steps",
  description:
    "Checks a derivation line by line and finds the first step that broke, with a counterexample or the solutions it gained or lost. Takes a chain of expressions, or of equations, inequalities and systems, with givens, substitutions, ⇒ and ≈. Squaring, cancelling and dividing go wrong unseen.",
  arguments: {
    steps: z
      .array(z.string())
      .min(1)
      .describe("The lines in order; a leading = and a = b = c are fine"),
    assume,
    domain,
  },
  canRunLong: true,
  takesObjects: true,
  example: { steps: ["x^2 = x", "x = 1"] },
  async run({ steps, domain }, context) {
    const { readWorking, treeOf } = await import("../../syntax/working.ts");
    const { reasonsIn } = await import("../../syntax/remarks.ts");
    const { checkSteps } = await import("../../checking/steps.ts");
    let assume: readonly Expr[] = [];
    const lines = await readWorking(steps, async (texts) => {
      const reasons = reasonsIn(steps).map((text) => ({ text }));
      const { sides, assume: assumed } = await context.readEach([...texts, ...reasons]);
      const known = sides
        .slice(texts.length)
        .flatMap((side) => (side instanceof Error ? [] : side.expr));
      if (known.length > 0) context.echo("reasons", known);
      assume = [...assumed, ...known];
      return sides.slice(0, texts.length);
    });
    context.echo("steps", lines.map(treeOf));
    return { proof: { lines, assume, ...checkSteps(lines, { assume, domain }) } };
  },
  replies: () => import("../../replies/steps.ts"),
});
