// A statement in one variable hangs on the signs of finitely many quantities: the difference of the
// sides of each relation, and whatever decides that those sides are real.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { sin } from "../../expr/apply.ts";
import { infinityIsNoNumber, mul, neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isStatement } from "../../expr/inspect.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, PI } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/index.ts";
import { decide, differenceOf, realConditions } from "../../kernel/index.ts";
import type { Point } from "./point.ts";
import { narrowed } from "./zeros/cases.ts";
import { FLAT, pointsOf, type Scope, type ZeroFinder } from "./zeros/search.ts";

/** The tidy quantity whose sign decides a relation, or whose zeros are the members of ZZ. */
export function quantityOf(statement: Expr): Expr | undefined {
  const hidesInfinity = (side: Expr) =>
    !infiniteSign(side) && contains(side, (part) => !!infiniteSign(part));
  if (statement.kind === "relation") {
    const difference = differenceOf(statement);
    if (!difference && statement.args.some(hidesInfinity))
      throw new Unsupported(infinityIsNoNumber().message);
    return difference;
  }
  if (statement.kind !== "member" || statement.set !== "ZZ") return undefined;
  return ifSupported(() => sin(mul(PI, canonical(statement.args[0]))));
}

/** The statements on which one rests: its parts, or what makes its sides real. */
export function premisesOf(statement: Expr): readonly Expr[] {
  if (!isStatement(statement))
    throw new Unsupported("an expression stands where a statement is needed");
  return statement.kind === "logic" ? statement.args : statement.args.flatMap(realConditions);
}

export function allQuantities(statement: Expr): Expr[] {
  return [...premisesOf(statement).flatMap(allQuantities), quantityOf(statement) ?? []].flat();
}

function isSettled(statement: Expr, { variable, window }: Scope): boolean {
  return (
    !dependsOn(statement, variable) ||
    decide(statement, new Map([[variable, window]]), 64) !== undefined
  );
}

/** Those that matter in the window. */
export function quantitiesOf(statement: Expr, scope: Scope): Expr[] {
  if (isSettled(statement, scope)) return [];
  const own = quantityOf(statement);
  const inner = withWindows(statement, scope).flatMap(([premise, window]) =>
    quantitiesOf(premise, { ...scope, window }),
  );
  return own ? [...inner, own] : inner;
}

/** The premises, each with the window in which it matters: after `x < 0 and`, only the negatives do. */
function withWindows(statement: Expr, scope: Scope): [Expr, Ball][] {
  const isConjunction = statement.kind === "logic" && statement.op === "and";
  let window: Ball | undefined = scope.window;
  return premisesOf(statement).flatMap((premise): [Expr, Ball][] => {
    const own = window;
    const isBound =
      isConjunction && premise.kind === "relation" && premise.op !== "=" && premise.op !== "!=";
    const difference = isBound && own && !own.isFinite && differenceOf(premise);
    if (own && difference)
      window = narrowed(own, premise.op.startsWith("<") ? neg(difference) : difference, scope);
    return own ? [[premise, own]] : [];
  });
}

/** Points between which a statement is true throughout or false throughout, in any order. `surveyed` is told the window in which each quantity was solved. */
export function cutsOf(
  statement: Expr,
  search: ZeroFinder,
  surveyed = new Map<string, Ball>(),
): Point[] {
  const cuts: Point[] = [];
  const visit = (part: Expr, inner: ZeroFinder): void => {
    if (isSettled(part, inner)) return;
    const quantity = quantityOf(part);
    const found =
      quantity && !surveyed.get(quantity.key)?.contains(inner.window)
        ? inner.zeros(quantity)
        : undefined;
    cuts.push(...pointsOf(found ?? []));
    if (quantity && found) surveyed.set(quantity.key, inner.window);

    // An equation with isolated zeros is false between them, whether its sides are real or not.
    if (part.kind === "relation" && part.op === "=" && found && !found.includes(FLAT)) return;
    for (const [premise, window] of withWindows(part, inner))
      visit(premise, inner.with({ window }));
  };
  visit(statement, search);
  return cuts;
}
