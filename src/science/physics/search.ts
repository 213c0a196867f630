// Finding laws by name or by subject.
import { Unsupported } from "../../base/errors.ts";
import { mapValues } from "../../base/records.ts";
import { nameKey, wordsOf } from "../knowledge/words.ts";
import type { Law, Variable } from "./law.ts";
import { LAWS } from "./table.ts";

const GENERIC = new Set([
  "law",
  "equation",
  "formula",
  "relation",
  "and",
  "from",
  "what",
  "is",
  "how",
  "find",
]);
const MOST_RESULTS = 6;

function subjectWords(text: string): string[] {
  return wordsOf(text.replace(/\b2nd\b/, "second").replace(/\b3rd\b/, "third")).filter(
    (word) => !GENERIC.has(word),
  );
}

const subjectKey = (text: string) => nameKey(subjectWords(text).join(" "));

const INDEX = LAWS.map((law) => ({
  law,
  keys: [law.name, ...law.titles].map(subjectKey),
  titles: new Set(subjectWords([law.name, ...law.titles].join(" "))),
  others: new Set(
    wordsOf([law.field, ...Object.values(law.variables).flatMap(({ words }) => words)].join(" ")),
  ),
}));

/** The laws of exactly this name, and then those whose titles have all of its words. */
export function lawsNamed(name: string): { exact: Law[]; partial: Law[] } {
  const [key, words] = [subjectKey(name), subjectWords(name)];
  const fitting = INDEX.filter(
    ({ titles }) => words.length > 0 && words.every((word) => titles.has(word)),
  );
  return {
    exact: fitting.filter(({ keys }) => keys.includes(key)).map(({ law }) => law),
    partial: fitting.filter(({ keys }) => !keys.includes(key)).map(({ law }) => law),
  };
}

/** The best first. A law must have at least half of the words. */
export function searchLaws(query: string): Law[] {
  const [key, words] = [subjectKey(query), subjectWords(query)];
  const scored = INDEX.map(({ law, keys, titles, others }) => {
    const hits = words.map((word): number => (titles.has(word) ? 2 : others.has(word) ? 1 : 0));
    const isRelevant = 2 * hits.filter(Boolean).length >= words.length;
    const score = hits.reduce((a, b) => a + b, keys.includes(key) ? 1 : 0);
    return { law, score: isRelevant ? score : 0 };
  });

  const best = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score > 0.6 * best)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RESULTS)
    .map(({ law }) => law);
}

export function describeVariable({ words: [meaning], unit, usual }: Variable): string {
  return `${meaning}${unit && ` [${unit}]`}${usual ? ", optional" : ""}`;
}

export function listLaws(query: string) {
  const laws = searchLaws(query);
  if (laws.length === 0) {
    throw new Unsupported("No law in the table fits. Any formula can be passed as equation.");
  }
  return laws.map(({ name, equation, variables, validity }) => ({
    name,
    equation,
    variables: mapValues(variables, describeVariable),
    validity,
  }));
}
