import { factorsOf, isCall, isExp, isRadical, same, termsOf } from "../../expr/inspect.ts";
import { degreeIn, isRationalIn, isWholePower } from "../../expr/shapes.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, type SymbolExpr, sym } from "../../expr/tree.ts";
import { swap, varies } from "../antiderivative/shapes.ts";

const HIGHEST_BELOW = 12n;

/** Whether an integrand is of a kind whose antiderivative is all but sure to be found. It only steers. */
export function isUsuallyElementary(f: Expr, x: SymbolExpr): boolean {
  const isRoot = (part: Expr): boolean =>
    isRadical(part) && part.args[1].value.den === 2n && degreeIn(part.args[0], x) <= 2;
  const isCircularOrExponential = (part: Expr): boolean =>
    (isExp(part) && degreeIn(part.args[1], x) === 1) ||
    (isCall(part, "sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "sech") &&
      degreeIn(part.args[0], x) === 1);
  const isPlainFactor = (part: Expr): boolean => {
    if (!varies(part, x) || same(part, x)) return true;
    if (isWholePower(part)) return part.args[1].value.sign > 0 && isPlainFactor(part.args[0]);
    if (part.kind === "add" || part.kind === "mul") return part.args.every(isPlainFactor);
    if (isExp(part)) return degreeIn(part.args[1], x) <= 2;
    return isCall(part, "sin", "cos", "ln", "abs") && degreeIn(part.args[0], x) === 1;
  };
  const isPowerOfX = (part: Expr): boolean =>
    !varies(part, x) || (part.kind === "pow" && same(part.args[0], x));

  const isHighPower = (part: Expr): boolean =>
    isWholePower(part) && part.args[1].value.num > HIGHEST_BELOW;
  const hasLargeDenominator = factorsOf(f).some(
    (factor) =>
      isWholePower(factor) && factor.args[1].value.sign < 0 && contains(factor, isHighPower),
  );
  if (hasLargeDenominator) return false;

  return (
    isRationalIn(f, x, isRoot) ||
    isPlainFactor(f) ||
    termsOf(f).flatMap(factorsOf).every(isPowerOfX) ||
    (isRationalIn(f, x, isCircularOrExponential) &&
      !varies(
        swap(f, (part) => (isCircularOrExponential(part) ? sym(part.key) : undefined)),
        x,
      ))
  );
}
