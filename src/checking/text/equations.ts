// An equation against those that it came from.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { integerValue, isCall, isRelation } from "../../expr/inspect.ts";
import { hasObjects } from "../../expr/operations.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, isConstant, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import {
  addNode,
  type Expr,
  mulNode,
  num,
  ONE,
  PI,
  type RelationExpr,
  relationNode,
  sym,
  TWO,
  ZERO,
} from "../../expr/tree.ts";
import { decideConstant, Ring, rawDifference } from "../../kernel/index.ts";
import {
  areConsistent,
  cancelsName,
  changedTerms,
  definitionIn,
  degreeOf,
  fails,
  flattened,
  haveSameUnknowns,
  holds,
  implied,
  isCollected,
  judgeChainLink,
  judgeStatementAfter,
  numeratorOf,
  type Step,
  unknownsOf,
  withRootsUnnumbered,
} from "../../procedures/comparisons/index.ts";
import { countersBeside, realSolutions, statementOf } from "../../procedures/solutions/index.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Value } from "../../syntax/sides.ts";
import type { StatementLine } from "../../syntax/working.ts";
import { isDenied, isDerived, isListed, isOperated, isRejected, isRewritten } from "./cues.ts";
import type { Mark, Place } from "./marks.ts";
import { comesFrom, type Memory, type Said } from "./memory.ts";
import { type Passage, wordsAfter } from "./passages.ts";

/** As in `, so we get`. */
const FEW_LETTERS = 12;
const MOST_FACTS = 6;

/** The values, if the statement only lists some for one unknown. */
export function rootsIn(statement: Expr): Expr[] | undefined {
  if (statement.kind === "logic" && statement.op === "or") {
    const roots = statement.args.map(rootsIn);
    return roots.every((some) => some !== undefined) ? roots.flat() : undefined;
  }
  const root = definitionIn(flattened(statement))?.body;
  return root && isConstant(root) ? [root] : undefined;
}

const isEquation = (statement: Expr): boolean =>
  isRelation(statement, "=") ||
  (statement.kind === "logic" && statement.op === "or" && statement.args.every(isEquation));

/** `f'(x) = 0` with f written out, and `x_1 = 2 or x_2 = 3` as roots of the last equation in x. */
export function asSolvable(line: StatementLine, { plain, latest }: Memory): StatementLine {
  const unfolded = plain.givens.unfolded(line.statement);
  const statement = latest ? withRootsUnnumbered(unfolded, [latest.line.statement]) : unfolded;
  if (statement.key === line.statement.key || isConstant(statement)) return line;
  return { ...line, statement };
}

