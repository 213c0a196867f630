// A cost is the decimal that its double prints as, so 0.1 + 0.2 ties with 0.3.
import { floorDiv } from "../../expr/integers.ts";

/** The cost is digits/10^places. */
function decimalOf(cost: number): { digits: string; places: number } {
  const text = String(cost);
  const mark = text.indexOf("e");
  const mantissa = mark < 0 ? text : text.slice(0, mark);
  const exponent = mark < 0 ? 0 : Number(text.slice(mark + 1));
  const point = mantissa.indexOf(".");
  const decimals = point < 0 ? 0 : mantissa.length - point - 1;
  return { digits: mantissa.replace(".", ""), places: decimals - exponent };
}

export function decimalPlaces(cost: number): number {
  return Number.isInteger(cost) ? 0 : decimalOf(cost).places;
}

function floorInUnits(cost: number, places: number): bigint {
  const { digits, places: own } = decimalOf(cost);
  if (own <= places) return BigInt(digits + "0".repeat(places - own));
  return floorDiv(BigInt(digits), 10n ** BigInt(own - places));
}

/** Gives floor(cost·10^places) for any finite cost, remembering what it has seen. */
export function inUnits(places: number): (cost: number) => bigint {
  const known = new Map<number, bigint>();
  return (cost) => {
    const units = known.get(cost) ?? floorInUnits(cost, places);
    known.set(cost, units);
    return units;
  };
}

/** The double nearest to units/10^places. */
export function fromUnits(units: bigint, places: number): number {
  return Number(`${units}e-${places}`);
}
