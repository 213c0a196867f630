// A guess at the field that a formula comes from: by the forms that it matches, then by weaker clues.

import { uniqueBy } from "../../base/lists.ts";
import { collect, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Match, recognise, withoutDerivatives } from "./recognise.ts";

interface Guess {
  readonly field: string;
  readonly score: number;
  readonly because: string;
}

const MOST_GUESSES = 4;

/** Names that one field uses far more than any other. */
const LETTERS: readonly (readonly [field: string, names: RegExp])[] = [
  ["quantum mechanics", /^(hbar|psi|Psi)$/],
  ["electromagnetism", /^(epsilon|eps|mu)_?0$/],
  ["statistical physics", /^k_?[Bb]$/],
  ["fluid mechanics", /^(Re|C_?[dDlL])$/],
  ["heat transfer", /^(Nu|Pr)$/],
  ["signal processing and control", /^(omega_[nc]|K_?[pid])$/],
  ["finance and economics", /^(PV|FV|NPV|price|cost|profit|interest|principal)$/],
];

/** Kinds of node, or names of functions, with the field that each hints at. */
const PARTS: readonly (readonly [field: string, score: number, names: RegExp])[] = [
  ["logic", 0.35, /^logic$/],
  ["calculus", 0.35, /^(derivative|integral|limit|sum)$/],
  ["number theory", 0.3, /^(gcd|lcm|mod|zeta|li)$/],
  ["combinatorics", 0.3, /^(factorial|binomial)$/],
  ["statistics and probability", 0.3, /^erfc?$/],
  ["complex analysis", 0.25, /^(i|conj|arg|re|im)$/],
  ["trigonometry", 0.2, /^(arc)?(sin|cos|tan|cot|sec|csc)$/],
];

function cluesIn(expr: Expr): Guess[] {
  const variables = freeVariables(expr);
  const byLetter = LETTERS.flatMap(([field, pattern]) => {
    const name = variables.find((variable) => pattern.test(variable));
    return name ? [{ field, score: 0.38, because: `it has the symbol ${name}` }] : [];
  });

  const labelOf = (part: Expr) =>
    (part.kind !== "symbol" && "name" in part && part.name) || part.kind;
  const byPart = PARTS.flatMap(([field, score, pattern]) => {
    const [part] = collect(expr, (candidate) => pattern.test(labelOf(candidate)));
    return part ? [{ field, score, because: `it uses ${labelOf(part)}` }] : [];
  });
  return [...byLetter, ...byPart];
}

function guessFrom({ form, score, isExact }: Match): Guess {
  const how = isExact ? "it has the form of" : "a part or a multiple of it has the form of";
  return { field: form.field, score: Number(score.toFixed(2)), because: `${how}: ${form.name}` };
}

export function classify(parsed: Expr) {
  const expr = withoutDerivatives(parsed);
  const matches = recognise(expr).slice(0, MOST_GUESSES);
  const guesses = [...matches.map(guessFrom), ...cluesIn(expr)].sort((a, b) => b.score - a.score);
  if (guesses.length === 0) {
    guesses.push({
      field: "general mathematics",
      score: 0.1,
      because: "nothing points to one field",
    });
  }

  return {
    likely_fields: uniqueBy(guesses, ({ field }) => field).slice(0, MOST_GUESSES),
    recognised_forms: matches.map(({ form, renaming }) => ({
      name: form.name,
      form: form.text,
      renaming: renaming.size > 0 ? renaming : undefined,
    })),
    note: "A guess from the shape and the letters. It checks nothing.",
  };
}
