// Puts for each inverse transform and each `apart` what it comes to.
import { Unsupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { and } from "../../expr/logic.ts";
import { isOperation, isTransform } from "../../expr/operations.ts";
import { contains, isConstant, mapArgs } from "../../expr/traverse.ts";
import { type Expr, HALF, ONE, piecewiseNode, relationNode, ZERO } from "../../expr/tree.ts";
import { conditionsOf, mayBeComplex, type Theorem, type Values } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { apart } from "./apart.ts";
import { inverseLaplace } from "./laplace.ts";

/** Wherever its conditions hold, `from` has the value of `to`. */
export interface Transformed {
  readonly kind: "transformed";
  readonly from: Expr;
  readonly to: Expr;
}

const { proved } = trust("transforms");

const valuesOf = (tree: Expr): Values => (mayBeComplex(tree) ? "complex" : "real");

/** Of a node for which `isTransform` holds. */
export function transformed(from: Expr): Theorem<Transformed> {
  const [of, variable, t] = from.args.map((arg) => lowered(arg));
  if (!of || variable?.kind !== "symbol")
    throw new Unsupported(
      "DiracDelta is no function: it has a meaning only in a transform, or in integral(f, x, from, to) as an expression",
    );
  const claim = (to: Expr, method: string, needs: readonly Expr[]) =>
    proved(
      { kind: "transformed", from, to },
      { over: valuesOf(to), method, provided: [...needs, ...conditionsOf(to, valuesOf(to))] },
    );
  if (!t) {
    const form = apart(of, variable);
    return claim(form, "the partial fractions add up to it exactly", conditionsOf(of, "complex"));
  }

  const { is, needs } = inverseLaplace(of, variable, canonical(t));
  const method = "each term was transformed back, and they add up to it exactly";
  if (isOperation(from, "inverse_laplace"))
    return claim(is, method, [relationNode(t, ">", ZERO), ...needs]);
  // SymPy's is 0 before t = 0.
  return claim(mul(is, HALF, add(ONE, apply("sign", canonical(t)))), method, needs);
}

/** Where the conditions of one fail it is left with no value, unless they can go to `needs`, for the whole. */
export function lowered(expr: Expr, needs?: Expr[]): Expr {
  if (!contains(expr, isTransform)) return expr;
  const isArithmetic = ["add", "mul", "pow", "call"].includes(expr.kind);
  if (!isTransform(expr))
    return mapArgs(expr, (arg) => lowered(arg, isArithmetic ? needs : undefined));

  const { claim, provided } = transformed(expr);
  const own = new Set(conditionsOf(claim.to, valuesOf(claim.to)).map(({ key }) => key));
  const conditions = provided.filter(({ key }) => !own.has(key));
  if (conditions.length === 0) return claim.to;
  if (!needs || conditions.some(isConstant))
    return piecewiseNode([{ value: claim.to, condition: and(...conditions) }]);
  needs.push(...conditions);
  return claim.to;
}
