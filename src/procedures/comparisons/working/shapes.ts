// What a line looks like. This decides only what it is taken to claim, never whether that is true.
import { withinLimits } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { canonical } from "../../../expr/canonical.ts";
import { hasMinusSign, isRelation, termsOf } from "../../../expr/inspect.ts";
import { hasObjects } from "../../../expr/operations.ts";
import { Rational } from "../../../expr/rational.ts";
import { contains, isConstant } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Poly } from "../../../kernel/index.ts";
import { Ring, rawDifference } from "../../../kernel/index.ts";
import { flattened } from "./flatten.ts";
import { unknownsOf } from "./givens.ts";

/** Of a relation, the difference of its sides. Denominators are cleared. */
export function numeratorOf(expr: Expr, ring: Ring): Poly | undefined {
  if (expr.sort !== "scalar" && expr.kind !== "relation") return undefined;
  return withinLimits(() => {
    const value = expr.kind === "relation" ? rawDifference(...expr.args) : expr;
    return ring.toFraction(canonical(flattened(value))).num;
  });
}

/** In how many terms two relations differ, once one is scaled to suit the other, and of how many. */
export function changedTerms(first: Expr, second: Expr) {
  const ring = new Ring();
  const [a, b] = [first, second].map((relation) => numeratorOf(relation, ring));
  return a && b && changesBetween(a, b);
}

function changesBetween(a: Poly, b: Poly) {
  const own = new Map(a.terms.map(({ exponents, coefficient }) => [exponents.join(), coefficient]));
  const ratios = new Map<string, number>();
  let all = own.size;
  for (const { exponents, coefficient } of b.terms) {
    const other = own.get(exponents.join());
    const ratio = other && Rational.of(coefficient, other).toString();
    if (ratio) ratios.set(ratio, (ratios.get(ratio) ?? 0) + 1);
    else all++;
  }
  return { changed: all - Math.max(0, ...ratios.values()), all };
}

/** Whether more than one slip parts it from what linear equations give without the unknowns it lacks. */
export function isUnlikeElimination(equations: readonly Expr[], statement: Expr): boolean {
  if (equations.some((equation) => degreeOf(equation) !== 1)) return false;
  const ring = new Ring();
  let rows = equations.flatMap((equation) => numeratorOf(equation, ring) ?? []);
  const target = numeratorOf(statement, ring);
  if (!target) return false;

  for (const unknown of range(ring.atoms.length).filter((k) => !target.has(k))) {
    const pivot = rows.find((row) => row.has(unknown));
    if (!pivot || rows.length === 1) continue;
    const scale = pivot.coefficient(unknown, 1);
    rows = rows
      .filter((row) => row !== pivot)
      .map((row) => row.mul(scale).sub(pivot.mul(row.coefficient(unknown, 1))));
  }
  return rows.every((row) => changesBetween(row, target).changed > 1);
}

export function haveSameUnknowns(a: Expr, b: Expr): boolean {
  return unknownsOf(a).join() === unknownsOf(b).join();
}

/** A sum of unlike terms with no brackets: there is nothing in it to rewrite. */
export function isCollected(side: Expr): boolean {
  const flat = flattened(side);
  const isCompound = (part: Expr) =>
    part.kind === "pow"
      ? part.args[0].kind !== "symbol" && part.args[0].kind !== "number"
      : part.kind === "mul"
        ? part.args.filter(isConstant).length > 2 || hasRepeats(part.args)
        : part.args.length > 0;
  const terms = termsOf(flat);
  if (terms.some((term) => contains(term, isCompound))) return false;
  return terms.length === 1 || numeratorOf(flat, new Ring())?.terms.length === terms.length;
}

function hasRepeats(factors: readonly Expr[]): boolean {
  const names = factors.flatMap((factor) => unknownsOf(factor));
  return new Set(names).size < names.length;
}

