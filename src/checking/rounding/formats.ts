// Binary floating-point formats, whose numbers are all held in doubles.
import { Ball } from "../../kernel/index.ts";

export interface Format {
  /** Of the significand, with its leading one. */
  readonly bits: number;
  /** The greatest exponent. */
  readonly top: number;
}

export const FORMATS = {
  double: { bits: 53, top: 1023 },
  single: { bits: 24, top: 127 },
  half: { bits: 11, top: 15 },
  bfloat16: { bits: 8, top: 127 },
} as const satisfies Record<string, Format>;

export function largest({ bits, top }: Format): number {
  return (2 - 2 ** (1 - bits)) * 2 ** top;
}

/** The exponent of the last place of a number whose own exponent is given. */
export function lastPlace(exponent: number, { bits, top }: Format): number {
  return Math.max(exponent, 1 - top) - bits + 1;
}

export function ulp(x: number, format: Format): number {
  const guess = Math.floor(Math.log2(Math.abs(x)));
  return 2 ** lastPlace(2 ** guess > Math.abs(x) ? guess - 1 : guess, format);
}

/** To nearest, with ties to even, subnormal numbers and overflow to infinity. */
export function rounded(x: number, format: Format): number {
  if (format.bits === 53 || x === 0 || !Number.isFinite(x)) return x;
  const unit = ulp(x, format);
  const units = Math.abs(x) / unit;
  const size = (units % 2 === 0.5 ? Math.floor(units) : Math.round(units)) * unit;
  return Math.sign(x) * (size > largest(format) ? Number.POSITIVE_INFINITY : size);
}

/** In units in the last place of the true value. */
export function ulpError(computed: number, exact: Ball, format: Format): number {
  if (!Number.isFinite(computed)) return Number.POSITIVE_INFINITY;
  const place = lastPlace(exact.hasZero ? -format.top : exact.top - 1, format);
  const error = Ball.of(computed).sub(exact, 64).abs().scaled(-place).toNumber();
  return Math.min(error, 1e308);
}
