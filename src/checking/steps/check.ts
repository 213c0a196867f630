// A derivation, one transition at a time.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isStatement } from "../../expr/inspect.ts";
import { collect, dependsOn, hasImaginaryUnit, hidesVariable } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/domain.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { requireSomePoint, type Setting } from "../../procedures/equality/compare.ts";
import { necessary } from "../../procedures/equality/conditions.ts";
import { verifyEqual } from "../verify.ts";
import { withoutCounters } from "./families.ts";
import type { Verdict } from "./solution-sets.ts";
import { judgeStatements } from "./statements.ts";

interface Judgement {
  readonly verdict: Verdict;
  readonly evidence?: Evidence | undefined;
  readonly conditions?: readonly Expr[] | undefined;
  readonly note?: string | undefined;
  readonly [field: string]: unknown;
}

const OUT_OF_TIME: Judgement = { verdict: "unknown", note: "Its share of the time ran out." };

const SUBSTITUTION: Judgement = {
  verdict: "unknown",
  note: "It changes the variable of integration, which is not followed: compare the lines in one variable.",
};

export function checkSteps(lines: readonly Expr[], setting: Setting) {
  requireChain(lines);
  requireSomePoint(setting);
  const judgements = isStatement(at(lines, 0))
    ? alongStatements(lines, setting)
    : alongExpressions(lines, setting);

  const steps = judgements.map(({ conditions, note, ...judgement }, k) => ({
    step: k + 1,
    ...judgement,
    conditions: conditions?.length ? conditions : undefined,
    note: note || undefined,
  }));
  const broken = steps.find(({ verdict }) => verdict !== "equivalent" && verdict !== "unknown");
  const open = steps.filter(
    ({ verdict, step }) => verdict === "unknown" && (!broken || step < broken.step),
  );
  const doubt =
    open.length > 0
      ? `Undecided, and so not counted as valid: step ${open.map(({ step }) => step).join(", ")}.`
      : undefined;

  if (broken) {
    const { step, evidence } = broken;
    return {
      status: "solved",
      all_steps_valid: false,
      first_invalid_step: step,
      steps,
      evidence,
      note: doubt,
    } as const;
  }
  const [first, ...others] = steps.flatMap(({ evidence }) => evidence ?? []);
  if (doubt || !first)
    return { status: "declined", all_steps_valid: null, steps, note: doubt } as const;

  const conditions = necessary(
    steps.flatMap((step) => step.conditions ?? []),
    setting.assume ?? [],
  );
  return {
    status: "solved",
    all_steps_valid: true,
    steps,
    conditions,
    evidence: weakest(first, ...others),
  } as const;
}

function requireChain(lines: readonly Expr[]): void {
  if (lines.length < 2)
    throw new InputError("give at least two lines: a step leads from one to the next");
  const odd = lines.findIndex((line) => isStatement(line) !== isStatement(at(lines, 0)));
  if (odd > 0) {
    throw new InputError(
      `line ${odd + 1} is ${isStatement(at(lines, odd)) ? "a statement" : "an expression"} and line 1 is not: give a chain of expressions, or one of equations and inequalities`,
    );
  }
}

/** A slow step must leave the later ones their turn. */
function inItsShare(stepsLeft: number, judge: () => Judgement): Judgement {
  return attempt((millisecondsLeft() * 0.9) / Math.min(stepsLeft, 2), judge) ?? OUT_OF_TIME;
}

function alongStatements(written: readonly Expr[], { assume = [], domain }: Setting): Judgement[] {
  const lines = written.map((line) => withoutCounters(line, at(written, 0), assume));
  const isComplex = lines.some(hasImaginaryUnit);
  const setting = { assume, domain: domain ?? (isComplex ? "complex" : "real") };
  return lines
    .slice(1)
    .map((line, k) =>
      inItsShare(lines.length - 1 - k, () => ({ ...judgeStatements(at(lines, k), line, setting) })),
    );
}

/**
 * Equal means equal where both lines are real, so a narrow line can hide a change. Each line is
 * therefore also compared with the first, or with the line that the last bad step led to.
 */
function alongExpressions(lines: readonly Expr[], setting: Setting): Judgement[] {
  const integratedBy = lines.flatMap(variablesOfAntiderivatives);
  let anchor = 0;
  return lines.slice(1).map((line, k) => {
    const judgement = inItsShare(lines.length - 1 - k, () => {
      if (changesVariable(at(lines, k), line, integratedBy)) return SUBSTITUTION;
      const own = judgeExpressions(at(lines, k), line, setting);
      const mayHide = lines
        .slice(anchor + 1, k + 1)
        .some((between) => realConditions(between).length > 0);
      if (own.verdict !== "equivalent" || !own.evidence || !mayHide) return own;

      const overall = judgeExpressions(at(lines, anchor), line, setting);
      if (overall.verdict === "equivalent" && overall.evidence)
        return { ...own, evidence: weakest(own.evidence, overall.evidence) };
      const remark = `It agrees with the line before wherever that is real, so this compares it with line ${anchor + 1}.`;
      return { ...overall, note: [remark, overall.note].filter(Boolean).join(" ") };
    });
    if (judgement.verdict !== "equivalent") anchor = k + 1;
    return judgement;
  });
}

function variablesOfAntiderivatives(line: Expr): string[] {
  return collect(line, (part) => part.kind === "binder")
    .filter((binder) => binder.name === "integral" && !hidesVariable(binder))
    .map(({ variable }) => variable);
}

/** Each line is in a variable of integration that the other lacks, as in a substitution u = x². */
function changesVariable(left: Expr, right: Expr, integratedBy: readonly string[]): boolean {
  const hasOwn = (line: Expr, other: Expr): boolean =>
    integratedBy.some((name) => dependsOn(line, name) && !dependsOn(other, name));
  return hasOwn(left, right) && hasOwn(right, left);
}

function judgeExpressions(left: Expr, right: Expr, setting: Setting): Judgement {
  const { status: _status, equal, ...details } = verifyEqual(left, right, setting);
  if (equal === null) return { ...details, verdict: "unknown" };
  return { verdict: equal ? "equivalent" : "broken", ...details };
}
