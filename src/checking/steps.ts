// Asks for the verdicts on a derivation, and explains each disagreement.
import { attempt, timeSlice } from "../base/deadline.ts";
import type { Means } from "../procedures/comparisons/index.ts";
import { judgeSteps } from "../procedures/comparisons/index.ts";
import { requireSomePoint, type Setting } from "../procedures/equality/index.ts";
import { finder } from "../solvers/operators/resolve.ts";
import type { Line } from "../syntax/working.ts";
import { decideClaim } from "./claims/prove.ts";
import { explanationOf } from "./verify.ts";

const PROOF_MILLISECONDS = 4_000;

export function means(): Means {
  return {
    find: finder(),
    decide: (claim, setting) =>
      attempt(timeSlice(PROOF_MILLISECONDS, 1 / 2), () => decideClaim({ ...setting, claim }))
        ?.verdict,
  };
}

export function checkSteps(lines: readonly Line[], setting: Setting) {
  requireSomePoint(setting);
  const derivation = judgeSteps(lines, setting, means());
  const explanations = derivation.claim.steps.map(({ judgement }) => explanationOf(judgement));
  return { derivation, explanations };
}
