// The first stage: defined names are replaced, derivatives are taken, and variances become means.
// What is left of a tree keeps its shape and its domain.

import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isDerivative, isEquation } from "../../expr/inspect.ts";
import { and, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { dependsOn, mapArgs, replaceVariables, withArgs } from "../../expr/traverse.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, num, ONE, sym } from "../../expr/tree.ts";
import {
  expectation,
  indexed,
  isIndexed,
  isUnknownCall,
  ordersOf,
  unknownCall,
} from "../../expr/unknowns.ts";
import { conditionsOf, variablesOf } from "../../kernel/index.ts";
import { derivative } from "./derivative.ts";
import { holdsOnIntervals, isUnknown, type Law, match, unknownsIn } from "./laws.ts";
import { limitOf } from "./limits.ts";
import { isEndless, isRanged, over, put, type Range, type Ranged } from "./ranges.ts";
import { formerName, type Scope } from "./scope.ts";

/** The names in `held` keep their meaning as variables, whatever value a definition gives them. */
export function writtenOut(expr: Expr, scope: Scope, held: readonly string[] = []): Expr {
  const visit = (part: Expr): Expr => writtenOut(part, scope, held);
  const derived = (body: Expr, variables: readonly Expr[]): Expr => {
    const inner = writtenOut(body, scope, [...held, ...variables.map(nameOf)]);
    for (const by of variables) requireUntied(inner, by, scope);
    const slope = variables.reduce((f, by) => derivative(f, meantBy(by, inner), scope), inner);
    return scope.work.definitions.length > 0 ? visit(slope) : slope;
  };

  if (isDerivative(expr)) return derived(expr.args[0], variablesOf(expr).map(sym));
  if (isOperation(expr, "gradient")) {
    const by = at(expr.args, 1);
    return derived(expr.args[0], [
      writtenOut(by, scope, [...held, nameOf(isDerivative(by) ? at(unknownsIn(by), -1) : by)]),
    ]);
  }
  if (isRanged(expr)) return ofRanged(expr, scope, held);
  if (expr.kind === "binder") {
    const inner = expr.scope === "body" ? scope.forgetting(expr.variable) : scope;
    const [body, ...rest] = [
      writtenOut(expr.args[0], inner, [...held, expr.variable]),
      ...expr.args.slice(1).map(visit),
    ];
    const isLimit = expr.name === "limit" && hasObjects(body);
    return (
      (isLimit && limitOf(body, expr.variable, at(rest, 0), scope)) ||
      withArgs(expr, [body, ...rest])
    );
  }
  if (isOperation(expr, "Var", "Cov")) {
    if (scope.work.values === "complex")
      throw new Unsupported("a variance of complex values has two meanings");
    const [first, second] = [visit(expr.args[0]), visit(at(expr.args, -1))];
    const apart = mulNode([MINUS_ONE, expectation(first), expectation(second)]);
    return addNode([expectation(mulNode([first, second])), apart]);
  }

  const node = mapArgs(expr, visit);
  if (isIndexed(node) || isOperation(node, "delta"))
    for (const index of node.args)
      if (!held.some((name) => dependsOn(index, name))) scope.presumeWhole(index);
  const isName = (node.kind === "symbol" || isUnknown(node)) && !held.includes(nameOf(node));
  const value = isName ? valueBy(scope.work.definitions, node, scope) : undefined;
  if (!value) return node;
  scope.require(and(...conditionsOf(value, scope.work.values)));
  return visit(value);
}

/** Given `E[X] = m` or `a_{n+1} = r*a_n`, it is not said whether X moves with m, or a with r. */
function requireUntied(body: Expr, by: Expr, { work, given }: Scope): void {
  if (by.kind !== "symbol") return;
  const laws = [...work.laws, ...work.rules].filter((law) => !law.variables.includes(by.name));
  const names = unknownsIn(body).map(nameOf);
  const follows = (side: Expr): boolean =>
    (isUnknown(side) || isOperation(side, "E")) &&
    !dependsOn(side, by.name) &&
    unknownsIn(side).some((part) => names.includes(nameOf(part)));
  const ties = (one: Expr): boolean =>
    isEquation(one) && dependsOn(one, by.name) && one.args.some(follows);
  if ([...given, ...laws.map(({ statement }) => statement)].some(ties))
    throw new Unsupported(
      `an assumption ties an unknown to ${by.name}, so it may or may not vary in the derivative`,
    );
}

/** A variable may be named as `y`, `y'` or `z_i` where the tree has `y(x)`, `y'(x)` or a sequence z. */
export function meantBy(by: Expr, expr: Expr): Expr {
  if (by.kind !== "symbol") return by;
  const [, stem, primes = "", subscript] = /^(.*?)(?:('*)|_\{?([^_{}]+)\}?)$/.exec(by.name) ?? [];
  const unknowns = unknownsIn(expr).filter(
    ({ head }) => head.name === stem || head.name === by.name,
  );
  const [first] = unknowns;
  if (
    !first ||
    (subscript && !isIndexed(first) && first.head.name !== by.name && dependsOn(expr, by.name))
  )
    return by;

  const indices =
    first.args.length === 1
      ? [`${subscript}`]
      : `${subscript}`.split(subscript?.includes(",") ? "," : "");
  if (
    subscript &&
    isIndexed(first) &&
    indices.length === first.args.length &&
    indices.every((one) => /^(\d+|\p{L})$/u.test(one))
  )
    return indexed(
      first.head.name,
      indices.map((one) => (/\d/.test(one) ? num(BigInt(one)) : sym(one))),
    );
  if (!subscript && isUnknownCall(first) && first.args.length === 1)
    return unknownCall(first.head.name, first.args, [primes.length]);
  throw new Unsupported(
    `${by.name} stands for more than one number: name one member or one argument`,
  );
}

export function nameOf(expr: Expr): string {
  if (expr.kind === "symbol") return expr.name;
  if (isUnknown(expr)) return expr.head.name;
  throw new Unsupported("a derivative is taken by a name, or by a member of a sequence");
}

/** What the first equation that speaks of an atom, or of a lower derivative, makes it. */
export function valueBy(laws: readonly Law[], atom: Expr, scope: Scope): Expr | undefined {
  for (const law of laws) {
    const { statement, variables, guard } = law;
    const [pattern, value] = [at(statement.args, 0), at(statement.args, 1)];
    const values = match(pattern, atom, variables);
    if (!values) continue;
    const further =
      isUnknownCall(atom) && isUnknownCall(pattern)
        ? ordersOf(atom).map((order, k) => order - at(ordersOf(pattern), k))
        : [];
    const isVariable = (arg: Expr): boolean =>
      arg.kind === "symbol" && variables.includes(arg.name) && holdsOnIntervals(law, arg.name);
    if (further.some((order, k) => order < 0 || (order > 0 && !isVariable(at(pattern.args, k)))))
      continue;
    if (!scope.holds(replaceVariables(guard, values))) continue;

    scope.work.step();
    const by = further.flatMap((order, k) => new Array<Expr>(order).fill(at(pattern.args, k)));
    const [slope, needs] = scope.apart((bare) =>
      by.reduce((f, variable) => derivative(f, variable, bare), value),
    );
    for (const need of needs) scope.require(replaceVariables(need, values));
    return replaceVariables(slope, values);
  }
  return undefined;
}

function ofRanged(node: Ranged, scope: Scope, held: readonly string[]): Expr {
  const [opened, body] = scope.open(node);
  const [from, to] = [opened.from, opened.to].map((end) => canonical(writtenOut(end, scope, held)));
  const range = { ...opened, from: from ?? opened.from, to: to ?? opened.to };
  if (range.kind !== "integral") presumeTerm(range, scope);
  const inner = writtenOut(body, scope.within(range), held);
  const variable = formerName(range.variable, inner);
  return over({ ...range, variable }, put(inner, range.variable, sym(variable)));
}

/** A range is taken to have a term, unless the assumptions let it be empty. */
function presumeTerm(range: Range, scope: Scope): void {
  const { kind, from, to } = range;
  if (![from, to].every((end) => infiniteSign(end) || scope.presumeWhole(end)))
    throw new Unsupported(`the ends of a ${kind} must be whole numbers`);
  if (!isEndless(range) && !scope.holds(relate(add(to, ONE), ">=", from)))
    scope.presume(relate(to, ">=", from));
}
