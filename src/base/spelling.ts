import { at, minBy, range } from "./lists.ts";

/** Longer text is no misspelling of a name, and comparing all of it would be slow. */
const LONGEST_COMPARED = 64;

/** The candidate that the fewest single-letter edits turn the word into. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, LONGEST_COMPARED).toLowerCase();
  return minBy(candidates, (candidate) => {
    const known = candidate.toLowerCase();
    const abbreviates = known.startsWith(typed) || typed.startsWith(known);
    return Math.min(editDistance(typed, known), abbreviates ? 1.5 : Number.POSITIVE_INFINITY);
  });
}

function editDistance(from: string, to: string): number {
  let row = range(to.length + 1);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replaced = at(row, j) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replaced, at(row, j + 1) + 1, at(next, j) + 1));
    }
    row = next;
  }
  return at(row, -1);
}
