// Rules on pairs, such as "Ann cannot do X or Y". A sentence is reduced to its skeleton, there
// `RNC|C`, and must be made wholly of known forms. Every rule comes down to pairs that are forbidden.
import type { Table } from "./table.ts";

export interface Pair {
  readonly row: string;
  readonly column: string;
}

/** N is a negation, O "only", M "must" and X what is not understood. R and C are the labels. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [
    /^(not|cannot|never|neither|un(able|qualified|available|trained|willing|suit\w+)|refuses?|forbid\w*|banned|barred|prohibited|disallowed|impossible|excluded?|avoid|incompatible)$/i,
    "N",
  ],
  [/^only$/i, "O"],
  [/^(must|insists|required)$/i, "M"],
  [/^n?or$/i, "|"],
  [/^(needs?|then|both)$/i, "X"],
];

/** Of two sides A and B, of which the first is the one that is restricted. */
const FORMS: readonly (readonly [pattern: string, kind: "ban" | "only" | "must"])[] = [
  ["A(\\|?A)*NB(\\|?B)*", "ban"],
  ["NA(\\|?A)*B(\\|?B)*", "ban"],
  ["ABN", "ban"],
  ["A+OB(\\|?B)*", "only"],
  ["OB(\\|?B)*A", "only"],
  ["AMB(\\|B)*", "must"],
];

const READINGS = ["RC", "CR"].flatMap(([a = "", b = ""]) =>
  FORMS.map(([form, kind]) => ({
    pattern: new RegExp(`^${form.replaceAll("A", a).replaceAll("B", b)}`),
    kind,
    isOfRows: a === "R",
  })),
);

function labelIn(labels: readonly string[], word: string): string | undefined {
  const isSame = (label: string) =>
    label.length > 1 ? label.toLowerCase() === word.toLowerCase() : label === word;
  return labels.find(isSame);
}

function plainly(sentence: string): string[] {
  const text = sentence
    .replace(/\b(has|have|needs?) to\b/gi, "must")
    .replace(
      /\bmust (not|never|avoid)\b|\bany(thing| \w+) (but|except)\b|\bruled out\b|\boff(?:[- ]limits)?\b|\baway from\b/gi,
      "not",
    );
  return text.match(/[\p{L}\d_]+/gu) ?? [];
}

/** The pairs that a sentence forbids, and its other words. Nothing, if it is not understood. */
export function readRules(
  sentence: string,
  { rows, columns }: Table,
): { forbidden: Pair[]; words: string[] } | undefined {
  const tokens = plainly(sentence).map((word) => {
    const [row, column] = [labelIn(rows, word), labelIn(columns, word)];
    const sign = row ? "R" : column ? "C" : SIGNS.find(([pattern]) => pattern.test(word))?.[1];
    return { word: row ?? column ?? word, sign };
  });
  if (!tokens.some(({ sign }) => sign === "R" || sign === "C"))
    return { forbidden: [], words: tokens.map(({ word }) => word) };

  const pairs = rows.flatMap((row) => columns.map((column) => ({ row, column })));
  const forbidden: Pair[] = [];
  const signed = tokens.filter(({ sign }) => sign);

  while (signed.length > 0) {
    const skeleton = signed.map(({ sign }) => sign).join("");
    const reading = READINGS.find(({ pattern }) => pattern.test(skeleton));
    if (!reading) return undefined;

    const { pattern, kind, isOfRows } = reading;
    const rule = signed.splice(0, pattern.exec(skeleton)?.[0].length);
    const named = rule.map(({ word }) => word);
    const isChoice = rule.some(({ sign }) => sign === "|");

    // Where some of its side go without, "must" cannot be had by forbidding alone.
    const isSurplus = isOfRows ? rows.length > columns.length : columns.length > rows.length;
    if (kind === "must" && isChoice && isSurplus) return undefined;

    const isForbidden = ({ row, column }: Pair) => {
      const [a, b] = (isOfRows ? [row, column] : [column, row]).map((one) => named.includes(one));
      if (kind === "ban") return a && b;
      return kind === "must" && !isChoice ? a !== b : a && !b;
    };
    forbidden.push(...pairs.filter(isForbidden));
  }
  return {
    forbidden,
    words: tokens.flatMap(({ word, sign }) => (sign || /^(can|may)$/.test(word) ? [] : [word])),
  };
}
