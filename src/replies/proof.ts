import { ifSupported } from "../base/errors.ts";
import type { Decision } from "../checking/claims/prove.ts";
import { isExpr } from "../expr/inspect.ts";
import { unfoldExactly } from "../procedures/derivatives/index.ts";
import { type Fails, plainly, type Question } from "../procedures/inequalities/index.ts";
import { Point, shown } from "../procedures/solutions/index.ts";
import { shownConditions } from "./conditions.ts";
import { insistOnSetting, valueAt } from "./link.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

export function state(asked: Question, { verdict, lines, points }: Decision): Stated {
  for (const { claim } of [verdict, ...points]) {
    insistAbout(claim.question.claim, asked.claim);
    insistOnSetting(claim.question, asked);
  }
  insist(verdict.level !== "tested", "samples prove nothing");
  if (verdict.kind === "fails") {
    return new Stated([verdict], {
      holds: false,
      counterexample: counterexampleOf(verdict.claim),
      proof: lines,
    });
  }

  insist(verdict.claim.hasPoint || points.length > 0, "the claim may have no point");
  const { given, needs, over } = plainly(asked);
  const assumed = given.filter((statement) => !needs.includes(statement));
  const equalAt = points.flatMap(({ claim }) => (claim.equalAt?.size ? [claim.equalAt] : []));
  return new Stated([verdict, ...points], {
    holds: true,
    proof: lines ?? [`${verdict.method.replace(/^./, (first) => first.toUpperCase())}.`],
    equality_at: equalAt.length > 0 ? equalAt : undefined,
    certificate: verdict.claim.certificate,
    conditions: shownConditions(
      [...needs, ...verdict.provided],
      [...assumed, ...(asked.assume ?? [])],
      over,
    ),
  });
}

function counterexampleOf({ question, at: point, sides }: Fails) {
  const { claim } = plainly(question);
  const exact = new Map([...point].flatMap(([name, x]) => (isExpr(x) ? [[name, x] as const] : [])));
  const isComparison = claim.kind === "relation" && exact.size === point.size;
  const [left, right] =
    sides ??
    (isComparison
      ? claim.args.map((side) => ifSupported(() => valueAt(unfoldExactly(side), exact)))
      : []);
  const at = new Map([...point].map(([name, x]) => [name, x instanceof Point ? shown(x) : x]));
  return { at, left, right };
}
