// Finds a certificate for each inequality in a claim, and has it checked.
import type { Question } from "../../procedures/inequalities/index.ts";
import { certified, goalsOf, type Proof } from "../../procedures/inequalities/index.ts";
import { type Effort, Search } from "./search.ts";
import { inWords } from "./words.ts";

export const BRIEF: Effort = { each: 12_000, all: 50_000, goals: 40 };
export const THOROUGH: Effort = { each: 300_000, all: 900_000, goals: 120 };

export function byCertificate(question: Question, effort: Effort) {
  const goals = goalsOf(question);
  const proofs: Proof[] = [];
  for (const goal of goals) {
    const proof = new Search(effort).prove(goal);
    if (!proof) return undefined;
    proofs.push(proof);
  }
  const verdict = certified(question, proofs);
  return verdict && { verdict, lines: goals.length > 0 ? inWords(goals, proofs) : undefined };
}
