// Claims that need no certificate: at one exact point, or by the procedures for solutions and identities.
import { withinLimits } from "../../base/errors.ts";
import { and } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import {
  type Bindings,
  collect,
  freeVariables,
  hasImaginaryUnit,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, FALSE, memberNode, relationNode, sym, TRUE } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { decideConstant } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { judgeLink } from "../comparisons/index.ts";
import type { Finder } from "../operators/index.ts";
import { implication } from "../solutions/index.ts";
import {
  type Fails,
  groundsOf,
  type HasPoint,
  type Plain,
  plainly,
  type Question,
  type Verdict,
} from "./claims.ts";

const { proved } = trust("inequalities");

const AT_A_POINT = "the assumptions and the claim were decided exactly at one point";

/** Undefined if the point is not one that the claim is about, or that cannot be told. */
export function atPoint(
  question: Question,
  at: Bindings,
): Theorem<Fails> | Theorem<HasPoint> | undefined {
  const plain = plainly(question);
  const { claim, values } = plain;
  const isTrue = (statement: Expr) =>
    withinLimits(() => decideConstant(replaceVariables(statement, at), values));
  const region = regionOf(plain);
  if ([claim, region].some(hasObjects)) return undefined;
  const isWhole = freeVariables(claim, region).every((name) => at.has(name));
  const isReal = [...at.values()].every((value) => isTrue(memberNode(value, "RR")));
  if (!isWhole || !isReal || !isTrue(region)) return undefined;

  const grounds = groundsOf(question, AT_A_POINT);
  // A sum or an integral may lack a value for a reason that is not among the needs.
  const hasValue = (part: Expr) => isTrue(memberNode(part, values === "real" ? "RR" : "CC"));
  if (!operatorsIn(claim).every(hasValue)) return undefined;
  if (isTrue(claim) === false) return proved({ kind: "fails", question, at }, grounds);
  const isTight = collect(claim, (part) => part.kind === "relation").some(
    ({ op, args: [left, right] }) =>
      (op === "<=" || op === ">=") && isTrue(relationNode(left, "=", right)),
  );
  return proved({ kind: "has point", question, equalAt: isTight ? at : undefined }, grounds);
}

/** Whether the claim is about any point at all. */
export function somePoint(question: Question): Theorem<HasPoint> | "none" | undefined {
  const plain = plainly(question);
  const found = implication(regionOf(plain), FALSE, { domain: plain.values });
  if (!found || found.kind === "implies") return found && "none";
  return proved({ kind: "has point", question }, groundsOf(question, found.method, [found]));
}

export function bySolving(question: Question): Verdict | undefined {
  const plain = plainly(question);
  if ([plain.claim, ...plain.given].some(hasObjects)) return undefined;
  const found = implication(regionOf(plain), plain.claim, { domain: plain.values });
  if (!found) return undefined;
  if (found.kind === "implies") {
    const method = "exact solving by cases leaves no point at which the claim fails";
    return proved({ kind: "holds", question }, groundsOf(question, method, [found]));
  }
  const isWhole =
    operatorsIn(plain.claim).length === 0 &&
    freeVariables(plain.claim).every((name) => found.claim.at.has(name));
  const grounds = groundsOf(question, AT_A_POINT, [found]);
  return isWhole ? proved({ kind: "fails", question, at: found.claim.at }, grounds) : undefined;
}

/** An equation, as an identity between its sides. Any other claim about matrices or means is compared with truth. */
export function byComparing(question: Question, find: Finder): Verdict | undefined {
  const { claim, given, needs, over } = plainly(question);
  const isEquation = claim.kind === "relation" && claim.op === "=";
  if (!isEquation && !hasObjects(claim)) return undefined;
  const [left, right] = isEquation ? claim.args : [claim, TRUE];
  const assume = given.filter((statement) => !needs.includes(statement));
  const found = judgeLink({ left, right, assume, domain: over }, find);
  if (found.kind === "undecided" || found.level === "tested") return undefined;

  const grounds = { ...groundsOf(question, found.method), from: [found] };
  if (found.kind === "identical") return proved({ kind: "holds", question }, grounds);
  if (found.kind === "refuted") {
    const { at, left: first, right: second } = found.claim;
    return proved({ kind: "fails", question, at, sides: [first, second] }, grounds);
  }
  if (found.kind === "equivalent") return proved({ kind: "holds", question }, grounds);
  if (found.kind === "inequivalent" && typeof found.claim.gained !== "string")
    return proved({ kind: "fails", question, at: found.claim.gained.at, sides: [] }, grounds);
  if (found.kind !== "agree" && found.kind !== "disagree") return undefined;
  // Antiderivatives are compared up to a constant, which is no equality.
  if (found.claim.sides.differentiatedBy) return undefined;
  return found.kind === "agree"
    ? proved({ kind: "holds", question }, grounds)
    : proved({ kind: "fails", question, at: found.claim.at }, grounds);
}

/** The outermost ones. */
function operatorsIn(expr: Expr): Expr[] {
  return expr.kind === "binder"
    ? expr.name === "rootof"
      ? []
      : [expr]
    : expr.args.flatMap(operatorsIn);
}

/** One statement for the points that the claim is about. Where values may be complex, it says what is real. */
function regionOf({ claim, given, over, values }: Plain): Expr {
  if (values === "real") return and(...given);
  const ordered = collect(claim, (part) => part.kind === "relation")
    .filter(({ op }) => op !== "=" && op !== "!=")
    .flatMap(({ args }) => args);
  const names = over === "real" ? freeVariables(claim, ...given).map(sym) : [];
  const real = [...names, ...ordered.filter((side) => over !== "real" || hasImaginaryUnit(side))];
  return and(...given, ...real.map((part) => memberNode(part, "RR")));
}
