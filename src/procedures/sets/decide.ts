// Sets are compared by what they say of one element, as statements are compared by their solutions.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { isEquation, isExpr, isInequation, same } from "../../expr/inspect.ts";
import { conjunctsOf, member, not } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { asSet } from "../../expr/sets.ts";
import { contains, freeVariables, freshName, mapArgs } from "../../expr/traverse.ts";
import {
  type Expr,
  logicNode,
  ONE,
  relationNode,
  setNode,
  sym,
  TRUE,
  truth,
} from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Inequivalent, Judge, Judgement, Question } from "../comparisons/index.ts";
import {
  arityOf,
  elementOf,
  hasSets,
  isList,
  mayBeComplex,
  ofEveryElement,
  setNamesIn,
  statementOf,
} from "./lowering.ts";

const { proved } = trust("sets");

const isStatement = ({ sort }: Expr) => sort === "statement";

export function decideSets(question: Question, judge: Judge): Judgement | undefined {
  const { left, right, assume = [] } = question;
  const [statements, others] = partition([left, right], isStatement);
  const meetsList = statements.length === 1 && others.some(isList);
  if (!meetsList && ![left, right, ...assume].some(hasSets)) return pairOrInterval(question, judge);

  const using: Theorem[] = [];
  const domain = [left, right].some(mayBeComplex) ? "complex" : question.domain;
  // A complex member makes the element complex, but not a parameter that is said to be real.
  const parameters =
    domain !== "real" && question.domain === "real" ? freeVariables(...others) : [];
  const reals = parameters.map((name) => member(sym(name), "RR"));
  const asked = { ...question, domain, assume: [...assume, ...reals] } as const;
  const simpler = lowered(asked, (statement) => settled(statement, asked, judge, using));
  const judgement = judge(simpler);
  if (judgement.kind === "undecided") return judgement;

  const given = (simpler.assume ?? []).flatMap((own) => [own, ...conjunctsOf(own)]);
  const needs = judgement.provided.filter((need) => !given.some((own) => same(own, need)));
  const { over, method, claim } = judgement;
  const grounds = { over, method, provided: [...assume, ...needs], using: [judgement, ...using] };
  const names = setNamesIn(left, right, ...assume);
  if (claim.kind === "inequivalent" && names.length > 0)
    return proved(
      { kind: "refuted", question, ...withSets(claim, names, statements.length > 0) },
      grounds,
    );
  return proved({ ...claim, question }, grounds) as Judgement;
}

/** `(1, 2)` and `[1, 2]` are one point, or two intervals. */
function pairOrInterval(
  { left, right, ...setting }: Question,
  judge: Judge,
): Judgement | undefined {
  if (left.kind === right.kind || !asSet(left) || !asSet(right)) return undefined;
  const isSame = left.args.every((own, k) => {
    const { kind } = judge({ ...setting, left: own, right: at(right.args, k) });
    return kind === "agree" || kind === "identical";
  });
  const note =
    "As points they are equal, and as intervals they differ at the ends: use the same brackets, or write inequalities.";
  return isSame ? { kind: "undecided", note } : undefined;
}

function lowered(question: Question, settle: (statement: Expr) => Expr): Question {
  const { left, right, assume = [] } = question;
  const trees = [left, right, ...assume];
  const [statement] = [left, right].filter(isStatement);
  const sets = [left, right].filter((side) => !isStatement(side));
  const names =
    statement && sets.length === 1 ? unknownsOf(statement, at(sets, 0), assume) : undefined;
  const stems = range(arityOf(...trees)).map((k) => ["x", "y", "z"][k] ?? `x_${k}`);
  const element = elementOf(names ?? stems.map((stem) => freshName(stem, ...trees)));
  const isNamed = setNamesIn(...trees).length > 0;
  // Sets that have only names are compared at one element, of which every such statement speaks.
  const ofStatement = (own: Expr): Expr => {
    if (!hasSets(own)) return own;
    if (!isNamed) return settle(own);
    const parts = conjunctsOf(own).map((part) => ofEveryElement(part, element));
    if (parts.every((part) => part !== undefined))
      return parts.length > 1 ? logicNode("and", parts) : at(parts, 0);
    throw new Unsupported("of sets that have only names, equations and inclusions are understood");
  };
  const side = (own: Expr): Expr => {
    if (isStatement(own) || ![left, right].some((it) => hasSets(it) || isList(it)))
      return ofStatement(own);
    const set =
      statement && isList(own) ? meaningOf(own, statement, names?.length ?? 1) : asSet(own);
    if (!set)
      throw new InputError(
        "one side is a set and the other is not: write {a} for the set of a alone",
      );
    return statementOf(element, set);
  };
  if (isNamed && trees.some((tree) => contains(tree, hasGivenMembers)))
    throw new Unsupported("a set that has only a name meets one whose members are given");
  return { ...question, left: side(left), right: side(right), assume: assume.map(ofStatement) };
}

