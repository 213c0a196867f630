// From the name of a unit to its size, and from a dimension to its name.
import { type Dimension, dimensionFrom, inBaseUnits, sameDimension } from "./dimension.ts";
import { MEASURES, type Measure, PREFIXES, type UnitTraits } from "./table.ts";

export interface NamedUnit extends UnitTraits {
  readonly factor: number;
  readonly dimension: Dimension;
  readonly measure: Measure;
}

const words = (list: string) => list.split(" ").filter(Boolean);

const BY_SYMBOL = new Map<string, NamedUnit>();
const BY_NAME = new Map<string, NamedUnit>();

for (const measure of MEASURES) {
  const dimension = dimensionFrom(measure.exponents);
  for (const [factor, symbols, names, traits] of measure.units) {
    const unit = { ...traits, factor, dimension, measure };
    for (const symbol of words(symbols)) BY_SYMBOL.set(symbol, unit);
    for (const name of words(names)) BY_NAME.set(name, unit);
  }
}

const SYMBOL_PREFIXES = PREFIXES.flatMap(([power, list]) => prefixRows(power, list));
const NAME_PREFIXES = PREFIXES.flatMap(([power, , list]) => prefixRows(power, list));

function prefixRows(power: number, list: string) {
  return words(list).map((prefix) => ({ prefix, scale: Number(`1e${power}`) }));
}

function withPrefix(
  text: string,
  prefixes: typeof SYMBOL_PREFIXES,
  find: (stem: string) => NamedUnit | undefined,
): NamedUnit | undefined {
  for (const { prefix, scale } of prefixes) {
    const unit = text.startsWith(prefix) ? find(text.slice(prefix.length)) : undefined;
    if (unit?.prefixed) return { ...unit, factor: unit.factor * scale };
  }
  return undefined;
}

/** A plural may sit on any word: `light_years`, `degrees_celsius`. The `us` of `us_gallons` is none. */
function byName(name: string): NamedUnit | undefined {
  const singulars = [/(?<!^u)s(?=_|$)/, /es(?=_|$)/].map((ending) => name.replace(ending, ""));
  return [name, ...singulars].map((one) => BY_NAME.get(one)).find(Boolean);
}

/** A whole symbol or name wins over a prefixed one. */
export function findUnit(text: string): NamedUnit | undefined {
  const name = text.toLowerCase();
  return (
    BY_SYMBOL.get(text) ??
    byName(name) ??
    withPrefix(text, SYMBOL_PREFIXES, (stem) => BY_SYMBOL.get(stem)) ??
    withPrefix(name, NAME_PREFIXES, byName)
  );
}

/** What to write in place of a name that is no unit. */
export function adviceOnUnit(text: string): string {
  if (/^(dB\w*|decibels?|pH)$/.test(text))
    return "of the logarithmic scales, only dBm and dBW are units";
  if (/^mach$/i.test(text)) return "a Mach number needs the local speed of sound";

  const spellings = ["", ...SYMBOL_PREFIXES.map(({ prefix }) => prefix)]
    .flatMap((prefix) => [...BY_SYMBOL.keys()].map((symbol) => prefix + symbol))
    .filter((symbol) => symbol.toLowerCase() === text.toLowerCase() && findUnit(symbol));
  if (spellings.length === 0) return "write a symbol or a name, such as km/h or kilowatt";
  return `symbols are case-sensitive: perhaps ${[...new Set(spellings)].join(" or ")}`;
}

function measureOf(dimension: Dimension, angle: number): Measure | undefined {
  const fitting = MEASURES.filter((one) => sameDimension(dimensionFrom(one.exponents), dimension));
  return fitting.find((one) => (one.angle ?? 0) === Math.abs(angle)) ?? fitting[0];
}

/** Whether it is the dimension of a quantity that has a name. */
export function isNamed(dimension: Dimension): boolean {
  return measureOf(dimension, 0) !== undefined;
}

/** The SI unit of a dimension, by its own name where it has one. */
export function siUnit(dimension: Dimension, angle = 0): string {
  return measureOf(dimension, angle)?.si ?? inBaseUnits(dimension);
}

/** `speed (m/s)`, for a message. */
export function describeDimension(dimension: Dimension): string {
  const measure = measureOf(dimension, 0);
  if (!measure) return inBaseUnits(dimension);
  return measure.si ? `${measure.name} (${measure.si})` : measure.name;
}
