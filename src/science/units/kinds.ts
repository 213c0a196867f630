// Kinds of quantity that share a dimension, and that no factor converts between.
import { at } from "../../base/lists.ts";
import { exponentsOf, isDimensionless } from "./dimension.ts";
import type { Reading, UnitReading } from "./read.ts";

const RIVALS = [
  {
    kinds: ["absorbed dose", "equivalent dose"],
    reason: "a weighting factor for the radiation joins them, such as 20 Sv/Gy",
  },
  ...["frequency", "angular speed"].map((periodic) => ({
    kinds: ["activity", periodic],
    reason: "decays are random and have no cycle; both convert to 1/s",
  })),
  ...[
    ["apparent power", "power"],
    ["reactive power", "power"],
    ["apparent power", "reactive power"],
  ].map((kinds) => ({
    kinds,
    reason: "the power factor joins them; multiply by a ratio with its units, such as 0.8 W/VA",
  })),
];

/** A candela over the square of a distance is an illuminance, by the inverse square law. */
const OVER_DISTANCE = /(cd|candelas?)\b.*\/\s*\(*\s*[\d.]/;

/** Why the quantity is not of the kind that the unit measures, if it is not. */
export function clashOfKinds(reading: Reading, unit: UnitReading): string | undefined {
  for (const { kinds, reason } of RIVALS) {
    const [from, to] = [reading, unit].map(({ measures }) =>
      kinds.filter((kind) => measures.has(kind)),
    );
    const isMixedSum = from?.length === 2 && /\s[-+]\s/.test(reading.text);
    if (isMixedSum || (from?.length === 1 && to?.length === 1 && from[0] !== to[0])) {
      return `${kinds.join(" and ")} are different kinds of quantity: ${reason}`;
    }
  }

  const { angle, dimension } = at(reading.components, 0);
  if (angle === unit.angle) return undefined;
  if (isDimensionless(dimension) && angle * unit.angle !== 0) {
    return "a plane angle and a solid angle are different kinds of quantity";
  }
  const { cd, m } = exponentsOf(dimension);
  if (!cd || (m === -2 && angle === 0 && OVER_DISTANCE.test(reading.text))) return undefined;
  return (
    "cd and cd/m^2 are per solid angle, and lm and lx are not, so they are different kinds of " +
    "quantity: multiply or divide by the solid angle of the beam, in sr"
  );
}
