// Whether a statement holds at one point.
import { ifSupported } from "../../base/errors.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { SIGNS_OF, truthBy } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { dependsOn, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import {
  Ball,
  decide,
  decideConstant,
  encloseReal,
  factorExpression,
  Ring,
  signOfConstant,
} from "../../kernel/index.ts";
import type { Point } from "./point.ts";
import { premisesOf, quantityOf } from "./quantities.ts";
import { isContinuousOn } from "./zeros/cases.ts";

export interface Place {
  readonly variable: string;
  readonly point: Point;
  /** The point stands for a whole interval. */
  readonly isSample: boolean;
  /** A narrow interval about the point that holds no other candidate for a zero of the quantity. */
  readonly around?: (quantity: Expr) => Ball | undefined;
}

export function holdsAt(statement: Expr, place: Place): boolean | undefined {
  const { variable, point } = place;
  if (statement.kind === "logic") return truthBy(statement, (part) => holdsAt(part, place));
  if (!dependsOn(statement, variable)) return decideConstant(statement);

  const asksRational = statement.kind === "member" && statement.set === "QQ";
  if (asksRational && place.isSample) return undefined;
  const byBalls = decide(statement, new Map([[variable, point.rational ?? point.ball()]]), 64);
  if (byBalls !== undefined) return byBalls;

  for (const premise of premisesOf(statement)) {
    const holds = holdsAt(premise, place);
    if (!holds) return holds;
  }
  if (asksRational)
    return statement.args[0].kind === "symbol" ? point.algebraic?.isRational : undefined;
  if (statement.kind === "member" && statement.set !== "ZZ") return true;

  const quantity = quantityOf(statement);
  if (!quantity && statement.args.some(infiniteSign)) return undefined;
  const sign = quantity && signAt(quantity, place);
  return sign === undefined
    ? undefined
    : SIGNS_OF[statement.kind === "relation" ? statement.op : "="].includes(sign);
}

/** Of a tidy quantity that is real in every part at the point. */
function signAt(quantity: Expr, place: Place): Sign | undefined {
  const { variable, point } = place;
  if (point.algebraic) {
    const ring = new Ring([sym(variable)]);
    const { num, den } = ring.toFraction(quantity);
    if (ring.atoms.length === 1)
      return (point.algebraic.signOf(num) * point.algebraic.signOf(den) || 0) as Sign;
  }

  const { ball } = encloseReal(quantity, new Map([[variable, point.ball(256)]]), 256);
  if (!ball.hasZero) return ball.sign;
  if (crossesZero(quantity, place)) return 0;
  return (
    point.value && signOfConstant(replaceVariables(quantity, new Map([[variable, point.value]])))
  );
}

/**
 * A continuous factor that changes sign has a zero. If the quantity is not zero on either side, that
 * zero can only be at the one candidate in between.
 */
function crossesZero(quantity: Expr, { variable, around }: Place): boolean {
  const interval = around?.(quantity);
  if (!interval || !isContinuousOn(quantity, variable, interval)) return false;

  const signsOf = (part: Expr): (Sign | undefined)[] =>
    [interval.lo, interval.hi].map(
      (end) => encloseReal(part, new Map([[variable, Ball.point(end)]]), 512).ball.sign,
    );
  const crosses = (part: Expr): boolean => {
    const [before, after] = signsOf(part);
    return !!before && !!after && before !== after;
  };
  if (!signsOf(quantity).every(Boolean)) return false;
  if (crosses(quantity)) return true;

  const factors = ifSupported(() => factorExpression(quantity).factors) ?? [];
  return factors.some(
    ({ factor, power }) =>
      power > 0n && isContinuousOn(factor, variable, interval) && crosses(factor),
  );
}
