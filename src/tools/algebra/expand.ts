import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const expand = defineTool({
  name: "am_expand",
  description:
    "Multiply out products and whole powers of sums, exactly, inside functions too. Call instead of expanding by hand, where terms and signs get lost.",
  arguments: { expression },
  example: { expression: "(x + 2)^5" },
  async run(args) {
    const { provedExpansion } = await import("../../kernel/index.ts");
    return { proof: provedExpansion(args.expression) };
  },
  replies: () => import("../../replies/expansion.ts"),
});
