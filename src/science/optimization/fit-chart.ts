import { at, range } from "../../base/lists.ts";
import { compile } from "../../numeric/compile.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import { type Chart, withUnit } from "../../plot/chart.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Observations } from "./observations.ts";

/** The data with the fit, above the residuals. Several inputs are summed up by the fitted value. */
export function chartFit(
  { model, left, observed, inputs, units }: Observations,
  parameters: ReadonlyMap<string, number>,
): Chart {
  const compiled = compile(model, [...parameters.keys(), ...inputs.keys()]);
  const valueAt = (point: readonly number[]) => compiled([...parameters.values(), ...point]);
  const fitted = range(observed.length).map((k) =>
    valueAt([...inputs.values()].map((column) => at(column, k))),
  );

  const unit = units.get(toText(left)) ?? "";
  const [name, x] = inputs.size === 1 ? at([...inputs], 0) : ["fitted value", fitted];
  const across = { label: withUnit(name, units.get(name) ?? unit) };
  const ends = [x.reduce((a, b) => Math.min(a, b)), x.reduce((a, b) => Math.max(a, b))] as const;
  const grid = evenlySpaced(...ends, 400);
  return {
    panels: [
      {
        x: across,
        y: { label: withUnit(toText(left), unit) },
        series: [
          { x, y: observed, label: "data", style: "points" },
          {
            x: grid,
            y: inputs.size === 1 ? grid.map((one) => valueAt([one])) : grid,
            label: "fit",
          },
        ],
      },
      {
        x: across,
        y: { label: withUnit("residual", unit) },
        series: [
          { x, y: observed.map((y, k) => y - at(fitted, k)), style: "points" },
          { x: ends, y: [0, 0], style: "dashed", color: 7 },
        ],
      },
    ],
  };
}
