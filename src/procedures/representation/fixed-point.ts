// Two's complement fixed point: the integer `raw` stands for raw/2^fractionBits.
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { roundConstant, roundHalfEven, timesPowerOfTwo } from "./real-value.ts";

export interface FixedFormat {
  readonly totalBits: number;
  readonly fractionBits: number;
  readonly signed: boolean;
}

export function rawRange({ totalBits, signed }: FixedFormat): [least: bigint, most: bigint] {
  const count = 1n << BigInt(totalBits);
  return signed ? [-count / 2n, count / 2n - 1n] : [0n, count - 1n];
}

function clamp(value: bigint, least: bigint, most: bigint): bigint {
  if (value < least) return least;
  return value > most ? most : value;
}

export function toFixedPoint(value: Expr, format: FixedFormat) {
  const [least, most] = rawRange(format);
  const nearest = roundConstant(value, (fraction) =>
    clamp(roundHalfEven(timesPowerOfTwo(fraction, format.fractionBits)), least - 1n, most + 1n),
  );
  const raw = clamp(nearest, least, most);
  return { raw, saturated: raw !== nearest };
}

export function fromFixedPoint(raw: bigint, { fractionBits }: FixedFormat): Rational {
  return timesPowerOfTwo(Rational.of(raw), -fractionBits);
}
