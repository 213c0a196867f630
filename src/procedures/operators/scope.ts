// What may be assumed inside an operator.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { contains, dependsOn, hidesVariable, isConstant } from "../../expr/traverse.ts";
import {
  addNode,
  type BinderExpr,
  binderNode,
  type Expr,
  num,
  sym,
  TRUE,
} from "../../expr/tree.ts";
import { decideConstant, Facts, hasCases } from "../../kernel/index.ts";
import { rangeOf } from "../integrals/index.ts";

const LEADING = [0n, 1n, 2n, 3n];

type Operator = BinderExpr & { name: "sum" | "product" | "limit" | "integral" };

export function isOperator(expr: Expr): expr is Operator {
  return expr.kind === "binder" && expr.name !== "rootof" && expr.name !== "derivative";
}

export function isIndefinite(expr: Expr): expr is Operator & { name: "integral"; scope: "open" } {
  return isOperator(expr) && !hidesVariable(expr);
}

/** What is assumed of a name says nothing of a bound variable of that name. */
export function outside(binder: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  if (isIndefinite(binder)) return assume;
  // A slope depends on the points nearby, of which `x = 0` says nothing.
  const staysTrue = (part: Expr): boolean => binder.name === "derivative" && isOpen(part);
  return assume.filter((part) => !dependsOn(part, binder.variable) || staysTrue(part));
}

/** What holds in the body. */
export function inside(binder: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  const outer = outside(binder, assume);
  if (binder.name === "integral") return [...outer, ...withinBounds(binder, outer)];
  if (binder.name !== "sum" && binder.name !== "product") return outer;

  const index = sym(binder.variable);
  const bounds = (["<=", ">="] as const).flatMap((op, k) => {
    const end = at(binder.args, k + 1);
    const isUsable = !contains(end, (part) => isOperator(part) || infiniteSign(part) !== 0);
    return isUsable && !dependsOn(end, index.name) ? [relate(end, op, index)] : [];
  });
  return [...outer, member(index, "ZZ"), ...bounds];
}

export function holdThroughout(
  needs: readonly Expr[],
  binder: BinderExpr,
  assume: readonly Expr[],
): boolean {
  const facts = needs.length > 0 ? new Facts({ given: inside(binder, assume) }) : undefined;
  return needs.every((need) => facts?.decide(need));
}

/** A formula often fails at the first few indices only. This is the sum of those, plus the rest. */
export function withFirstTermsApart(
  { name, variable, args: [body, from, to] }: BinderExpr,
  needs: readonly Expr[],
  assume: readonly Expr[],
): { expr: Expr; needs: Expr[] } | undefined {
  const first = name === "sum" && from ? integerValue(canonical(from)) : undefined;
  if (first === undefined || !to || infiniteSign(to) < 0) return undefined;
  const over = (start: bigint, end: Expr) => binderNode("sum", variable, [body, num(start), end]);
  const last = LEADING.map((k) => first + k).find((k) =>
    holdThroughout(needs, over(k + 1n, to), assume),
  );
  if (last === undefined) return undefined;

  const reaches = infiniteSign(to) ? TRUE : relate(to, ">=", num(last));
  if (isConstant(reaches) && !decideConstant(reaches)) return undefined;
  const expr = addNode([over(first, num(last)), over(last + 1n, to)]);
  return { expr, needs: isConstant(reaches) ? [] : [reaches] };
}

/** Where the variable of a definite integral lies, if it is known which bound is the greater. */
function withinBounds({ args, variable }: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  const [integrand, from, to] = args;
  const isUsable = (end: Expr) => !contains(end, isOperator) && !dependsOn(end, variable);
  if (!from || !to || !isUsable(from) || !isUsable(to)) return [];

  const range = ifSupported(() =>
    rangeOf({ integrand, variable, from: canonical(from), to: canonical(to), assume }),
  );
  return range?.direction ? range.span.bounds : [];
}

/** Whether a statement holds all round each point at which it holds. */
export function isOpen(statement: Expr): boolean {
  if (statement.kind === "logic")
    return (statement.op === "and" || statement.op === "or") && statement.args.every(isOpen);
  const mayJump = (part: Expr): boolean => hasCases(part, "jump") || isCall(part, "arg");
  return (
    statement.kind === "relation" &&
    ["<", ">", "!="].includes(statement.op) &&
    !contains(statement, mayJump)
  );
}
