import { z } from "zod";
import type { Choices } from "../../syntax/meaning/choices.ts";
import type { ReadEach } from "../../syntax/sides.ts";
import { defineTool } from "../define.ts";
import { assume } from "../fields.ts";

export const checkText = defineTool({
  name: "am_check_text",
  description:
    "Checks a whole solution, answer or paper (Markdown, LaTeX or plain prose) in one call, and reports each slip in its arithmetic, algebra, calculus or equations at its line, with what it should be. Hand it your draft, unedited, before you present any working.",
  arguments: {
    text: z.string(),
    problem: z.string().optional().describe("The question, taken as given"),
    assume,
    format: z.enum(["markdown", "latex"]).optional(),
    formulas: z.boolean().optional().describe("List the place and verdict of every formula"),
  },
  canRunLong: true,
  takesObjects: true,
  example: { text: "There are 17 rows of 3 chairs: 17 × 3 = 54." },
  async run(question, context) {
    const { checkText } = await import("../../checking/text/check.ts");
    const { unitNamed: readUnit } = await import("./units.ts");
    const readWith =
      (choices: Choices): ReadEach =>
      async (texts) =>
        (await context.readEach(texts, { running: true, choices })).sides;
    return { proof: await checkText(question, { readWith, readUnit, progress: context.progress }) };
  },
  replies: () => import("../../replies/text.ts"),
});
