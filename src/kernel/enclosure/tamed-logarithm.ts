// u·ln(u) is small near 0, which a product of the factors' balls cannot show.
import { asPower, baseOf, isCall, same } from "../../expr/inspect.ts";
import type { Expr, MulExpr } from "../../expr/tree.ts";
import { Ball } from "../ball/ball.ts";
import { ln } from "../ball/exponential.ts";

/** v·ln(v) falls from 0 for as long as v is below 1/e. */
const FALLING_UNTIL = Ball.of(0.36);

function allFactors(expr: Expr): readonly Expr[] {
  return expr.kind === "mul" ? expr.args.flatMap(allFactors) : [expr];
}

/** The real values of a product with factors u^a and ln(u), for a > 0 and a u that reaches 0. */
export function withTamedLogarithm(
  product: MulExpr,
  ballOf: (part: Expr) => Ball,
  bits: number,
): Ball | undefined {
  const factors = allFactors(product);
  const logarithm = factors.find((factor) => isCall(factor, "ln") && !ballOf(factor).isFinite);
  if (!logarithm || !isCall(logarithm, "ln")) return undefined;

  const [u] = logarithm.args;
  const power = factors.find((factor) => same(factor, u) || same(baseOf(factor), u));
  if (!power) return undefined;
  const exponent = same(power, u) ? Ball.ONE : ballOf(asPower(power)[1]);
  if (!exponent.isPositive || !ballOf(power).isBelow(FALLING_UNTIL)) return undefined;

  // With v = u^a, u^a·ln(u) is v·ln(v)/a.
  const largest = Ball.point(ballOf(power).hi);
  if (!largest.isPositive) return undefined;
  const tamed = largest.mul(ln(largest, bits), bits).hull(Ball.ZERO).div(exponent, bits);
  const rest = factors.toSpliced(factors.indexOf(logarithm), 1);
  return rest
    .toSpliced(rest.indexOf(power), 1)
    .reduce((all, factor) => all.mul(ballOf(factor), bits), tamed);
}
