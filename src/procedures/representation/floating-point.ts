// IEEE 754 binary formats. Read as integers, the patterns of one sign rise with the size of their
// values, so a significand that rounds up carries into the exponent, and at last into infinity.
import { infiniteSign } from "../../expr/inspect.ts";
import { bitLength } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { roundConstant, roundHalfEven, timesPowerOfTwo } from "./real-value.ts";

export interface FloatFormat {
  readonly exponentBits: number;
  /** Those that are stored, without the leading 1. */
  readonly fractionBits: number;
}

export interface Float {
  readonly pattern: bigint;
  readonly classification: "zero" | "subnormal" | "normal" | "infinity" | "nan";
  /** Where it is finite. */
  readonly value?: Rational;
}

/** What a tree cannot say. */
export type SpecialFloat = "negative zero" | "nan";

function layoutOf({ exponentBits, fractionBits }: FloatFormat) {
  const hidden = 1n << BigInt(fractionBits);
  const sign = hidden << BigInt(exponentBits);
  return { hidden, sign, infinity: sign - hidden, leastExponent: 2 - 2 ** (exponentBits - 1) };
}

export function toFloat(value: Expr | SpecialFloat, format: FloatFormat): Float {
  const pattern = patternOf(value, format);
  return { pattern, ...decode(pattern, format) };
}

function patternOf(value: Expr | SpecialFloat, format: FloatFormat): bigint {
  const { hidden, sign, infinity } = layoutOf(format);
  if (value === "nan") return infinity + hidden / 2n;
  if (value === "negative zero") return sign;
  if (infiniteSign(value)) return infiniteSign(value) < 0 ? sign + infinity : infinity;
  return roundConstant(value, (x) => (x.sign < 0 ? sign : 0n) + encodeSize(x.abs(), format));
}

function encodeSize(size: Rational, format: FloatFormat): bigint {
  if (size.isZero) return 0n;
  const { hidden, infinity, leastExponent } = layoutOf(format);

  const estimate = bitLength(size.num) - bitLength(size.den);
  const isBelow = timesPowerOfTwo(size, -estimate).compare(Rational.ONE) < 0;
  const exponent = Math.max(leastExponent, isBelow ? estimate - 1 : estimate);

  const significand = roundHalfEven(timesPowerOfTwo(size, format.fractionBits - exponent));
  const pattern = BigInt(exponent - leastExponent) * hidden + significand;
  return pattern < infinity ? pattern : infinity;
}

function decode(pattern: bigint, format: FloatFormat): Pick<Float, "classification" | "value"> {
  const { hidden, sign, infinity, leastExponent } = layoutOf(format);
  const size = pattern % sign;
  if (size >= infinity) return { classification: size === infinity ? "infinity" : "nan" };
  if (size === 0n) return { classification: "zero", value: Rational.ZERO };

  const isNormal = size >= hidden;
  const significand = isNormal ? hidden + (size % hidden) : size;
  const exponent = leastExponent + (isNormal ? Number(size / hidden) - 1 : 0);
  const signed = Rational.of(pattern >= sign ? -significand : significand);
  const value = timesPowerOfTwo(signed, exponent - format.fractionBits);
  return { classification: isNormal ? "normal" : "subnormal", value };
}
