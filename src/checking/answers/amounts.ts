// The words beside a number that bear on it: those that scale it, measure it, or give it a sense.
// Any other only names what is counted, and is ignored.
import { NUMBER_WORDS } from "../../base/number-words.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import type { Unit, UnitReader } from "../units.ts";

const MONEY: ReadonlyMap<string, Unit> = new Map([
  ["cent", { dimension: [], factor: 1 }],
  ["dollar", { dimension: [], factor: 100 }],
]);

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
    "sixth sixths": "/6",
    "eighth eighths": "/8",
    "tenth tenths": "/10",
    "hundredth hundredths": "/100",
    squared: "^2",
    cubed: "^3",
  }).flatMap(([words, effect]) => words.split(" ").map((word) => [word, effect] as const)),
);

/** Each row lists senses that exclude one another, and each sense its words. */
const SENSES = [
  "north, south, east, west, northeast, northwest, southeast, southwest",
  "increase profit gain more surplus, decrease loss less fewer deficit",
  "above up upward upwards, below down downward downwards",
  "left, right",
  "clockwise, anticlockwise counterclockwise",
  "yes true, no false",
  "even, odd, neither",
  "converges convergent, diverges divergent",
  "increasing, decreasing",
  "rational, irrational",
  "prime, composite",
  "monday, tuesday, wednesday, thursday, friday, saturday, sunday",
].map((row) => row.split(", ").map((sense) => sense.split(" ")));

const anyOf = (words: Iterable<string>) => `(?:${[...words].join("|")})`;

/** "2 third graders" holds no fraction. */
const SCALE = `(?!(?<!\\b1[ -])(?:half|third|\\w+th)\\b)${anyOf(SCALES.keys())}`;
const GRAMMAR =
  "and|or|per|in(?= [\\p{L}\\d$])|is|are|was|were|to|of|out|for|from|at|on|by|as|so|if|the|with|when|which|that|after|but";
const NOUN = `(?!(?:${GRAMMAR})\\b)°?\\p{L}{2,}(?:/\\p{L}+)?(?:\\^\\d)?²?³?`;

/** All that may follow a number in prose and belong to it. */
export const TAIL =
  `(?: (?:${SCALE}|dozen)(?![-\\p{L}]))?(?: (?:out of|to|remainder(?: of)?) \\d+| or (?:more|less|fewer))?` +
  `(?: (?:square |cubic |degrees )?${NOUN}(?: \\d+ ${NOUN})?)?(?: per \\p{L}+)?` +
  `(?: (?:below )?(?:zero|${anyOf(SENSES.slice(0, 3).flat(2))})\\b)?`;

/** The longest opening of the words that is a unit: `km` in `km due north`. */
export function unitIn(words: string, read: UnitReader): Unit | undefined {
  const all = words.replace(/^sq\b\.?/, "square").split(" ");
  return (
    MONEY.get(`${all[0]}`.replace(/s$/, "")) ??
    all.map((_, k) => read(all.slice(0, all.length - k).join(" "))).find(Boolean)
  );
}

/** The fraction that a ratio of doubles stands for, as text. */
function asFraction(ratio: number): string {
  const { num, den } = fractionNear(ratio, 1e-13);
  return `\\frac{${num}}{${den}}`;
}

/** Undefined if they measure different things. */
export function converted(value: string, from: Unit, to: Unit): string | undefined {
  if (`${from.dimension}` !== `${to.dimension}`) return undefined;
  const shift = ((from.zero ?? 0) - (to.zero ?? 0)) / to.factor;
  if (from.factor === to.factor && shift === 0) return value;
  return `(${value}) \\cdot ${asFraction(from.factor / to.factor)} + ${asFraction(shift)}`;
}

const wordsIn = (text: string) => text.toLowerCase().split(/(?:\\[a-z]+|[^a-z])+/);

const sensesIn = (row: readonly string[][], words: readonly string[]) =>
  row.filter((sense) => sense.some((word) => words.includes(word)));

export function haveOtherSenses(left: string, right: string): boolean {
  const [ours, theirs] = [wordsIn(left), wordsIn(right)];
  return SENSES.some((row) => {
    const [[one], [other]] = [sensesIn(row, ours), sensesIn(row, theirs)];
    return one && other && one !== other;
  });
}

/** Where the reference is a word such as "even", the one word of its row that a sentence affirms. */
export function senseIn(sentence: string, reference: string): string | undefined {
  const row = SENSES.find((senses) => senses.flat().includes(reference));
  const [, said] = / (?:is|are|be) (?:an? |the )?([a-z]+)\W*$/i.exec(sentence) ?? [];
  if (!row && reference.length > 2 && !/\bnot\b|n't/.test(sentence)) return said;
  const words = wordsIn(/^\W*(?:yes|no)\b(?! \w)/i.exec(sentence)?.[0] ?? sentence);
  const [sense, other] = row ? sensesIn(row, words) : [];
  if (!sense || other || words.some((word) => /^(?:not|t|never|cannot|if)$/.test(word)))
    return undefined;
  return sense.includes(reference) ? reference : sense[0];
}

const WORD = `${anyOf([...NUMBER_WORDS.keys()].filter((word) => !/half|twice/.test(word)))}\\b`;
const SPELT = new RegExp(
  `(?<!below |the |this |no )\\b(?!hundred|thousand|.illion)${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD})*`,
  "gi",
);

function spelt(words: string): string {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const value = NUMBER_WORDS.get(word) ?? 0;
    if (value >= 1000) [total, group] = [total + group * value, 0];
    else group = value === 100 ? group * value : group + value;
  }
  return String(total + group);
}

const SPOKEN: readonly (readonly [RegExp, string])[] = [
  [/(?<![\d)] )\b(?:negative|minus) (?=\$?\d)|(?<=\bis )- (?=\d)/gi, "-"],
  [/(?<=\d) and a half\b/g, ".5"],
  [/(?<=\d) (?:over|divided by) (?=\d+\W*$)/g, "/"],
  [/(?<=\d) to the power(?: of)? (\d+)/g, "^{$1}"],
  [/(?:the )?(?:square )?(?<!cube )root (?:of )?(\d+)(?=\W*$)/g, "√$1"],
  [/(?<=\d) : (?=\d)/g, ":"],
  [/\bnoon\b/g, "12 pm"],
];

/** `one hundred twenty` and `negative five`, in figures. Beside figures, such words are only prose. */
export function inFigures(text: string): string {
  const figures = /\d/.test(text)
    ? text
    : text.replace(/\b(one|three)[ -]quarters?\b/i, "$1/four").replace(SPELT, spelt);
  return SPOKEN.reduce((done, [words, signs]) => done.replace(words, signs), figures);
}

const SCALED = new RegExp(`(?<=[\\d}] *)-?\\b${SCALE}\\b`, "g");

/** `7 tenths`, `12th`, `3 out of 4`, `5 below zero` and `5'6"`, as a formula has them. */
export function inSigns(text: string): string {
  return inFigures(text)
    .replace(/^(\d+)(?:st|nd|rd|th)\b/, "$1")
    .replace(SCALED, (word) => SCALES.get(word.replace("-", "")) ?? word)
    .replace(/^(\d+) out of (\d+)/, "$1/$2")
    .replace(/^(\d.*?) below zero/, "-$1")
    .replace(/^(\d+)' ?(\d+)(?:"|'')?$/, "$1 ft $2 in")
    .replace(/^(\d+)\^\\circ ?(\d+)'$/, "($1 + $2/60)^\\circ");
}
