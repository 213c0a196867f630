// Names that stand for more than a number: functions, sequences and random variables.
import { operation } from "./operations.ts";
import { dependsOn, mapArgs } from "./traverse.ts";
import {
  type ApplicationExpr,
  applicationNode,
  dummy,
  type Expr,
  type Head,
  type Sort,
} from "./tree.ts";

type Written<How extends Head["written"]> = ApplicationExpr & {
  readonly head: { readonly written: How };
};

/**
 * Any smooth function, differentiated `orders[k]` times by its k-th argument: `f'(g(x))` has the
 * orders [1]. A name that depends on a variable is always applied to it, so `y'` is `y'(x)`.
 */
export function unknownCall(
  name: string,
  args: readonly Expr[],
  orders: readonly number[] = [],
  gives: Sort = "scalar",
): ApplicationExpr {
  const all = orders.some(Boolean) ? args.map((_, k) => orders[k] ?? 0) : undefined;
  return applicationNode({ name, written: "f(x)", gives, orders: all }, args);
}

export function isUnknownCall(expr: Expr): expr is Written<"f(x)"> {
  return expr.kind === "application" && expr.head.written === "f(x)";
}

/** One for each argument. */
export function ordersOf({ head, args }: ApplicationExpr): readonly number[] {
  return head.orders ?? args.map(() => 0);
}

/** The same call of the function's derivative by the argument at `place`. */
export function partialOf(call: ApplicationExpr, place: number): ApplicationExpr {
  const orders = ordersOf(call).map((order, k) => (k === place ? order + 1 : order));
  return unknownCall(call.head.name, call.args, orders, call.sort);
}

/** With something else in the place of each outermost call of an unknown function. */
export function withCallsAs(expr: Expr, replace: (call: ApplicationExpr) => Expr): Expr {
  return isUnknownCall(expr) ? replace(expr) : mapArgs(expr, (arg) => withCallsAs(arg, replace));
}

/** `a_{n+1}`, `w_{ij}`. Where no index of a name ever varies, `x_0` is a plain symbol instead. */
export function indexed(name: string, indices: readonly Expr[], gives: Sort = "scalar"): Expr {
  return applicationNode({ name, written: "x_i", gives }, indices);
}

export function isIndexed(expr: Expr): expr is Written<"x_i"> {
  return expr.kind === "application" && expr.head.written === "x_i";
}

export function kronecker(i: Expr, j: Expr): Expr {
  return operation("delta", "scalar", [i, j]);
}

/** The derivative of a scalar by what no binder can name: a member, a vector or a matrix. */
export function gradient(body: Expr, by: Expr): Expr {
  const gives = body.sort === "scalar" ? by.sort : by.sort === "scalar" ? body.sort : "matrix";
  return operation("gradient", gives, [body, by]);
}

/** A random variable is a function of this, and an expectation binds it. */
export const OUTCOME = dummy("outcome");

export function randomVariable(name: string, indices: readonly Expr[] = []): Expr {
  return applicationNode({ name, written: "X", gives: "scalar" }, [OUTCOME, ...indices]);
}

export function isRandomVariable(expr: Expr): expr is Written<"X"> {
  return expr.kind === "application" && expr.head.written === "X";
}

/** Whether it varies with the outcome, as `a*X` does and `E[X]` does not. */
export function isRandom(expr: Expr): boolean {
  return dependsOn(expr, OUTCOME.name);
}

export function expectation(of: Expr): Expr {
  return operation("E", of.sort, [of], OUTCOME.name);
}

export function variance(of: Expr): Expr {
  return operation("Var", "scalar", [of], OUTCOME.name);
}

export function covariance(first: Expr, second: Expr): Expr {
  return operation("Cov", "scalar", [first, second], OUTCOME.name);
}
