// Ranking by words. BM25 orders the passages, but always has a winner; so a passage also has to
// cover enough of the query, where a rare word counts for more than a common one.
import MiniSearch, { type SearchResult } from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { at, range, uniqueBy } from "../base/lists.ts";
import { stemOf } from "../base/words.ts";
import { bestFirst, type Hit, type Passage } from "./passage.ts";
import { contentWords, subjectOf } from "./words.ts";

const ENOUGH_COVERAGE = 0.45;
/** Several words together are no accident, and a long question has many that no answer repeats. */
const SEVERAL_WORDS = 3;
const ENOUGH_COVERAGE_BY_SEVERAL = 0.3;
const ENOUGH_COVERAGE_BY_PHRASE = 0.25;

const MOST_WORDS = 64;
const SHORTLIST = 50;
const TITLE_BOOST = 1.5;
const SHORTEST_CORRECTED = 4;
const LONG_WORD = 8;
/** A word in one passage is a slip there too, if a word one edit away is in this many. */
const COMMON = 5;
const CONTENTS_SHARE = 0.3;

interface Term {
  readonly typed: string;
  /** What it was read as. */
  readonly word: string;
  readonly matches: readonly SearchResult[];
}

interface Candidate extends Hit {
  score: number;
  coverage: number;
  words: number;
}

export class LexicalIndex {
  readonly #stems = new Map<string, string>();
  readonly #spellings = new SearchableMap<true>();

