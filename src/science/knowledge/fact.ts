import { roundToDigits } from "../../present/numbers.ts";

/** A figure that can be looked up. */
export interface Fact {
  readonly name: string;
  /** In SI. */
  readonly value: number;
  readonly unit: string;
  /** One standard deviation, where the source gives one. */
  readonly uncertainty?: number | undefined;
  readonly source: string;
  /** The letters that it goes by. */
  readonly symbols?: readonly string[];
}

/** The line that `assumptions` gives a figure that was filled in. */
export function cite({ name, value, unit, source }: Fact): string {
  return `${name} = ${`${roundToDigits(value, 12)} ${unit}`.trim()} (${source})`;
}
