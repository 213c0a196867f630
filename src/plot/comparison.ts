import { at } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import { rawDifference } from "../kernel/index.ts";
import type { Chart } from "./chart.ts";
import { chartFunctions } from "./functions.ts";

/** Two functions on common axes, and beneath them the error of the second. */
export function chartComparison(
  reference: Expr,
  approximation: Expr,
  variable: string,
  ends: readonly [from: Expr, to: Expr],
): Chart {
  const panelOf = (...exprs: Expr[]) => at(chartFunctions(exprs, variable, ends).chart.panels, 0);
  const error = panelOf(rawDifference(approximation, reference));
  return {
    panels: [
      panelOf(reference, approximation),
      {
        ...error,
        y: { ...error.y, label: "approximation − reference" },
        series: (error.series ?? []).map(({ x, y }) => ({ x, y })),
      },
    ],
  };
}