export function judgeEquation(
  line: StatementLine,
  passage: Passage,
  place: Place,
  memory: Memory,
  isConcluding: boolean,
): Mark | undefined {
  const { statement } = line;
  const unknowns = unknownsOf(statement);
  const alike = memory.recent.filter((said) => said.unknowns.join() === unknowns.join());
  const source = alike.at(-1);
  const opening = passage.source.slice(Math.max(0, passage.start - 200), passage.start);
  const isInList = passage.lead === "row" && isListed(opening);
  if (
    isInList &&
    !rootsIn(statement) &&
    !alike.some((said) => comesFrom(statement, said.line.statement))
  )
    return undefined;
  const rearranged = asRearranged(line, passage, place, memory);
  if (rearranged) return rearranged;
  if (!source || contains(statement, ({ kind }) => kind === "binder")) return undefined;
  const earlier = source.line.statement;
  const checked = { ...place, verdict: "checked" } as const;
  if (
    statement.kind === "relation" &&
    alike.some((said) => comesFrom(statement, said.line.statement))
  )
    return rootsIn(earlier) && earlier.key === statement.key ? undefined : checked;

  const isNext = source === memory.latest;
  const roots = rootsIn(statement);
  // As in `so 3x = 1 and x = 1/3`.
  const isAdded =
    isConcluding && /^\W*(?:and|,)\W*$/.test(passage.before) && !!roots && degreeOf(earlier) === 1;
  const isOffered =
    passage.lead === "implies" ||
    passage.lead === "iff" ||
    isAdded ||
    (passage.lead === "row" && isDerived(passage.before));
  if (
    !isOffered ||
    isEquation(earlier) !== isEquation(statement) ||
    !(isNext || (roots && roots.length > 1))
  )
    return undefined;
  if (
    !isEquation(statement) &&
    passage.before.replace(/\\[a-z]+|[^a-z]/gi, "").length > FEW_LETTERS &&
    !isOperated(passage.before)
  )
    return undefined;
  if (unknowns.length > 1 && !isMiscopied(earlier, statement, passage)) return undefined;
  // One value after another is a new case, unless the first was still to be worked out.
  const isSettled =
    rootsIn(earlier) &&
    source.line.relations.every(({ right }) => right.isNumeral || isFraction(right.readings));
  // From the sine of an angle, the words choose its cosine.
  const [had, has] = [earlier, statement].map(({ args: [left] }) =>
    left?.kind === "call" ? left.name : "",
  );
  if (isSettled || (rootsIn(earlier) && !roots) || (had && has && had !== has)) return undefined;

  if (roots && isNearRoot(line, earlier)) return checked;
  const against = (said: Said): Step => judgeStatementAfter(said.line, line, memory.plain);
  const step = against(source);
  if (holds(step.judgement)) return checked;
  const isStrict =
    isSameBound(earlier, statement, passage) ||
    (isEquation(statement) &&
      areConsistent([statement], {}) === false &&
      unknowns.length === 1 &&
      degreeOf(statement) === degreeOf(earlier));
  if (!fails(step.judgement) || (isPartial(step) && !isStrict)) return undefined;
  // `x^2 < 10, so x ≤ 3` is meant of a size or a count.
  const positive = { assume: unknowns.map((name) => relationNode(sym(name), ">", ZERO)) };
  if (
    !isEquation(earlier) &&
    degreeOf(earlier) !== 1 &&
    implied([statement], earlier, positive)?.kind === "implies"
  )
    return undefined;
  const others = alike
    .slice(-4, -1)
    .filter((said) => !rootsIn(said.line.statement) || rootsIn(earlier));
  const isWayward = (other: Step) => fails(other.judgement) && !isPartial(other);
  const after = wordsAfter(passage);
  if (!others.map(against).every(isWayward) || isDenied(after) || isRejected(after))
    return undefined;

  const isRoot = roots && !rootsIn(earlier) && !hasObjects(earlier);
  const isExact = line.relations.every(
    ({ right, sign }) => sign === "=" && right.decimals.length === 0,
  );
  const isAlgebraic = !contains(earlier, ({ kind }) => kind === "call");
  const why = isRoot
    ? "It does not satisfy the equation before it."
    : "It does not have the solutions of the line that it comes from.";
  const verdict =
    isRoot && isExact && isAlgebraic && !isAdded && !isRoundedRoot(passage) ? "wrong" : "doubtful";
  return { ...place, verdict, why, step, shouldBe: roots && solutionsOf(earlier) };
}

