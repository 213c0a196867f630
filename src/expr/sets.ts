// Sets beyond lists and intervals, and statements about all or some of a set.
import { at } from "../base/lists.ts";
import { infiniteSign } from "./inspect.ts";
import { isOperation, operation } from "./operations.ts";
import { replaceVariables } from "./traverse.ts";
import {
  type Expr,
  FALSE,
  intervalNode,
  logicNode,
  memberNode,
  type NumberSet,
  relationNode,
  sym,
} from "./tree.ts";

export function setWhere(variable: string, statement: Expr): Expr {
  return operation("where", "set", [statement], variable);
}

export function numberSet(name: NumberSet): Expr {
  return setWhere("x", memberNode(sym("x"), name));
}

export function nameOfSet(expr: Expr): NumberSet | undefined {
  if (!isOperation(expr, "where")) return undefined;
  const [statement] = expr.args;
  const isWhole =
    statement.kind === "member" && statement.args[0].key === sym(`${expr.head.bound}`).key;
  return isWhole ? statement.set : undefined;
}

/** What something is where it meets a set: `(a, b)` and `[a, b]` are then intervals. */
export function asSet(expr: Expr): Expr | undefined {
  if (expr.sort === "set") return expr;
  const isClosed = expr.kind === "matrix" && expr.columns === 1;
  if (expr.args.length !== 2 || !(isClosed || expr.kind === "tuple")) return undefined;
  if (expr.args.some(({ sort }) => sort !== "scalar")) return undefined;
  return intervalNode(at(expr.args, 0), at(expr.args, 1), [isClosed, isClosed]);
}

export function combined(name: "union" | "intersection" | "difference", a: Expr, b: Expr): Expr {
  return operation(name, "set", [a, b]);
}

/** That the element is in the set, as a plain statement wherever the set is written out. */
export function membership(element: Expr, set: Expr): Expr {
  if (set.kind === "set") {
    const equations = set.args.map((member) => relationNode(element, "=", member));
    return equations.length > 1 ? logicNode("or", equations) : (equations[0] ?? FALSE);
  }
  if (set.kind === "interval") {
    const [[from, to], [hasFrom, hasTo]] = [set.args, set.closed];
    return logicNode("and", [
      relationNode(from, hasFrom && !infiniteSign(from) ? "<=" : "<", element),
      relationNode(element, hasTo && !infiniteSign(to) ? "<=" : "<", to),
    ]);
  }
  if (isOperation(set, "where")) {
    return replaceVariables(set.args[0], new Map([[`${set.head.bound}`, element]]));
  }
  if (!isOperation(set, "union", "intersection", "difference")) {
    return operation("in", "statement", [element, set]);
  }
  const [first, second] = [membership(element, set.args[0]), membership(element, at(set.args, 1))];
  if (set.head.name === "difference") return logicNode("and", [first, logicNode("not", [second])]);
  return logicNode(set.head.name === "union" ? "or" : "and", [first, second]);
}

export function quantified(name: "forall" | "exists", variable: string, range: Expr, claim: Expr) {
  return operation(name, "statement", [range, claim], variable);
}
