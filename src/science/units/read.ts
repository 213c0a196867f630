// Reading quantities and units from a caller's text. Nothing here loads any mathematics.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { isTryingReadings, underFirstReading } from "./choices.ts";
import { dimensionFrom, isDimensionless, RATE, sameDimension } from "./dimension.ts";
import { leanByCompany, withDoubtsSettled } from "./meanings.ts";
import { describeDimension, siUnit } from "./names.ts";
import { parseSum, unknownUnit } from "./parse-quantity.ts";
import { parseUnit } from "./parse-unit.ts";
import { NO_UNIT, type Quantity, type Unit } from "./quantity.ts";
import { MEASURES } from "./table.ts";
import { Cursor } from "./tokens.ts";

/** What is noticed in reading any text. */
interface Remarks {
  readonly warnings: readonly string[];
  /** Warnings for a caller that follows this reading alone. */
  readonly doubts: readonly string[];
  /** What the units in it measure, in words. */
  readonly measures: ReadonlySet<string>;
}

export interface Reading extends Remarks {
  readonly text: string;
  /** One for a scalar. All have the same dimension. */
  readonly components: readonly Quantity[];
  /** The SI unit that suits what was written: a torque is in N*m, not in J. */
  readonly si: string;
}

/** A quantity as JSON may hold it: text, a bare number, or a list of either. */
export type Written = string | number | readonly (string | number)[];

function reading<T>(text: string, read: (cursor: Cursor) => T): T {
  try {
    leanByCompany(text);
    const cursor = new Cursor(withDoubtsSettled(text));
    const result = read(cursor);
    cursor.expect("");
    return result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!isTryingReadings()) return underFirstReading(() => reading(text, read));
    throw new InputError(`cannot read "${text.slice(0, 80)}": ${error.message}`);
  }
}

function remarksAt({ warnings, doubts, measures }: Cursor): Remarks {
  return { warnings: [...warnings], doubts: [...doubts], measures };
}

/** These keep their own unit, where the dimension alone would lose their kind. */
const SPECIAL_KINDS = MEASURES.filter(({ name }) => /dose|^activity|\w power/.test(name));

function suitableUnit({ dimension, angle, temperature }: Quantity, measures: Set<string>): string {
  const unit = siUnit(dimension, angle);
  const [kind, other] = SPECIAL_KINDS.filter(({ name }) => measures.has(name));
  if (
    kind &&
    !other &&
    !measures.has("power") &&
    sameDimension(dimensionFrom(kind.exponents), dimension)
  )
    return kind.si;
  const isMechanical = measures.has("force") || measures.has("torque");
  if (unit === "J" && isMechanical && !measures.has("energy") && angle === 0) return "N*m";
  if (unit === "1/s" && measures.has("frequency")) return "Hz";
  return temperature === "interval" ? "delta_K" : unit;
}

export function readQuantity(written: Written): Reading {
  const text = typeof written === "object" ? `[${written.join(", ")}]` : String(written);

  return reading(text, (cursor) => {
    const components = parseSum(cursor);
    const first = at(components, 0);

    for (const { value, uncertainty, dimension, temperature, gauge } of components) {
      if (!Number.isFinite(value + uncertainty)) throw new InputError("it has no finite value");
      if (!sameDimension(dimension, first.dimension)) {
        throw new InputError("the components of a vector must have the same dimension");
      }
      if (gauge && value < 0) throw new InputError("it is below vacuum");
      if (temperature === "point" && value < -1e-12) {
        throw new InputError("it is below absolute zero");
      }
    }
    if (cursor.measures.has("angular speed") && /(?<![a-z])pi\b|π/.test(text)) {
      cursor.warnings.add("hertz-radian: rpm holds its 2*pi already; use 1/min to count turns");
    }
    return { text, components, si: suitableUnit(first, cursor.measures), ...remarksAt(cursor) };
  });
}

export interface UnitReading extends Unit, Remarks {}

/** Such as `L/100 km` and `MPa*sqrt(m)`. */
const WITH_ARITHMETIC = /^[\p{L}\s*]+(\/\s*\(?10+\s*\p{L}+\)?|(sqrt|√)\(\p{L}+\))\s*$/u;

function unitFromQuantity(text: string): UnitReading {
  const { components, warnings, doubts, measures } = readQuantity(`1 ${text}`);
  const { value, dimension, angle } = at(components, 0);
  return { factor: value, dimension, angle, warnings, doubts, measures };
}

/** A unit alone. `1`, `-` and the empty text are the unit of a pure number. */
export function readUnit(text: string): UnitReading {
  if (/^\s*(1|-|none)?\s*$/i.test(text))
    return { ...NO_UNIT, warnings: [], doubts: [], measures: new Set() };
  if (WITH_ARITHMETIC.test(text)) return unitFromQuantity(text);

  return reading(text, (cursor) => {
    const unit = parseUnit(cursor);
    if (unit && cursor.peek().kind === "end") return { ...unit, ...remarksAt(cursor) };

    while (cursor.take("*", "/", "·", "(") || parseUnit(cursor));
    const { kind, text: name } = cursor.peek();
    throw kind === "name" ? unknownUnit(name) : new InputError("it is not a unit");
  });
}

/** Why a quantity cannot stand where `unit` is wanted, if it cannot. */
export function mismatch(name: string, quantity: Quantity, unit: Unit): string | undefined {
  if (sameDimension(quantity.dimension, unit.dimension)) return undefined;

  const wanted = describeDimension(unit.dimension);
  if (isDimensionless(quantity.dimension) && !quantity.written) {
    return `${name} is a bare number, and needs a unit of ${wanted}`;
  }
  return `${name} is ${describeDimension(quantity.dimension)}, where ${wanted} is needed`;
}

/**
 * Hz and rad/s are both 1/s, yet a cycle is 2π rad. Between a rate written in one and a unit that is
 * the other, this is the factor, with the warning that goes with it.
 */
export function cycleFactor(from: Unit | undefined, to: Unit): [factor: number, warning?: string] {
  if (!from || !sameDimension(to.dimension, RATE)) return [1];

  const warning = "hertz-radian: Hz counts cycles, and one cycle was taken as 2*pi rad, not 1 rad";
  // A machine's 1/min counts turns.
  const isPerMinute = (unit: Unit) => unit.angle === 0 && Math.abs(unit.factor * 60 - 1) < 1e-12;
  if ((from.cycles || isPerMinute(from)) && to.angle === 1) return [2 * Math.PI, warning];
  if (from.angle === 1 && (to.cycles || isPerMinute(to))) return [1 / (2 * Math.PI), warning];
  return [1];
}

/** The values in SI of a quantity that must fit `unit`. */
export function readInSi(name: string, written: Written, unit: string) {
  const { components, si, warnings, doubts } = readQuantity(written);
  const fault = mismatch(name, at(components, 0), readUnit(unit));
  if (fault) throw new InputError(fault);
  return {
    components,
    si,
    warnings: [...warnings, ...doubts],
    values: components.map(({ value }) => value),
  };
}

/** `9.81 ± 0.02 m/s^2`, in SI: how a quantity was understood. It reads back to the same. */
export function echoOf({ components, si }: Pick<Reading, "components" | "si">): string {
  const figure = (x: number) => String(roundToDigits(x, 14));
  const figures = components.map(({ value, uncertainty }) =>
    uncertainty ? `${figure(value)} ± ${figure(uncertainty)}` : figure(value),
  );
  return `${figures.length > 1 ? `[${figures.join(", ")}]` : figures.join("")} ${si}`.trim();
}
