// The second stage: the normal form of a tree that is written out. What remains of functions, sums
// and means is in atoms that are spelt one way. Around them nothing is tidied, so the domain stays.
import { at, range as upTo } from "../../base/lists.ts";
import { add, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, isZero } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { contains, mapArgs } from "../../expr/traverse.ts";
import { addNode, type Expr, mulNode, num, ONE, ZERO } from "../../expr/tree.ts";
import { isRandom, kronecker } from "../../expr/unknowns.ts";
import { gapIn, workOut } from "../operators/index.ts";
import { isUnknown } from "./laws.ts";
import { spread } from "./linear.ts";
import { mean } from "./means.ts";
import { logOfSize, multiplied } from "./products.ts";
import { isEndless, isRanged, offset, plain, put, type Range, type Ranged } from "./ranges.ts";
import { mapAtoms, type Scope } from "./scope.ts";
import { valueBy } from "./written.ts";

const MOST_WRITTEN_OUT = 40n;

export function normal(expr: Expr, scope: Scope): Expr {
  scope.work.step();
  if (isRanged(expr)) return ofRanged(expr, scope);
  if (expr.kind === "binder") return hasObjects(expr) ? expr : closedForm(expr, scope);
  if (isOperation(expr, "forall")) return expr;
  // A statement is false where a side has no value, so its logarithms must stay as they are.
  if (expr.sort === "statement") return mapAtoms(expr, (atom) => normal(atom, scope));

  const node = mapArgs(expr, (arg) => normal(arg, scope));
  if (isOperation(node, "E")) return mean(node.args[0], scope);
  if (isOperation(node, "delta")) return delta(plain(node.args[0]), plain(at(node.args, 1)), scope);
  if (isUnknown(node)) {
    const atom = mapArgs(node, plain);
    const value = valueBy(scope.work.rules, atom, scope);
    return value ? normal(value, scope) : atom;
  }
  if (!isCall(node, "ln") || scope.work.values === "complex" || !hasObjects(node)) return node;
  const isProduct = (part: Expr): boolean => isRanged(part) && part.name === "product";
  const splits = scope.ranges.length > 0 || isRandom(node) || contains(expr, isProduct);
  return splits ? logOfSize(canonical(node.args[0]), scope) : node;
}

/** Of an operator with no object in it, if one is found. */
export function closedForm(node: Expr, scope: Scope): Expr {
  const { find, values } = scope.work;
  const assume = scope.known.filter((statement) => !hasObjects(statement));
  const { claim, provided, level } = workOut(node, { assume, domain: values }, find);
  if (claim.kind === "valueless" || gapIn(claim) || level !== "proved") return node;
  if (!provided.every((need) => scope.holds(need) || scope.ranges.length === 0)) return node;
  for (const need of provided) scope.require(need);
  return canonical(claim.to);
}

/** The terms of a range whose length is a small number. */
export function placesIn(range: Range, most = MOST_WRITTEN_OUT): Expr[] | undefined {
  const last =
    range.kind === "integral" || isEndless(range) ? undefined : offset(range.to, range.from);
  if (last === undefined || last >= most) return undefined;
  return upTo(Math.max(Number(last) + 1, 0)).map((k) => add(canonical(range.from), num(k)));
}

function ofRanged(node: Ranged, scope: Scope): Expr {
  const [opened, body] = scope.open(node);
  const [from, to] = [plain(normal(opened.from, scope)), plain(normal(opened.to, scope))];
  const range = { ...opened, from, to };
  const isEmpty =
    range.kind !== "integral" && !isEndless(range) && scope.holds(relate(to, "<", from));
  const terms = (isEmpty ? [] : placesIn(range))?.map((place) =>
    normal(put(body, range.variable, place), scope),
  );
  if (terms) return range.kind === "sum" ? addNode(terms) : mulNode(terms);

  const whole = hasObjects(node) ? node : closedForm(node, scope);
  if (whole !== node) return whole;
  const inner = normal(body, scope.within(range));
  return range.kind === "product" ? multiplied(range, inner, scope) : spread(range, inner, scope);
}

function delta(i: Expr, j: Expr, scope: Scope): Expr {
  const gap = plain(sub(i, j));
  if (isZero(gap) || scope.holds(relate(i, "=", j))) return ONE;
  if (gap.kind === "number" || scope.holds(relate(i, "!=", j))) return ZERO;
  return i.key < j.key ? kronecker(i, j) : kronecker(j, i);
}
