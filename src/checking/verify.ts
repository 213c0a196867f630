// Asks for the verdicts on two lines, or on a chain of them, and explains each disagreement.
import type { Expr } from "../expr/tree.ts";
import type { Judgement, Question } from "../procedures/comparisons/index.ts";
import { judgeLink, judgeSteps } from "../procedures/comparisons/index.ts";
import { requireSomePoint, type Setting } from "../procedures/equality/index.ts";
import { finder } from "../solvers/operators/resolve.ts";
import { explainDifference } from "./difference.ts";

export function verifyEqual(question: Question) {
  requireSomePoint(question);
  const judgement = judgeLink(question, finder());
  if (judgement.kind !== "undecided")
    return { proof: { verdict: judgement, explanation: explanationOf(judgement) } };

  const { note, digits } = judgement;
  const status = digits ? "suspect" : "declined";
  return { status, equal: null, agreeing_digits: digits, note } as const;
}

export function checkSteps(lines: readonly Expr[], setting: Setting) {
  requireSomePoint(setting);
  const derivation = judgeSteps(lines, setting, finder());
  const explanations = derivation.claim.steps.map(({ judgement }) => explanationOf(judgement));
  return { derivation, explanations };
}

function explanationOf(judgement: Judgement) {
  return judgement.kind === "disagree" ? explainDifference(judgement) : {};
}
