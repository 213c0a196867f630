// What is asked of the caller's values, whichever equation they go into.
import { InputError } from "../../base/errors.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Fact } from "../knowledge/fact.ts";
import { type Check, caution, relativeDifference } from "../report.ts";
import { readable } from "../units/express.ts";
import type { Quantity } from "../units/quantity.ts";
import type { Range } from "./law.ts";
import { describeRange, isInRange } from "./solve.ts";

export function requireInRange(name: string, { value }: Quantity, range: Range, si: string): void {
  if (isInRange(value, range)) return;
  throw new InputError(
    `${name} is ${readable(value, si)}, but must be ${describeRange(range, si)}`,
  );
}

/** Where a difference is meant, `5 degC` is 5 K and not 278.15 K. */
export function asDifference(name: string, quantity: Quantity, assumptions: string[]): Quantity {
  if (quantity.temperature !== "point") return quantity;

  const zero = quantity.written?.zero;
  if (!zero) throw new InputError(`${name} is a difference: write it in delta_degC or K`);
  const value = Number((quantity.value - zero).toFixed(11));
  assumptions.push(`${name} is a difference of temperatures, ${formatNumber(value, 6)} K`);
  return { ...quantity, value, temperature: "interval" };
}

/** A constant that the caller typed, held against the tabulated one. Textbooks round to a percent. */
export function checkAgainst(name: string, { value }: Quantity, reference: Fact): Check {
  const off = relativeDifference(Math.abs(value), Math.abs(reference.value));
  const detail = `${name} is ${formatNumber(100 * off, 2)}% from the ${reference.name} (${reference.source})`;
  return caution("reference value", off < 0.01, detail);
}
