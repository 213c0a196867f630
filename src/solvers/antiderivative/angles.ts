// The one angle in which the circular or hyperbolic functions of an integrand can be written.

import { at } from "../../base/lists.ts";
import { add, div, mul, pow, scale, sub } from "../../expr/arithmetic.ts";
import { isZero, rationalValue, same } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import {
  FAMILIES,
  type Family,
  familyOf,
  multipleAngle,
  ratioFrom,
  type SineAndCosine,
  shiftedAngle,
  sineAndCosine,
} from "../../expr/ratios.ts";
import { commonMeasure } from "../../expr/shapes.ts";
import { type CallExpr, type Expr, ONE, type SymbolExpr } from "../../expr/tree.ts";
import { swap, varies, varyingParts } from "./shapes.ts";

export function ratiosIn(expr: Expr, x: SymbolExpr, family: Family): CallExpr[] {
  return varyingParts(expr, x, (part): part is CallExpr => familyOf(part) === family);
}

export interface BaseAngle {
  readonly angle: Expr;
  readonly slope: Expr;
  /** The tree with each of the family's ratios written in a sine and cosine of the base angle. */
  rewrite(expr: Expr, pair: SineAndCosine): Expr;
}

/** The largest angle of which every angle in the tree is a multiple, give or take a constant. */
export function baseAngle(expr: Expr, x: SymbolExpr, family: Family): BaseAngle | undefined {
  const calls = ratiosIn(expr, x, family);
  const lines = calls.flatMap(({ args }) => lineIn(args[0], x.name) ?? []);
  const [first] = lines;
  if (!first || lines.length < calls.length) return undefined;
  const ratios = lines.flatMap(({ slope }) => rationalValue(div(slope, first.slope)) ?? []);
  if (ratios.length < lines.length) return undefined;

  const measure = commonMeasure(ratios);
  const slope = scale(measure, first.slope);
  const isShared = lines.every(({ intercept }, k) =>
    isZero(sub(intercept, scale(at(ratios, k), first.intercept))),
  );
  const angle = isShared ? add(mul(slope, x), scale(measure, first.intercept)) : mul(slope, x);

  const ratioOf = (call: CallExpr, pair: SineAndCosine): Expr => {
    const k = calls.findIndex((other) => same(other, call));
    const whole = multipleAngle(family, pair, at(ratios, k).div(measure).toNumber());
    return ratioFrom(call, isShared ? whole : shiftedAngle(family, whole, at(lines, k).intercept));
  };
  return {
    angle,
    slope,
    rewrite: (tree, pair) =>
      swap(tree, (part) =>
        part.kind === "call" && familyOf(part) === family && varies(part, x)
          ? ratioOf(part, pair)
          : undefined,
      ),
  };
}

/** The tree with each family's ratios written in one sine and cosine, where they have a base angle. */
export function inBaseAngles(expr: Expr, x: SymbolExpr): Expr {
  return FAMILIES.reduce((tree, family) => {
    const base = baseAngle(tree, x, family);
    return base ? base.rewrite(tree, sineAndCosine(family, base.angle)) : tree;
  }, expr);
}

/** 1 + ε·t², which is sec² where t is the tangent. */
export function secantSquared(family: Family, tangent: Expr): Expr {
  return add(ONE, scale(family.epsilon, pow(tangent, 2)));
}
