// A problem about quantities, as its givens, the words around each, and its question.
import type { UnitReading } from "../../../science/units/read.ts";
import { withIdioms } from "./idioms.ts";
import { type Measure, measureAt, unitAt, withPlainNumbers } from "./measures.ts";
import { findQuestion, type Question } from "./question.ts";
import { GRAMMAR, stem } from "./words.ts";

export interface Word {
  readonly written: string;
  readonly stem: string;
  readonly position: number;
}

export interface Given extends Measure {
  readonly position: number;
  /** The `m` of `m = 2 kg`. */
  readonly symbol: string | undefined;
  /** The word just before it, articles aside. */
  readonly lead: string;
  /** The stem of `ball`, in "a 2 m ball". */
  readonly describes: string | undefined;
  /** The stems that may say what it is, the nearest first. */
  readonly label: readonly string[];
  /** It comes from an earlier turn, and need not be used. */
  readonly isInherited?: boolean;
}

export interface Story {
  readonly text: string;
  readonly givens: readonly Given[];
  readonly words: readonly Word[];
  readonly question: Question | undefined;
  /** The unit that the answer is wanted in. */
  readonly wanted: { readonly text: string; readonly unit: UnitReading } | undefined;
}

/** The positions in an earlier turn lie this much lower, for each turn that has passed. */
export const TURN_LENGTH = 2000;

export function turnOf({ position }: { readonly position: number }): number {
  return Math.floor(position / TURN_LENGTH);
}

type Token = string | Measure;

function tokenise(text: string) {
  const tokens: Token[] = [];
  let wanted: Story["wanted"];

  for (let rest = text.trim(); rest; rest = rest.trimStart()) {
    const found = measureAt(rest);
    const [cue = ""] = /^(?:in(?:to)?(?: units of)?|how many) /i.exec(rest) ?? [];
    const unit = cue && !wanted ? unitAt(rest.slice(cue.length)) : undefined;
    const [word = ""] = /^(?:[\p{L}\d_]+(?:'\p{L}*)?|(?<=^)-(?=\p{L})|.)/su.exec(rest) ?? [];

    if (found) tokens.push(found.measure);
    else if (unit) tokens.push(...(/how/i.test(cue) ? ["how", "many"] : []));
    else if (word !== "-") tokens.push(word);
    wanted = (!found && unit) || wanted;
    rest = rest.slice(found?.length ?? (unit ? cue.length + unit.text.length : word.length));
  }
  return { tokens, wanted };
}

const BOUNDARY = /^([.,;?!]|and|but|while|if|when)$/i;
const LINK = /^(of|in|the|a|an|its|as)$/i;
const ENDS_LABEL =
  /^([()]|to|from|at|with|for|on|by|into|through|over|is|are|has|that|which|what|how|using|after|per)$/i;
const INTRODUCES = /^(of|is|=|:|\()$/;

/** The words after a measure that describe it, as in "400 km altitude" or "2 km/s of delta-v". */
function trailing(tokens: readonly Token[], position: number): number {
  let end = position + 1;
  for (; end < position + 4; end++) {
    const token = tokens[end];
    if (typeof token !== "string" || BOUNDARY.test(token) || ENDS_LABEL.test(token)) break;
    if (end > position + 1 && LINK.test(token) && token !== "the") break;
    if (/^an?$/.test(token)) break;
  }
  const isOfNext = (k: number) => typeof tokens[k] === "object";
  const next = tokens[end];
  if (isOfNext(end) || (typeof next === "string" && INTRODUCES.test(next) && isOfNext(end + 1)))
    return tokens[position + 1] === "of" && end > position + 2 ? position + 3 : position + 1;
  return end;
}

function givensIn(tokens: readonly Token[], asked: ReadonlySet<number>): Given[] {
  const givens: Given[] = [];
  let start = 0;

  for (const [position, token] of tokens.entries()) {
    if (typeof token === "string") {
      const isHeading = token === ":" && typeof tokens[position + 1] === "string";
      if (BOUNDARY.test(token) || isHeading) start = position + 1;
      continue;
    }
    const wordsBetween = (from: number, to: number) =>
      tokens
        .slice(from, to)
        .filter((one, k): one is string => typeof one === "string" && !asked.has(from + k));

    const end = trailing(tokens, position);
    const before = wordsBetween(Math.min(start, position), position).reverse();
    const after = wordsBetween(position + 1, end);
    const symbol = before[0] === "=" ? before[1] : undefined;
    const lead = before.find((word) => !/^(an?|the|about)$/i.test(word))?.toLowerCase() ?? "";

    // "radius of 3 m" names the measure more surely than whatever follows it.
    const isIntroduced = INTRODUCES.test(before[0] ?? "");
    const near = isIntroduced ? [...before, ...after] : [...after, ...before];
    const label = near.map(stem).filter((word) => /\p{L}/u.test(word) && !GRAMMAR.has(word));
    const [next] = /^(an?|the)$/i.test(before[0] ?? "")
      ? wordsBetween(position + 1, position + 2)
      : [];
    const describes = next && /^\p{L}/u.test(next) ? stem(next) : undefined;
    givens.push({ ...token, position, symbol, lead, label, describes });
    start = end;
  }
  return givens;
}

export function readStory(problem: string): Story {
  const text = withIdioms(withPlainNumbers(problem)).replace(/ +/g, " ");
  const { tokens, wanted } = tokenise(text);
  const spelled = tokens.map((token) => (typeof token === "string" ? token : "#"));
  const question = findQuestion(spelled);

  const words = spelled.flatMap((written, position) => {
    const isSymbol = spelled[position + 1] === "=" && spelled[position + 2] === "#";
    const isPunctuation = /^[#.,;:?!()=']$/.test(written) && typeof tokens[position] === "string";
    const isWord =
      typeof tokens[position] === "string" && !isPunctuation && !(isSymbol && written.length < 8);
    return isWord ? [{ written, stem: stem(written), position }] : [];
  });
  return { text, givens: givensIn(tokens, new Set(question?.positions)), words, question, wanted };
}

export function says(story: Story, stems: ReadonlySet<string>): boolean {
  return story.words.some((word) => stems.has(word.stem));
}
