// Rational vectors over one denominator, so that sums need no gcd until they are done.
import { checkDeadline } from "../../../base/deadline.ts";
import { commonDenominator, gcdInt, lcmInt } from "../../../expr/integers.ts";
import { Rational } from "../../../expr/rational.ts";
import { addMultiple } from "../../../kernel/index.ts";

export interface Vector {
  readonly entries: readonly bigint[];
  readonly den: bigint;
}

export function unitVector(size: number, index: number): Vector {
  return { entries: new Array<bigint>(size).fill(0n).fill(1n, index, index + 1), den: 1n };
}

/** The sum of weights[k]·vectors(k); a vector of weight 0 is not asked for. */
export function combination(size: number, weights: Vector, vectors: (k: number) => Vector): Vector {
  checkDeadline();
  const used = weights.entries.flatMap((weight, k) =>
    weight === 0n ? [] : { weight, ...vectors(k) },
  );
  const den = used.reduce(
    (all, vector) => (all % vector.den === 0n ? all : lcmInt(all, vector.den)),
    1n,
  );
  const entries = new Array<bigint>(size).fill(0n);
  for (const vector of used)
    addMultiple(entries, vector.entries, vector.weight * (den / vector.den));
  return inLowestTerms(entries, den * weights.den);
}

function inLowestTerms(entries: readonly bigint[], den: bigint): Vector {
  const divisor = entries.reduce((all, entry) => (all === 1n ? all : gcdInt(all, entry)), den);
  return { entries: entries.map((entry) => entry / divisor), den: den / divisor };
}

export function dot(a: Vector, b: Vector): Rational {
  const sum = a.entries.reduce((all, entry, k) => all + entry * (b.entries[k] as bigint), 0n);
  return Rational.of(sum, a.den * b.den);
}

export function toVector(values: readonly Rational[]): Vector {
  const den = commonDenominator(values);
  return { entries: values.map((value) => value.num * (den / value.den)), den };
}

/** The rows of the matrix that has these columns. */
export function transposed(columns: readonly Vector[]): Vector[] {
  const den = commonDenominator(columns);
  const scaled = columns.map(({ entries, den: own }) =>
    entries.map((entry) => entry * (den / own)),
  );
  return columns.map((_, k) => ({ entries: scaled.map((column) => column[k] as bigint), den }));
}
