import { checkDeadline } from "../base/deadline.ts";
import { at } from "../base/lists.ts";
import { Rational } from "./rational.ts";

const tangentNumbers = [1n];
let lastColumn = [1n];

/** Brent and Harvey's triangle for the tangent numbers 1, 2, 16, 272, ..., a column at a time. */
function tangentNumber(index: number): bigint {
  for (let j = tangentNumbers.length; j <= index; j++) {
    checkDeadline();
    let entry = 0n;
    lastColumn = [...lastColumn, 0n].map((before, k) => {
      entry = BigInt(j - k) * before + BigInt(j - k + 2) * entry;
      return entry;
    });
    tangentNumbers.push(entry);
  }
  return at(tangentNumbers, index);
}

/** The Bernoulli number B(n), with B(1) = −1/2. */
export function bernoulli(n: number): Rational {
  if (n === 0) return Rational.ONE;
  if (n === 1) return Rational.HALF.neg();
  if (n % 2 === 1) return Rational.ZERO;

  const half = n / 2;
  const power = 1n << BigInt(n);
  const size = Rational.of(BigInt(n) * tangentNumber(half - 1), power * (power - 1n));
  return half % 2 === 1 ? size : size.neg();
}
