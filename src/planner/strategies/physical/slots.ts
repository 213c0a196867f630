// A slot is an input that a law or a tool declares. A given fills it if the dimensions agree and the
// words beside the given do not name something else.
import { sameDimension } from "../../../science/units/dimension.ts";
import { readUnit, type UnitReading } from "../../../science/units/read.ts";
import { isIn } from "../reading/measures.ts";
import type { Given } from "../reading/story.ts";
import { GRAMMAR, stem, stemsOf, vocabulary } from "../reading/words.ts";

export interface Slot {
  readonly name: string;
  readonly unit: UnitReading;
  /** What it is, in a few words. */
  readonly meaning: string;
  /** The stem of the noun of each of its names: "time", for "time of flight". */
  readonly nouns: ReadonlySet<string>;
  /** The stems of its names, and of the words that imply them. */
  readonly stems: ReadonlySet<string>;
  readonly symbols: readonly string[];
  /** Which of two states or bodies it belongs to. */
  readonly state: 1 | 2 | undefined;
}

/** The words that say the same as a word in a slot's name. */
const IMPLIED = new Map(
  Object.entries({
    initial: "initially start begin original originally",
    final: "finally reach end new become",
    length: "long",
    height: "high tall above",
    altitude: "high above height up",
    depth: "deep below beneath under down",
    thickness: "thick",
    width: "wide",
    distance: "far away",
    separation: "apart separated",
    spacing: "apart spaced separation",
    speed: "fast",
    time: "long",
    acceleration: "accelerate",
    deceleration: "decelerate brake slow",
    extension: "extend elongate lengthen",
    compression: "compress",
    expansion: "expand longer lengthen grow increase",
    deflection: "deflect sag",
    resistance: "resistor",
    capacitance: "capacitor",
    inductance: "inductor",
    voltage: "battery emf",
    weight: "weigh",
    efficiency: "efficient",
    hot: "source high",
    cold: "sink low reject exhaust surroundings ambient environment condenser",
    change: "rise raise increase difference",
    radius: "radial",
    ambient: "room surroundings",
    incidence: "incident strike hit enter",
    refraction: "refracted",
    remaining: "left",
    observed: "hear heard observer",
    emitted: "siren horn whistle",
    proper: "own aboard onboard",
  }).map(([word, others]) => [stem(word), stemsOf(others)]),
);

const isSymbol = (name: string) => /^\w{1,2}$|_/.test(name);
const squeezed = (symbol: string) => symbol.replaceAll("_", "");

function nameStems(name: string): string[] {
  const joined = name
    .replace(/half-life/, "halflife")
    .replace(/semi-major/, "semimajor")
    .replace(/delta v/, "deltav");
  return stemsOf(joined);
}

export function slotOf(name: string, unit: string, words: readonly string[]): Slot {
  const names = words.filter((word) => !isSymbol(word));
  const own = names.flatMap(nameStems).filter((word) => word === "work" || !GRAMMAR.has(word));
  const nouns = names.flatMap((one) =>
    nameStems(
      one.replace(
        / (of|in|from|between|to|at|about|along|due|done|per|over|far|added|travelled|remaining)\b.*/,
        "",
      ),
    ).slice(-1),
  );
  const [meaning = name] = words;
  return {
    name,
    unit: readUnit(unit),
    meaning,
    nouns: new Set(nouns),
    stems: new Set([...own, ...own.flatMap((word) => IMPLIED.get(word) ?? [])]),
    symbols: [name, ...words.filter((word) => !word.includes(" "))].map(squeezed),
    state: /^(initial|first) /.test(meaning)
      ? 1
      : /^(final|second) (?!moment)/.test(meaning)
        ? 2
        : undefined,
  };
}

export function isImpliedBy(noun: string, word: string): boolean {
  return noun === word || (IMPLIED.get(noun)?.includes(word) ?? false);
}

/** An angle is no pure number, though it has the dimension of one. */
export function sameKind(a: UnitReading, b: UnitReading): boolean {
  const isPure = a.dimension.every((exponent) => exponent === 0);
  return sameDimension(a.dimension, b.dimension) && (!isPure || a.angle === b.angle);
}

export function hasSymbol(slot: Slot, symbol: string): boolean {
  const isPressure = symbol[0] === "P" && slot.meaning.includes("pressure");
  return slot.symbols.includes(squeezed(isPressure ? symbol.toLowerCase() : symbol));
}

export const DIFFERENCE = vocabulary("rise change difference increase decrease drop");

/** It holds by how much something changes, and not what it comes to. */
export function isChange({ meaning, stems }: Slot): boolean {
  return (
    /extension|expansion|compression|deflection|displacement|potential energy|delta v/.test(
      meaning,
    ) || [...DIFFERENCE].some((word) => stems.has(word))
  );
}

function isDifference({ unit, lead, label, symbol }: Given): boolean {
  const isNamed =
    lead !== "to" &&
    lead !== "from" &&
    lead !== "at" &&
    label.slice(0, 3).some((word) => DIFFERENCE.has(word));
  return Boolean(unit.interval) || lead === "by" || symbol === "dT" || isNamed;
}

export interface Setting {
  /** The other slots of the same law. */
  readonly others: readonly Slot[];
  /** Whether a word names some quantity of this slot's kind, here or in any other law. */
  isRole(word: string): boolean;
}

/** How strongly the words say that the given belongs in the slot; nothing if it cannot. */
export function affinity(
  given: Given,
  slot: Slot,
  { others, isRole }: Setting,
): number | undefined {
  if (!sameKind(given.unit, slot.unit)) return undefined;
  const isTemperature = slot.unit.dimension.every((exponent, k) => exponent === (k === 4 ? 1 : 0));
  if (isTemperature && isDifference(given) !== Boolean(slot.unit.interval)) return undefined;
  if (given.lead === "by" && (slot.state || (isIn("m/s", given) && !isChange(slot))))
    return undefined;
  if (given.lead === "to" && isIn("m", given) && isChange(slot)) return undefined;

  const rivals = others.filter((other) => sameKind(other.unit, slot.unit));
  const { symbol, label, lead } = given;
  if (symbol && hasSymbol(slot, symbol)) return 3;
  if (symbol && rivals.some((rival) => hasSymbol(rival, symbol))) return undefined;

  const isOwn = (word: string) => slot.stems.has(word);
  const isRivals = (word: string) => rivals.some((rival) => rival.stems.has(word));
  const isShared = (word: string) =>
    isOwn(word) && rivals.length > 0 && rivals.every((rival) => rival.stems.has(word));
  const telling = label.find(
    (word) => !isShared(word) && (isOwn(word) || isRivals(word) || isRole(word)),
  );
  if (telling && !isOwn(telling)) return undefined;

  const isKnownSymbol = symbol?.[0]?.toLowerCase() === slot.name[0]?.toLowerCase();
  if (symbol && !isKnownSymbol && !label.some(isOwn)) return undefined;

  const direction = lead === "from" ? 1 : lead === "to" ? 2 : undefined;
  if (direction && slot.state && /^(initial|final)/.test(slot.meaning) && !telling)
    return direction === slot.state ? 1 : undefined;
  return telling ? 1 + label.filter(isOwn).length / 8 : 0;
}
