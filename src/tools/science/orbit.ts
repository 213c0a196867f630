import { z } from "zod";
import { OPERATION_NAMES } from "../../science/orbit/operations.ts";
import { defineTool } from "../define.ts";

export const orbit = defineTool({
  name: "am_orbit",
  description:
    "Call for any orbit, transfer, rocket, planet position or change of frame; results are " +
    "checked by flying them. Quantities need units; the body is Earth unless said. With no " +
    "given, the error lists what an operation takes.",
  arguments: {
    operation: z.enum(OPERATION_NAMES),
    given: z
      .record(z.string(), z.union([z.string(), z.array(z.string())]))
      .optional()
      .describe('{"from_altitude": "400 km", "to": "GEO"}, {"r": "[7000, 0, 0] km", ...}'),
    plot: z.boolean().optional(),
  },
  example: { operation: "hohmann", given: { from_altitude: "400 km", to: "GEO" } },

  async run({ operation, given = {}, plot }, context) {
    const { Inputs } = await import("../../science/orbit/inputs.ts");
    const read = () => {
      const inputs = new Inputs(operation, given);
      context.echo("given", inputs.echo);
      return inputs;
    };
    const { runOperation } = await import("../../science/orbit/orbit.ts");
    return runOperation(operation, read, plot);
  },
});
