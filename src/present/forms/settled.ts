// Trees that are seen at a glance to have no shorter form, so that no search is spent on them.
import { integerValue, isCall, isExp, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";

/** The functions whose value at `2*x` no assumption about signs can shorten. */
const SMOOTH = ["sin", "cos", "tan", "sinh", "cosh", "tanh", "ln", "arctan", "erf"] as const;

/** `3*x^2*y`, `x + 2*y - 1`, `2*cos(3*x)^2` and `sqrt(5)` are settled. The tree is tidy. */
export function isSettled(expr: Expr): boolean {
  if (expr.kind === "add") return isPrimitiveLinear(expr);
  const [coefficient, rest] = splitCoefficient(expr);
  // A coefficient may go into a logarithm: ln(4)/2 is ln(2).
  if (isCall(rest, "ln")) return coefficient.abs().isOne && isLoneFunction(rest);
  return isMonomial(rest) || isLoneFunction(withoutWholePower(rest));
}

function withoutWholePower(expr: Expr): Expr {
  return expr.kind === "pow" && (integerValue(expr.args[1]) ?? 0n) > 0n ? expr.args[0] : expr;
}

function isMonomial(expr: Expr): boolean {
  if (expr.kind === "mul") return expr.args.every(isMonomial);
  return withoutWholePower(expr).args.length === 0;
}

function isMultipleOfName(expr: Expr): boolean {
  return expr.kind === "number" || splitCoefficient(expr)[1].kind === "symbol";
}

function isPrimitiveLinear(sum: Expr): boolean {
  const coefficients = termsOf(sum).map((term) => splitCoefficient(term)[0]);
  return (
    termsOf(sum).every(isMultipleOfName) &&
    coefficients.every((coefficient) => coefficient.isInteger) &&
    coefficients.some((coefficient) => coefficient.isOne)
  );
}

function isLoneFunction(expr: Expr): boolean {
  if (isExp(expr)) return isMultipleOfName(expr.args[1]);
  if (expr.kind === "pow") return expr.args.every(isPositiveNumber);
  if (!isCall(expr, ...SMOOTH)) return false;
  const [argument] = expr.args;
  if (argument.kind !== "number") return isMultipleOfName(argument);
  return expr.name === "ln" && argument.value.isInteger && isPositiveNumber(argument);
}

function isPositiveNumber(expr: Expr): boolean {
  return expr.kind === "number" && expr.value.sign > 0;
}
