// A text as its clauses in order, each read, and each with the words around it.
import { at } from "../../base/lists.ts";
import { blank, type Clause, clausesOf, type Span } from "../../syntax/clauses.ts";
import { type ReadEach, readClauses, type Side } from "../../syntax/sides.ts";
import { isDerived } from "./cues.ts";
import { formulasIn } from "./find.ts";
import { expanded, type Macros } from "./macros.ts";
import { sentencesIn } from "./sentences.ts";

interface Placed extends Clause {
  /** The whole text, without its code and comments. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  /** The words since the last clause that related anything. */
  readonly before: string;
  /** Whether its first side, or its last, may be only part of what was meant. */
  readonly isOpen: readonly [boolean, boolean];
  readonly isAnswer: boolean;
  /** Whether what came before it is about something else. */
  readonly opensTopic: boolean;
  /** Set if only words say that it equals the expression before. */
  readonly isImplied?: boolean;
  /** Whether a name in it may have been replaced by the matrix that it was set to. */
  readonly hasArraysPut?: boolean;
  readonly modulus: string | undefined;
}

export type Passage = Omit<Placed, "sides"> & Clause<Side>;

const MODULUS =
  /(?:\\q?quad|\\[ ,;]|\s)*(?:\\pmod|\(\s*(?:\\text\{\s*|\\b?)?mod(?:ulo)?\s*\}?|\\b?mod\b|\\text\{\s*\(?mod(?:ulo)?\s*\}?|\bmod\b)(?:\\[ ,;]|[\s{~])*([\w^{}]+?)[\s})]*$/;
const REMAINDER_WORDS =
  "(?:\\\\text\\s*\\{|\\\\q?quad|\\\\[ ,;)\\]]|[\\s,($])*(?:(?:with|and|leaving) )?(?:a )?(?:remainder|rem\\.?|[Rr](?![A-Za-z]))(?: of| is)?";
export const REMAINDER = new RegExp(`^${REMAINDER_WORDS}(?:\\\\[ ,;(]|[\\s}$:=])*(\\d+)`);
const WITH_REMAINDER = new RegExp(`(?<=^\\s*\\d+)(?=[\\s\\\\])${REMAINDER_WORDS}.*`, "s");
const ASIDE =
  /(?:\\q?quad|\\[ ,;]|\s)*(?:\(\s*\\text\{[^{}]*\}\s*\)|\\text\{\s*\([^{}]*\)\.?\s*\})/g;
const RATIO = /^\d+ ?: ?\d+$/;
const DEGREES = /\^\s*(?:\{\s*\\circ\s*\}|\\circ)|°|\\degree/g;

/** Its words are not the writer's. */
const MARKUP = /\\(?:begin|end|label|tag)\{[^{}]*\}/g;

const TOPIC =
  /\\(?:chapter|(?:sub)*section)\b|\\begin\{(?:theorem|lemma|prop|corollary|example|exercise|problem)|^(?:#+|\*\*)? ?(?:Problem|Exercise|Example|Question) \d/m;
const LONGEST_GAP = 1_500;
const NEAR = 400;
/** What a name stands for is learnt from the formulas around it, and not from a whole book. */
const LONGEST_SECTION = 300;

/** Section by section, so that a long text is read as it is checked. */
export async function* passagesOf(
  source: string,
  macros: Macros,
  readEach: ReadEach,
): AsyncGenerator<Passage[]> {
  let section: Placed[] = [];
  const read = async (): Promise<Passage[]> => {
    const arrays = arraysIn(section);
    const given = [...arrays].map(([name, value]) => ({
      text: `${name} = ${value}`,
      latex: true,
      isAssumed: true,
    }));
    const passages = await readClauses(
      section,
      (texts) => readEach([...texts, ...given]),
      (side, clause) => prepared(side, clause, macros),
    );
    return arrays.size > 0
      ? passages.map((passage) => ({ ...passage, hasArraysPut: true }))
      : passages;
  };
  for (const clause of placedIn(source)) {
    if (clause.opensTopic || section.length >= LONGEST_SECTION) {
      yield read();
      section = [];
    }
    section.push(clause);
  }
  yield read();
}

const NUMBERS = String.raw`(?:[-\d\s.,&/{}]|\\(?:\\|[dt]?frac|sqrt))+`;
const MATRIX = new RegExp(String.raw`^\\begin\{[pb]matrix\}${NUMBERS}\\end\{[pb]matrix\}$`);
const COMPONENTS = new RegExp(String.raw`^(?:\(|\\langle)(${NUMBERS})(?:\)|\\rangle)$`);
const ARRAY_NAME = /^(\\(?:vec|mathbf)\s*\{?)?[A-Za-w]\}?(?:_\d)?$/;

/** The names that are set to numbers just once, and to a matrix or a vector of them. */
function arraysIn(section: readonly Placed[]): Map<string, string> {
  const found = section.flatMap(({ sides: [name, value], signs }) => {
    const [whole, font] = (signs.join() === "=" && ARRAY_NAME.exec(`${name?.text}`)) || [];
    if (!whole || !value) return [];
    const [, components] = (font && COMPONENTS.exec(value.text)) || [];
    const array = components ? `[${components}]` : MATRIX.exec(value.text)?.[0];
    return array || /^[-\d]|^\\begin/.test(value.text) ? { whole, array } : [];
  });
  const isOnly = (name: string) => found.filter(({ whole }) => whole === name).length === 1;
  return new Map(
    found.flatMap(({ whole, array }) => (array && isOnly(whole) ? [[whole, array]] : [])),
  );
}

function* placedIn(source: string): Generator<Placed> {
  let done = 0;
  let last: { label: string | undefined; side: Span } | undefined;
  const formulas = formulasIn(source);
  const sentences = sentencesIn(source, formulas);
  const worded = new Set([...sentences.values()].flatMap((sentence) => sentence.formulas));
  for (const [place, formula] of formulas.entries()) {
    const sentence = sentences.get(formula);
    const isLabelled = /= *$/.test(source.slice(Math.max(0, formula.start - 3), formula.start));
    const around =
      source.slice(Math.max(0, formula.start - 8), formula.start) +
      source.slice(formula.end, formula.end + 8);
    const isContinued =
      /(?:^|[\n:)]) *\n *=/.test(around) &&
      /^=/.test(formulas[place + 1]?.text ?? "") &&
      /\w *[-+*/^×÷(]/.test(formula.text);
    if (!sentence && ((formula.isMentioned && !isLabelled && !isContinued) || worded.has(formula)))
      continue;
    const clauses = sentence
      ? [{ ...sentence.clause, isImplied: sentence.isImplied }]
      : clausesOf(formula, formula.latex, true).filter(({ sides }) => sides.length > 0);
    for (const [k, written] of clauses.entries()) {
      const label = labelOf(written, source);
      const isAgain =
        label && label === last?.label && goesOn(last.side, at(written.sides, 0).start, source);
      const clause = isAgain ? withoutLabel(written, label) : written;
      last = { label, side: at(clause.sides, -1) };
      const [start, end] = [
        Math.min(at(clause.sides, 0).start, at(clause.sides, -1).start),
        at(clause.sides, -1).end,
      ];
      const isAnswer = /\\boxed/.test(formula.text);
      // A name or a number that is only mentioned claims nothing.
      const opensChain =
        clauses[k + 1]?.signs.length === clauses[k + 1]?.sides.length && k + 1 < clauses.length;
      if (
        clause.signs.length === 0 &&
        !isAnswer &&
        !label &&
        !isContinued &&
        !opensChain &&
        !/[-+^/(]|\\frac|\\int|\\sqrt/.test(at(clause.sides, 0).text)
      )
        continue;

      const modulus = clause.sides.map(({ text }) => MODULUS.exec(text)?.[1]).findLast(Boolean);
      const isOpen = [
        !sentence && k === 0 && formula.isOpen[0],
        !sentence && k === clauses.length - 1 && formula.isOpen[1],
      ] as const;
      const before = source
        .slice(Math.max(done, start - NEAR), Math.max(done, start))
        .replace(MARKUP, "");
      const gap = source.slice(Math.max(done, start - LONGEST_GAP), Math.max(done, start));
      const opensTopic = done > 0 && (gap.length === LONGEST_GAP || TOPIC.test(gap));
      yield { ...clause, opensTopic, source, start, end, before, isOpen, isAnswer, modulus };
      if (clause.signs.length > 0) done = end;
    }
  }
}

/** What stands before the `=` that opens a line, if that is words, or more than a name. */
function labelOf({ sides }: Clause, source: string): string | undefined {
  const { start, end } = at(sides, 0);
  const line = source.slice(Math.max(0, start - 80), start).replace(/.*\n/s, "");
  const [, words] = /^[-*\s]*([A-Za-z][A-Za-z' ]{3,})[*\s]*=[ $]*$/.exec(line) ?? [];
  const first = source.slice(start, end);
  const isLong = sides.length > 1 && /^(?:[A-Z]{2}(?:_\S+)?|[PE] ?[([].*[)\]])$/.test(first);
  return words?.trim() ?? (isLong ? first : undefined);
}

/** Whether a sum that was left to be worked out is taken up again, with no more than a word such as "so". */
function goesOn({ text, end }: Span, start: number, source: string): boolean {
  const between = source.slice(end, start).replace(/\n.*$/, "").replace(MARKUP, "");
  return (
    /[\d)}] *(?:[-+*×÷·(]|\\(?:times|cdot|div))| \/ /.test(text) &&
    isDerived(between.replace(/^ *[a-z/]+ *$/m, ""))
  );
}

function withoutLabel(clause: Clause, label: string): Clause & { isImplied: true } {
  return at(clause.sides, 0).text === label
    ? { ...clause, sides: clause.sides.slice(1), isImplied: true }
    : { ...clause, signs: ["=", ...clause.signs], isImplied: true };
}

function prepared({ text }: Span, { sides, modulus }: Placed, macros: Macros): string {
  const isTrigonometry = sides.some((side) =>
    /sin|cos|tan|cot|sec|csc|pi|π|rad|cis|e\^/.test(side.text),
  );
  const areRatios =
    sides.every((side) => RATIO.test(side.text)) &&
    sides.some((side) => !/^\d\d?:[0-5]\d$/.test(side.text));
  if (areRatios) return text.replace(":", "/");
  const value = (modulus ? text.replace(MODULUS, "") : text)
    .replace(WITH_REMAINDER, "")
    .replace(ASIDE, (aside, place: number) =>
      /[\d}]\s*$/.test(text.slice(0, place)) && !/[_^]\{\w*\}$/.test(text.slice(0, place))
        ? " "
        : aside,
    )
    .replace(/(?<!\\)\$/g, blank);
  return expanded(isTrigonometry ? value : value.replace(DEGREES, ""), macros);
}

export function wordsAfter({ source, end }: Pick<Passage, "source" | "end">): string {
  return source.slice(end, end + NEAR).replace(MARKUP, "");
}

/** The passage with the words on either side, as far as its paragraph goes. */
export function wordsAround(passage: Passage): string {
  const { source, start, end } = passage;
  const before = source
    .slice(Math.max(0, start - NEAR), start)
    .split(/\n\s*\n(?=.*[a-z]{3})/)
    .at(-1);
  return `${before}${source.slice(start, end)}${wordsAfter(passage).split(/\n\s*\n/)[0]}`;
}
