import { sub } from "../../expr/arithmetic.ts";
import { bitLength } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { approximate, rationalToDecimal } from "../../kernel/index.ts";

/** Certified digits of a constant, where there are some. */
export function digitsOf(value: Expr | undefined, digits = 15): string | undefined {
  const approximation = value && isConstant(value) ? approximate(value, digits) : undefined;
  return approximation?.kind === "digits" ? approximation.text : undefined;
}

/** The stored value less the true one. */
export function roundingError(stored: Rational, value: Expr): string | undefined {
  return digitsOf(sub(num(stored), value), 6);
}

/** Every digit of a fraction whose denominator is a power of 2. */
export function exactDecimal(value: Rational): string {
  const text = rationalToDecimal(value, bitLength(value.num) + bitLength(value.den));
  return text.includes(".") ? text.replace(/\.?0*(?=e|$)/, "") : text;
}

export function binaryDigits(pattern: bigint, width: number): string {
  return BigInt.asUintN(width, pattern).toString(2).padStart(width, "0");
}

export function hexDigits(pattern: bigint, width: number): string {
  const digits = BigInt.asUintN(width, pattern).toString(16).toUpperCase();
  return `0x${digits.padStart(Math.ceil(width / 4), "0")}`;
}
