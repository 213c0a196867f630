import { hasImaginaryUnit } from "../expr/traverse.ts";
import type { Finding, Question } from "../procedures/comparisons/index.ts";
import { judgeLink } from "../procedures/comparisons/index.ts";
import { requireSomePoint } from "../procedures/equality/index.ts";
import { finder } from "../solvers/operators/resolve.ts";
import { explainDifference } from "./difference.ts";

export function verifyEqual(question: Question) {
  requireSomePoint(question, question.assume?.some(hasImaginaryUnit) ? "complex" : question.domain);
  const judgement = judgeLink(question, finder(undefined, [question.left, question.right]));
  if (judgement.kind !== "undecided")
    return { proof: { verdict: judgement, explanation: explanationOf(judgement) } };

  const { note, digits } = judgement;
  const status = digits ? "suspect" : "declined";
  return { status, equal: null, agreeing_digits: digits, note } as const;
}

export function explanationOf(judgement: Finding) {
  return judgement.kind === "disagree" ? explainDifference(judgement) : {};
}
