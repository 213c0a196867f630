// A link between sides with unknowns. One that is no identity is most often an equation, or rests
// on what was given. It is a slip only where it is plainly offered as a rewriting.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isCall, isDerivative, isOne, isZero } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import {
  collect,
  contains,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  type ApplicationExpr,
  type Expr,
  mulNode,
  num,
  relationNode,
  sym,
  ZERO,
} from "../../expr/tree.ts";
import { isUnknownCall } from "../../expr/unknowns.ts";
import { decideConstant, Ring, rawDifference } from "../../kernel/index.ts";
import {
  degreeOf,
  differByConstant,
  fails,
  holds,
  isCalculus,
  isCollected,
  judgeChainLink,
  numeratorOf,
  readsAsEquation,
  type Step,
  unknownsOf,
  withinTolerance,
} from "../../procedures/comparisons/index.ts";
import { isIndefinite } from "../../procedures/operators/index.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Side } from "../../syntax/sides.ts";
import { isDenied, isDisclaimed, isRewritten, isToSolve, lastSentence } from "./cues.ts";
import { rootsIn } from "./equations.ts";
import { type Chain, closedForm, exprOf, type Joint } from "./joints.ts";
import type { Mark } from "./marks.ts";
import { comesFrom, type Memory } from "./memory.ts";
import { wordsAfter } from "./passages.ts";

const isApplication = (part: Expr): part is ApplicationExpr =>
  part.kind === "application" && part.head.written !== "operation";

const HAS_REMAINDER = /^\W*(?:with |and )?(?:a )?remainder/;
const NEAR = 400;
const CONSTANT = /^[CcK](?:_\d)?$/;

