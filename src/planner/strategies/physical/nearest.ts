// What a decline can say: the words that the nearest scene has no place for, the data that are
// missing, and the likeliest calls. No answer rests on any of this.
import { at, minBy, uniqueBy } from "../../../base/lists.ts";
import { CLASSES } from "../../../science/physics/laws/cues/index.ts";
import type { Decline } from "../../proposal.ts";
import { lacking, notUnderstood, unclear } from "../outcome.ts";
import type { Measure } from "../reading/measures.ts";
import { wordsOf } from "../reading/phrases.ts";
import type { Story } from "../reading/story.ts";
import { FUNCTION_WORDS } from "../reading/words.ts";
import { callOf } from "./chains.ts";
import { found, isSaid } from "./parse.ts";
import { fits, type Reading } from "./reading.ts";
import { SCENES, type Scene } from "./scenes.ts";

const MOST_SUGGESTED = 2;

const vocabularies = new Map<Scene, ReadonlySet<string>>();
const COMMON = new Set([...FUNCTION_WORDS, "=", ...wordsOf("GRAMMAR", CLASSES)]);

/** The tokens that no phrase of the scene could match. With any of them, it need not be parsed. */
export function strangersIn(story: Story, scene: Scene): string[] {
  const { lines, variables } = scene;
  const names = () => variables.flatMap((one) => [one.names, one.symbols, one.openings]);
  const known = vocabularies.get(scene) ?? wordsOf([...lines, ...names()].join(" "), CLASSES);
  vocabularies.set(scene, known);
  return story.flatMap(({ stem, written, kinds, measure }) => {
    const own = kinds.filter((kind) => !/PARTICIPLE|ADVERB|FIGURE/.test(kind));
    const forms = [stem, written.replaceAll("_", ""), `${measure?.number}`, ...own];
    const isKnown = forms.some((form) => known.has(form) || COMMON.has(form));
    return isKnown || (measure && variables.some((one) => fits(measure, one))) ? [] : written;
  });
}

/** Each rule that gives the output, as a call with these figures, and what it still needs. */
function callsFor(scene: Scene, output: string, figuresOf: (symbols: string[]) => string[][]) {
  const rules = scene.rules.filter(({ outputs }) => output in outputs);
  return rules.map((rule) => {
    // A figure goes to a variable that may be left out only if no needed one could take it.
    const [all, needed] = [Object.values(rule.inputs), rule.needs.flat()].map((symbols) =>
      figuresOf(symbols.filter((x) => x !== output)),
    );
    const figures = Object.fromEntries(
      [all ?? [], needed ?? []].flat().filter(([x]) => x !== output),
    );
    const missing = rule.needs.filter((need) => !need.some((x) => x === output || x in figures));
    const own = (x: string) => Object.keys(rule.inputs).find((name) => rule.inputs[name] === x);
    const needs = missing.map((need) => `given.${need.map(own).join(" or ")}`);
    const filled = Object.values(rule.inputs).filter((x) => x in figures).length;
    const call = { ...callOf(scene, rule, output, figures), needs };
    return { scene, rule, call, missing, filled, distance: missing.length - 2 * filled };
  });
}

/** The story parses, and its figures do not lead to an answer. */
export function unanswerable(readings: readonly Reading[]): Decline | undefined {
  const calls = readings.flatMap(({ attempt, asked, data }) => {
    const stated = Object.entries(data).flatMap(([x, { text, isFact }]) =>
      isFact ? [] : [[x, text]],
    );
    return callsFor(attempt.scene, asked?.variable ?? "", () => stated);
  });
  const best = minBy(calls, ({ distance }) => distance);
  if (!best) return undefined;

  const { scene, missing, call } = best;
  const names = missing.map(
    (need) => `the ${need.map((x) => scene.variable(x).meaning).join(" or ")}`,
  );
  const reason = `The figures say too much, or are not possible, for ${scene.title}.`;
  return { ...(names.length > 0 ? lacking(...names) : unclear(reason)), suggestions: [call] };
}

/** Calls for a story that did not parse. A figure is filled in where its name or its unit allows one variable. */
function guessesFor(story: Story, scene: Scene) {
  const measures = story.flatMap(({ measure }) => measure ?? []);
  if (!measures.every((one) => scene.variables.some((variable) => fits(one, variable)))) return [];

  const start = story.findLastIndex(({ written }) =>
    /^(what|how|find|calculate|compute|determine)$/i.test(written),
  );
  const question = story.slice(Math.max(start, 0), start + 8);
  const asked = scene.variables.filter(({ names, questionNames, openings }) =>
    isSaid(`${names}, ${questionNames}, ${openings}`, question, scene),
  );
  if (asked.length === 0) return [];

  const named = scene.variables.flatMap(({ symbol: x }) =>
    found(`<named:${x}>`, story, scene).map(({ data }) => [x, data[x]?.text] as const),
  );
  const placesOf = (measure: Measure, symbols: string[]) => {
    const places = named.flatMap(([x, text]) => (text === measure.text ? x : []));
    const isFree = (x: string) => !named.some(([symbol]) => symbol === x);
    const open = symbols.filter((x) => isFree(x) && fits(measure, scene.variable(x)));
    return places.length > 0 ? [...new Set(places)] : open;
  };
  const figuresOf = (symbols: string[]) => {
    const places = measures.map((measure) => placesOf(measure, symbols).join());
    const isSole = (x: string) => places.indexOf(x) === places.lastIndexOf(x);
    return places.flatMap((x, k) => (isSole(x) ? [[x, at(measures, k).text]] : []));
  };
  return asked.flatMap(({ symbol }) => callsFor(scene, symbol, figuresOf));
}

/** The calls that are nearly as likely as the best. A scene whose words the story uses is the likelier. */
function likeliest(story: Story, cued: readonly Scene[]) {
  const guesses = SCENES.flatMap((scene) =>
    guessesFor(story, scene).flatMap(({ filled, distance, rule, call }) => {
      const strangeness = strangersIn(story, scene).length + Number(!cued.includes(scene));
      return filled > 0 ? { rule, call, distance: distance + strangeness } : [];
    }),
  ).sort((a, b) => a.distance - b.distance);
  const near = guesses.filter(({ distance }) => distance <= at(guesses, 0).distance + 2);
  return uniqueBy(near, ({ rule }) => rule.title).map(({ call }) => call);
}

/** The story does not parse: either some words are no scene's, or they are not put as one puts them. */
export function unread(story: Story, cued: readonly Scene[], furthest: number) {
  const strangers = cued.map((scene) => strangersIn(story, scene));
  const fewest = minBy(strangers, ({ length }) => length) ?? [];
  const calls = likeliest(story, cued);
  if (calls.length === 0 && fewest.length > story.length / 4) return undefined;

  const start = story[furthest - 1]?.measure ? furthest - 1 : furthest;
  const rest = story.slice(Math.min(start, story.length - 2)).map(({ written }) => written);
  const unused = fewest.length > 0 ? fewest : [rest.join(" ").replace(/(?<=.) [.?!;]( .*)?$/, "")];
  return notUnderstood(unused, calls.slice(0, MOST_SUGGESTED));
}
