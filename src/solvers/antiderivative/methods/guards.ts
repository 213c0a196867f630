// The quantities whose signs choose among the cases of abs, sign, min, max and piecewise.

import { ifSupported } from "../../../base/errors.ts";
import { at, unique } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { scale, sub } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { isCall, piecesOf } from "../../../expr/inspect.ts";
import { zeroOfLine } from "../../../expr/linear.ts";
import { SIGNS_OF } from "../../../expr/logic.ts";
import {
  type CallExpr,
  callNode,
  type Expr,
  INFINITY,
  MINUS_INFINITY,
  num,
  piecewiseNode,
  type RelationExpr,
  type SymbolExpr,
  truth,
} from "../../../expr/tree.ts";
import { cutsIn, Span } from "../../../procedures/integrals/index.ts";
import { Parameters } from "../../../procedures/series/index.ts";
import { inLowestTerms } from "../field/forms.ts";
import { swap, varies } from "../shapes.ts";

/** The side of zero that a guard is on, if that is being decided. */
export type Sides = (guard: Expr) => number | undefined;

function isSwitch(part: Expr): part is CallExpr | RelationExpr {
  return part.kind === "relation" || isCall(part, "abs", "sign", "min", "max");
}

function guardOf({ args }: CallExpr | RelationExpr): Expr {
  return args.length === 1 ? args[0] : sub(canonical(args[0]), canonical(at(args, 1)));
}

/** Those that hold no other. ln|u| has none: its derivative is u'/u on both sides. */
export function guardsIn(expr: Expr, x: SymbolExpr): Expr[] {
  const isLogarithm = isCall(expr, "ln") && isCall(expr.args[0], "abs");
  const inner = (isLogarithm ? expr.args[0].args : expr.args).flatMap((arg) => guardsIn(arg, x));
  if (inner.length > 0) return unique(inner);
  return isSwitch(expr) && varies(expr, x)
    ? [guardOf(expr)].filter((guard) => varies(guard, x))
    : [];
}

/** With each case chosen whose guard has a side. */
export function resolve(expr: Expr, sides: Sides, x: SymbolExpr): Expr {
  const inner = (part: Expr) => resolve(part, sides, x);
  return swap(expr, (part) => {
    if (!varies(part, x)) return part;
    if (part.kind === "piecewise") {
      return canonical(piecewiseNode(piecesOf({ args: part.args.map(inner) })));
    }
    if (!isSwitch(part)) return undefined;

    const side = sides(guardOf(part));
    if (side === undefined) return part.kind === "relation" ? part : undefined;
    if (part.kind === "relation") return truth(SIGNS_OF[part.op].some((sign) => sign === side));
    if (part.name === "sign") return num(side);
    if (part.name === "abs") return scale(side, inner(part.args[0]));

    const keepsFirst = side > 0 === (part.name === "max");
    const kept = part.args.toSpliced(keepsFirst ? 1 : 0, 1);
    return inner(kept.length === 1 ? at(kept, 0) : apply(part.name, ...kept));
  });
}

/** Every point at which a guard may change its sign, if they can be listed. */
export function zerosOf(guard: Expr, x: SymbolExpr): Expr[] | undefined {
  const zero = zeroOfLine(guard, x.name);
  if (zero) return [inLowestTerms(zero, x)];

  return ifSupported(() => cutsIn(callNode("sign", [guard]), wholeLine(x)));
}

export function wholeLine({ name }: SymbolExpr): Span {
  return new Span(name, MINUS_INFINITY, INFINITY, new Parameters([]));
}
