// A value as a machine stores it, described.
import { type Expr, num } from "../../expr/tree.ts";
import {
  type FixedFormat,
  fromFixedPoint,
  rawRange,
  toFixedPoint,
} from "../../procedures/representation/fixed-point.ts";
import { type SpecialFloat, toFloat } from "../../procedures/representation/floating-point.ts";
import { binaryDigits, exactDecimal, hexDigits, roundingError } from "./digits.ts";

const FLOAT_FORMATS = {
  half: { exponentBits: 5, fractionBits: 10 },
  bfloat16: { exponentBits: 8, fractionBits: 7 },
  single: { exponentBits: 8, fractionBits: 23 },
  double: { exponentBits: 11, fractionBits: 52 },
};

export function specialFloat(text: string): SpecialFloat | undefined {
  if (/^\s*nan\s*$/i.test(text)) return "nan";
  return /^\s*[-−]0(\.0*)?\s*$/.test(text) ? "negative zero" : undefined;
}

export function describeFloat(value: Expr | SpecialFloat, precision: keyof typeof FLOAT_FORMATS) {
  const format = FLOAT_FORMATS[precision];
  const { pattern, classification, value: stored, evidence } = toFloat(value, format);
  const width = 1 + format.exponentBits + format.fractionBits;
  const bits = binaryDigits(pattern, width);
  const split = 1 + format.exponentBits;

  const error = stored && typeof value !== "string" ? roundingError(stored, value) : undefined;
  const infinity = bits.startsWith("1") ? "-inf" : "inf";
  const isInfinite = classification === "infinity";
  return {
    precision,
    bits: `${bits.charAt(0)} ${bits.slice(1, split)} ${bits.slice(split)}`,
    hex: hexDigits(pattern, width),
    exact_value: stored ? exactDecimal(stored) : isInfinite ? infinity : undefined,
    classification,
    rounding_error: error,
    note: isInfinite ? `The value is past the largest finite ${precision}.` : undefined,
    evidence,
  };
}

export function describeFixedPoint(value: Expr, format: FixedFormat) {
  const { raw, saturated, evidence } = toFixedPoint(value, format);
  const stored = fromFixedPoint(raw, format).value;
  const [least, most] = rawRange(format).map((end) => fromFixedPoint(end, format).value);
  return {
    raw,
    hex: hexDigits(raw, format.totalBits),
    represented_value: stored,
    represented_decimal: exactDecimal(stored),
    rounding_error: roundingError(stored, value),
    saturated,
    note: saturated ? `The format holds only ${least} to ${most}; raw is clamped.` : undefined,
    evidence,
  };
}

/** A pattern, as hex or binary digits are, has its top bit for a sign in a signed format. */
export function describeRaw(raw: bigint, isPattern: boolean, format: FixedFormat) {
  const [least, most] = rawRange(format);
  const wraps = isPattern && raw > most && raw <= most - least;
  const signed = wraps ? BigInt.asIntN(format.totalBits, raw) : raw;

  const { value, evidence } = fromFixedPoint(signed, format);
  const fits = least <= signed && signed <= most;
  const note = `${signed} is outside ${least} to ${most}, the range of ${format.totalBits} bits; check total_bits and signed, or write a two's complement pattern in hex.`;
  const fields = { result: num(value), decimal: exactDecimal(value), evidence };
  return { fits, ...fields, note: fits ? undefined : note };
}
