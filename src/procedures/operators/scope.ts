// What may be assumed inside an operator.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { contains, dependsOn, hidesVariable } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, sym } from "../../expr/tree.ts";
import { rangeOf } from "../integrals/pieces.ts";

type Operator = BinderExpr & { name: "sum" | "product" | "limit" | "integral" };

export function isOperator(expr: Expr): expr is Operator {
  return expr.kind === "binder" && expr.name !== "rootof" && expr.name !== "derivative";
}

export function isDerivative(expr: Expr): boolean {
  return expr.kind === "binder" && expr.name === "derivative";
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

const JUMPING = ["floor", "ceil", "round", "sign", "mod", "arg", "atan2", "arccot"];

/** Whether a statement holds all round each point at which it holds. */
export function isOpen(statement: Expr): boolean {
  if (statement.kind === "logic")
    return (statement.op === "and" || statement.op === "or") && statement.args.every(isOpen);
  const mayJump = (part: Expr): boolean =>
    part.kind === "piecewise" || (part.kind === "call" && JUMPING.includes(part.name));
  return (
    statement.kind === "relation" &&
    ["<", ">", "!="].includes(statement.op) &&
    !contains(statement, mayJump)
  );
}
