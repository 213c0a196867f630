// Everyday units, for telling `2 hours = 120 minutes` from a slip.
import { Rational } from "../../expr/rational.ts";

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

const PREFIXED =
  /(?<=[\d\s{/~,])(?:[pnuμµmckMG]|\\mu)[\s{}]*(?:\\(?:text|mathrm)\{)?(?:[mgsLlAVWJNFHCTM]|Ω|\\Omega|Hz|Pa|mol|eV|Wh|cal)(?![A-Za-z])/;

/** Units that a result is often turned into at the last, in those of the SI. */
const SIZES: readonly (readonly [RegExp, string])[] = [
  [/eV\b/, "1.602e-19"],
  [/\batm\b/, "101325"],
  [/\bbar\b(?!\s*[{\w])/, "100000"],
  [/\bk?cal\b/, "4.184"],
  [/Wh\b/, "3600"],
  [/km\/h|kph/, "3.6"],
  [/\brpm\b/, "9.5493"],
  [/Å/, "1e-10"],
];

/** What a calculation may be multiplied by, where its figures are in units like these. */
export function scalesIn(written: string, around: string): Rational[] {
  const sizes = SIZES.flatMap(
    ([unit, size]) => (unit.test(written) && Rational.fromDecimal(size)) || [],
  );
  const powers = PREFIXED.test(around) ? [3, 6, 9, 12] : [];
  const prefixes = [...powers, ...(/\bcm\b/.test(written) ? [2, 4] : [])].map((k) =>
    Rational.of(10).pow(k),
  );
  const bothWays = (all: readonly Rational[]) => [
    Rational.ONE,
    ...all,
    ...all.map((size) => size.pow(-1)),
  ];
  return bothWays(sizes)
    .flatMap((size) => bothWays(prefixes).map((prefix) => size.mul(prefix)))
    .slice(1);
}
