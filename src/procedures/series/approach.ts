// Every way of approaching a point becomes X → +∞.
import { InputError } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { add, reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { conjunctsOf, member } from "../../expr/logic.ts";
import { dependsOn, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { chooseVariable } from "../../expr/variable.ts";
import { X } from "./symbols.ts";

/** −1 is from the left and 1 from the right. */
export type Side = -1 | 1;

export interface Approach {
  readonly variable: string;
  /** A real point, `inf` or `-inf`. */
  readonly to: Expr;
  /** Not read at infinity. */
  readonly side: Side;
  /** With `variable in ZZ`, infinity is approached along the whole numbers. */
  readonly assume?: readonly Expr[] | undefined;
}

export interface Assumptions {
  readonly onParameters: readonly Expr[];
  readonly onVariable: readonly Expr[];
  readonly isWhole: boolean;
}

/** The variable that moves to or between points: the one named, or the only one that they lack. */
export function movingVariable(
  named: string | undefined,
  expr: Expr,
  ...points: readonly Expr[]
): string {
  const candidates = freeVariables(expr).filter(
    (name) => !points.some((point) => dependsOn(point, name)),
  );
  return chooseVariable(named, ...candidates.map(sym));
}

export function sortAssumptions({
  variable,
  to,
  assume = [],
}: Omit<Approach, "side">): Assumptions {
  if (dependsOn(to, variable)) throw new InputError(`the point must not depend on ${variable}`);
  const [own, onParameters] = partition(assume.flatMap(conjunctsOf), (part) =>
    dependsOn(part, variable),
  );
  const [whole, onVariable] = partition(own, (part) => same(part, member(sym(variable), "ZZ")));
  if (whole.length > 0 && !infiniteSign(canonical(to))) {
    throw new InputError(`a whole number ${variable} can tend only to inf or -inf`);
  }
  return { onParameters, onVariable, isWhole: whole.length > 0 };
}

/** The tree as a function of X, untidied. */
export function inTermsOfX(expr: Expr, { variable, to, side }: Approach): Expr {
  const point = canonical(to);
  const far = infiniteSign(point);
  const value = far ? scale(far, X) : add(point, scale(side, reciprocal(X)));
  return replaceVariables(expr, new Map([[variable, value]]));
}

/** X as a function of the variable. */
export function valueOfX({ variable, to, side }: Approach): Expr {
  const point = canonical(to);
  const far = infiniteSign(point);
  return far ? scale(far, sym(variable)) : reciprocal(scale(side, sub(sym(variable), point)));
}
