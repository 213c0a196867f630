import type { Panel } from "../../plot/chart.ts";
import type { Check, Figures } from "../report.ts";
import type { Sample } from "./samples.ts";

type Named = Readonly<Record<string, Figures | undefined>>;

/** What an operation finds. */
export interface Result {
  /** Figures in the data's `unit`. */
  readonly measures?: Named;
  readonly unit?: string;
  readonly numbers: Named;
  /** What the entries of a list of coefficients belong to. */
  readonly terms?: readonly string[];
  readonly summary: string;
  readonly checks?: readonly Check[];
  readonly assumptions: readonly string[];
  /** Drawn side by side, unless there is a `panel`. */
  readonly samples?: readonly Sample[];
  readonly panel?: Panel;
}
