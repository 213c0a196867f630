// Finds a certificate for each inequality in a claim, and has it checked.
import {
  certified,
  goalsOf,
  type Proof,
  type Question,
} from "../../procedures/inequalities/index.ts";
import { type Effort, ProofFinder } from "./search.ts";
import { inWords } from "./words.ts";

export const AT_SIGHT: Effort = { each: 0, all: 0, goals: 0, boxes: 0, basis: 0 };
export const BRIEF: Effort = { each: 20_000, all: 70_000, goals: 60, boxes: 60, basis: 12 };
export const THOROUGH: Effort = { each: 250_000, all: 600_000, goals: 300, boxes: 2500, basis: 36 };

export function byCertificate(question: Question, effort: Effort) {
  const goals = goalsOf(question);
  const proofs: Proof[] = [];
  for (const goal of goals) {
    const proof = new ProofFinder(effort).prove(goal);
    if (!proof) return undefined;
    proofs.push(proof);
  }
  const verdict = certified(question, proofs);
  return verdict && { verdict, lines: goals.length > 0 ? inWords(goals, proofs) : undefined };
}
