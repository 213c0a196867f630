import { checkDeadline } from "../base/deadline.ts";
import { at } from "../base/lists.ts";
import { Rational } from "./rational.ts";

let tangentNumbers: bigint[] = [];

/** Brent and Harvey's triangle for the tangent numbers 1, 2, 16, 272, ...: integers only. */
function computeTangentNumbers(count: number): bigint[] {
  const numbers = [1n];
  for (let k = 1; k < count; k++) numbers.push(BigInt(k) * at(numbers, k - 1));
  for (let k = 1; k < count; k++) {
    checkDeadline();
    for (let j = k; j < count; j++) {
      numbers[j] = BigInt(j - k) * at(numbers, j - 1) + BigInt(j - k + 2) * at(numbers, j);
    }
  }
  return numbers;
}

/** The Bernoulli number B(n), with B(1) = −1/2. */
export function bernoulli(n: number): Rational {
  if (n === 0) return Rational.ONE;
  if (n === 1) return Rational.HALF.neg();
  if (n % 2 === 1) return Rational.ZERO;

  const half = n / 2;
  if (half > tangentNumbers.length) {
    tangentNumbers = computeTangentNumbers(Math.max(half, Math.ceil(1.5 * tangentNumbers.length)));
  }
  const power = 1n << BigInt(n);
  const size = Rational.of(BigInt(n) * at(tangentNumbers, half - 1), power * (power - 1n));
  return half % 2 === 1 ? size : size.neg();
}