function hasGivenMembers(part: Expr): boolean {
  return (
    isOperation(part, "where") ||
    isList(part) ||
    part.kind === "interval" ||
    (part.kind === "set" && part.args.length > 0)
  );
}

/** Those of the statement's names that the set is a set of, in alphabetical order. */
function unknownsOf(statement: Expr, set: Expr, assume: readonly Expr[]): string[] {
  const own = freeVariables(statement).filter((name) => !freeVariables(set).includes(name));
  const count = isList(set) && own.length > 1 ? set.args.length : arityOf(set);
  if (own.length === count && hasPlainOrder(own)) return own;
  const isEmpty = set.kind === "set" && set.args.length === 0;
  if (isEmpty && own.length > 0) return own;
  if (freeVariables(statement).length === 0) return [freshName("x", set, ...assume)];
  throw new Unsupported(
    `it is not clear which of ${freeVariables(statement).join(", ")} each value is for: write "x in ..." or "(x, y) = ..."`,
  );
}

/** As x, y, z and a_1, a_2 have, and x, y, lambda or x, y, w have not. */
function hasPlainOrder(names: readonly string[]): boolean {
  const [first = "", last = first] = [names[0], names.at(-1)];
  const stem = first.replace(/\d$/, "");
  if (names.every((name) => name.replace(/\d$/, "") === stem)) return true;
  const isRun = last.charCodeAt(0) - first.charCodeAt(0) === names.length - 1;
  return isRun && first !== "w" && names.every(({ length }) => length === 1);
}

/** A list is a point beside a system, its roots beside an equation, and an interval beside an inequality. */
function meaningOf(list: Expr, statement: Expr, unknowns: number): Expr | undefined {
  if (unknowns > 1) return setNode([list]);
  const isOrder = (part: Expr) => part.kind === "relation" && part.op !== "=";

  if (!contains(statement, isEquation)) return asSet(list) ?? setNode(list.args);
  if (list.args.length !== 2 || !contains(statement, isOrder)) return setNode(list.args);
  throw new Unsupported(
    "the pair may be two solutions or an interval: write {a, b}, or an inequality",
  );
}

/** The statement with `true` or `false` for each equation or inclusion between sets. */
function settled(statement: Expr, question: Question, judge: Judge, using: Theorem[]): Expr {
  if (!hasSets(statement)) return statement;
  if (statement.kind === "logic")
    return mapArgs(statement, (part) => settled(part, question, judge, using));
  if (isInequation(statement))
    return not(
      settled(relationNode(statement.args[0], "=", statement.args[1]), question, judge, using),
    );

  const names = range(arityOf(statement)).map((k) => freshName(`x_${k}`, statement));
  const left = ofEveryElement(statement, elementOf(names));
  const judgement = left && judge({ left, right: TRUE, domain: question.domain });
  const isFalse = judgement?.kind === "inequivalent" && freeVariables(statement).length === 0;
  if (judgement?.kind !== "equivalent" && !isFalse)
    throw new Unsupported(
      "a statement about sets in it could not be decided: compare the two sets",
    );
  using.push(judgement);
  return truth(!isFalse);
}

/** Sets with one member at most, from the truth of "it is in A" for each name. */
function withSets(
  { lost, gained }: Inequivalent,
  names: readonly string[],
  isOfStatements: boolean,
) {
  const witness = [lost, gained].find((surplus) => typeof surplus !== "string");
  const set = (isIn: boolean) => setNode(isIn ? [ONE] : []);
  const side = (isIn: boolean) => (isOfStatements ? truth(isIn) : set(isIn));
  const isIn = (name: string) => {
    const value = witness?.at.get(name);
    return isExpr(value) && same(value, TRUE);
  };
  return {
    at: new Map(names.map((name) => [name, set(isIn(name))])),
    left: side(witness === lost),
    right: side(witness !== lost),
  };
}
