// Whole trees through the tidying constructors.
import { checkDeadline } from "../base/deadline.ts";
import { ifDefined, UndefinedValue } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { keepingRecent } from "../base/recent.ts";
import { apply } from "./apply.ts";
import { addAll, mulAll, pow, sub } from "./arithmetic.ts";
import { piecesOf, same } from "./inspect.ts";
import { connect, member, relate } from "./logic.ts";
import { type Bindings, mapArgs, replaceVariables, withArgs } from "./traverse.ts";
import {
  type Expr,
  FALSE,
  type Piece,
  type PiecewiseExpr,
  piecewiseNode,
  type RelationExpr,
  TRUE,
} from "./tree.ts";

/** The same node over other tidy arguments, itself tidied. */
export function rebuild(expr: Expr, args: readonly Expr[]): Expr {
  if (expr.kind === "add") return addAll(args);
  if (expr.kind === "mul") return mulAll(args);
  if (expr.kind === "pow") return pow(at(args, 0), at(args, 1));
  if (expr.kind === "call") return apply(expr.name, ...args);
  if (expr.kind === "relation") return relate(at(args, 0), expr.op, at(args, 1));
  if (expr.kind === "logic") return connect(expr.op, args);
  if (expr.kind === "member") return member(at(args, 0), expr.set);
  return withArgs(expr, args);
}

/** The length of a key. A loop that is unrolled gives trees that take seconds to go through. */
const LARGE = 5_000;

/** Rebuilds a tree from the leaves up, passing each tidied node through `rule`. */
export function rewrite(expr: Expr, rule: (node: Expr) => Expr | undefined): Expr {
  const inner = (part: Expr): Expr => {
    if (part.key.length > LARGE) checkDeadline();
    let node = part;
    if (part.kind === "piecewise") node = rewritePieces(part, inner);
    else if (part.args.length > 0) node = rebuild(part, part.args.map(inner));
    return rule(node) ?? node;
  };
  return inner(expr);
}

/** The tidy form of any tree. */
export function canonical(expr: Expr): Expr {
  return expr.args.length === 0 ? expr : tidy(expr);
}

const tidy = keepingRecent((expr: Expr) => rewrite(expr, () => undefined));

/** Puts values for free variables, all at once, and tidies. */
export function substitute(expr: Expr, bindings: Bindings): Expr;
export function substitute(expr: Expr, variable: string, value: Expr): Expr;
export function substitute(expr: Expr, target: Bindings | string, value?: Expr): Expr {
  const bindings = typeof target === "string" ? new Map(value && [[target, value]]) : target;
  return canonical(replaceVariables(expr, bindings));
}

/** Puts `replacement` for each whole occurrence of `part`, and tidies. */
export function replacePart(expr: Expr, part: Expr, replacement: Expr): Expr {
  const swap = (node: Expr): Expr => (same(node, part) ? replacement : mapArgs(node, swap));
  return canonical(swap(expr));
}

/**
 * Conditions go first, since a piece that is not chosen need have no value. An open condition
 * stays as written: tidying `sqrt(x)^2 < 1` to `x < 1` would make it true at -1.
 */
function rewritePieces(expr: PiecewiseExpr, inner: (part: Expr) => Expr): Expr {
  const kept: Piece[] = [];
  for (const { value, condition } of piecesOf(expr)) {
    const settled = settle(condition);
    if (same(settled, FALSE)) continue;
    if (same(settled, TRUE) && kept.length === 0) return inner(value);
    kept.push({ value: ifDefined(() => inner(value)) ?? value, condition: settled });
    if (same(settled, TRUE)) break;
  }
  if (kept.length === 0) throw new UndefinedValue("no piece applies");
  return piecewiseNode(kept);
}

/** Decides the relations that are rational arithmetic on numbers alone. */
function settle(condition: Expr): Expr {
  if (condition.kind === "logic") return connect(condition.op, condition.args.map(settle));
  if (!condition.args.every(isRationalArithmetic)) return condition;
  return ifDefined(() => canonical(condition)) ?? FALSE;
}

function isRationalArithmetic(expr: Expr): boolean {
  if (expr.kind === "pow") {
    const [base, exponent] = expr.args;
    return exponent.kind === "number" && exponent.value.isInteger && isRationalArithmetic(base);
  }
  if (expr.kind === "add" || expr.kind === "mul") return expr.args.every(isRationalArithmetic);
  return expr.kind === "number";
}

/** The left side less the right. */
export function gapOf(relation: RelationExpr): Expr {
  return sub(canonical(relation.args[0]), canonical(relation.args[1]));
}
