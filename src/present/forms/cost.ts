import {
  factorsOf,
  hasMinusSign,
  isExp,
  isRadical,
  isScalar,
  rationalValue,
  same,
} from "../../expr/inspect.ts";
import { bitLength } from "../../expr/integers.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type CallExpr, type Expr, I, MINUS_ONE, type PowExpr } from "../../expr/tree.ts";

const PLAIN_LOGARITHM_BITS = 12;

/** Roughly how much there is to read. */
export function costOf(expr: Expr): number {
  if (!isScalar(expr)) return expr.args.length === 0 ? 1 : 2 + totalCost(expr.args);
  switch (expr.kind) {
    case "number": {
      const { num, den } = expr.value;
      return (
        1 + (bitLength(num) + bitLength(den)) / 40 + (den === 1n ? 0 : 0.7) + (num < 0n ? 0.1 : 0)
      );
    }
    case "add":
      return totalCost(expr.args) + expr.args.length - 1;
    case "mul": {
      const factors = expr.args.filter((factor) => !same(factor, MINUS_ONE));
      return (
        totalCost(factors) + (factors.length - 1) / 2 + (expr.args.length - factors.length) / 4
      );
    }
    case "pow":
      return costOfPower(expr) + (hidesComplexParts(expr) ? 10 : 0);
    case "call":
      return costOfCall(expr) + (hidesComplexParts(expr) ? 10 : 0);
    case "symbol":
    case "constant":
      return 1;
    case "application":
    case "binder":
    case "piecewise":
      return 2 + totalCost(expr.args);
  }
}

/** 9·ln(3) − 16·ln(2) reads better than ln(19683/65536). */
function costOfCall({ name, args }: CallExpr): number {
  const number = name === "ln" ? rationalValue(args[0]) : undefined;
  const bits = number ? bitLength(number.num * number.den) : 0;
  return costOfName(name) + totalCost(args) + Math.max(0, bits - PLAIN_LOGARITHM_BITS) / 2;
}

function costOfName(name: string): number {
  if (name.startsWith("arc")) return 3.5;
  return /^(sec|csc|cot)/.test(name) ? 2.6 : 2;
}

function costOfPower(power: PowExpr): number {
  const [base, exponent] = power.args;
  if (isExp(power)) return 1.5 + costOf(exponent);

  // People keep surds and further fractions out of denominators.
  const awkward = (term: Expr): boolean =>
    factorsOf(term).some(
      (part) => isDivisor(part) || (isConstant(base) && (isRadical(part) || same(part, I))),
    );
  const rootOfQuotient = isRadical(power) && isDivisor(base) ? 1 : 0;
  const penalty = isDivisor(power) && base.kind === "add" && base.args.some(awkward) ? 4 : 0;
  return (
    costOf(base) +
    penalty +
    rootOfQuotient +
    (isDivisor(power) ? 0.7 : 0) +
    (same(exponent, MINUS_ONE) ? 0 : costOf(exponent) - 0.2)
  );
}

function isDivisor(part: Expr): boolean {
  return part.kind === "pow" && !isExp(part) && hasMinusSign(part.args[1]);
}

/** A complex number reads best as a + b*i, and not as ln(-2) or (-1)^(1/3). */
function hidesComplexParts(expr: PowExpr | CallExpr): boolean {
  const [first] = expr.args;
  const takesRoot = expr.kind === "pow" || expr.name === "ln";
  if (takesRoot && first.kind === "number" && first.value.sign < 0) return isConstant(expr);
  return expr.args.some((arg) => factorsOf(arg).some((part) => same(part, I))) && isConstant(expr);
}

function totalCost(parts: readonly Expr[]): number {
  return parts.reduce((total, part) => total + costOf(part), 0);
}
