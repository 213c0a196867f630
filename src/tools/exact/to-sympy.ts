import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const toSympy = defineTool({
  name: "am_to_sympy",
  description:
    "A runnable SymPy program for an expression, with exact numbers and safe names. Call in place of translating to Python yourself.",
  arguments: { expression },
  takesObjects: true,
  example: { expression: "lambda*cbrt(x) + 1/3" },
  async run({ expression }) {
    const { printSympy } = await import("../../syntax/print-sympy.ts");
    return { status: "solved", sympy: printSympy(expression) };
  },
});
