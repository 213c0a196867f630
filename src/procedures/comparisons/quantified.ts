// A closed statement with a quantifier is true or false outright, and is compared with either as such.
import { isExpr } from "../../expr/inspect.ts";
import { isOperation } from "../../expr/operations.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { trust } from "../../kernel/trust.ts";
import { following, type Question, type Verdict } from "./claims.ts";
import type { Means } from "./working/claims.ts";

const { proved } = trust("comparisons");

export function judgeQuantified(question: Question, decide: Means["decide"]): Verdict | undefined {
  const { left, right, assume = [], domain } = question;
  const [claim, truth] = left.kind === "truth" ? [right, left] : [left, right];
  const isClosed = isOperation(claim, "forall", "exists") && freeVariables(claim).length === 0;
  if (!isClosed || truth.kind !== "truth" || assume.length > 0) return undefined;
  const found = decide(claim, { domain });
  if (found?.claim.question.claim !== claim || found.provided.length > 0) return undefined;

  const grounds = following(question, [found]);
  if ((found.kind === "holds") === truth.value)
    return proved({ kind: "identical", question }, grounds);
  const point = found.kind === "fails" ? [...found.claim.at] : [];
  const at = new Map(point.flatMap(([name, x]) => (isExpr(x) ? [[name, x] as const] : [])));
  return proved({ kind: "refuted", question, at }, grounds);
}
