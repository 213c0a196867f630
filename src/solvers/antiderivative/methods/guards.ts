// The quantities whose signs choose among the cases of abs, sign, min, max and piecewise.

import { at, uniqueBy } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { div, neg, scale, sub } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { isCall, isExp, piecesOf, termsOf } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { SIGNS_OF } from "../../../expr/logic.ts";
import { isRationalIn, splitConstant } from "../../../expr/shapes.ts";
import {
  type CallExpr,
  type Expr,
  num,
  ONE,
  piecewiseNode,
  type RelationExpr,
  type SymbolExpr,
  truth,
} from "../../../expr/tree.ts";
import { exactRoots } from "../../roots/closed-form.ts";
import { AtomField } from "../field/atom-field.ts";
import { simplified } from "../field/forms.ts";
import type { IntegralSearch } from "../search.ts";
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
  if (inner.length > 0) return uniqueBy(inner, ({ key }) => key);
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
export function zerosOf(guard: Expr, search: IntegralSearch): Expr[] | undefined {
  const { x, signs } = search;
  const line = lineIn(guard, x.name);
  if (line) return [simplified(neg(div(line.intercept, line.slope)), x)];
  if (isCall(guard, "ln")) return zerosOf(sub(guard.args[0], ONE), search);

  const [term, ...others] = termsOf(guard).filter((one) => varies(one, x));
  const [weight, core] = splitConstant(term ?? ONE, x);
  if (term && others.length === 0 && isExp(core)) {
    const level = div(sub(term, guard), weight);
    return signs.known(level) > 0 ? zerosOf(sub(core.args[1], ln(level)), search) : undefined;
  }
  if (!isRationalIn(guard, x)) return undefined;

  const { num: top, den } = new AtomField(x).read(guard);
  const poly = top.mul(den);
  if (poly.variables.some((variable) => variable > 0)) return undefined;
  return exactRoots(poly).flatMap(({ value, isReal }) => (isReal ? value : []));
}