/** `later` are the equations that come next. */
export function judgeAlgebra(
  joint: Joint,
  chain: Chain,
  memory: Memory,
  later: readonly Expr[],
): Mark {
  const { left, right, sign, place, passage } = joint;
  const [given, checked] = [
    { ...place, verdict: "given" },
    { ...place, verdict: "checked" },
  ] as const;
  if (sign !== "=" || passage.modulus || (joint.isLast && HAS_REMAINDER.test(wordsAfter(passage))))
    return given;

  const { plain, valued } = memory;
  const [a, b] = [left, right].map((side) => plain.givens.unfolded(exprOf(side))) as [Expr, Expr];
  if (a.sort !== b.sort) return given;
  const integrals = chain.sides.flatMap(({ readings }) =>
    readings.flatMap((side) => collect(side, isIndefinite)),
  );
  const link = { left, sign, right, integratedBy: integrals.map(({ variable }) => variable) };
  const [had, has] = [a, b].map((side) =>
    unknownsOf(side).filter((name) => integrals.length === 0 || !CONSTANT.test(name)),
  ) as [string[], string[]];
  const isWorked =
    (isCalculus(a) ||
      (isOperation(a, "det") && a.args[0].kind === "matrix") ||
      (a !== exprOf(left) && isUnknownCall(exprOf(left)))) &&
    has.every((name) => had.includes(name)) &&
    has.length > 0;
  const isGapFixed = differByConstant(a, b);
  if (had.join() !== has.join() && !isWorked && !isGapFixed) {
    const isKnown =
      valued.givens.valuesIn(a, b).size > 0 && !(joint.isFirst && a.kind === "symbol");
    const mayCancel = has.every((name) => had.includes(name)) && !isCollected(a) && !joint.isFirst;
    const step = (isKnown || mayCancel) && judgeChainLink(link, valued);
    if (!step || !isMisput(joint, step, memory))
      return step && holds(step.judgement) ? checked : given;
    const values = [...valued.givens.valuesIn(a)].map(([name, to]) => `${name} = ${toText(to)}`);
    return { ...place, verdict: "doubtful", why: `It is false with ${values.join(", ")}.`, step };
  }

  const step = judgeChainLink(link, plain);
  if (holds(step.judgement)) return checked;
  if (!fails(step.judgement))
    return { ...place, verdict: hasObjects(a) || hasObjects(b) ? "given" : "unread" };
  const equation = relationNode(a, "=", b);
  // In the middle of a chain, a root that both sides share says nothing.
  const solves = (next: Expr) =>
    comesFrom(next, equation) && (joint.isFirst || degreeOf(next) === degreeOf(equation));
  if (
    isDenied(wordsAfter(passage)) ||
    (joint.isFirst && isDisclaimed(passage.before)) ||
    (integrals.length === 0 && later.some(solves))
  )
    return given;

  const headsOf = (side: Expr) =>
    new Set(collect(side, isApplication).map(({ head }) => head.name));
  if (!isGapFixed && [...headsOf(a)].sort().join() !== [...headsOf(b)].sort().join()) return given;

  const facts = memory.about(equation);
  const isConstrained = facts.some((fact) => fact.kind !== "relation" || fact.op === "=");
  if (!isGapFixed && isRescued(link, equation, facts, memory)) return given;
  const isOffered =
    isRewritten(lastSentence(passage.before).replace(/both sides/, "")) &&
    !isCollected(a) !== !isCollected(b);
  const isOpening = joint.isFirst && !isWorked && !passage.isImplied;
  if (isOpening) {
    const isEquation = isGapFixed ? isCollected(a) && isCollected(b) : readsAsEquation(a, b);
    if (
      isEquation ||
      hasObjects(equation) ||
      (!isOffered && (isToSolve(passage.before) || (isConstrained && !isGapFixed)))
    )
      return given;
  }
  if (
    isWorked &&
    isToSolve(passage.before) &&
    !contains(a, isIndefinite) &&
    /\bset|equat|solv|when|if\b/i.test(lastSentence(passage.before))
  )
    return given;

  // Under a derivative, another name may vary too. Elsewhere a slip spoils few terms, and what
  // changes many more likely puts in a fact that was said in words.
  const mayVary = a.kind === "binder" && a.name === "derivative" && had.length > 1;
  const count = (side: Expr) => numeratorOf(side, new Ring())?.terms.length ?? 0;
  // `(x + 1)^2 = x^2 + 19` lacks one term and changes another, as an equation to solve does.
  const isSmall = count(equation) <= (isOpening && !isOffered && count(b) < count(a) ? 1 : 2);
  const isSure =
    (isGapFixed && !mayVary) ||
    (isWorked && !mayVary) ||
    (!isConstrained &&
      !mayVary &&
      isSmall &&
      (!isOpening || keepsLead(a, b)) &&
      !hasObjects(equation) &&
      !(isCollected(a) && isCollected(b)));
  const why =
    isGapFixed && degreeOf(equation) !== undefined
      ? "The two sides differ by a constant."
      : "The two sides are not equal.";
  return {
    ...place,
    verdict: isSure ? "wrong" : "doubtful",
    why,
    step,
    shouldBe: closedForm(left, plain),
  };
}

/** What follows a value that is put in as it stands: no unit, or one of the SI without a prefix. */
const AS_IT_STANDS =
  /^[-\d./]+(?:\\[ ,;]|\\text\{|\\mathrm\{|[\s$]|\\\))*(?:[,.;\n]|$|\\\]|(?:and|so|then|we|in\w+|kg|[msNJVAKW](?:\/s)?)\b(?!\/))/;

