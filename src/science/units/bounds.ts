// What the dimension alone says about a value being possible.

import { formatNumber } from "../../present/numbers.ts";
import { constantNamed } from "../knowledge/constants.ts";
import { type Check, caution } from "../report.ts";
import { dimensionFrom, sameDimension } from "./dimension.ts";
import type { Quantity } from "./quantity.ts";

const SPEED = dimensionFrom({ m: 1, s: -1 });

/** Only a warning, because a phase velocity may exceed that of light. */
export function physicalBounds(quantities: readonly Quantity[]): Check[] {
  const speeds = quantities.filter(({ dimension }) => sameDimension(dimension, SPEED));
  if (speeds.length === 0) return [];

  const fastest = Math.max(...speeds.map(({ value }) => Math.abs(value)));
  const fraction = fastest / constantNamed("speed of light").value;
  const detail = `the speed is ${formatNumber(fraction, 5)} times that of light`;
  return [caution("physical bounds", fraction <= 1 + 1e-9, detail)];
}
