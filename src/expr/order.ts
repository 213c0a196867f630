// The order of terms and factors in a tidy tree. It is total, so equal trees get equal keys, and it
// is the order in which people write: `2*pi*x^2*sin(x)`, `x^2 + x*y + y^2 + 1`, `1 + sqrt(3)*i`.
import { at } from "../base/lists.ts";
import { asPower, baseOf, factorsOf, hasMinusSign, isExp, isRadical, same } from "./inspect.ts";
import { isConstant } from "./traverse.ts";
import { type Expr, I } from "./tree.ts";

function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

function factorRank(factor: Expr): number {
  if (factor.kind === "number") return 0;
  const base = baseOf(factor);
  if (same(factor, I)) return 4;
  if (isConstant(factor)) {
    if (base.kind === "number") return 1;
    return base.kind === "constant" ? 2 : 3;
  }
  if (base.kind === "symbol") return 5;
  if (isExp(factor)) return 8;
  if (base.kind !== "call") return isRadical(factor) ? 7 : 6;
  return base.name === "sin" || base.name === "sinh" ? 9 : 10;
}

/** Any two trees: numbers by value and first, the rest part by part. */
function compareTrees(a: Expr, b: Expr): number {
  if (a === b) return 0;
  if (a.kind === "number") return b.kind === "number" ? a.value.compare(b.value) : -1;
  if (b.kind === "number") return 1;
  if (a.kind === "symbol") return b.kind === "symbol" ? compareText(a.name, b.name) : -1;
  if (b.kind === "symbol") return 1;
  const byHead = compareText(a.kind, b.kind) || compareText(nameOf(a), nameOf(b));
  if (byHead !== 0) return byHead;
  for (let index = 0; index < Math.min(a.args.length, b.args.length); index++) {
    const order = compareTrees(at(a.args, index), at(b.args, index));
    if (order !== 0) return order;
  }
  return a.args.length - b.args.length || compareText(a.key, b.key);
}

function nameOf(expr: Expr): string {
  return ("name" in expr && expr.name) || "";
}

interface RankedFactor {
  readonly factor: Expr;
  readonly rank: number;
}

function ranked(factor: Expr): RankedFactor {
  return { factor, rank: factorRank(factor) };
}

/** By base, and then with the higher power first. */
function compareFactors(a: RankedFactor, b: RankedFactor): number {
  if (a.rank !== b.rank) return a.rank - b.rank;
  return (
    compareTrees(baseOf(a.factor), baseOf(b.factor)) ||
    compareTrees(asPower(b.factor)[1], asPower(a.factor)[1])
  );
}

/** Most lists come in order, and seeing that costs far less than `sort` does. */
function sorted<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  for (let k = 1; k < items.length; k++) {
    if (compare(items[k - 1] as Item, items[k] as Item) > 0) return items.sort(compare);
  }
  return items;
}

export function sortFactors(factors: readonly Expr[]): Expr[] {
  return sorted(factors.map(ranked), compareFactors).map(({ factor }) => factor);
}

interface RankedTerm {
  readonly term: Expr;
  readonly varying: readonly RankedFactor[];
  readonly fixed: readonly RankedFactor[];
  readonly imaginary: number;
}

function rankedTerm(term: Expr): RankedTerm {
  const varying: RankedFactor[] = [];
  const fixed: RankedFactor[] = [];
  let imaginary = 0;
  const factors = factorsOf(term);
  for (let k = 0; k < factors.length; k++) {
    const factor = ranked(factors[k] as Expr);
    if (factor.rank === 4) imaginary = 1;
    else if (factor.rank > 0) (factor.rank > 4 ? varying : fixed).push(factor);
  }
  return { term, varying, fixed, imaginary };
}

/** Lexicographic; where one list runs out, `longerFirst` says which leads. */
function compareLists(
  a: readonly RankedFactor[],
  b: readonly RankedFactor[],
  longerFirst: boolean,
): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    const order = compareFactors(at(a, index), at(b, index));
    if (order !== 0) return order;
  }
  return longerFirst ? b.length - a.length : a.length - b.length;
}

function compareTerms(a: RankedTerm, b: RankedTerm): number {
  return (
    compareLists(a.varying, b.varying, true) ||
    a.imaginary - b.imaginary ||
    compareLists(a.fixed, b.fixed, false)
  );
}

export function sortTerms(terms: readonly Expr[]): Expr[] {
  const ordered = sorted(terms.map(rankedTerm), compareTerms);
  // `1 - x^2` reads better than `-x^2 + 1`.
  if (ordered.length === 2 && hasMinusSign(at(ordered, 0).term)) {
    const second = at(ordered, 1);
    if (!second.imaginary && !hasMinusSign(second.term)) ordered.reverse();
  }
  return ordered.map(({ term }) => term);
}

/** True of exactly one of a tidy non-zero `u` and `-u`: the one whose leading term is negative. */
export function leadsWithMinus(expr: Expr): boolean {
  if (expr.kind !== "add") return hasMinusSign(expr);
  return hasMinusSign(at(expr.args.map(rankedTerm).sort(compareTerms), 0).term);
}
