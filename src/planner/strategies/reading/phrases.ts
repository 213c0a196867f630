// Parsers of phrases. A parser takes a place in the tokens, and gives every place that it can
// reach from there, so a text is accepted only if some way through it reaches the end.
//
// In a phrase, words match in any inflection:
//   a, b     either phrase        a|b  a?  a*   either, optional, repeated       (a b, c)  a group
//   'a       exactly as written   ~a  !a        a comes next; a does not         CLASS  a class, or a kind of token
// Whatever is in [brackets], {braces} or <angles> is the grammar's own.
import { partition, uniqueBy } from "../../../base/lists.ts";
import { stem } from "./words.ts";

export interface Word {
  readonly written: string;
  readonly stem: string;
  /** Such as GAS or FORMULA. A phrase may ask for any token of a kind. */
  readonly kinds: readonly string[];
}

/** One attempt at one text. */
export interface Attempt {
  readonly tokens: readonly Word[];
  /** The steps that are left. An attempt that runs out of them has not seen every reading. */
  effort: number;
  furthest: number;
}

export interface Place {
  readonly attempt: Attempt;
  readonly at: number;
}

export type Parser<State> = (state: State) => State[];

/** Splits at a mark, except inside brackets of any kind. */
export function split(text: string, mark: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text.replace(/\s+/g, " ")) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (character === mark && depth === 0) parts.push("");
    else parts.push(parts.pop() + character);
  }
  return parts.flatMap((part) => part.trim() || []);
}

const keyOf = (state: Place) => JSON.stringify({ ...state, attempt: undefined });

export function distinct<State extends Place>(states: State[]): State[] {
  return states.length < 2 ? states : uniqueBy(states, keyOf);
}

function token<State extends Place>(test: (word: Word) => boolean): Parser<State> {
  return (state) => {
    const { attempt, at } = state;
    const word = attempt.tokens[at];
    if (!word || !test(word)) return [];
    attempt.furthest = Math.max(attempt.furthest, at + 1);
    return [{ ...state, at: at + 1 }];
  };
}

/** Loops, and not `flatMap`, since this is where the time goes. */
function sequence<State>(parsers: readonly Parser<State>[]): Parser<State> {
  return (start) => {
    let states = [start];
    for (const parser of parsers) {
      const onward: State[] = [];
      for (const state of states) onward.push(...parser(state));
      if (onward.length === 0) return onward;
      states = onward;
    }
    return states;
  };
}

function repeated<State extends Place>(parser: Parser<State>): Parser<State> {
  return (start) => {
    const [states, seen] = [[start], new Set<string>()];
    for (const state of states) {
      if (state.attempt.effort-- <= 0) break;
      const onward = parser(state).filter(({ at }) => at > state.at);
      states.push(...onward.filter((one) => seen.size < seen.add(keyOf(one)).size));
    }
    return states;
  };
}

/** A word has a capital at the start of a sentence, where a symbol's case is its own. */
const spelling = (written: string) => (written.length > 4 ? written.toLowerCase() : written);

function malformed(text: string): never {
  throw new Error(`"${text}" is no element of a phrase`);
}

/** Gives the parser of a phrase, in a grammar with these classes and these elements of its own. */
export function phrasesOf<State extends Place>(
  classes: Readonly<Record<string, string>>,
  ownElement: (text: string) => Parser<State> = malformed,
): (phrases: string) => Parser<State> {
  const compiled = new Map<string, Parser<State>>();

  function element(text: string): Parser<State> {
    if (/^[~!]./.test(text)) {
      const ahead = phrase(text.slice(1));
      return (state) => (ahead(state).length > 0 === text.startsWith("~") ? [state] : []);
    }
    if (/[?*]$/.test(text)) {
      const once = phrase(text.slice(0, -1));
      return text.endsWith("*") ? repeated(once) : (state) => [state, ...once(state)];
    }
    if (split(text, "|").length > 1) return anyOf(split(text, "|"));
    if (text.startsWith("(")) return phrase(text.slice(1, -1));
    if (/^[[{<]/.test(text)) return ownElement(text);
    if (text.startsWith("'"))
      return token((word) => `'${spelling(word.written.replaceAll("_", ""))}` === text);
    if (/^\d/.test(text)) return token((word) => Number.parseFloat(word.written) === Number(text));
    if (!/^[A-Z]+$/.test(text)) return malformed(text);
    return text in classes
      ? phrase(classes[text] ?? "")
      : token(({ kinds }) => kinds.includes(text));
  }

  /** Long lists of single words are looked up, and not tried in turn. */
  function anyOf(texts: readonly string[]): Parser<State> {
    const [words, others] = partition(texts, isWord);
    const stems = new Set(words.map(stem));
    const parsers = [token<State>((word) => stems.has(word.stem)), ...others.map(phrase)];
    return (state) => {
      const states: State[] = [];
      for (const parser of parsers) states.push(...parser(state));
      return states;
    };
  }

  function compile(phrases: string): Parser<State> {
    const [options, elements] = [split(phrases, ","), split(phrases, " ")];
    const [first = ""] = options;
    if (options.length !== 1 || first !== phrases || isWord(first)) return anyOf(options);
    return elements.length > 1 ? sequence(elements.map(phrase)) : element(first);
  }

  /** It is compiled when it is first tried, since most never are. */
  function phrase(phrases: string): Parser<State> {
    let parser: Parser<State> | undefined;
    const lazy: Parser<State> = (state) => {
      parser ??= compile(phrases);
      return parser(state);
    };
    return compiled.get(phrases) ?? (compiled.set(phrases, lazy) && lazy);
  }

  return phrase;
}

const isWord = (text: string) => /^[a-z][a-z\d-]*$|^=$/.test(text);

const EFFORT = 30_000;

export function attemptAt<Tokens extends readonly Word[]>(tokens: Tokens) {
  return { tokens, effort: EFFORT, furthest: 0 };
}

/** Every word and kind that the phrases can match. */
export function wordsOf(phrases: string, classes: Readonly<Record<string, string>>): Set<string> {
  const wordsIn = (text: string) =>
    text.replace(/\[.*?\]|\{.*?\}|<\w+\??>/g, " ").match(/[\w-]+/g) ?? [];
  const words = new Set(wordsIn(phrases));
  for (const word of words)
    if (/^[A-Z]+$/.test(word)) for (const inner of wordsIn(classes[word] ?? "")) words.add(inner);
  return new Set([...words].flatMap((word) => [word, stem(word)]));
}
