// A value as a machine stores it, described.
import { type Expr, num } from "../../expr/tree.ts";
import { binaryDigits, exactDecimal, hexDigits, roundingError } from "./digits.ts";
import { type FixedFormat, fromFixedPoint, rawRange, toFixedPoint } from "./fixed-point.ts";
import { type SpecialFloat, toFloat } from "./floating-point.ts";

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
  const { pattern, classification, value: stored } = toFloat(value, format);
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
    method: "rounded once from the exact value, to nearest with ties to even",
  };
}

export function describeFixedPoint(value: Expr, format: FixedFormat) {
  const { raw, saturated } = toFixedPoint(value, format);
  const stored = fromFixedPoint(raw, format);
  const [least, most] = rawRange(format).map((end) => fromFixedPoint(end, format));
  return {
    raw,
    hex: hexDigits(raw, format.totalBits),
    represented_value: stored,
    represented_decimal: exactDecimal(stored),
    rounding_error: roundingError(stored, value),
    saturated,
    note: saturated ? `The format holds only ${least} to ${most}; raw is clamped.` : undefined,
    fits: !saturated,
    method: "rounded once from the exact value, ties to even",
  };
}

/** A pattern, as hex or binary digits are, has its top bit for a sign in a signed format. */
export function describeRaw(raw: bigint, isPattern: boolean, format: FixedFormat) {
  const [least, most] = rawRange(format);
  const wraps = isPattern && raw > most && raw <= most - least;
  const signed = wraps ? BigInt.asIntN(format.totalBits, raw) : raw;

  const value = fromFixedPoint(signed, format);
  const fits = least <= signed && signed <= most;
  const note = `${signed} is outside ${least} to ${most}, the range of ${format.totalBits} bits; check total_bits and signed, or write a two's complement pattern in hex.`;
  const fields = {
    result: num(value),
    decimal: exactDecimal(value),
    method: `raw/2^${format.fractionBits}, exactly`,
  };
  return { fits, ...fields, note: fits ? undefined : note };
}
