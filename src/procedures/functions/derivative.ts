// The total derivative. Each object in a tree is hidden behind a symbol, the rules for numbers give
// the slope by each symbol with what that needs, and the chain rule joins them.

import { Unsupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { add, addAll, div, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isZero, same } from "../../expr/inspect.ts";
import { and, relate } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { contains, dependsOn, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, ONE, sym, tupleNode, ZERO } from "../../expr/tree.ts";
import {
  expectation,
  isIndexed,
  isUnknownCall,
  kronecker,
  partialOf,
} from "../../expr/unknowns.ts";
import { breaksOf, conditionsOf } from "../../kernel/index.ts";
import { slopeOf } from "../derivatives/index.ts";
import { isEndless, isRanged, over, put, type Range, type Ranged } from "./ranges.ts";
import { formerName, outermost, type Scope } from "./scope.ts";

/** By a symbol, a member of a sequence or a function's value. The tree has no derivative left to work out. */
export function derivative(expr: Expr, by: Expr, scope: Scope): Expr {
  scope.work.step();
  if (!varies(expr, by)) return ZERO;
  const atoms = unique(outermost(expr));
  const names = new Map(atoms.map((atom, k) => [atom.key, dummy("part", k)]));
  const hide = (part: Expr): Expr => names.get(part.key) ?? mapArgs(part, hide);
  const meanings = new Map(atoms.map((atom, k) => [dummy("part", k).name, atom]));
  const show = (part: Expr): Expr => replaceVariables(part, meanings);

  const [hidden, { values }] = [hide(expr), scope.work];
  const partial = (name: string): Expr => {
    const { slope, provided } = slopeOf(hidden, [name], { values, over: values });
    for (const need of [...provided, ...conditionsOf(slope, values)]) scope.require(show(need));
    return canonical(show(slope));
  };
  for (const need of conditionsOf(hidden, values)) scope.require(show(need));
  const inner = [...meanings]
    .filter(([, atom]) => varies(atom, by))
    .map(([name, atom]) => mul(partial(name), ofAtom(atom, by, scope)));
  return addAll(by.kind === "symbol" ? [partial(by.name), ...inner] : inner);
}

function varies(expr: Expr, by: Expr): boolean {
  if (by.kind === "symbol") return dependsOn(expr, by.name);
  if (!isIndexed(by) && !isUnknownCall(by)) throw new Unsupported("no derivative is taken by that");
  return contains(expr, (part) => part.kind === "application" && part.head.name === by.head.name);
}

function ofAtom(atom: Expr, by: Expr, scope: Scope): Expr {
  // As in a Lagrangian, q(t) and q'(t) are separate variables.
  if (isUnknownCall(by) && !(isUnknownCall(atom) && atom.head.name !== by.head.name)) {
    if (isUnknownCall(atom) && same(tupleNode(atom.args), tupleNode(by.args)))
      return same(atom, by) ? ONE : ZERO;
    throw new Unsupported(`${by.head.name} is taken at other points too, so it is no variable`);
  }
  if (isUnknownCall(atom))
    return addAll(
      atom.args.map((arg, k) => mul(canonical(partialOf(atom, k)), derivative(arg, by, scope))),
    );
  if (
    isIndexed(atom) &&
    isIndexed(by) &&
    atom.args.length === by.args.length &&
    !atom.args.some((arg) => varies(arg, by))
  )
    return mulAll(atom.args.map((index, k) => kronecker(index, at(by.args, k))));
  if (isOperation(atom, "E")) return expectation(smoothly(atom.args[0], by, scope));
  if (isRanged(atom)) return ofRanged(atom, by, scope);
  if (
    atom.kind === "binder" &&
    atom.name === "integral" &&
    by.kind === "symbol" &&
    atom.variable === by.name
  )
    return canonical(atom.args[0]);
  const name =
    atom.kind === "application"
      ? atom.head.name
      : `this ${atom.kind === "binder" ? atom.name : atom.kind}`;
  throw new Unsupported(`the derivative of ${name} is not known`);
}

function ofRanged(node: Ranged, by: Expr, scope: Scope): Expr {
  const [range, body] = scope.open(node);
  const inner = scope.within(range);
  const closed = (within: Range, term: Expr): Expr => {
    if (isZero(term)) return ZERO;
    const variable = formerName(range.variable, term);
    return over({ ...within, variable }, canonical(put(term, range.variable, sym(variable))));
  };
  if (isEndless(range) && varies(body, by) && (by.kind === "symbol" || range.kind !== "sum"))
    throw new Unsupported(`a derivative may not always be taken under an infinite ${range.kind}`);

  if (range.kind === "integral") {
    requireContinuous(body, range.variable, inner);
    const flux = (end: Expr): Expr =>
      varies(end, by)
        ? mul(canonical(put(body, range.variable, end)), derivative(end, by, scope))
        : ZERO;
    return add(sub(flux(range.to), flux(range.from)), closed(range, smoothly(body, by, inner)));
  }
  if (varies(range.from, by) || varies(range.to, by))
    throw new Unsupported(`the range of this ${range.kind} moves with the variable`);
  const slope = derivative(body, by, inner);
  if (range.kind === "sum") return closed(range, slope);
  inner.require(relate(body, "!=", ZERO));
  return mul(canonical(node), closed({ ...range, kind: "sum" }, div(slope, canonical(body))));
}

/** Under an integral or a mean, a step that moves has a slope which the rules do not see. */
function smoothly(body: Expr, by: Expr, scope: Scope): Expr {
  if (by.kind === "symbol" ? breaksOf(body, by.name, ["jump"]).length > 0 : hasStep(body))
    throw new Unsupported("a step in it moves with the variable");
  return derivative(body, by, scope);
}

function hasStep(expr: Expr): boolean {
  return contains(
    expr,
    (part) =>
      part.kind === "piecewise" ||
      (part.kind === "call" && ["floor", "ceil", "round", "sign", "mod"].includes(part.name)),
  );
}

function requireContinuous(body: Expr, variable: string, scope: Scope): void {
  const isWild = (part: Expr): boolean =>
    part.kind === "binder" && (!isRanged(part) || part.args.some(infiniteSign));
  if (contains(body, isWild) || breaksOf(body, variable, ["jump"]).length > 0)
    throw new Unsupported("an integrand in it was not shown to be continuous");
  scope.require(and(...conditionsOf(body, scope.work.values)));
}