  /** A passage is its own id. */
  readonly #index = new MiniSearch<Passage>({
    fields: ["title", "text"],
    extractField: (passage, field) =>
      field === "id" ? passage : field === "text" ? passage.text : labelOf(passage),
    tokenize: contentWords,
    processTerm: (word) => this.#learn(word),
    searchOptions: { boost: { title: TITLE_BOOST }, processTerm: stemOf },
  });

  add(passages: readonly Passage[]): void {
    this.#index.addAll(passages);
  }

  remove(passages: readonly Passage[]): void {
    this.#index.removeAll(passages);
  }

  search(query: string, isWanted: (passage: Passage) => boolean) {
    const words = uniqueBy(subjectOf(query), stemOf).slice(0, MOST_WORDS);
    const terms = words.map((word) => this.#lookUp(word));
    const possible = this.#candidates(terms).filter(
      (candidate) => isRelevant(candidate, candidate.words > 1) && isWanted(candidate.passage),
    );

    const stems = terms.map(({ word }) => stemOf(word));
    const shortlist = bestFirst(possible)
      .slice(0, SHORTLIST)
      .flatMap((candidate) => {
        const phrasing = this.#phrasing(candidate, stems);
        const score =
          candidate.score * (1 + phrasing) * (isContents(candidate) ? CONTENTS_SHARE : 1);
        return isRelevant(candidate, phrasing > 0) ? [{ ...candidate, score }] : [];
      });

    const [best] = bestFirst(shortlist);
    const scale = best ? best.coverage / best.score : 0;
    const hits: Hit[] = shortlist.map(({ passage, score }) => ({ passage, score: score * scale }));
    return { hits, warnings: best ? terms.flatMap(warningsOn) : [] };
  }

  #learn(word: string): string {
    const known = this.#stems.get(word);
    if (known) return known;

    const stem = stemOf(word);
    this.#stems.set(word, stem);
    this.#spellings.set(word, true);
    return stem;
  }

  /** Only a word that no passage has, or one stray passage, is taken for a slip. */
  #lookUp(typed: string): Term {
    const termFor = (word: string): Term => ({ typed, word, matches: this.#index.search(word) });
    const asTyped = termFor(typed);
    if (asTyped.matches.length > 1) return asTyped;
    const isFound = asTyped.matches.length > 0;

    for (const spellings of this.#corrections(typed)) {
      const [commonest] = spellings
        .map(termFor)
        .sort((a, b) => b.matches.length - a.matches.length);
      if (!commonest || commonest.matches.length < (isFound ? COMMON : 1)) continue;
      if (!isFound) return commonest;
      if (isSlipOf(commonest.word, typed))
        return { ...commonest, matches: this.#index.search(`${commonest.word} ${typed}`) };
    }
    return asTyped;
  }

  /** Known words, in order of likelihood: two letters swapped, one edit, and in a long word two. */
  *#corrections(typed: string): Generator<string[]> {
    if (typed.length < SHORTEST_CORRECTED || /\d/.test(typed)) return;
    const within = (edits: number) => [...this.#spellings.fuzzyGet(typed, edits).keys()];
    const startsAlike = (word: string) => word[0] === typed[0];

    yield range(typed.length - 1)
      .map((k) => typed.slice(0, k) + at(typed, k + 1) + at(typed, k) + typed.slice(k + 2))
      .filter((word) => this.#stems.has(word));

    if (typed.length < LONG_WORD) {
      yield within(1).filter((word) => startsAlike(word) && word.length > SHORTEST_CORRECTED);
      yield within(2).filter((word) => undoubled(word) === undoubled(typed));
    } else {
      yield within(1);
      yield within(2).filter((word) => startsAlike(word) && word.length >= LONG_WORD);
    }
  }

  #candidates(terms: readonly Term[]): Candidate[] {
    const rarity = ({ matches }: Term) =>
      Math.log(1 + this.#index.documentCount / Math.max(matches.length, 2));
    const whole = terms.reduce((sum, term) => sum + rarity(term), 0);
    const candidates = new Map<Passage, Candidate>();

    for (const term of terms) {
      const share = rarity(term) / whole;
      for (const { id: passage, score } of term.matches) {
        const candidate = candidates.get(passage) ?? { passage, score: 0, coverage: 0, words: 0 };
        candidate.score += score;
        candidate.coverage += share;
        candidate.words += 1;
        candidates.set(passage, candidate);
      }
    }
    for (const candidate of candidates.values()) candidate.score *= candidate.coverage;
    return [...candidates.values()];
  }

  /** The share of the query's neighbouring words that are neighbours in the passage too. */
  #phrasing({ passage }: Hit, stems: readonly string[]): number {
    if (stems.length < 2) return 0;
    const words = contentWords(`${passage.title} ${passage.text}`);
    const text = ` ${words.map((word) => this.#learn(word)).join(" ")} `;
    const pairs = stems.slice(1).map((stem, k) => ` ${at(stems, k)} ${stem} `);
    return pairs.filter((pair) => text.includes(pair)).length / pairs.length;
  }
}

/** Real words differ by a changed letter, as "mass" and "mast" do; slips swap, double or drop one. */
function isSlipOf(word: string, typed: string): boolean {
  const letters = (text: string) => [...undoubled(text)].sort().join("");
  const isDropped = word.length >= LONG_WORD && word.length === typed.length + 1;
  return word[0] === typed[0] && (letters(word) === letters(typed) || isDropped);
}

/** A table of contents or an index: most lines are a title and a page number. */
function isContents({ passage }: Hit): boolean {
  const lines = passage.text.split("\n").filter((line) => line.trim());
  const entries = lines.filter((line) => /\p{L}{3}[ .·…]+\d{1,4}$|\]\(#[^)]*\)$/u.test(line));
  return entries.length >= 3 && entries.length > 0.6 * lines.length;
}

/** So that doubling the wrong letter is one slip. */
function undoubled(word: string): string {
  return word.replace(/(.)\1/g, "$1");
}

/** A file's name often says what it is about. */
function labelOf({ source, title }: Passage): string {
  return `${source.replace(/^.*\/|\.\w+$/g, "")} ${title}`;
}

function isRelevant({ coverage, words }: Candidate, hasPhrase: boolean): boolean {
  if (hasPhrase && coverage >= ENOUGH_COVERAGE_BY_PHRASE) return true;
  return coverage >= (words >= SEVERAL_WORDS ? ENOUGH_COVERAGE_BY_SEVERAL : ENOUGH_COVERAGE);
}

function warningsOn({ typed, word, matches }: Term): string[] {
  if (matches.length === 0) return [`absent-word: no passage has "${typed}"`];
  return typed === word ? [] : [`respelled: "${typed}" was read as "${word}"`];
}
