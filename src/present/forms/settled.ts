// Trees that are seen at a glance to have no shorter form, so that no search is spent on them.
import {
  asPower,
  baseOf,
  factorsOf,
  integerValue,
  isCall,
  isExp,
  isPositiveNumber,
  isRadical,
  same,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { E, type Expr, PI } from "../../expr/tree.ts";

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

/** Functions that are related by no identity at rational arguments, unless they share a line here. */
const FAMILIES = [
  ["sin", "cos", "tan"],
  ["sinh", "cosh", "tanh"],
  ["arcsin", "arccos", "arctan"],
  ["ln"],
  ["erf"],
  ["zeta"],
] as const;

/** A constant such as `sqrt(2)*ln(3) + exp(1/5)/7`, in which no two parts could combine. It is tidy. */
export function hasNothingToCombine(constant: Expr): boolean {
  const families = termsOf(constant).flatMap((term) => {
    const [coefficient, rest] = splitCoefficient(term);
    // A coefficient may go into a logarithm, as above.
    if (!coefficient.isInteger && factorsOf(rest).some((part) => isCall(part, "ln")))
      return [undefined];
    return rest.kind === "number" ? [] : factorsOf(rest).map(familyOf);
  });
  return !families.includes(undefined) && new Set(families).size === families.length;
}

/** Of a whole power of π or e, or of a function's value at a positive rational. */
function familyOf(factor: Expr): string | undefined {
  if (isExp(factor)) return factor.args[1].kind === "number" ? "sinh" : undefined;
  if (isRadical(factor)) return isPositiveNumber(factor.args[0]) ? "root" : undefined;
  const base = baseOf(factor);
  if (same(base, E)) return "sinh";
  if (integerValue(asPower(factor)[1]) === undefined) return undefined;
  if (same(base, PI)) return "arcsin";
  if (base !== factor || !factor.args.every(isPositiveNumber)) return undefined;
  if (isCall(factor, "ln") && !isLoneFunction(factor)) return undefined;
  return FAMILIES.find((names) => isCall(factor, ...names))?.[0];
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
