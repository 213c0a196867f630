// A derivation, one link at a time.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isStatement } from "../../expr/inspect.ts";
import { collect, dependsOn, hasImaginaryUnit } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Setting } from "../equality/index.ts";
import type { Finder } from "../operators/index.ts";
import { isIndefinite } from "../operators/index.ts";
import { isValid, type Judgement, undecided } from "./claims.ts";
import { withoutCounters } from "./counters.ts";
import { judgeLink } from "./link.ts";

export interface Step {
  readonly judgement: Judgement;
  /** The earlier line, from 0, that the judgement is about, where that is not the one before. */
  readonly against?: number;
}

/** These are the judgements on each line after the first. */
export interface Derivation {
  readonly kind: "derivation";
  readonly lines: readonly Expr[];
  readonly setting: Setting;
  readonly steps: readonly Step[];
}

const OUT_OF_TIME: Step = { judgement: undecided("Its share of the time ran out.") };

const SUBSTITUTION: Step = {
  judgement: undecided(
    "It changes the variable of integration, which is not followed: compare the lines in one variable.",
  ),
};

const { proved } = trust("comparisons");

export function judgeSteps(
  lines: readonly Expr[],
  setting: Setting,
  find: Finder,
): Theorem<Derivation> {
  requireChain(lines);
  const along = isStatement(at(lines, 0)) ? alongStatements : alongExpressions;
  return proved(
    { kind: "derivation", lines, setting, steps: along(lines, setting, find) },
    { over: setting.domain ?? "real", method: "each line is compared with the one before" },
  );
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
function inItsShare(stepsLeft: number, judge: () => Step): Step {
  return attempt((millisecondsLeft() * 0.9) / Math.min(stepsLeft, 2), judge) ?? OUT_OF_TIME;
}

function alongStatements(written: readonly Expr[], setting: Setting, find: Finder): Step[] {
  const { assume = [] } = setting;
  const lines = written.map((line) => withoutCounters(line, at(written, 0), assume));
  const domain = setting.domain ?? (lines.some(hasImaginaryUnit) ? "complex" : "real");
  return lines.slice(1).map((right, k) =>
    inItsShare(lines.length - 1 - k, () => ({
      judgement: judgeLink({ left: at(lines, k), right, assume, domain }, find),
    })),
  );
}

/**
 * Equal means equal where both lines are real, so a narrow line can hide a change. Each line is
 * therefore also compared with the first, or with the line that the last bad step led to.
 */
function alongExpressions(lines: readonly Expr[], setting: Setting, find: Finder): Step[] {
  const { assume, domain } = setting;
  const integratedBy = lines.flatMap((line) =>
    collect(line, isIndefinite).map(({ variable }) => variable),
  );
  let anchor = 0;
  return lines.slice(1).map((right, k) => {
    const from = (earlier: number) =>
      judgeLink({ left: at(lines, earlier), right, assume, domain }, find);
    const step = inItsShare(lines.length - 1 - k, () => {
      if (changesVariable(at(lines, k), right, integratedBy)) return SUBSTITUTION;
      const own = from(k);
      const mayHide = lines
        .slice(anchor + 1, k + 1)
        .some((between) => realConditions(between).length > 0);
      if (own.kind !== "agree" || !mayHide) return { judgement: own };

      const overall = from(anchor);
      if (overall.kind !== "agree") return { judgement: overall, against: anchor };
      const { method } = overall.level === "proved" ? own : overall;
      return {
        judgement: proved(own.claim, { over: own.over, method, from: [own], using: [overall] }),
      };
    });
    if (!isValid(step.judgement)) anchor = k + 1;
    return step;
  });
}

/** Each line is in a variable of integration that the other lacks, as in a substitution u = x². */
function changesVariable(left: Expr, right: Expr, integratedBy: readonly string[]): boolean {
  const hasOwn = (line: Expr, other: Expr): boolean =>
    integratedBy.some((name) => dependsOn(line, name) && !dependsOn(other, name));
  return hasOwn(left, right) && hasOwn(right, left);
}