/** A formula that is solved for one of its names. The rest are taken as positive, as magnitudes are. */
function asRearranged(
  { statement, relations }: StatementLine,
  { before, lead }: Passage,
  place: Place,
  { latest, plain }: Memory,
): Mark | undefined {
  const earlier = latest && flattened(latest.line.statement);
  const { name = "", body } = definitionIn(flattened(statement)) ?? {};
  const isOffered =
    lead === "implies" || (lead === "row" && before.length < 40 && isDerived(before));
  if (!isOffered || !body || isConstant(body) || !earlier || !isRelation(earlier, "="))
    return undefined;
  const [had, has] = [unknownsOf(earlier), unknownsOf(statement)];
  const lost = had.length - has.length;
  if (
    has.some((one) => !had.includes(one)) ||
    lost > (cancelsName(earlier, statement) ? 1 : 0) ||
    definitionIn(earlier)?.name === name ||
    [...relations, ...latest.line.relations].some(
      ({ right, sign }) => sign !== "=" || right.decimals.length > 0,
    )
  )
    return undefined;

  const [left, right] = earlier.args.map(
    (side): Value => ({
      readings: [replaceVariables(side, new Map([[name, body]]))],
      decimals: [],
      isNumeral: false,
    }),
  ) as [Value, Value];
  const positive = had.flatMap((one) => (one === name ? [] : relationNode(sym(one), ">", ZERO)));
  const setting = { assume: [...(plain.setting.assume ?? []), ...positive] };
  const step = judgeChainLink({ left, sign: "=", right }, { ...plain, setting });
  if (holds(step.judgement)) return { ...place, verdict: "checked" };
  const terms = changedTerms(earlier, statement);
  // More than a slip may be a second equation, and another branch of a root or an arc is no slip.
  const isWorded = lead === "implies" || /[a-z]{2}/.test(before);
  const isSlipped =
    degreeOf(statement) === undefined
      ? isWorded && !contains(body, (part) => part.kind === "call")
      : terms?.changed === 1 && (isWorded || terms.all > 2);
  const why = "It does not satisfy the equation before it.";
  return fails(step.judgement) && isSlipped
    ? { ...place, verdict: "doubtful", why, step }
    : undefined;
}

/** Whether the equation changes sign close by a rounded root, which may be in degrees. */
function isNearRoot({ statement, relations }: StatementLine, equation: Expr): boolean {
  const { name, body } = definitionIn(statement) ?? {};
  if (!name || !body || !isRelation(equation, "=")) return false;
  const { right, sign } = at(relations, 0);
  const isAngle = contains(equation, (part) => isCall(part, "sin", "cos", "tan"));
  const unit = (right.decimals[0] ?? (sign === "≈" || isAngle ? right.whole : undefined))?.unit;
  if (!unit || !right.isNumeral) return false;
  const reach = num(
    (unit.isInteger ? Rational.ONE : unit).mul(sign === "≈" ? Rational.ONE : Rational.HALF),
  );
  return [ONE, ...(isAngle ? [mulNode([PI, num(1, 180)])] : [])].some((scale) => {
    const gaps = [sub(body, reach), addNode([body, reach])].map((end) =>
      replaceVariables(rawDifference(...equation.args), new Map([[name, mulNode([end, scale])]])),
    );
    return ifSupported(() => decideConstant(relationNode(mulNode(gaps), "<=", ZERO)));
  });
}

const isRoundedRoot = (passage: Passage) =>
  /round|approx|nearest|whole|integer|%|percent/i.test(
    passage.before + wordsAfter(passage).slice(0, 80),
  );

const isFraction = (readings: readonly Expr[]) => readings.every(({ kind }) => kind === "number");

/** Linear inequalities row under row are meant to be the same, unless a bound is rounded for a count. */
function isSameBound(earlier: Expr, statement: Expr, { before, lead }: Passage): boolean {
  const isOrder = (one: Expr) =>
    one.kind === "relation" && /[<>]/.test(one.op) && degreeOf(one) === 1;
  const isSolved = (one: Expr) => one.args.some(({ kind }) => kind === "symbol");
  const isWhole = () =>
    solutionsOf(earlier)?.args.some((bound) => integerValue(bound) !== undefined);
  return (
    isOrder(earlier) &&
    isOrder(statement) &&
    !isSolved(earlier) &&
    (earlier as RelationExpr).op.length === (statement as RelationExpr).op.length &&
    (lead === "iff" || !/[a-z]{2}/i.test(before) || isOperated(before)) &&
    unknownsOf(earlier).length === 1 &&
    (!isSolved(statement) || !!isWhole())
  );
}

