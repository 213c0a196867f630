// The last gate. An answer with parameters is put back into the parsed input, at small exact points
// and at the edges of its conditions. Both are then evaluated directly, with finite sums written out
// and integrals enclosed, so that no closed form has a say. Only a certain disagreement counts.
import { Unsupported, withinLimits } from "../base/errors.ts";
import { partition } from "../base/lists.ts";
import { infiniteSign, isStatement } from "../expr/inspect.ts";
import {
  type Bindings,
  collect,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../expr/traverse.ts";
import { type Expr, relationNode } from "../expr/tree.ts";
import type { Equal, Procedure, Rewrites, Theorem } from "../kernel/index.ts";
import {
  commonRange,
  decide,
  decideConstant,
  enclose,
  examine,
  NO_VARIABLES,
} from "../kernel/index.ts";
import { guardsOf } from "../numeric/samples/breakpoints.ts";
import { type Space, searchingPoints, simplePoints } from "../numeric/samples/points.ts";
import { enclosedIntegral } from "../procedures/analysis/index.ts";
import { type Finder, isOperator, withValues, workOut } from "../procedures/operators/index.ts";
import { toText } from "../syntax/print-text.ts";
import { Stated } from "./stated.ts";

type Pair = Omit<Rewrites, "kind"> | Omit<Equal, "kind">;

/** These prove by the normal form, or have tried points already. */
const SELF_CHECKING: readonly Procedure[] = ["equality", "comparisons", "operators"];

/** Of each kind: those at or near an edge, and simple ones. */
const MOST_POINTS = 4;
/** Far out, a sum is too long to write and an integrand too wild. */
const LARGEST_BITS = 5;
const MOST_INTEGRALS = 3;
const QUADRATURE = { digits: 4, cells: 40 };
const BITS = 64;

export function conflict(theorem: Theorem, note: string): Stated {
  return new Stated([theorem], { status: "conflict", note });
}

/** What is wrong, if the pair that these theorems vouch for fails at a point that meets their conditions. */
export function disagreement(pair: Pair, theorems: readonly Theorem[]): string | undefined {
  const [left, right] = "from" in pair ? [pair.from, pair.to] : [pair.left, pair.right];
  const given = theorems.flatMap(({ provided }) => provided);
  const isChecked = ({ level, restsOn }: Theorem): boolean =>
    level === "proved" && restsOn.every((name) => SELF_CHECKING.includes(name));
  if (theorems.every(isChecked) || [left, right].every(isConstant)) return undefined;
  if (isStatement(left) || !collect(left, isOperator).every(isDirect)) return undefined;

  const find = byQuadrature();
  const failsAt = (point: Bindings): boolean => {
    if (!given.every((need) => decideConstant(replaceVariables(need, point), pair.values)))
      return false;
    const [a, b] = [directly(left, point, find), directly(right, point, find)];
    const enclosures = new Map([...a.enclosures, ...b.enclosures]);
    const isValued = (side: Expr): boolean =>
      enclose(side, enclosures, BITS)[pair.values === "real" ? "real" : "defined"] === "everywhere";
    if (!isValued(a.to)) return false;
    if (isValued(b.to))
      return !!decide(relationNode(a.to, "!=", b.to), enclosures, BITS, "complex");
    return "from" in pair && isConstant(b.to) && examine(b.to).defined === "nowhere";
  };

  const space = {
    names: freeVariables(left, right, ...given),
    variables: commonRange(theorems),
    given,
  };
  const point = withinLimits(() => pointsIn(space))?.find((at) => withinLimits(() => failsAt(at)));
  if (!point) return undefined;
  const where = [...point].map(([name, value]) => `${name} = ${toText(value)}`).join(", ");
  return `The answer that was found disagrees with direct evaluation at ${where}, so none is given.`;
}

/** A sum or a definite integral, over a finite range. */
function isDirect({ name, args: [, ...ends] }: Expr & { name: string }): boolean {
  return name !== "limit" && ends.length === 2 && !ends.some(infiniteSign);
}

/** Those on an edge come first, for only the first few get a quadrature. */
function pointsIn(space: Space): Bindings[] {
  const guards = guardsOf(space.given);
  const ballOf = (constant: Expr) => enclose(constant, NO_VARIABLES, BITS).ball;
  const near = guards.length > 0 ? firstOf(searchingPoints(space, guards), 2 * MOST_POINTS) : [];
  const [on, off] = partition(
    near.filter((at) => [...at.values()].every((value) => ballOf(value).top <= LARGEST_BITS)),
    (at) => guards.some((guard) => ballOf(replaceVariables(guard, at)).hasZero),
  );
  return [...on, ...off].slice(0, MOST_POINTS).concat(firstOf(simplePoints(space), MOST_POINTS));
}

function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

function directly(side: Expr, point: Bindings, find: Finder) {
  if (infiniteSign(side) || !collect(side, isOperator).every(isDirect))
    throw new Unsupported("it is no finite computation");
  const { claim, provided } = workOut(withValues(side, point).claim.is, {}, find);
  if (claim.kind === "valueless" || claim.unresolved.length + provided.length > 0)
    throw new Unsupported("it could not be evaluated");
  return claim;
}

function byQuadrature(): Finder {
  let count = 0;
  return (node) => {
    const [body, from, to] = node.args;
    const isWanted = node.name === "integral" && isConstant(node) && count++ < MOST_INTEGRALS;
    const found =
      isWanted && from && to && enclosedIntegral(body, node.variable, from, to, QUADRATURE);
    if (!found) throw new Unsupported("it could not be enclosed");
    return found;
  };
}
