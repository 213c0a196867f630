import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const classify = defineTool({
  name: "am_classify",
  description:
    "Call to guess which field an unfamiliar formula comes from, and which known law or form it " +
    "is, whatever its variables are called. A guess, not a check.",
  arguments: { expression },
  takesObjects: true,
  example: { expression: "1/sqrt(1 - v^2/c^2)" },

  async run({ expression }) {
    const { classify } = await import("../../science/classify/classify.ts");
    return { status: "solved", ...classify(expression) };
  },
});