/** Undefined unless it is a polynomial. */
export function degreeOf(expr: Expr): number | undefined {
  const ring = new Ring();
  const numerator = numeratorOf(expr, ring);
  const divides = (part: Expr) =>
    part.kind === "pow" && !isConstant(part.args[0]) && hasMinusSign(part.args[1]);
  const isPolynomial =
    ring.atoms.every(({ kind }) => kind === "symbol") && !contains(expr, divides);
  return isPolynomial ? numerator?.totalDegree : undefined;
}

/** As `l*w*h` and `2*4*h`: the same tree, with numbers for some of its names. */
export function hasValuesPut(left: Expr, right: Expr): boolean {
  const matches = (a: Expr, b: Expr): boolean =>
    a.key === b.key ||
    (a.kind === "symbol" || isConstant(a)
      ? isConstant(b)
      : a.kind === b.kind &&
        a.args.length === b.args.length &&
        a.args.every((arg, k) => matches(arg, at(b.args, k))));
  const isFilled = left.kind === "mul" && right.kind === "mul" && isConstant(right);
  return (
    right.args.length > 0 &&
    unknownsOf(right).length < unknownsOf(left).length &&
    (isFilled || matches(flattened(left), flattened(right)))
  );
}

/** Whether a name that is a factor of every term of one equation is gone from the next. */
export function cancelsName(previous: Expr, next: Expr): boolean {
  const ring = new Ring();
  const numerator = numeratorOf(previous, ring);
  const kept = unknownsOf(next);
  return ring.atoms.some(
    (atom, k) =>
      atom.kind === "symbol" && !kept.includes(atom.name) && numerator?.coefficient(k, 0).isZero,
  );
}

/** Whether two equations read as the start of a system, and not as a slip between them. */
export function isFurtherEquation(previous: Expr, next: Expr): boolean {
  if (!isRelation(previous, "=") || !isRelation(next, "=")) return false;
  const terms = changedTerms(previous, next);
  if (!terms || terms.changed < 2 || ![...previous.args, ...next.args].every(isCollected))
    return false;
  const isSolvedFor = ({ args: [left] }: Expr) => left?.kind === "symbol";
  // A lower degree suggests a root or a derivative that was taken wrongly.
  const keepsDegree = (degreeOf(next) ?? 0) >= (degreeOf(previous) ?? Number.POSITIVE_INFINITY);
  if ([previous, next].every(({ args }) => isConstant(args[1]))) return keepsDegree;
  const areLinear = degreeOf(previous) === 1 && degreeOf(next) === 1;
  return areLinear && (isSolvedFor(previous) || !isSolvedFor(next));
}

/** Whether `left = right`, which is no identity, reads as an equation and not as a rewriting. */
export function readsAsEquation(left: Expr, right: Expr): boolean {
  if (!haveSameUnknowns(left, right)) return true;
  if (unknownsOf(left).length === 0) return false;
  if (isCollected(left) && isCollected(right)) return true;

  // A slip in factoring keeps the degree, and spoils no more terms than there were.
  const [before, after] = [degreeOf(left), degreeOf(right)];
  const count = (side: Expr) => numeratorOf(side, new Ring())?.terms.length ?? 0;
  const spoilt = count(rawDifference(left, right));
  const isFactoring =
    isCollected(left) && count(left) > 1 && before !== undefined && after !== undefined;
  if (isFactoring && (before !== after || spoilt > count(left))) return true;

  // A slip in a linear rewriting leaves one term right.
  return unknownsOf(left).length === 1 && before === 1 && after === 1 && spoilt === 2;
}

/** Then no values make them equal. */
export function differByConstant(left: Expr, right: Expr): boolean {
  if (left.sort !== "scalar" || right.sort !== "scalar") return false;
  const ring = new Ring();
  const gap = numeratorOf(rawDifference(left, right), ring);
  const isFixed = (atom: Expr) => isConstant(atom) && !hasObjects(atom);
  return !!gap && gap.variables.every((variable) => isFixed(ring.atom(variable)));
}

/** A derivative, an integral, a limit or a sum of known functions, which is there to be worked out. */
export function isCalculus(side: Expr): boolean {
  return side.kind === "binder" && !hasObjects(side);
}
