import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

const base = z.int().min(2).max(36).optional();

export const represent = defineTool({
  name: "am_represent",
  description:
    "A number in another form, exactly: base, fixed point (Q format), IEEE 754 bits, polar or rectangular. Call in place of working out bits, hex or rounding yourself.",
  arguments: {
    operation: z.enum([
      "base",
      "fixed_point",
      "from_fixed_point",
      "ieee754",
      "polar",
      "rectangular",
    ]),
    value: z.string().optional(),
    from_base: base,
    to_base: base,
    total_bits: z.int().min(1).max(1024).default(16),
    fraction_bits: z.int().min(-1024).max(1024).optional(),
    signed: z.boolean().default(true),
    precision: z.enum(["half", "bfloat16", "single", "double"]).default("double"),
    magnitude: expression.optional(),
    phase: expression.optional().describe("Radians"),
  },
  reads: { wantsNumbers: true },
  example: { operation: "ieee754", value: "0.1", precision: "single" },
  respell: ({ operation, value, precision, phase }, { asAngle, asFloat }, choices) => ({
    phase: phase && asAngle(phase, choices),
    value: value && operation === "ieee754" ? asFloat(value, precision, choices) : value,
  }),
  async run(args, context) {
    const { convert } = await import("../../procedures/representation/index.ts");
    return { proof: await convert(args, context) };
  },
  replies: () => import("../../replies/representation.ts"),
});
