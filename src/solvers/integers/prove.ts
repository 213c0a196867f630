// The order in which a claim about integers is attacked.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { plainly, type Question } from "../../procedures/inequalities/index.ts";
import {
  byGrowth,
  type Decide,
  type Finding,
  IntegerClaim,
  isOrder,
} from "../../procedures/integers/index.ts";
import { BRIEF, byCertificate } from "../inequalities/certificate.ts";
import type { Explorer } from "../inequalities/explore.ts";
import { finder } from "../operators/resolve.ts";

const NEAR = 8_000;
const FAR = 400_000;

/** `decide` takes the claims that this one comes down to. */
export function overIntegers(
  question: Question,
  explorer: Explorer,
  decide: Decide,
): Finding | undefined {
  if (contains(plainly(question).claim, isOrder)) return byGrowth(question, finder());
  const claim = new IntegerClaim(question, (part) =>
    attempt(millisecondsLeft() / 3, () => decide(part)),
  );
  if (!claim.applies) return undefined;

  const near = claim.refute(NEAR);
  const verdict = near || claim.isWhole ? undefined : explorer.amongSimplePoints();
  if (verdict) return { verdict };
  return (
    near ??
    attempt(millisecondsLeft() * 0.3, () => asForReals(question, explorer)) ??
    attempt(millisecondsLeft() * 0.6, () => claim.prove()) ??
    claim.refute(FAR) ??
    attempt(millisecondsLeft() * 0.6, () => claim.proveClosed(finder()))
  );
}

/** A polynomial inequality that holds for all reals has a clearer proof there. */
function asForReals(question: Question, explorer: Explorer): Finding | undefined {
  const { claim } = plainly(question);
  const isBeyond = (part: Expr) =>
    ["call", "binder", "application"].includes(part.kind) ||
    (part.kind === "pow" && !isConstant(part.args[1]));
  if (claim.kind !== "relation" || !/[<>]/.test(claim.op) || contains(claim, isBeyond))
    return undefined;
  const verdict = explorer.amongSimplePoints();
  return verdict ? { verdict } : byCertificate(question, BRIEF);
}
