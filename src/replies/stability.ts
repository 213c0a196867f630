import { at } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import { isZero } from "../expr/inspect.ts";
import { and, conjunctsOf, relate } from "../expr/logic.ts";
import { freeVariables } from "../expr/traverse.ts";
import { type Expr, ZERO } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { StableRange } from "../procedures/stability/index.ts";
import { checkRange, reasonFor } from "../science/stability/findings.ts";
import { checkMargins, describeMargins } from "../science/stability/margins.ts";
import { type Question, readModel, systemOf } from "../science/stability/model.ts";
import { checkPoles } from "../science/stability/poles.ts";
import type { Proof } from "../science/stability/stability.ts";
import { toText } from "../syntax/print-text.ts";
import { shownConditions } from "./conditions.ts";
import { inFallingPowers, plainEntry, plainRows } from "./entries.ts";
import { type Findings, statedFindings } from "./findings.ts";
import { insist, type Stated } from "./stated.ts";

const UNDECIDED =
  "the linearisation has poles on the boundary and none beyond it, so the nonlinear terms decide; try a Lyapunov function";

export function state(question: Question, proof: Proof): Stated {
  const { finding, poles, margins } = proof;
  const model = readModel(question);
  const { loop, matrix, given, name = "", discrete, isApproximation } = model;
  const system = finding.kind === "estimate" ? undefined : systemOf(model);
  const isOwn = finding.claim.of === (system ?? model) && (!poles || poles.claim.of === system);
  insist(isOwn, "it is about another system");
  insist(!system || !loop || isZero(loop.delay), "it leaves out the delay");
  insist(
    !margins || (margins.claim.of === loop && margins.claim.discrete === discrete),
    "the margins are another loop's",
  );

  const { verdict, summary, checks = [], assumptions = [], ...own } = findingsOf(proof);
  const described = margins && describeMargins(margins.claim);
  const grows = finding.kind !== "verdict" || finding.claim.outside > 0;
  const isUndecided = isApproximation && verdict !== "stable" && !grows;
  const hidden = loop?.cancelled && toText(loop.cancelled);
  return statedFindings([finding, ...(poles ? [poles] : []), ...(margins ? [margins] : [])], {
    values: described?.values,
    verdict,
    summary: described ? `${summary}; ${described.words}` : summary,
    ...own,
    characteristic_polynomial: system && inFallingPowers(system.coefficients, system.name),
    jacobian: question.system && matrix && plainRows(matrix),
    checks: [
      ...checks,
      ...(margins ? checkMargins(margins.claim, canonical(at(given, 0)), name) : []),
    ],
    assumptions: [...(model.assumptions ?? []), ...assumptions],
    conditions: shownConditions(finding.provided, [], "real"),
    note: isApproximation
      ? "this holds near the equilibrium"
      : hidden &&
        `the factor ${hidden} cancels in the loop, but its roots remain poles of the closed system`,
    ...(isUndecided && {
      status: "declined",
      verdict: undefined,
      linear_verdict: verdict,
      summary: `undecided; the linearisation is ${summary}`,
      note: UNDECIDED,
    }),
  });
}

function findingsOf({ finding, poles }: Proof): Findings {
  if (finding.kind === "stable range") return rangeOf(finding);
  if (finding.kind === "estimate") {
    const { verdict, summary, checks, poles: found } = finding.claim;
    return { verdict, summary, checks, poles: found?.map(({ text }) => text) };
  }
  const { verdict, inside, boundary, outside } = finding.claim;
  return {
    verdict,
    summary: `${verdict}: ${reasonFor(finding.claim)}`,
    poles: poles?.claim.poles.map(({ text }) => text),
    pole_counts: { stable: inside, boundary, unstable: outside },
    checks: poles ? [checkPoles(poles.claim.poles, finding.claim)] : [],
  };
}

function rangeOf({ claim, provided }: Theorem<StableRange>): Findings {
  const parameters = freeVariables(...claim.of.coefficients);
  const tidied = (part: Expr): Expr =>
    part.kind === "relation" && isZero(part.args[1])
      ? relate(plainEntry(part.args[0]), part.op, ZERO)
      : part;
  const when = parameters.length > 1 ? and(...conjunctsOf(claim.when).map(tidied)) : claim.when;
  return {
    verdict: when.kind === "truth" && when.value ? "stable" : undefined,
    stable_when: when,
    summary:
      when.kind === "truth"
        ? `stable for ${when.value ? "every" : "no"} value of ${parameters.join(", ")}`
        : `stable when ${toText(when)}`,
    checks: [checkRange(claim, provided)],
    assumptions: [`${parameters.join(", ")}: real and constant in time`],
  };
}
