// A statement in one variable hangs on the signs of finitely many quantities: the difference of the
// sides of each relation, and whatever decides that those sides are real.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { sin } from "../../expr/apply.ts";
import { mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, PI } from "../../expr/tree.ts";
import { realConditions } from "../domain.ts";
import { decide } from "../enclosure/enclose.ts";
import { differenceOf } from "../signs/facts.ts";
import type { Point } from "./point.ts";
import { FLAT, pointsOf, type Scope, type Search } from "./zeros/search.ts";

/** The tidy quantity whose sign decides a relation, or whose zeros are the members of ZZ. */
export function quantityOf(statement: Expr): Expr | undefined {
  if (statement.kind === "relation") return differenceOf(statement);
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
  return [
    ...premisesOf(statement).flatMap((premise) => quantitiesOf(premise, scope)),
    ...(own ? [own] : []),
  ];
}

/** Points between which a statement is true throughout or false throughout, in any order. */
export function cutsOf(
  statement: Expr,
  search: Search,
  surveyed = new Map<string, Point[]>(),
): Point[] {
  const visit = (part: Expr): void => {
    if (isSettled(part, search)) return;
    const quantity = quantityOf(part);
    const found = quantity && !surveyed.has(quantity.key) ? search.zeros(quantity) : undefined;
    if (quantity && found) surveyed.set(quantity.key, pointsOf(found));

    // An equation with isolated zeros is false between them, whether its sides are real or not.
    const isFalseBetween =
      part.kind === "relation" && part.op === "=" && found && !found.includes(FLAT);
    if (!isFalseBetween) premisesOf(part).forEach(visit);
  };
  visit(statement);
  return [...surveyed.values()].flat();
}
