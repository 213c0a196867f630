// Finds the phrases that the cues are written in. Their notation is in `laws/cues/index.ts`.
import { range } from "../../../base/lists.ts";
import { CLASSES } from "../../../science/physics/laws/cues/index.ts";
import type { Story, Token } from "./story.ts";
import { FUNCTION_WORDS, stem } from "./words.ts";

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The places of the tokens that it accounts for. */
  readonly covered: readonly number[];
  /** The place of its figure or its name, and what is to be looked up for that name. */
  readonly value?: number | undefined;
  readonly property?: string | undefined;
}

/** The story, and the classes that differ from one variable to the next. */
export interface Scope {
  readonly story: Story;
  readonly own?: Readonly<Record<string, string>>;
}

type Matcher = (start: number, scope: Scope) => Match[];

const matchers = new Map<string, Matcher>();

function one(test: (token: Token) => unknown): Matcher {
  return (start, { story }) => {
    const token = story[start];
    return token && test(token) ? [{ start, end: start + 1, covered: [start] }] : [];
  };
}

function changed(matcher: Matcher, change: (match: Match) => Partial<Match>): Matcher {
  return (start, scope) => matcher(start, scope).map((match) => ({ ...match, ...change(match) }));
}

const nothing = (start: number): Match[] => [{ start, end: start, covered: [] }];
const unaccounted = (matcher: Matcher) => changed(matcher, () => ({ covered: [] }));

function either(options: readonly Matcher[]): Matcher {
  return (start, scope) => {
    const matches: Match[] = [];
    for (const option of options) matches.push(...option(start, scope));
    return matches;
  };
}

function both(first: Matcher, second: Matcher): Matcher {
  return (start, scope) => {
    const matches: Match[] = [];
    for (const a of first(start, scope)) {
      for (const b of second(a.end, scope)) {
        const { value, property } = a.value === undefined ? b : a;
        matches.push({ start, end: b.end, covered: a.covered.concat(b.covered), value, property });
      }
    }
    return matches;
  };
}

function repeated(matcher: Matcher): Matcher {
  const run: Matcher = either([nothing, both(matcher, (start, scope) => run(start, scope))]);
  return run;
}

const isPause = (token?: Token) => !token || /^[.,=]$/.test(token.stem);
const figure = one(({ measure }) => measure);

/** Any number of tokens, up to the first that ends it. */
function gap(end?: RegExp): Matcher {
  return (start, { story }) => {
    const stop = story.findIndex(({ stem }, k) => k >= start && end?.test(stem));
    const lengths = range((stop < 0 ? story.length : stop) - start + 1);
    return lengths.map((length) => ({ start, end: start + length, covered: [] }));
  };
}

function unsaid(phrase: string): Matcher {
  return (start, scope) =>
    range(start).some((k) => of(phrase)(k, scope).length > 0) ? [] : nothing(start);
}

const SIGNS: Readonly<Record<string, Matcher>> = {
  "...": gap(),
  "..": gap(/^\.$/),
  ".": gap(/^([.,]|and|then)$/),
  "^": (start, { story }) => (isPause(story[start - 1]) ? nothing(start) : []),
  $: (start, { story }) => (isPause(story[start]) ? nothing(start) : []),
  END: (start, { story }) => (start === story.length ? nothing(start) : []),
  PAUSE: one(isPause),
  _: unaccounted(figure),
  FIGURE: changed(figure, ({ start }) => ({ value: start })),
  WORD: one(({ stem }) => /^\p{L}/u.test(stem) && !FUNCTION_WORDS.has(stem)),
};

function atom(text: string): Matcher {
  const [name = "", property] = text.split("@");
  if (property !== undefined)
    return changed(atom(name), ({ end }) => ({ value: end - 1, property }));
  if (text.startsWith("~")) return unaccounted(atom(text.slice(1)));
  if (text.startsWith("!")) return unsaid(text.slice(1));
  if (/^'./.test(text)) return one(({ written }) => written.replaceAll("_", "") === text.slice(1));
  if (/^\d/.test(text)) return one(({ measure }) => measure?.number === Number(text));
  if (!/^([A-Z]{3,}|#)$/.test(text) || text in SIGNS) {
    const word = stem(text);
    return SIGNS[text] ?? one((token) => token.stem === word && !token.unit);
  }
  if (/^(NAME|NOUN|SYMBOL)$/.test(text))
    return remembered(text, false, (start, scope) => of(scope.own?.[text] ?? "")(start, scope));
  const phrases = CLASSES[text];
  if (phrases === undefined) return one(({ kinds }) => kinds.includes(text));
  return remembered(text, !isOwn(phrases), (start, scope) => of(phrases)(start, scope));
}

function isOwn(phrases: string): boolean {
  const names = phrases.match(/#|[A-Z]{3,}/g) ?? [];
  return names.some((name) => /^(NAME|NOUN|SYMBOL)$/.test(name) || isOwn(CLASSES[name] ?? ""));
}

const memories = new WeakMap<Story | Scope, Map<string, Match[][]>>();

/** A class is matched once at each place: for the whole story, unless it depends on the variable. */
function remembered(name: string, isShared: boolean, matcher: Matcher): Matcher {
  return (start, scope) => {
    const key = isShared ? scope.story : scope;
    const memory = memories.get(key) ?? new Map<string, Match[][]>();
    const places = memory.get(name) ?? [];
    if (!places[start]) {
      memories.set(key, memory.set(name, places));
      places[start] = matcher(start, scope);
    }
    return places[start];
  };
}

/** Long lists of single words are looked up, and not tried in turn. */
function anyOf(texts: readonly string[], read: (text: string) => Matcher): Matcher {
  const isWord = (text: string) => /^[a-z]+$/.test(text);
  const words = new Set(texts.filter(isWord).map(stem));
  const others = texts.filter((text) => !isWord(text)).map(read);
  return either([one((token) => words.has(token.stem) && !token.unit), ...others]);
}

function element(text: string): Matcher {
  const choice = anyOf(text.replace(/[?*]$/, "").split("|"), atom);
  if (text.endsWith("?")) return either([nothing, choice]);
  return text.endsWith("*") ? repeated(choice) : choice;
}

export function listed(phrases: string): string[] {
  return phrases.split(/,\s+/).flatMap((phrase) => phrase.trim() || []);
}

function of(phrases: string): Matcher {
  const sequence = (phrase: string) => phrase.split(/\s+/).map(element).reduce(both);
  const matcher = matchers.get(phrases) ?? anyOf(listed(phrases), sequence);
  matchers.set(phrases, matcher);
  return matcher;
}

/** Every match of any of the phrases, anywhere in the story. */
export function matchesOf(phrases: string, scope: Scope): Match[] {
  const matcher = of(phrases);
  return scope.story.flatMap((_, start) => matcher(start, scope));
}

export function coveredBy(phrases: string, scope: Scope): number[] {
  return matchesOf(phrases, scope).flatMap(({ covered }) => covered);
}
