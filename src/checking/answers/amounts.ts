// The words beside a number that bear on it: those that scale it, measure it, or give it a sense.
// Any other only names what is counted, and is ignored.
import { NUMBER_WORDS } from "../../base/number-words.ts";

export interface Measure {
  readonly kind: string;
  /** In the smallest of its kind, as text. */
  readonly size: string;
}

/** Each row is a kind: the spellings of a unit, and then its size. */
const MEASURES = new Map(
  Object.entries({
    length:
      "mm millimeter millimetre 10, cm centimeter centimetre 100, m meter metre 10000, km kilometer kilometre 10000000, " +
      "in inch inche 254, ft foot feet 3048, yd yard 9144, mi mile 16093440",
    mass: "mg milligram 1, g gram 1000, kg kilogram 1000000",
    weight: "oz ounce 1, lb pound 16",
    volume: "ml milliliter millilitre 1, liter litre 1000",
    time: "second sec 1, min minute 60, h hr hour 3600, day 86400, week 604800",
    calendar: "month 1, year 12",
    money: "cent 1, dollar 100",
  }).flatMap(([kind, units]) =>
    units.split(", ").flatMap((unit) => {
      const names = unit.split(" ");
      const size = names.pop() ?? "";
      return names.map((name) => [name, { kind, size }] as const);
    }),
  ),
);

/** What each does to the number before it. */
const SCALES = new Map(
  Object.entries({
    hundred: "\\cdot 100",
    thousand: "\\cdot 10^{3}",
    million: "\\cdot 10^{6}",
    billion: "\\cdot 10^{9}",
    trillion: "\\cdot 10^{12}",
    "half halves": "/2",
    "third thirds": "/3",
    "fourth fourths": "/4",
    "fifth fifths": "/5",
    "tenth tenths": "/10",
    "hundredth hundredths": "/100",
    squared: "^2",
    cubed: "^3",
  }).flatMap(([words, effect]) => words.split(" ").map((word) => [word, effect] as const)),
);

const MONTHS =
  "january february march april may june july august september october november december";

/** Two answers differ if they have different senses of one row. */
const SENSES = [
  "north, south, east, west, northeast, northwest, southeast, southwest",
  "increase profit gain more surplus, decrease loss less fewer deficit",
  "above up upward upwards, below down downward downwards",
  "clockwise, anticlockwise counterclockwise",
  "am, pm",
  MONTHS.replaceAll(" ", ", "),
].map((row) => row.split(", ").map((sense) => sense.split(" ")));

const anyOf = (words: Iterable<string>) => `(?:${[...words].join("|")})`;

const MEASURE = `${anyOf(MEASURES.keys())}s?\\b`;
const FIGURE = String.raw`\d+(?:\.\d+)?`;

/** "2 third graders" holds no fraction. */
const SCALE = `(?!(?<!\\b1 )(?:half|third|\\w+th)\\b)${anyOf(SCALES.keys())}`;

export const MONTH = anyOf(MONTHS.split(" "));
/** All that may follow a number in prose and belong to it. An "in" that goes on is no inch. */
export const TAIL =
  `(?: (?:${SCALE}|dozen)(?![-\\p{L}]))?` +
  `(?: (?!in [\\p{L}\\d])${MEASURE}(?:(?: and)? ${FIGURE} ${MEASURE})*)?` +
  `(?: ${anyOf(SENSES.flat(2))}\\b)?`;

export function measureNamed(word: string | undefined): Measure | undefined {
  return MEASURES.get(word?.toLowerCase().replace(/s?\.?$/, "") ?? "");
}

export function haveOtherSenses(left: string, right: string): boolean {
  const [ours = [], theirs = []] = [left, right].map((text) =>
    text
      .toLowerCase()
      .replace(/\b([ap])\.m\.?/g, "$1m")
      .split(/(?:\\[a-z]+|[^a-z])+/),
  );
  return SENSES.some((row) => {
    const [one, other] = [ours, theirs].map((words) =>
      row.findIndex((sense) => sense.some((word) => words.includes(word))),
    );
    return one !== -1 && other !== -1 && one !== other;
  });
}

const SPELT = new RegExp(`^(${anyOf(NUMBER_WORDS.keys())})(?:-(\\p{L}+))?(?= |$)`, "iu");
const SCALED = new RegExp(`(?<=[\\d}] *)\\b${SCALE}\\b`, "g");
const COMPOUND = new RegExp(`(${FIGURE}) *(${MEASURE})(?:(?: and)? ${FIGURE} *${MEASURE})+`, "g");

/** `twenty-one`, `7 tenths`, `12th` and `2 hours 30 minutes`, each as one figure. */
export function inFigures(text: string): string {
  return text
    .replace(SPELT, (_all, word: string, next?: string) => {
      const [value = 0, units] = [word, next ?? "zero"].map((one) =>
        NUMBER_WORDS.get(one.toLowerCase()),
      );
      return units === undefined ? `${value} ${next}` : String(value + units);
    })
    .replace(/^(\d+)(?:st|nd|rd|th)\b/, "$1")
    .replace(SCALED, (word) => SCALES.get(word) ?? word)
    .replace(COMPOUND, summed);
}

/** In the first of its units. */
function summed(compound: string, _figure: string, unit: string): string {
  const first = measureNamed(unit);
  const parts = [...compound.matchAll(/([\d.]+) *(\p{L}+)/gu)].map(([, figure, name]) => ({
    figure,
    ...measureNamed(name),
  }));
  const falls = parts
    .slice(1)
    .every(({ kind, size }) => kind === first?.kind && Number(size) < Number(first?.size));
  const total = parts.map(({ figure, size }) => `${figure} \\cdot ${size}`).join(" + ");
  return falls ? `\\frac{${total}}{${first?.size}} \\text{ ${unit}}` : compound;
}
