// HiGHS as a proposer. It sees only numbers and names of our own making.
import loadHighs from "highs";
import { assetPath } from "../../base/assets.ts";
import { millisecondsLeft, noteOverrun } from "../../base/deadline.ts";
import type { Programme, Vector } from "../../kernel/index.ts";

export interface Proposal {
  /** Whether HiGHS takes it to be optimal, and not merely the best found in time. */
  readonly optimal: boolean;
  readonly point: readonly number[];
  /** The rows outside its basis, and their multipliers; neither for an integer programme. */
  readonly tight: readonly number[];
  readonly multipliers: readonly number[];
}

let loading: ReturnType<typeof loadHighs> | undefined;

/** Undefined if it finds no feasible point, or none that is best. */
export async function proposeOptimum(programme: Programme): Promise<Proposal | undefined> {
  if (programme.rows.length === 0) return undefined;
  loading ??= loadHighs({ locateFile: () => assetPath("highs.wasm"), print() {}, printErr() {} });
  const highs = await loading;

  try {
    const seconds = Math.min(millisecondsLeft() / 2000, 1e6);
    const { Status, Columns, Rows } = highs.solve(asLpFile(programme), {
      time_limit: seconds,
      mip_rel_gap: 0,
    });
    if (Status === "Time limit reached") noteOverrun();
    else if (Status !== "Optimal") return undefined;

    const point = programme.cost.map((_, k) => {
      const column = Columns[`x${k}`];
      return column && "Primal" in column ? column.Primal : 0;
    });
    const multipliers = Rows.map((row) => ("Dual" in row ? row.Dual : 0));
    const tight = Rows.flatMap((row, k) => ("Status" in row && row.Status !== "BS" ? k : []));
    return point.every(Number.isFinite)
      ? { optimal: Status === "Optimal", point, tight, multipliers }
      : undefined;
  } catch {
    // It throws on numbers beyond its range, and may be left unusable.
    loading = undefined;
    return undefined;
  }
}

function asLpFile({ cost, rows, integers }: Programme): string {
  const sum = (coefficients: Vector): string => {
    const terms = coefficients.flatMap((entry, k) =>
      entry.isZero ? [] : `${entry.sign < 0 ? "-" : "+"} ${entry.abs().toNumber()} x${k}`,
    );
    return terms.join("\n") || "0 x0";
  };
  return [
    "Minimize",
    `cost: ${sum(cost)}`,
    "Subject To",
    ...rows.map(
      ({ coefficients, bound }, k) => `r${k}: ${sum(coefficients)} >= ${bound.toNumber()}`,
    ),
    "Bounds",
    ...cost.map((_, k) => `x${k} free`),
    ...(integers.length > 0 ? ["General", ...integers.map((k) => `x${k}`)] : []),
    "End",
  ].join("\n");
}
