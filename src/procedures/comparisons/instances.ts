// A closed form may hold under conditions only, or may not be found at all. With numbers for the
// variables the operators can still be worked out, and that may tell two lines apart.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { infiniteSign, isStatement, isSumOrProduct } from "../../expr/inspect.ts";
import { and, member, not, notAmong, relate } from "../../expr/logic.ts";
import { type Bindings, collect, contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { decide, decideConstant, enclose } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { searchingPoints, simplePoints } from "../../numeric/samples/points.ts";
import { meets } from "../equality/index.ts";
import type { WorkedOut } from "../operators/index.ts";
import { type Finder, isOperator, withValues, workOut } from "../operators/index.ts";
import type { Question, Verdict } from "./claims.ts";

const MOST_POINTS = 12;
const MILLISECONDS = 3_000;
const BITS = 256;

const METHODS = {
  values: "at an exact point, each side is worked out, and their enclosures do not meet",
  truth: "at an exact point, each statement is worked out, and only one holds",
};

const { proved, bounded } = trust("comparisons");

/**
 * A point at which the two differ. It is not looked for where `settled` speaks. `landmarks`
 * are further trees whose breakpoints are worth a try.
 */
export function differingInstance(
  question: Question,
  find: Finder,
  settled?: Theorem,
  landmarks: readonly Expr[] = [],
): Verdict | undefined {
  const { left, right, assume = [], domain: variables = "real" } = question;
  const needs = settled && notAmong(settled.provided, assume);
  if (needs?.length === 0 || ![left, right].some((side) => contains(side, isOperator)))
    return undefined;

  const names = freeVariables(left, right, ...assume);
  const ranges = [left, right]
    .flatMap(rangeConditions)
    .filter((condition) => freeVariables(condition).every((name) => names.includes(name)));
  const given = [...assume, ...ranges, ...(needs ? [not(and(...needs))] : [])];
  const space = { names, variables, given };
  const [simple, searching] = [
    simplePoints(space),
    searchingPoints(space, guardsOf([...given, ...landmarks])),
  ];

  return attempt(timeSlice(MILLISECONDS, 1 / 2), () => {
    let tried = 0;
    for (const points of [simple, searching]) {
      for (const point of points) {
        const found = withinLimits(() => differenceAt(question, point, find));
        if (found && meets({ ...space, given: assume }, point)) return found;
        if (++tried === MOST_POINTS) return undefined;
      }
    }
    return undefined;
  });
}

/** A formula for a sum or a product speaks of ranges that have a term. */
function rangeConditions(expr: Expr): Expr[] {
  return collect(expr, isSumOrProduct).flatMap(({ args }) => {
    const ends = args.slice(1).filter((end) => !infiniteSign(end));
    const order = ends.length === 2 ? [relate(at(ends, 0), "<=", at(ends, 1))] : [];
    return [...ends.map((end) => member(end, "ZZ")), ...order];
  });
}

function differenceAt(question: Question, point: Bindings, find: Finder): Verdict | undefined {
  const a = workedAt(question.left, point, find);
  const b = a && workedAt(question.right, point, find);
  if (!a || !b) return undefined;

  const [left, right] = [a.claim.to, b.claim.to];
  const enclosures = new Map([...a.claim.enclosures, ...b.claim.enclosures]);
  const { assume: provided, domain: over = "real" } = question;
  const grounds = { over, provided, using: [a, b] };
  if (isStatement(left)) {
    const [before, after] = [left, right].map((side) => decideConstant(side, over));
    if (enclosures.size > 0 || before === undefined || after !== !before) return undefined;
    const [lost, gained] = before
      ? [{ at: point }, "unknown" as const]
      : ["unknown" as const, { at: point }];
    return proved(
      { kind: "inequivalent", question, lost, gained },
      { ...grounds, method: METHODS.truth },
    );
  }

  const hasValue = (side: Expr): boolean =>
    !infiniteSign(side) &&
    enclose(side, enclosures, BITS)[over === "real" ? "real" : "defined"] === "everywhere";
  const differ = relationNode(left, "!=", right);
  if (![left, right].every(hasValue) || !decide(differ, enclosures, BITS, over)) return undefined;
  const sides = { left, right, enclosures };
  return bounded(
    { kind: "disagree", question, sides, values: over, at: point, isInstance: true },
    { ...grounds, method: METHODS.values },
  );
}

function workedAt(line: Expr, point: Bindings, find: Finder): Theorem<WorkedOut> | undefined {
  const worked = workOut(withValues(line, point).claim.is, {}, find);
  if (worked.kind === "valueless") return undefined;
  const { unresolved, integratedBy } = worked.claim;
  const holds = worked.provided.every((need) => decideConstant(need));
  return holds && unresolved.length + integratedBy.length === 0 ? worked : undefined;
}
