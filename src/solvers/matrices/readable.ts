// Exact results as a person would write them. A form is used only once the kernel finds it equal.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isExp, isRadical, same, termsOf } from "../../expr/inspect.ts";
import { contains, freeVariables, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, I } from "../../expr/tree.ts";
import { conditionsOf } from "../../kernel/domain.ts";
import { rawDifference } from "../../kernel/equality/constants.ts";
import { isFormallyZero } from "../../kernel/equality/prove.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { factorExpression } from "../../kernel/factor/expression.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { cheapest } from "../../present/forms/rational.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";
import { nonZeroConditions, zeroCondition } from "../../procedures/equality/conditions.ts";
import { decimalOf, decimalsOf } from "../../procedures/matrices/decimals.ts";
import { type Grid, mapGrid } from "../../procedures/matrices/grid.ts";

const MOST_NODES_SEARCHED = 150;
/** A long sum in more names than this comes from independent entries, and seldom factors. */
const MOST_NAMES_FACTORED = 20;
const SEARCH_MILLISECONDS = 400;
const FACTORING_MILLISECONDS = 500;
/** Exact numbers that would fill more of a reply than this are given as decimals. */
const LONGEST_EXACT = 120_000;
/** A fraction with a larger denominator says little until it is also seen as a decimal. */
const LARGEST_PLAIN_DENOMINATOR = 10n ** 5n;
const MOST_APPROXIMATED = 900;

function needsSearch(part: Expr): boolean {
  if (isRadical(part)) return isConstant(part) && part.args[0].kind !== "number";
  return (
    part.kind === "call" || (part.kind === "pow" && part.args[1].kind !== "number" && !isExp(part))
  );
}

/** Equal to a tidy tree, complex values included, wherever that has a value. */
export function readable(expr: Expr): Expr {
  if (expr.args.length === 0 || contains(expr, ({ kind }) => kind === "binder")) return expr;
  const shorter = (milliseconds: number, work: () => Expr): Expr | undefined =>
    attempt(timeSlice(milliseconds, 1 / 50), () => withinLimits(work));

  const searched =
    contains(expr, needsSearch) && nodeCount(expr) <= MOST_NODES_SEARCHED
      ? shorter(SEARCH_MILLISECONDS, () => simplify(expr, { values: "complex" }).result)
      : undefined;
  return searched ?? shorter(FACTORING_MILLISECONDS, () => neatened(expr)) ?? expr;
}

function neatened(expr: Expr): Expr {
  if (termsOf(expr).length > MOST_NODES_SEARCHED) {
    const isGeneric = freeVariables(expr).length > MOST_NAMES_FACTORED;
    return isGeneric ? expr : cheapest(expr, factorExpression(expr).result);
  }
  const form = tidyForm(expr);
  return same(form, expr) || isFormallyZero(sub(form, expr)) ? form : expr;
}

export function readableRows(rows: Grid<Expr>): Grid<Expr> {
  const known = new Map<string, Expr>();
  return mapGrid(rows, (entry) => {
    if (entry.kind === "number") return entry;
    const form = known.get(entry.key) ?? readable(entry);
    known.set(entry.key, form);
    return form;
  });
}

export function wantsDecimal(expr: Expr): boolean {
  return expr.kind !== "number" || expr.value.den > LARGEST_PLAIN_DENOMINATOR;
}

export interface Shown {
  readonly result: Grid<Expr | string>;
  readonly approximate: Grid<string> | undefined;
  readonly evidence: Evidence;
}

/** Exact rows, with decimals beside them where they help, or in their place where they are too long. */
export function shown(rows: Grid<Expr>, evidence: Evidence, longest = LONGEST_EXACT): Shown {
  const entries = rows.flat();
  const isNumeric = entries.every(isConstant) && entries.some(wantsDecimal);
  if (isNumeric && entries.reduce((length, { key }) => length + key.length, 0) > longest) {
    const decimals = decimalsOf(rows);
    return {
      result: decimals.rows,
      approximate: undefined,
      evidence: weakest(evidence, decimals.evidence),
    };
  }
  const isWorthIt =
    isNumeric && entries.length <= MOST_APPROXIMATED && !entries.every(isGaussianInteger);
  const approximate = isWorthIt ? withinLimits(() => mapGrid(rows, decimalOf)) : undefined;
  return { result: rows, approximate, evidence };
}

function isGaussianInteger(expr: Expr): boolean {
  if (expr.kind === "number") return expr.value.isInteger;
  return (
    same(expr, I) ||
    ((expr.kind === "add" || expr.kind === "mul") && expr.args.every(isGaussianInteger))
  );
}

/** That the parsed entries have values and the trees are not zero, less what always holds. */
export function conditionsFor(parsed: readonly Expr[], nonZero: readonly Expr[] = []): Expr[] {
  const own = parsed.flatMap((entry) =>
    entry.args.length === 0 || isConstant(entry) ? [] : conditionsOf(entry, "complex"),
  );
  const divisors = own.flatMap((condition) =>
    condition.kind === "relation" && condition.op === "!="
      ? canonical(rawDifference(...condition.args))
      : [],
  );
  const open = uniqueBy([...divisors, ...nonZero], ({ key }) => key).filter(
    (tree) => !isConstant(tree),
  );
  if (open.length === 0) return [];

  const facts = new Facts({ given: [] });
  const conditions = open.flatMap((tree) => {
    const plain = contains(tree, needsSearch) ? readable(tree) : tree;
    return (
      attempt(timeSlice(FACTORING_MILLISECONDS), () => nonZeroConditions(plain)) ??
      zeroCondition(plain, "!=")
    );
  });
  const alwaysHolds = (condition: Expr): boolean =>
    nodeCount(condition) <= MOST_NODES_SEARCHED &&
    facts.isReal(rawDifference(at(condition.args, 0), at(condition.args, 1))) &&
    facts.decide(condition) === true;
  return uniqueBy(conditions, ({ key }) => key).filter(
    (condition) => condition.kind !== "truth" && !alwaysHolds(condition),
  );
}
