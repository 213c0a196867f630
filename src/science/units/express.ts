// From SI to the unit that was asked for, and to the units that people read.
import { at } from "../../base/lists.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { type Figures, measured, type Value } from "../report.ts";
import type { Quantity, Unit } from "./quantity.ts";

/** Factors are doubles, and a few products of them leave this many digits. */
const CONVERTED_DIGITS = 13;

/** The number that goes with `unit`. A difference of temperatures ignores the zero of a scale. */
function figureIn({ value, temperature }: Quantity, unit: Unit): number {
  if (unit.decibels) return Number((10 * Math.log10(value / unit.factor)).toFixed(11));
  if (!unit.zero || temperature === "interval") return value / unit.factor;
  // Taking the zero away cancels digits, and must not bare the noise beneath them.
  return Number(((value - unit.zero) / unit.factor).toFixed(10));
}

/** One quantity, or a list of them, as an entry of `values`. */
export function valueIn(
  quantities: readonly Quantity[],
  unit: Unit,
  name: string,
  digits = CONVERTED_DIGITS,
): Value {
  const each = (figure: (quantity: Quantity) => number): Figures =>
    quantities.length === 1 ? figure(at(quantities, 0)) : quantities.map(figure);

  const value = measured(
    each((quantity) => figureIn(quantity, unit)),
    name,
    digits,
  );
  if (quantities.every(({ uncertainty }) => uncertainty === 0)) return value;
  return {
    ...value,
    uncertainty: each(({ value: size, uncertainty }) =>
      roundToDigits(uncertainty / (unit.decibels ? (size * Math.LN10) / 10 : unit.factor), 6),
    ),
  };
}

/** The unit to name in the reply: degC, once it holds a difference, would be misread on the way back. */
export function labelFor(asked: string, unit: Unit, { temperature }: Quantity): string {
  if (temperature !== "interval" || !unit.zero) return /^(1|-|none)$/i.test(asked) ? "" : asked;
  return unit.factor === 1 ? "delta_degC" : "delta_degF";
}

function figuresText(figures: Figures, digits: number): string {
  if (typeof figures === "number") return formatNumber(figures, digits);
  return `[${figures.map((figure) => figuresText(figure, digits)).join(", ")}]`;
}

export function valueText({ value, unit, uncertainty }: Value, digits = 6): string {
  const error = uncertainty === undefined ? "" : ` ± ${figuresText(uncertainty, 2)}`;
  const isPair =
    typeof value === "number" && typeof uncertainty === "number" && value * uncertainty !== 0;
  const shown = isPair
    ? Math.max(1, Math.min(12, orderOf(value) - orderOf(uncertainty) + 2))
    : digits;
  return `${figuresText(value, shown)}${error} ${unit}`.trim();
}

function orderOf(x: number): number {
  return Math.floor(Math.log10(Math.abs(x)));
}

/** The digits for a summary: those of the roughest figure, but at least 3. A lone 1 is exact. */
export function digitsDeserved(texts: readonly string[], most: number): number {
  const figures = texts.flatMap((text) =>
    [...text.matchAll(/(?<![\w.^]|\^\(?-|\de[-+])\d*\.?\d+/g)].map(([figure]) => figure),
  );
  const counts = figures
    .filter((figure) => figure !== "1" && Number(figure) !== 0)
    .map((figure) => figure.replace(".", "").replace(/^0+/, "").length);
  return Math.max(3, Math.min(most, ...counts));
}

type Ladder = readonly (readonly [from: number, size: number, unit: string])[];

function prefixed(unit: string): Ladder {
  const rungs = ["p", "n", "μ", "m", "", "k", "M", "G", "T"].map((prefix, k) => {
    const size = 1000 ** (k - 4);
    return [size, size, prefix + unit] as const;
  });
  return [...rungs, [1e15, 1, unit]];
}

const ELECTRONVOLT = 1.602176634e-19;

/** For an SI unit, the one to read from each magnitude upwards. */
const LADDERS = new Map<string, Ladder>([
  ...["W", "Pa", "N", "V", "A", "ohm", "F", "H", "T", "Hz", "C"].map(
    (unit) => [unit, prefixed(unit)] as const,
  ),
  ["m", [...prefixed("m").slice(0, 6), [1.5e10, 149597870700, "au"]]],
  [
    "s",
    [
      ...prefixed("s").slice(0, 5),
      [300, 60, "min"],
      [7200, 3600, "h"],
      [172800, 86400, "days"],
      [1e8, 31557600, "years"],
    ],
  ],
  ["m/s", [[1000, 1000, "km/s"]]],
  ["rad", [[0, Math.PI / 180, "deg"]]],
  [
    "J",
    [
      [1e-23, ELECTRONVOLT, "eV"],
      [1e-15, ELECTRONVOLT * 1e3, "keV"],
      [1e-13, ELECTRONVOLT * 1e6, "MeV"],
      ...prefixed("J").slice(1),
    ],
  ],
]);

/** An SI value in the unit that suits its size: `3.854 km/s`, `258.9 days`. */
export function readable(value: number | readonly number[], si: string, digits = 4): string {
  const figures = typeof value === "number" ? [value] : value;
  const largest = Math.max(...figures.map(Math.abs));
  const [, size = 1, unit = si] = LADDERS.get(si)?.findLast(([from]) => largest >= from) ?? [];

  const isNoise = (x: number) => Math.abs(x) < largest * 1e-12;
  const scaled =
    typeof value === "number" ? value / size : value.map((x) => (isNoise(x) ? 0 : x / size));
  return valueText({ value: scaled, unit }, digits);
}