/** Squaring gains solutions and a choice of root drops some, and the prose may well allow for it. */
function isPartial({ judgement }: Step): boolean {
  if (judgement.kind !== "inequivalent") return false;
  return typeof judgement.claim.lost === "string" || typeof judgement.claim.gained === "string";
}

/** In several unknowns, only what is offered as the same equation rewritten is compared. */
function isMiscopied(earlier: Expr, statement: Expr, { before }: Passage): boolean {
  if (earlier.kind !== "relation" || statement.kind !== "relation") return false;
  const ring = new Ring();
  const isPolynomial =
    [earlier, statement].every((relation) => numeratorOf(relation, ring)) &&
    ring.atoms.every(({ kind }) => kind === "symbol");
  const terms = changedTerms(earlier, statement);
  if (!isPolynomial || !terms) return false;
  const isUntidy = !earlier.args.every(isCollected);
  return (
    ((isRewritten(before) || /solving for/i.test(before)) &&
      !/equations|\(\d\)/.test(before) &&
      (isUntidy || terms.changed === 1)) ||
    ((isUntidy || (!statement.args.every(isCollected) && !/\w/.test(before))) &&
      terms.changed === 1 &&
      terms.all > 2)
  );
}

export function solutionsOf(statement: Expr): Expr | undefined {
  const [unknown = "x", second] = unknownsOf(statement);
  if (second) return undefined;
  return ifSupported(() => {
    const { parts } = realSolutions(flattened(statement), unknown).claim;
    return parts.length > 0 ? statementOf(parts, unknown, countersBeside(sym(unknown))) : undefined;
  });
}

/** Puts an equation in force. It is doubtful if it is offered as following from some that rule it out. */
export function judgeAmongOthers(
  line: StatementLine,
  isOffered: boolean,
  place: Place,
  memory: Memory,
): Mark | undefined {
  const { statement, relations } = line;
  const {
    inForce,
    plain: { setting },
  } = memory;
  const isPlain =
    isRelation(statement, "=") &&
    degreeOf(withoutConstants(statement)) !== undefined &&
    !hasObjects(statement);
  const unknowns = unknownsOf(statement);
  if (!isPlain || relations.some(({ right, sign }) => sign === "≈" || right.decimals.length > 0)) {
    if (isEquation(statement)) inForce.forget(unknowns);
    return undefined;
  }

  const facts = inForce.about(statement).slice(-MOST_FACTS);
  if (facts.some((fact) => comesFrom(statement, fact, false))) return undefined;
  const isBound =
    unknowns.every((name) => unknownsOf(...facts).includes(name)) &&
    facts.length >= unknownsOf(...facts).length;
  const found = isBound ? implied(facts, statement, setting) : undefined;
  if (found?.kind === "implies") return { ...place, verdict: "checked" };

  const isRuledOut = found && areConsistent([...facts, statement], setting) === false;
  // What one fact alone rules out is another case, as a second root is.
  const isOtherCase =
    isRuledOut && facts.some((fact) => haveSameUnknowns(fact, statement) && unknowns.length === 1);
  if (isRuledOut) inForce.forget(unknownsOf(...facts));
  inForce.facts = [...inForce.facts.slice(-2 * MOST_FACTS), statement];
  const hasConstant = (expr: Expr) => contains(expr, ({ kind }) => kind === "constant");
  const isRounding = facts.some(hasConstant) && !hasConstant(statement);
  if (!isRuledOut || !isOffered || isRounding || isOtherCase || facts.length < 2) return undefined;
  const why = `It contradicts ${facts.map(toText).join(" and ")}.`;
  return { ...place, verdict: "doubtful", why, step: { judgement: found } };
}

function withoutConstants(expr: Expr): Expr {
  return expr.kind === "constant" ? TWO : mapArgs(expr, withoutConstants);
}
