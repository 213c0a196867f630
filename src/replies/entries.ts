// The entries of matrices as a reply shows them. A shorter form is used only once it is proved.

import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { unique } from "../base/lists.ts";
import { mul, neg, pow } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { isExp, isRadical, isZero, same, termsOf } from "../expr/inspect.ts";
import { relate } from "../expr/logic.ts";
import { leadsWithMinus } from "../expr/order.ts";
import { contains, isConstant } from "../expr/traverse.ts";
import { addNode, type Expr, I, MINUS_ONE, mulNode, sym } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { rawDifference } from "../kernel/index.ts";
import { tidyForm } from "../present/tidy.ts";
import {
  conditionsFor,
  decimalOf,
  decimalsOf,
  type Grid,
  mapGrid,
} from "../procedures/matrices/index.ts";
import { tidied } from "../procedures/systems/index.ts";
import { shownForm } from "./forms.ts";
import { insist } from "./stated.ts";

/** Exact numbers that would fill more of a reply than this are given as decimals. */
const LONGEST_EXACT = 120_000;
/** A fraction with a larger denominator says little until it is also seen as a decimal. */
const LARGEST_PLAIN_DENOMINATOR = 10n ** 5n;
const MOST_APPROXIMATED = 900;
const TIDYING_MILLISECONDS = 500;

export function insistOnMatrix(subject: Grid<Expr> = [], asked: Grid<Expr> = []): void {
  const keyOf = (rows: Grid<Expr>) => rows.map((row) => row.map(({ key }) => key).join()).join("|");
  insist(subject === asked || keyOf(subject) === keyOf(asked), "it is about another matrix");
}

/** Equal to a tidy tree, complex values included, wherever that has a value. */
export function plainEntry(expr: Expr): Expr {
  const isFinal = expr.args.length === 0 || contains(expr, ({ kind }) => kind === "binder");
  if (isFinal) return expr;
  if (contains(expr, needsSearch)) return shownForm(expr, { over: "real" });
  const form = attempt(timeSlice(TIDYING_MILLISECONDS, 1 / 50), () =>
    withinLimits(() => tidied(expr, tidyForm, "complex", "real")),
  );
  return form ?? expr;
}

/** The roots in a formula for an eigenvalue are as simple as they get, and a search among them is slow. */
function needsSearch(part: Expr): boolean {
  if (isRadical(part)) return isConstant(part) && part.args[0].kind !== "number";
  return (
    part.kind === "call" || (part.kind === "pow" && part.args[1].kind !== "number" && !isExp(part))
  );
}

export function plainRows(rows: Grid<Expr>): Grid<Expr> {
  const known = new Map<string, Expr>();
  return mapGrid(rows, (entry) => {
    if (entry.kind === "number") return entry;
    const form = known.get(entry.key) ?? plainEntry(entry);
    known.set(entry.key, form);
    return form;
  });
}

export function conditionsOnEntries(provided: readonly Expr[]): Expr[] {
  const conditions = provided.flatMap((condition) => {
    if (condition.kind !== "relation") return condition;
    const [left, right] = condition.args;
    if (condition.op !== "!=") return relate(plainEntry(left), condition.op, right);
    if (!contains(condition, ({ kind }) => kind === "call")) return condition;
    const plain = plainEntry(canonical(rawDifference(left, right)));
    return isZero(plain) ? condition : conditionsFor([], [plain]);
  });
  return unique(conditions);
}

export function inFallingPowers(coefficients: readonly Expr[], name: string): Expr {
  const terms = coefficients.map((coefficient, k) => {
    const isNegative = k > 0 && coefficient.kind === "add" && leadsWithMinus(coefficient);
    if (!isNegative) return mul(plainEntry(coefficient), pow(sym(name), k));
    return mulNode([MINUS_ONE, plainEntry(neg(coefficient)), pow(sym(name), k)]);
  });
  return addNode(
    terms
      .reverse()
      .flatMap(termsOf)
      .filter((term) => !isZero(term)),
  );
}

export function wantsDecimal(expr: Expr): boolean {
  return expr.kind !== "number" || expr.value.den > LARGEST_PLAIN_DENOMINATOR;
}

export interface Shown {
  readonly result: Grid<Expr | string>;
  readonly approximate?: Grid<string> | undefined;
  /** Of the decimals, if they stand in place of the exact numbers. */
  readonly digits: readonly Theorem[];
}

/** Exact rows, with decimals beside them where they help, or in their place where they are too long. */
export function shown(rows: Grid<Expr>, longest = LONGEST_EXACT): Shown {
  const entries = rows.flat();
  const isNumeric = entries.every(isConstant) && entries.some(wantsDecimal);
  if (isNumeric && entries.reduce((length, { key }) => length + key.length, 0) > longest) {
    const decimals = decimalsOf(rows);
    return { result: decimals.claim.rows, digits: [decimals] };
  }
  const isWorthIt =
    isNumeric && entries.length <= MOST_APPROXIMATED && !entries.every(isGaussianInteger);
  const approximate = isWorthIt ? withinLimits(() => mapGrid(rows, decimalOf)) : undefined;
  return { result: rows, approximate, digits: [] };
}

function isGaussianInteger(expr: Expr): boolean {
  if (expr.kind === "number") return expr.value.isInteger;
  return (
    same(expr, I) ||
    ((expr.kind === "add" || expr.kind === "mul") && expr.args.every(isGaussianInteger))
  );
}
