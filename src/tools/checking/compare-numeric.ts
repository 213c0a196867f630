import { z } from "zod";
import { tested } from "../../base/evidence.ts";
import { isRecord } from "../../base/records.ts";
import type { Comparison } from "../../procedures/analysis/index.ts";
import { type Declaration, defineTool, type Tool } from "../define.ts";
import { expression, variable } from "../fields.ts";

const SAMPLES = 1000;

const precision = z.enum(["double", "single", "half", "bfloat16"]);

const declaration = {
  name: "am_compare_numeric",
  description:
    "How good is an approximation on a range? Gives the worst error, where it is and a rigorous bound. Call instead of spot-checking, which misses spikes and poles. With precision, finds where rounding ruins code.",
  arguments: {
    reference: expression.describe("With precision, may be the approximation itself"),
    approximation: expression,
    variable,
    from: expression,
    to: expression,
    precision: precision.optional(),
    samples: z.int().min(2).max(100_000).optional().describe("For rms_error and precision"),
    plot: z.boolean().optional(),
  },
  canRunLong: true,
  example: { reference: "sin(x)", approximation: "x - x^3/6", from: "0", to: "pi/4" },
} as const satisfies Declaration;

const ROUNDING =
  "each operation was rounded, and the result compared with an enclosure of the true value";

const replies = () => import("../../replies/approximation.ts");

export const compareNumeric = defineTool({
  ...declaration,
  standIn: (given) =>
    isRecord(given) && given.precision ? withRounding(`${given.approximation}`) : undefined,

  async run(args) {
    const answer = await compareExactly(args);
    const note = `${answer.note} Rounding was ignored; give precision to include it.`.trim();
    return { ...answer, note };
  },
  replies,
});

/** Rounding depends on the order of the operations, so it needs the text as written. */
function withRounding(written: string): Tool {
  return defineTool({
    ...declaration,
    arguments: { ...declaration.arguments, reference: expression.optional(), precision },

    async run(args) {
      const { measureRounding } = await import("../../checking/rounding/measure.ts");
      const { reference = args.approximation, approximation, samples = SAMPLES } = args;
      const comparison = { ...args, reference };
      const { fields, note } = measureRounding(comparison, written, args.precision, samples);
      if (reference.key === approximation.key) {
        return { status: "solved", ...fields, evidence: tested(ROUNDING), note };
      }
      const exact = await compareExactly(comparison);
      return {
        ...exact,
        beside: { ...exact.beside, ...fields },
        note: `${exact.note} The absolute, relative and rms errors are those of exact arithmetic. ${note}`.trim(),
      };
    },
    replies: async () => {
      const { state } = await replies();
      return {
        state: (args, proof: Parameters<typeof state>[1]) =>
          state({ ...args, reference: args.reference ?? args.approximation }, proof).asTested(
            ROUNDING,
          ),
      };
    },
  });
}

async function compareExactly(
  args: Comparison & { samples?: number | undefined; plot?: boolean | undefined },
) {
  const { measureError } = await import("../../checking/approximation-error.ts");
  const answer = measureError(args, args.samples ?? SAMPLES);
  if (!args.plot) return answer;

  const { chartComparison } = await import("../../plot/comparison.ts");
  const { renderChart } = await import("../../plot/render.ts");
  const { variable, from, to } = answer.proof.absolute.claim;
  const chart = chartComparison(args.reference, args.approximation, variable, [from, to]);
  return { ...answer, picture: await renderChart(chart) };
}
