// The points at which two expressions are both real. Where these are none or isolated, agreeing on
// them means little, and complex values are compared instead.
import { connect, relate } from "../../expr/logic.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, sym } from "../../expr/tree.ts";
import {
  Ball,
  differenceOf,
  encloseReal,
  Facts,
  hasIsolatedZeros,
  NO_VARIABLES,
  realConditions,
} from "../../kernel/index.ts";
import { valuedAt } from "./probe.ts";

const NEIGHBOURHOOD = Ball.ONE.scaled(-200);

/** Whether the trees are real in every part all round a point; `fixed` variables do not move. */
export function isInterior(
  trees: readonly Expr[],
  point: Bindings,
  fixed: (name: string) => boolean,
): boolean {
  if (point.size === 0) return trees.every((tree) => valuedAt(tree, point, "real"));
  const box = new Map(
    [...point].map(([name, value]) => {
      const { ball } = encloseReal(value, NO_VARIABLES, 256);
      return [name, fixed(name) ? ball : ball.widen(NEIGHBOURHOOD, 256)];
    }),
  );
  return trees.every((tree) => encloseReal(tree, box, 64).real === "everywhere");
}

/** True only if no open set of points has them all real. */
export function lacksInterior(trees: readonly Expr[], given: readonly Expr[]): boolean {
  const assumed = new Facts({ given });
  const moves = (name: string): boolean => !assumed.isInteger(sym(name));
  const thin = (quantity: Expr | undefined): boolean =>
    !!quantity &&
    freeVariables(quantity).some((name) => moves(name) && hasIsolatedZeros(quantity, name));

  // On an open set, a weak inequality is strict somewhere, and no equation holds throughout.
  const opened = (condition: Expr): Expr => {
    if (condition.kind === "logic" && (condition.op === "and" || condition.op === "or")) {
      return connect(condition.op, condition.args.map(opened));
    }
    if (condition.kind === "member" && condition.set === "ZZ")
      return thin(condition.args[0]) ? FALSE : condition;
    if (condition.kind !== "relation" || !thin(differenceOf(condition))) return condition;
    const [left, right] = condition.args;
    if (condition.op === "=") return FALSE;
    if (condition.op === "<=") return relate(left, "<", right);
    return condition.op === ">=" ? relate(left, ">", right) : condition;
  };
  const conditions = trees.flatMap(realConditions);
  return new Facts({
    given: [...given, ...(assumed.zeros.length > 0 ? conditions : conditions.map(opened))],
  }).isEmpty;
}
