import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { defineTool } from "../define.ts";
import { bindings, expression, quantity } from "../fields.ts";

export const units = defineTool({
  name: "am_units",
  description:
    "Call for any unit conversion or arithmetic with units (convert), to check a formula's " +
    "dimensions (check), or for a constant or a property of a planet or material (lookup). " +
    "Do not recall factors or constants from memory.",
  arguments: {
    operation: z.enum(["convert", "check", "lookup"]),
    quantity: quantity.optional().describe('Such as "(9.81 ± 0.02 m/s^2) * 3 lb"'),
    unit: z.string().optional().describe("SI if left out"),
    equation: expression.optional(),
    units: bindings(z.string()).optional().describe('For check: {"v": "m/s", "n": "1"}'),
    name: z
      .string()
      .optional()
      .describe('Such as "electron mass", "Mars radius", "molar mass of H2SO4"'),
  },
  example: { operation: "convert", quantity: "(250 lbf*ft) * (3000 rpm)", unit: "kW" },

  respell: ({ quantity, unit }, { asConversion }, choices) =>
    quantity && asConversion(quantity, unit, choices),
  async run({ operation, quantity, unit, equation, units, name }, context) {
    const { toAnswer } = await import("../../science/report.ts");

    if (operation === "check") {
      if (!equation) throw new InputError("check takes equation and units");
      const { checkUnderAnyReading } = await import("../../science/units/consistency.ts");
      return checkUnderAnyReading(equation, units ?? new Map());
    }

    const { convert, lookUp } = await import("../../science/units/convert.ts");
    const { underEachReading } = await import("../../science/units/choices.ts");
    if (operation === "convert") {
      if (!quantity) throw new InputError("convert takes quantity and, optionally, unit");
      const { echoOf, readQuantity } = await import("../../science/units/read.ts");
      return underEachReading(() => {
        const reading = readQuantity(quantity.text);
        context.echo("quantity", echoOf(reading));
        return toAnswer(convert(reading, unit));
      });
    }

    if (!name) throw new InputError("lookup takes name and, optionally, unit");
    return underEachReading(() => {
      const report = lookUp(name, unit);
      context.echo("name", report.name);
      return toAnswer(report);
    });
  },
});
