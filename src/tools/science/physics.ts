import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { defineTool } from "../define.ts";
import { bindings, expression, quantity, variableName } from "../fields.ts";

export const physics = defineTool({
  name: "am_physics",
  description:
    "Call to put quantities with units into a formula and solve for any one variable, with " +
    "dimensions checked. Give your own equation, or a law by name (it fills in its constants); " +
    "search lists laws of mechanics, circuits, fields, heat, fluids, quanta, relativity, plasmas.",
  arguments: {
    law: z.string().optional().describe('Such as "ideal_gas"'),
    equation: expression.optional(),
    given: bindings(quantity).optional().describe('{"V": "10 L", "T": "25 degC"}'),
    find: variableName.optional(),
    unit: z.string().optional().describe("Of the answer; SI if left out"),
    sweep: bindings(z.array(quantity)).optional().describe('{"T": ["0 degC", "25 degC"]}'),
    search: z.string().optional(),
  },
  reads: { physical: true },
  example: { law: "ideal_gas", given: { V: "10 L", n: "2 mol", T: "25 degC" }, find: "p" },

  async run({ law, equation, given = new Map(), sweep, find, unit, search }, context) {
    if ([law, equation, search].filter((choice) => choice !== undefined).length !== 1) {
      throw new InputError("give one of law, equation and search");
    }
    if (search !== undefined) {
      const { listLaws } = await import("../../science/physics/search.ts");
      return { status: "solved", laws: listLaws(search) };
    }

    const { runCall } = await import("../../science/physics/run-call.ts");
    const call = { given, sweep, unit, echo: context.echo };

    if (equation) {
      const { poseEquation } = await import("../../science/physics/pose-equation.ts");
      return runCall({ ...call, pose: (known) => poseEquation(equation, known, find, unit) });
    }

    const { poseLaw } = await import("../../science/physics/pose-law.ts");
    return runCall({
      ...call,
      pose(known) {
        const posed = poseLaw(law ?? "", known, find);
        context.echo("law", `${posed.law.name}: ${posed.law.equation}`);
        return posed.problem;
      },
    });
  },
});
