// The order in which a claim about integers is attacked.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { contains, freeVariables, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import { plainly, type Question } from "../../procedures/inequalities/index.ts";
import {
  byGrowth,
  type Decide,
  Evaluator,
  type Finding,
  hasDivisors,
  IntegerClaim,
  instance,
  integerNames,
  isOrder,
  isQuantified,
  isRounding,
  pointsIn,
  spansOf,
} from "../../procedures/integers/index.ts";
import { BRIEF, byCertificate } from "../inequalities/certificate.ts";
import type { Explorer } from "../inequalities/explore.ts";
import { finder } from "../operators/resolve.ts";
import { witnessesFor } from "./witnesses.ts";

const NEAR = 8_000;
const FAR = 400_000;
const FOR_WITNESSES = 20_000;
const SIMPLE_POINTS = 6;

/** `decide` takes the claims that this one comes down to. */
export function overIntegers(
  question: Question,
  explorer: Explorer,
  decide: Decide,
): Finding | undefined {
  if (contains(plainly(question).claim, isOrder)) return byGrowth(question, finder());
  const claim = IntegerClaim.of(question, (part) =>
    attempt(millisecondsLeft() / 3, () => decide(part)),
  );
  if (!claim || !isDiscrete(claim, question)) return undefined;

  const integers = integerNames(claim.given);
  const isWhole = freeVariables(claim.statement, ...claim.given).every((name) =>
    integers.includes(name),
  );
  const refuted = (fuel: number) => (isWhole ? amongPoints(claim, fuel) : undefined);
  const near = refuted(NEAR);
  const verdict = near || isWhole ? undefined : explorer.amongSimplePoints();
  if (verdict) return { verdict };
  return (
    near ??
    attempt(millisecondsLeft() * 0.3, () => asForReals(question, explorer)) ??
    attempt(
      millisecondsLeft() * 0.6,
      () => claim.byRules() ?? claim.byExample() ?? byWitnesses(claim),
    ) ??
    refuted(FAR) ??
    attempt(millisecondsLeft() * 0.6, () => claim.byClosedForms(finder()))
  );
}

function isDiscrete({ statement, given }: IntegerClaim, question: Question): boolean {
  return (
    [statement, ...given].some((one) => contains(one, isRounding)) ||
    contains(plainly(question).claim, isQuantified) ||
    hasDivisors(statement) ||
    integerNames(given).length > 0
  );
}

/** The whole points that the assumptions allow, the simplest first, while the fuel lasts. */
function* pointsOf({ statement, given }: IntegerClaim, evaluator: Evaluator) {
  const names = freeVariables(statement, ...given);
  for (const point of pointsIn(names, spansOf(names, given))) {
    if (evaluator.isSpent) return;
    if (evaluator.all(given, point)) yield point;
  }
}

function amongPoints(claim: IntegerClaim, fuel: number): Finding | undefined {
  const evaluator = new Evaluator(fuel);
  let hasPoint = false;
  for (const point of hasObjects(claim.statement) ? [] : pointsOf(claim, evaluator)) {
    const truth = evaluator.truth(claim.statement, point);
    if (truth === false) return claim.at(point);
    if (truth && !hasPoint) claim.at(point);
    hasPoint ||= !!truth;
  }
  return undefined;
}

function byWitnesses(claim: IntegerClaim): Finding | undefined {
  const node = claim.statement;
  if (!isOperation(node, "exists")) return undefined;
  const [first] = pointsOf(claim, new Evaluator(FOR_WITNESSES));
  if (first) claim.at(first);
  for (const value of ifSupported(() => witnessesFor(node)) ?? []) {
    const found = !seemsFalse(instance(node, value), claim) && claim.byWitness(value);
    if (found) return found;
  }
  let tried = 0;
  for (const point of freeVariables(node).length === 0
    ? []
    : pointsOf(claim, new Evaluator(FOR_WITNESSES))) {
    const found = claim.withoutWitnessAt(point);
    if (found || ++tried === SIMPLE_POINTS) return found;
  }
  return undefined;
}

function seemsFalse(statement: Expr, claim: IntegerClaim): boolean {
  const plain = conjunctsOf(statement).filter((part) => !hasObjects(part));
  const parts = [...plain.flatMap(realConditions), ...plain];
  const evaluator = new Evaluator(FOR_WITNESSES);
  for (const point of pointsOf(claim, evaluator))
    if (evaluator.all(parts, point) === false) return true;
  return false;
}

/** A polynomial inequality that holds for all reals has a clearer proof there. */
function asForReals(question: Question, explorer: Explorer): Finding | undefined {
  const { claim } = plainly(question);
  const isNoPolynomial = (part: Expr) =>
    ["call", "binder", "application"].includes(part.kind) ||
    (part.kind === "pow" && !isConstant(part.args[1]));
  if (claim.kind !== "relation" || !/[<>]/.test(claim.op) || contains(claim, isNoPolynomial))
    return undefined;
  const verdict = explorer.amongSimplePoints();
  return verdict ? { verdict } : byCertificate(question, BRIEF);
}
