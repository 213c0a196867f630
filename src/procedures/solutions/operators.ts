// Statements with sums, integrals, limits or derivatives in them. A closed form may hold only for some
// values of the unknown, and a solution may lie among the others, so those are examined as well.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { Unsupported, withinLimits } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, member, not, notAmong, or } from "../../expr/logic.ts";
import { contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, FALSE, TRUE } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { decideConstant, Misfit, ownRealConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Setting } from "../equality/index.ts";
import { withSlopesAt } from "../limits/index.ts";
import { gapIn, type Worked } from "../operators/index.ts";
import { onlyPoint, type Span } from "./chart.ts";
import { countersBeside, statementOf } from "./describe.ts";
import { hasOperator, type Problem } from "./problem.ts";
import { realSolutions } from "./solution-set.ts";
import { follows, isImpossible } from "./statements/conditions.ts";
import { sideConditions } from "./statements/literals.ts";

const { proved } = trust("solutions");

/** Each solution of `as`, which has no operators, is one of the statement. */
export interface Restated extends Problem {
  readonly kind: "restated";
  readonly as: Expr;
  /** The statement has no others where these hold. */
  readonly searched: readonly Expr[];
}

/** Some values of the unknown, with the `value` if there is only one. */
interface Place {
  readonly where: Expr;
  readonly value?: Expr | undefined;
}

export type Worker = (parsed: Expr, setting: Setting) => Worked;

export function withoutOperators(problem: Problem, worker: Worker): Theorem<Restated> {
  const { statement, variable, values } = problem;
  const using: Theorem[] = [];
  const closed = (expr: Expr, assume: readonly Expr[]) => {
    const worked = worker(expr, { assume, domain: values });
    if (worked.kind === "valueless" || gapIn(worked.claim))
      throw new Unsupported(
        "a sum, an integral or a limit in it has no single value in closed form",
      );
    if (!same(worked.claim.from, expr) || (worked.over === "real" && values === "complex"))
      throw new Misfit("the theorem is about other operators");
    if (values === "real" && isUnreal(worked.claim.to) && !isUnreal(expr))
      throw new Unsupported("the closed form of an operator in it has parts that are not real");
    using.push(worked);
    return worked;
  };

  const [open, plain] = partition(conjunctsOf(statement), hasOperator);
  const main = closed(and(...open), plain);
  const needs = notAmong(main.provided, plain);
  const [moving, fixed] = partition(needs, (need) => dependsOn(need, variable));

  const formIn = ({ where, value }: Place): Expr | undefined => {
    const assume = [...plain, ...fixed, ...conjunctsOf(where)];
    const there = value
      ? withSlopesAt(and(...open), new Map([[variable, value]]), using)
      : and(...open);
    const { claim, provided } = closed(there, assume);
    if (!follows(provided, assume, values)) return undefined;
    return and(where, isConstant(claim.to) && decideConstant(claim.to, values) ? TRUE : claim.to);
  };

  const valued = open
    .filter(({ kind }) => kind === "relation")
    .flatMap((relation) => [...sideConditions(relation, values), ...wholeEnds(relation)])
    .filter((need) => !hasOperator(need));
  const elsewhere = [not(and(...moving)), ...plain, ...valued];
  const places = moving.length > 0 ? placesOf(and(...elsewhere), problem) : [];
  const others = places.map((place) => briefly(() => formIn(place)));

  const as = and(
    ...plain,
    ...fixed,
    or(and(main.claim.to, ...moving), ...others.flatMap((other) => other ?? [])),
  );
  const searched = others.includes(undefined) ? moving : [];
  return proved(
    { ...problem, kind: "restated", as, searched },
    { over: values, method: main.method, provided: fixed, using },
  );
}

function isUnreal(tree: Expr): boolean {
  return contains(tree, (part) => ownRealConditions(part).some((need) => same(need, FALSE)));
}

function briefly<T>(work: () => T): T | undefined {
  return attempt(millisecondsLeft() / 8, () => withinLimits(work));
}

/** Statements that together hold just where one does: its single points and intervals, if those are few. */
function placesOf(region: Expr, { variable, values }: Problem): Place[] {
  const isLine = values === "real" && freeVariables(region).join() === variable;
  const set = isLine ? briefly(() => realSolutions(region, variable)) : undefined;
  if (set?.level !== "proved" || set.claim.parts.some(({ repeat }) => repeat)) {
    if (isImpossible([region], values)) return [];
    const solved =
      set?.level === "proved" && statementOf(set.claim.parts, variable, countersBeside(region));
    return [{ where: solved && freeVariables(solved).join() === variable ? solved : region }];
  }

  const counters = countersBeside(region);
  return set.claim.parts.flatMap(withEndsApart).map((span) => ({
    where: statementOf([span], variable, counters),
    value: onlyPoint(span)?.value,
  }));
}

function withEndsApart(span: Span): Span[] {
  if (onlyPoint(span)) return [span];
  const [from, to] = [span.from, span.to].map((end) => end && { ...end, included: false });
  const ends = [span.from, span.to].flatMap((end) => (end?.included ? { from: end, to: end } : []));
  return [{ from, to }, ...ends];
}

/** That the ends of each sum and product are whole, unless it stands in a piece or another operator. */
export function wholeEnds(expr: Expr): Expr[] {
  if (expr.kind === "piecewise") return [];
  if (expr.kind !== "binder") return expr.args.flatMap(wholeEnds);
  const ends = expr.name === "sum" || expr.name === "product" ? expr.args.slice(1) : [];
  return ends.filter((end) => !infiniteSign(end)).map((end) => member(end, "ZZ"));
}
