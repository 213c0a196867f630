// A closed statement with a quantifier is true or false outright, and is compared with either as such.
import { isExpr } from "../../expr/inspect.ts";
import { isOperation } from "../../expr/operations.ts";
import { freeVariables, withArgs } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf, type Values } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { following, type Question, type Verdict } from "./claims.ts";
import type { Means } from "./working/claims.ts";

const { proved } = trust("comparisons");

function needsOf(claim: Expr, values: Values = "real"): Expr[] {
  if (isOperation(claim, "exists")) return [];
  if (!isOperation(claim, "forall")) return conditionsOf(claim, values);
  const [range, body] = claim.args as [Expr, Expr];
  return needsOf(body, values).map((need) => withArgs(claim, [range, need]));
}

export function judgeQuantified(question: Question, decide: Means["decide"]): Verdict | undefined {
  const { left, right, assume = [], domain } = question;
  const [claim, truth] = left.kind === "truth" ? [right, left] : [left, right];
  const isClosed = isOperation(claim, "forall", "exists") && freeVariables(claim).length === 0;
  if (!isClosed || truth.kind !== "truth" || assume.length > 0) return undefined;
  const verdictOn = (statement: Expr) => {
    const verdict = decide(statement, { domain });
    const isOutright = verdict?.claim.question.claim === statement && verdict.provided.length === 0;
    return isOutright ? verdict : undefined;
  };
  const found = verdictOn(claim);
  // It was proved only where its parts have values, and to be true it needs them throughout.
  const needs = found?.kind === "holds" ? needsOf(claim, domain).map(verdictOn) : [];
  const met = needs.flatMap((need) => (need?.kind === "holds" ? need : []));
  if (!found || met.length < needs.length) return undefined;

  const grounds = following(question, [found, ...met]);
  if ((found.kind === "holds") === truth.value)
    return proved({ kind: "identical", question }, grounds);
  const point = found.kind === "fails" ? [...found.claim.at] : [];
  const at = new Map(point.flatMap(([name, x]) => (isExpr(x) ? [[name, x] as const] : [])));
  return proved({ kind: "refuted", question, at }, grounds);
}
