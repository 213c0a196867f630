// The numbers of a format at which code is tried.
import { InputError } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { type Format, largest, rounded, ulp } from "./formats.ts";

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** In order: all of them if they are few, or else spread evenly both by value and by exponent. */
export function inputsIn(from: number, to: number, format: Format, count: number) {
  const inward = (end: number, way: number) => {
    const near = rounded(Math.max(-largest(format), Math.min(end, largest(format))), format);
    return (near - end) * way >= 0 ? near : next(near, way, format);
  };
  const [low, high] = [inward(from, 1), inward(to, -1)];
  if (!(low <= high)) throw new InputError("no number of this precision lies in the range");

  const all = [low];
  for (let x = low; x < high && all.length <= 2 * count; all.push(x)) x = next(x, 1, format);
  if (all.at(-1) === high) return { inputs: all, isAll: true };

  const shares = (n: number) => range(n).map((k) => (k + (((k + 1) * GOLDEN) % 1)) / n);
  const between = (a: number, b: number, share: number) => a * (1 - share) + b * share;
  const byExponent = (least: number, most: number): number[] => {
    if (most <= 0) return [];
    const [floor, top] = [Math.log2(Math.max(least, ulp(0, format))), Math.log2(most)];
    // Most cancellation sets in within twice the precision below 1.
    const floors = [floor, Math.max(floor, Math.min(top, 0) - 2 * format.bits)];
    return floors.flatMap((start) =>
      shares(count >> 3).map((share) => 2 ** between(start, top, share)),
    );
  };
  const spread = [
    ...[low, high, 0, 1, -1],
    ...shares(count >> 1).map((share) => between(low, high, share)),
    ...byExponent(low, high),
    ...byExponent(-high, -low).map((x) => -x),
  ].map((x) => rounded(x, format) + 0);
  const inputs = [...new Set(spread)].filter((x) => x >= low && x <= high);
  return { inputs: inputs.sort((a, b) => a - b), isAll: false };
}

/** The neighbour above, or with `way` -1 the one below. */
function next(x: number, way: number, format: Format): number {
  const half = x + (way * ulp(x, format)) / 2;
  const isShortStep =
    half !== x && x * way < 0 && Math.log2(Math.abs(x)) % 1 === 0 && rounded(half, format) === half;
  return (isShortStep ? half : x + way * ulp(x, format)) + 0;
}
