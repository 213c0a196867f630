// Everyday units, for telling `2 hours = 120 minutes` from a slip.
import { Rational } from "../../expr/rational.ts";
import { type UnitReader, unitsInPlain } from "../units.ts";

export interface Measure {
  readonly kind: string;
  /** In the first unit of its kind. Where custom differs, there are several. */
  readonly sizes: readonly Rational[];
}

/** Kinds do not mix metric and customary units, whose ratios people round freely. */
const KINDS: Readonly<Record<string, string>> = {
  time: "second sec s 1; millisecond ms 0.001; minute min 60; hour hr h 3600; day 86400; week 604800; month 2419200 2592000 2678400 2628000; year yr 31536000 31449600",
  length:
    "meter metre m 1; kilometer kilometre km 1000; centimeter centimetre cm 0.01; millimeter millimetre mm 0.001",
  "customary length": "inch inche in 1; foot feet ft 12; yard yd 36; mile mi 63360",
  mass: "gram g 1; kilogram kg 1000; milligram mg 0.001; tonne 1000000",
  "customary mass": "ounce oz 1; pound lb 16; ton 32000",
  volume: "liter litre l 1; milliliter millilitre ml 0.001",
  "customary volume": "cup 1; pint 2; quart 4; gallon gal 16",
  money: "cent penny pennie 1; nickel 5; dime 10; quarter 25; dollar euro $ 100",
  count:
    "unit 1; pair 2; dozen 12; hundred 100; thousand 1000; million 1000000; billion 1000000000",
};

const MEASURES = new Map(
  Object.entries(KINDS).flatMap(([kind, units]) =>
    units.split("; ").flatMap((unit) => {
      const words = unit.split(" ");
      const sizes = words.flatMap((word) => Rational.fromDecimal(word) ?? []);
      return words.slice(0, -sizes.length).map((word) => [word, { kind, sizes }] as const);
    }),
  ),
);

function measureOf(word: string): Measure | undefined {
  const lower = word.toLowerCase();
  return (
    MEASURES.get(lower) ?? (lower.length > 2 ? MEASURES.get(lower.replace(/s$/, "")) : undefined)
  );
}

export function isMeasure(word: string): boolean {
  return word !== "in" && measureOf(word) !== undefined;
}

/** Those that follow a number, or stand in a rate. */
export function measuresIn(text: string): Measure[] {
  const plain = text.replace(/\\(?:text|mathrm|mbox)\s*\{|\\[ ,;)]|[}~]/g, " ");
  const words = plain.matchAll(/\$(?=\d)|(?<=(?:[\d/]|\bper|\bsquare|\bcubic|\bsq) *)[A-Za-z]+/g);
  return [...new Set([...words].flatMap(([word]) => measureOf(word) ?? []))];
}

/** What a number in one unit is multiplied by, to be in the other. */
export function conversions(from: Measure, to: Measure): Rational[] {
  if (from.kind !== to.kind || from === to) return [];
  return from.sizes.flatMap((a) => to.sizes.map((b) => a.div(b)));
}

export function measuresLike({ kind }: Measure): Measure[] {
  return [...MEASURES.values()].filter((measure) => measure.kind === kind);
}

const NAME = String.raw`°?[A-Za-zμµΩÅ]+(?:\^-?\d|[²³])?`;
const UNIT = new RegExp(
  String.raw`(?<=[\d⁰¹²³⁴-⁹]\)? ?)(?!(?:as?|at|are|x)\b)${NAME}(?:[/·*]${NAME})*`,
  "g",
);
const MOST_SIZES = 4;

/**
 * What a calculation may be multiplied by, where its figures or its result are in other units than
 * the SI's: each product of their sizes. The texts come in the order of their nearness.
 */
export function scalesIn(texts: readonly string[], hasPowers: boolean, read: UnitReader): number[] {
  const names = new Set(texts.flatMap((text) => unitsInPlain(text).match(UNIT) ?? []));
  const sizes = new Set([...names].map((name) => read(name)?.factor ?? 1));
  sizes.delete(1);
  const powers = hasPowers ? [0, 1, -1, 2, -2, 3] : [0, 1, -1, 2];
  return [...sizes]
    .slice(0, MOST_SIZES)
    .reduce((scales, size) => scales.flatMap((scale) => powers.map((k) => scale * size ** k)), [1])
    .filter((scale) => Math.abs(scale - 1) > 0.01);
}
