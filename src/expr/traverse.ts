// Walks over whole trees. Nothing here tidies: see `canonical.ts` for that.

import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { piecesOf } from "./inspect.ts";
import {
  type ApplicationExpr,
  addNode,
  applicationNode,
  type BinderExpr,
  binderNode,
  callNode,
  type Expr,
  intervalNode,
  logicNode,
  matrixNode,
  memberNode,
  mulNode,
  piecewiseNode,
  powNode,
  relationNode,
  setNode,
  sym,
  tupleNode,
} from "./tree.ts";

/** Values for variables. */
export type Bindings = ReadonlyMap<string, Expr>;

/** The same node over other arguments. */
export function withArgs(expr: Expr, args: readonly Expr[]): Expr {
  if (args.length === expr.args.length && args.every((arg, k) => arg === expr.args[k])) return expr;
  switch (expr.kind) {
    case "add":
      return addNode(args);
    case "mul":
      return mulNode(args);
    case "pow":
      return powNode(at(args, 0), at(args, 1));
    case "call":
      return callNode(expr.name, args);
    case "binder":
      return binderNode(expr.name, expr.variable, args);
    case "piecewise":
      return piecewiseNode(piecesOf({ args }));
    case "relation":
      return relationNode(at(args, 0), expr.op, at(args, 1));
    case "logic":
      return logicNode(expr.op, args);
    case "member":
      return memberNode(at(args, 0), expr.set);
    case "application":
      return applicationNode(expr.head, args);
    case "set":
      return setNode(args);
    case "interval":
      return intervalNode(at(args, 0), at(args, 1), expr.closed);
    case "tuple":
      return tupleNode(args);
    case "matrix":
      return matrixNode(args, expr.columns);
    case "number":
    case "symbol":
    case "constant":
    case "truth":
      return expr;
  }
}

export function mapArgs(expr: Expr, change: (arg: Expr) => Expr): Expr {
  if (expr.args.length === 0) return expr;
  return withArgs(
    expr,
    expr.args.map((arg) => change(arg)),
  );
}

export function contains(expr: Expr, test: (part: Expr) => boolean): boolean {
  if (test(expr)) return true;
  for (let k = 0; k < expr.args.length; k++) if (contains(expr.args[k] as Expr, test)) return true;
  return false;
}

export function hasImaginaryUnit(expr: Expr): boolean {
  return contains(expr, (part) => part.kind === "constant" && part.name === "i");
}

/** The distinct parts that pass the test, innermost first. */
export function collect<Part extends Expr>(expr: Expr, test: (part: Expr) => part is Part): Part[];
export function collect(expr: Expr, test: (part: Expr) => boolean): Expr[];
export function collect(expr: Expr, test: (part: Expr) => boolean): Expr[] {
  const found = new Map<string, Expr>();
  const visit = (part: Expr): void => {
    part.args.forEach(visit);
    if (test(part)) found.set(part.key, part);
  };
  visit(expr);
  return [...found.values()];
}

export function nodeCount(expr: Expr): number {
  let count = 1;
  for (const arg of expr.args) count += nodeCount(arg);
  return count;
}

export function hidesVariable(binder: BinderExpr): boolean {
  return binder.scope === "body";
}

export function dependsOn(expr: Expr, variable: string): boolean {
  if (expr.args.length === 0) return expr.kind === "symbol" && expr.name === variable;
  if (expr.kind === "application" && expr.head.bound === variable) return false;
  if (expr.kind === "binder" && expr.variable === variable) {
    return !hidesVariable(expr) || expr.args.slice(1).some((arg) => dependsOn(arg, variable));
  }
  return expr.args.some((arg) => dependsOn(arg, variable));
}

/** In alphabetical order. */
export function freeVariables(...exprs: readonly Expr[]): string[] {
  const names = new Set<string>();
  const visit = (part: Expr, hidden: readonly string[]): void => {
    if (part.kind === "symbol" && !hidden.includes(part.name)) names.add(part.name);
    if (part.args.length === 0) return;
    if (part.kind !== "binder") {
      const bound = part.kind === "application" && part.head.bound;
      for (const arg of part.args) visit(arg, bound ? [...hidden, bound] : hidden);
      return;
    }
    const [body, ...rest] = part.args;
    if (!hidesVariable(part)) visit(sym(part.variable), hidden);
    visit(body, [...hidden, part.variable]);
    for (const arg of rest) visit(arg, hidden);
  };
  for (const expr of exprs) visit(expr, []);
  return [...names].sort();
}

/** Has no free variable. */
export function isConstant(expr: Expr): boolean {
  if (expr.kind === "binder") return freeVariables(expr).length === 0;
  // `f(0)` and `E[X]` stand for any number.
  if (expr.kind === "application") return false;
  return expr.kind !== "symbol" && expr.args.every(isConstant);
}

/** `stem`, or else the first of `stem_1`, `stem_2`, ... that is free in none of the expressions. */
export function freshName(stem: string, ...exprs: readonly Expr[]): string {
  const taken = new Set(freeVariables(...exprs));
  let name = stem;
  for (let suffix = 1; taken.has(name); suffix++) name = `${stem}_${suffix}`;
  return name;
}

/** Puts values for free variables, all at once and without evaluating. */
export function replaceVariables(expr: Expr, bindings: Bindings): Expr {
  if (expr.kind === "symbol") return bindings.get(expr.name) ?? expr;
  if (expr.kind === "binder") return replaceInBinder(expr, bindings);
  if (expr.kind === "application" && expr.head.bound) {
    return replaceInScope(expr, expr.head.bound, bindings);
  }
  return mapArgs(expr, (arg) => replaceVariables(arg, bindings));
}

function replaceInScope(expr: ApplicationExpr, bound: string, bindings: Bindings): Expr {
  const inner = new Map([...bindings].filter(([name]) => dependsOn(expr, name)));
  const values = [...inner.values()];
  // The outcome of an experiment is the same for every random variable, so it is never renamed.
  const captures = !sym(bound).role && values.some((value) => dependsOn(value, bound));
  const variable = captures ? freshName(bound, ...expr.args, ...values) : bound;
  inner.set(bound, sym(variable));
  const args = expr.args.map((arg) => replaceVariables(arg, inner));
  return applicationNode({ ...expr.head, bound: variable }, args);
}

function replaceInBinder(binder: BinderExpr, bindings: Bindings): Expr {
  const [body, ...rest] = binder.args;
  const inner = new Map([...bindings].filter(([name]) => dependsOn(body, name)));
  inner.delete(binder.variable);
  const values = [...inner.values()];
  const captures = values.some((value) => dependsOn(value, binder.variable));

  if (!hidesVariable(binder) && (captures || bindings.has(binder.variable))) {
    throw new Unsupported(
      `work out the ${binder.name} in ${binder.variable} before substituting into it`,
    );
  }
  const variable = captures ? freshName(binder.variable, body, ...values) : binder.variable;
  inner.set(binder.variable, sym(variable));
  return binderNode(binder.name, variable, [
    replaceVariables(body, inner),
    ...rest.map((arg) => replaceVariables(arg, bindings)),
  ]);
}
