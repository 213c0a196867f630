// Changes of variables that take away a constraint or a radical.

import { at, range, unique } from "../../base/lists.ts";
import { ln } from "../../expr/apply.ts";
import { div, exp, mulAll, neg, pow } from "../../expr/arithmetic.ts";
import { isExp } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym } from "../../expr/tree.ts";
import { degreeOf, NEGATIVE, NON_NEGATIVE, POSITIVE, Poly, VANISHING } from "../../kernel/index.ts";
import type { Fact, Goal, Product, Step } from "../../procedures/inequalities/index.ts";
import { algebraOf } from "../../procedures/inequalities/index.ts";
import { isHomogeneous } from "./bounds.ts";

export function freshNames({ given, target }: Goal, count: number, letters = "uvwpqrt"): string[] {
  const taken = freeVariables(target, ...given.map(({ expr }) => expr));
  const numbered = range(taken.length + count).map((k) => `${letters[0]}_${k + 1}`);
  return [...letters, ...numbered].filter((name) => !taken.includes(name)).slice(0, count);
}

/** A tree as a sum of homogeneous parts, by degree, times something positive. */
export function gradedParts(goal: Goal, expr: Expr): Map<number, Product[]> | undefined {
  const algebra = algebraOf(goal);
  const cleared = algebra.cleared(expr);
  const sum = cleared ? [{ scale: Rational.ONE, poly: cleared, powers: [] }] : algebra.read(expr);
  const parts = new Map<number, Product[]>();
  const isPlain = (k: number): boolean => algebra.ring.atom(k).kind === "symbol";
  for (const { scale, poly, powers } of sum) {
    if (!powers.every(({ base }) => isHomogeneous(base)) || !poly.variables.every(isPlain))
      return undefined;
    const outer = powers.reduce(
      (all, { base, exponent }) => all + base.totalDegree * exponent.toNumber(),
      0,
    );
    for (const term of poly.terms) {
      const degree = outer + degreeOf(term.exponents);
      parts.set(degree, [
        ...(parts.get(degree) ?? []),
        { scale, poly: Poly.fromTerms([term]), powers },
      ]);
    }
  }
  return parts;
}

/** For a constraint that compares two homogeneous quantities. */
export function homogenising(goal: Goal, { expr, signs }: Fact): Step | undefined {
  const algebra = algebraOf(goal);
  const parts = signs & NEGATIVE ? undefined : gradedParts(goal, expr);
  if (parts?.size !== 2) return undefined;
  const sides = [...parts].map(([degree, terms]) => ({ degree, expr: algebra.write(terms) }));
  const names = freeVariables(expr);
  const slack = signs === VANISHING ? undefined : freshNames(goal, 1, "st")[0];
  const options = [sides, [...sides].reverse()].flatMap((pair) => {
    const [first, second] = [at(pair, 0), at(pair, 1)];
    const degree = first.degree - second.degree;
    const step = {
      rule: "homogenise",
      left: first.expr,
      right: neg(second.expr),
      degree,
      names,
      slack,
    } as const;
    return slack ? [step] : [step, { ...step, left: neg(first.expr), right: second.expr }];
  });
  return options.find(
    ({ right, degree }) => Number.isInteger(degree) && algebra.has(right, POSITIVE),
  );
}

/** For an equation that is linear in one of its variables. */
export function solvedFor(goal: Goal, { expr, signs }: Fact): Step | undefined {
  const algebra = algebraOf(goal);
  const { ring } = algebra;
  const poly = signs === VANISHING ? algebra.cleared(expr) : undefined;
  for (const k of [...(poly?.variables ?? [])].reverse()) {
    const [constant, slope, higher] = (poly?.coefficients(k) ?? []).map((part) =>
      ring.toExpr(part),
    );
    const name = ring.atom(k);
    if (!constant || !slope || higher || name.kind !== "symbol") continue;
    const value = neg(div(constant, slope));
    if (algebra.isReal(value) && !freeVariables(value).includes(name.name))
      return { rule: "change", where: new Map(), put: new Map([[name.name, value]]) };
  }
  return undefined;
}

/** Positive variables whose product is 1 are ratios round a cycle. */
export function asRatios(goal: Goal, { expr, signs }: Fact): Step | undefined {
  const names = freeVariables(expr);
  const isProduct =
    signs === VANISHING &&
    names.length > 2 &&
    algebraOf(goal).areEqual(mulAll(names.map(sym)), ONE);
  if (!isProduct || !names.every((name) => algebraOf(goal).has(sym(name), POSITIVE)))
    return undefined;
  const fresh = freshNames(goal, names.length).map(sym);
  return {
    rule: "change",
    where: new Map(fresh.map(({ name }, k) => [name, mulAll(names.slice(k, -1).map(sym))])),
    put: new Map(
      names.map((name, k) => [name, div(at(fresh, k), at(fresh, (k + 1) % names.length))]),
    ),
  };
}

/** Variables under a radical become powers of new ones, all alike so as to keep any symmetry. */
export function withoutRoots(goal: Goal): Step | undefined {
  const algebra = algebraOf(goal);
  const trees = [goal.target, ...goal.given.map(({ expr }) => expr)];
  const radicals = trees.flatMap((tree) =>
    collect(tree, (part) => part.kind === "pow" && !isExp(part)),
  );
  const roots = [...trees, ...radicals]
    .flatMap((tree) => algebra.read(tree))
    .flatMap(({ powers }) => powers)
    .filter(
      ({ base, exponent }) =>
        !exponent.isInteger && base.terms.length === 1 && base.totalDegree === 1 && base.sign > 0,
    );
  const names = unique(roots.map(({ base }) => algebra.ring.toExpr(base)))
    .flatMap((one) => (one.kind === "symbol" && algebra.has(one, NON_NEGATIVE) ? one.name : []))
    .sort();
  const degree = roots.reduce((all, { exponent }) => lcmInt(all, exponent.den), 1n);
  return renaming(
    goal,
    names,
    (old) => pow(old, num(1n, degree)),
    (fresh) => pow(fresh, num(degree)),
  );
}

/** Variables in exponents become logarithms of new ones. */
export function withoutExponentials(goal: Goal): Step | undefined {
  const { ring } = algebraOf(goal);
  const exponents = collect(goal.target, isExp).map(({ args }) => args[1]);
  const isLinear = (expr: Expr): boolean => {
    const poly = algebraOf(goal).read(expr);
    return poly.every(
      (term) =>
        term.powers.length === 0 &&
        term.poly.totalDegree <= 1 &&
        term.poly.variables.every((k) => ring.atom(k).kind === "symbol"),
    );
  };
  const varying = exponents.filter((one) => !isConstant(one));
  return varying.every(isLinear) ? renaming(goal, freeVariables(...varying), exp, ln) : undefined;
}

function renaming(
  goal: Goal,
  names: readonly string[],
  forth: (old: Expr) => Expr,
  back: (fresh: Expr) => Expr,
): Step | undefined {
  if (names.length === 0) return undefined;
  const fresh = freshNames(goal, names.length);
  return {
    rule: "change",
    where: new Map(names.map((name, k) => [at(fresh, k), forth(sym(name))])),
    put: new Map(names.map((name, k) => [name, back(sym(at(fresh, k)))])),
  };
}
