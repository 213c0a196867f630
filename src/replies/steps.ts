import { sentences } from "../base/words.ts";
import type { Explanation } from "../checking/difference.ts";
import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { commonRange } from "../kernel/index.ts";
import type { Derivation, Step } from "../procedures/comparisons/index.ts";
import { fails, isComparison } from "../procedures/comparisons/index.ts";
import type { Setting } from "../procedures/equality/index.ts";
import type { Line } from "../syntax/working.ts";
import { conflict } from "./gate.ts";
import { conditionsBeside, insistOnSetting, objectionTo } from "./link.ts";
import { insist, Stated } from "./stated.ts";
import { toldFinding } from "./working.ts";

interface Checked {
  /** As they were parsed and echoed. */
  readonly lines: readonly Line[];
  /** The argument, as it was read beside them. */
  readonly assume: readonly Expr[];
  readonly derivation: Theorem<Derivation>;
  readonly explanations: readonly Explanation[];
}

export function state(
  { domain }: Setting,
  { lines, assume, derivation, explanations }: Checked,
): Stated {
  const asked = { assume, domain };
  const { claim } = derivation;
  insist(claim.lines === lines, "it is about other lines");
  insistOnSetting(claim.setting, asked);
  const judgements = claim.steps.map(({ judgement }) => judgement);
  const verdicts = judgements.filter((judgement) => judgement.kind !== "undecided");
  const [objection] = verdicts
    .filter(isComparison)
    .flatMap((verdict) => objectionTo(verdict) ?? []);
  if (objection) return conflict(derivation, objection);

  const steps = claim.steps.map((step, k) => ({ step: k + 1, ...row(step, explanations[k]) }));
  const broken = verdicts.find(fails);
  const first = broken && judgements.indexOf(broken) + 1;
  const open = steps
    .slice(0, first)
    .filter(({ verdict }) => verdict === "unknown" || verdict === "conditional");
  const note =
    open.length > 0
      ? `Undecided, and so not counted as valid: step ${open.map(({ step }) => step).join(", ")}.`
      : undefined;

  if (broken)
    return new Stated([broken], { all_steps_valid: false, first_invalid_step: first, steps, note });
  if (note)
    return new Stated([derivation], { status: "declined", all_steps_valid: null, steps, note });
  const needs = steps.flatMap(({ conditions = [] }) => conditions);
  const conditions = conditionsBeside(needs, asked.assume ?? [], commonRange(verdicts));
  const given = steps.filter(({ verdict }) => verdict === "given").map(({ step }) => step);
  const taken = given.length > 0 ? `Taken as given: step ${given.join(", ")}.` : undefined;
  return new Stated(verdicts, { all_steps_valid: true, steps, conditions, note: taken });
}

function row(step: Step, explanation: Explanation | undefined) {
  const { against } = step;
  const { remarks = [], conditions, ...fields } = toldFinding(step, explanation);
  const detour =
    against !== undefined &&
    `It agrees with the line before wherever that is real, so this compares it with line ${against + 1}.`;
  return {
    ...fields,
    conditions: conditions?.length ? conditions : undefined,
    note: sentences(detour, ...remarks),
  };
}
