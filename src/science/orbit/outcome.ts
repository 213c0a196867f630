import type { Chart } from "../../plot/chart.ts";
import { type Check, measured, measuredWithin, type Value } from "../report.ts";
import { norm, type Vector } from "./vector.ts";

/** What an operation adds to the assumptions and warnings that its inputs gathered. */
export interface Outcome {
  readonly values: Readonly<Record<string, Value>>;
  readonly summary: string;
  readonly checks: readonly Check[];
  readonly method: string;
  /** Made only when a picture is asked for. */
  readonly chart?: () => Chart;
  /** Whatever is not a number. */
  readonly beside?: Readonly<Record<string, unknown>>;
}

/** Enough for one answer to be the input of the next. */
const DIGITS = 10;

export function figure(value: number | readonly number[], unit = ""): Value {
  return measured(value, unit, DIGITS);
}

/** Its components are rounded to one decimal place, so that noise beside a large one shows as 0. */
export function vectorFigure(vector: Vector, unit: string, digits = DIGITS): Value {
  return measuredWithin(vector, unit, norm(vector) * 10 ** -(digits + 1));
}
