import { checkDeadline } from "../../base/deadline.ts";
import { Ball } from "./ball.ts";

/** Remembers a constant at a few fixed precisions, so that no call's digits depend on another's. */
export function remembered(compute: (bits: number) => Ball): (bits: number) => Ball {
  const known = new Map<number, Ball>();
  return (bits) => {
    const step = Math.max(128, 1 << (29 - Math.clz32(bits)));
    const kept = Math.ceil((bits + 8) / step) * step;
    let value = known.get(kept);
    if (!value) {
      value = compute(kept);
      known.set(kept, value);
    }
    return value.round(bits);
  };
}

/** Σ sign^k/((2k + 1)·n^(2k+1)) by binary splitting: arctan(1/n) for −1, arctanh(1/n) for 1. */
function inverseTangentOfReciprocal(n: number, sign: 1 | -1, bits: number): Ball {
  const ratio = BigInt(sign * n * n);
  // The terms from `from` up to `to`, over ratio^(from − 1), add up to sum/(odds·power).
  const split = (from: number, to: number): { sum: bigint; odds: bigint; power: bigint } => {
    if (to - from === 1) return { sum: 1n, odds: BigInt(2 * from + 1), power: ratio };
    if (to - from > 256) checkDeadline();
    const middle = (from + to) >> 1;
    const [left, right] = [split(from, middle), split(middle, to)];
    return {
      sum: left.sum * right.odds * right.power + right.sum * left.odds,
      odds: left.odds * right.odds,
      power: left.power * right.power,
    };
  };

  const { sum, odds, power } = split(0, Math.ceil(bits / (2 * Math.log2(n))) + 2);
  const [top, bottom] = [Ball.of(sum * ratio), Ball.of(odds * power * BigInt(n))];
  // After N terms the tail is below n^(−2N), which is 1/|power|.
  const tail = Ball.of(power).round(30).inverse(30);
  return top.round(bits).div(bottom.round(bits), bits).widen(tail, bits);
}

/** By Machin's formula, 16·arctan(1/5) − 4·arctan(1/239). */
export const pi = remembered((bits) =>
  inverseTangentOfReciprocal(5, -1, bits)
    .scaled(4)
    .sub(inverseTangentOfReciprocal(239, -1, bits).scaled(2), bits),
);

export function halfPi(bits: number): Ball {
  return pi(bits).scaled(-1);
}

/** 2·arctanh(1/3). */
export const ln2 = remembered((bits) => inverseTangentOfReciprocal(3, 1, bits).scaled(1));