/** Whether `F = m a = 8.9` goes against the one value that each name was lately given. */
function isMisput({ left, right, isFirst, passage }: Joint, step: Step, memory: Memory): boolean {
  const [a, b] = [exprOf(left), exprOf(right)];
  if (isFirst || !fails(step.judgement) || !isConstant(b) || a.args.length === 0) return false;
  const isSettled = (name: string) => {
    const all = memory.recent.filter(({ line }) =>
      line.relations.some((one) => one.left.readings[0]?.key === sym(name).key),
    );
    const [only, other] = all;
    const value =
      only?.line.relations.length === 1 ? (only.line.relations[0]?.right as Side) : undefined;
    return (
      only &&
      value &&
      !other &&
      only.end > 0 &&
      passage.start - only.end < NEAR &&
      AS_IT_STANDS.test(passage.source.slice(value.start, value.end + 30))
    );
  };
  if (contains(a, isApplication) || !freeVariables(a).every(isSettled)) return false;
  const put = replaceVariables(a, memory.valued.givens.valuesIn(a));
  return (
    !contains(a, (part) => isCall(part, "sin", "cos", "tan")) &&
    !/%|\d[\s$]*(?:\\[ ,;])?(?:\\text\{ ?)?[kmcMμ][A-Za-z]\b/.test(
      passage.source.slice(right.start, passage.end + 12),
    ) &&
    // A rate may be put in as a percentage.
    [b, mulNode([num(100), b])].every(
      (value) => ifSupported(() => decideConstant(withinTolerance(put, value, 0.02))) === false,
    )
  );
}

function isRescued(
  link: Parameters<typeof judgeChainLink>[0],
  equation: Expr,
  facts: readonly Expr[],
  memory: Memory,
): boolean {
  const { plain, valued } = memory;
  // That a name was once 0 would excuse the loss of any term.
  const general = facts.filter((fact) => !rootsIn(fact)?.some(isZero));
  if (general.some((fact) => comesFrom(equation, fact, false))) return true;
  const isSubstituted = (name: string) =>
    !isConstant(valued.givens.valuesIn(equation).get(name) ?? sym(name));
  if (
    (link.integratedBy ?? []).every(isSubstituted) &&
    valued.givens.valuesIn(equation).size > 0 &&
    !isPinned(equation, memory) &&
    !fails(judgeChainLink(link, valued).judgement)
  )
    return true;

  // Signs, ranges and whole numbers are mostly said in words.
  const isRational = (part: Expr) =>
    part.kind !== "call" &&
    (part.kind !== "pow" ||
      (part.args[1].kind === "number" && part.args[1].value.isInteger) ||
      (part.args[0].kind === "number" && part.args[0].value.sign > 0));
  if (!contains(equation, (part) => !isRational(part) && !isConstant(part))) return false;
  const isPiecewise = (part: Expr) =>
    part.kind === "call" &&
    /^(?:abs|floor|ceil|min|max|mod|gcd|lcm|sign|a(?:rc)?(?:sin|cos|tan)|re|im|conj\w*|arg)$/.test(
      part.name,
    );
  const isWorked = contains(equation, isIndefinite) || isDerivative(at(equation.args, 0));
  if (contains(equation, isPiecewise) && !isWorked) return true;
  const names = freeVariables(equation).map(sym);
  const ranges = [
    names.flatMap((name) => [relate(name, ">", ZERO), relate(name, "<", num(1, 2))]),
    names.map((name) => relate(name, ">", num(20))),
    names.map((name) => member(name, "ZZ")),
  ];
  return ranges.slice(0, isWorked ? 2 : 3).some((range) => {
    const setting = { assume: [...(plain.setting.assume ?? []), ...range] };
    const { judgement } = judgeChainLink(link, { ...plain, setting });
    return isWorked ? holds(judgement) : !fails(judgement);
  });
}

/** With 0 or 1 for an unknown, sides may meet by chance. */
function isPinned(equation: Expr, { valued }: Memory): boolean {
  return [...valued.givens.valuesIn(equation).values()].some(
    (value) => isZero(value) || isOne(value),
  );
}

/** A slip in multiplying out or in factoring leaves the terms of highest degree. */
function keepsLead(a: Expr, b: Expr): boolean {
  const [first, gap] = [degreeOf(a), degreeOf(rawDifference(a, b))];
  return (
    first !== undefined &&
    gap !== undefined &&
    gap < first &&
    degreeOf(b) === first &&
    isCollected(a) !== isCollected(b)
  );
}
