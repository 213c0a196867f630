// In an equation, `f(2)`, `a_{n+1}` and `y'` are unknowns like any other. What follows when each
// may be anything follows for every function and sequence.
import { ifSupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { sub } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { isRelation } from "../../../expr/inspect.ts";
import { collect, isConstant, mapArgs } from "../../../expr/traverse.ts";
import {
  type ApplicationExpr,
  addNode,
  type Expr,
  mulNode,
  relationNode,
  sym,
} from "../../../expr/tree.ts";
import { isIndexed, isUnknownCall, partialOf } from "../../../expr/unknowns.ts";
import { differentiate } from "../../../kernel/index.ts";
import { toText } from "../../../syntax/print-text.ts";

function isMember(expr: Expr): expr is ApplicationExpr {
  return expr.sort === "scalar" && (isUnknownCall(expr) || isIndexed(expr));
}

const nameOf = (member: Expr): string => toText(ifSupported(() => canonical(member)) ?? member);

export function flattened(expr: Expr): Expr {
  if (isMember(expr)) return sym(nameOf(expr));
  if (expr.kind !== "binder") return mapArgs(expr, flattened);
  const isFirstDerivative = expr.name === "derivative" && expr.args.length === 1;
  const slope =
    isFirstDerivative && collect(expr, isMember).length > 0 && slopeOf(expr.args[0], expr.variable);
  return slope ? flattened(slope) : expr;
}

/** Whether values for the flattened unknowns might belong to no function, as for f(x) and f(y). */
export function isTangled(statement: Expr): boolean {
  const members = collect(statement, isMember);
  const mayMeet = (a: ApplicationExpr, b: ApplicationExpr) =>
    a.head.name === b.head.name &&
    (a.args.length !== b.args.length ||
      a.args.some((arg, k) => !isConstant(sub(canonical(arg), canonical(at(b.args, k))))));
  return members.some((a) => members.some((b) => mayMeet(a, b)));
}

/** By the chain rule, for calls whose arguments are plain variables. */
function slopeOf(expr: Expr, variable: string): Expr | undefined {
  const members = collect(expr, isMember);
  if (!members.every((call) => call.args.every(({ kind }) => kind === "symbol"))) return undefined;
  return ifSupported(() => {
    const flat = flattened(expr);
    const through = members
      .filter(isUnknownCall)
      .flatMap((call) =>
        call.args.flatMap((arg, k) =>
          arg.key === sym(variable).key
            ? [mulNode([differentiate(flat, nameOf(call)), partialOf(call, k)])]
            : [],
        ),
      );
    const back = new Map(members.map((member) => [sym(nameOf(member)).key, member]));
    const restored = (part: Expr): Expr => back.get(part.key) ?? mapArgs(part, restored);
    return restored(addNode([differentiate(flat, variable), ...through]));
  });
}

/** An equation between functions of the variable, with both sides differentiated. */
export function differentiated(equation: Expr, variable: string): Expr | undefined {
  const varies = (call: Expr) => call.args.some(({ key }) => key === sym(variable).key);
  if (!isRelation(equation, "=") || !collect(equation, isUnknownCall).some(varies))
    return undefined;
  const [left, right] = equation.args.map((side) => slopeOf(side, variable));
  return left && right && relationNode(left, "=", right);
}
