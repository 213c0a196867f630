// The small primes that can divide x² − kn, for the quadratic sieve.
import { at, minBy } from "../../base/lists.ts";
import { primesUpTo } from "../../expr/integers.ts";
import { PrimeField } from "../../kernel/index.ts";

export interface FactorBase {
  /** kn, for a small multiplier k. */
  readonly target: bigint;
  /** Odd, and rising. */
  readonly primes: Int32Array;
  /** A square root of the target modulo each prime. */
  readonly roots: Int32Array;
}

const MULTIPLIERS = [1, 3, 5, 7, 11, 13, 15, 17, 19, 21, 23, 29, 31, 33, 35, 37, 39, 41, 43, 47];

function isSquare(value: number, prime: number): boolean {
  return new PrimeField(prime).power(value % prime, (prime - 1) / 2) === 1;
}

/** Cipolla's method: with d = t² − value no square, (t + √d)^((p + 1)/2) is a root of the value. */
function squareRoot(value: number, prime: number): number {
  let t = 0;
  while (isSquare(t * t + prime - value, prime)) t++;
  const d = (t * t + prime - value) % prime;

  let [x, y] = [1, 0];
  for (const bit of ((prime + 1) / 2).toString(2)) {
    [x, y] = [(x * x + ((y * y) % prime) * d) % prime, (2 * x * y) % prime];
    if (bit === "1") [x, y] = [(x * t + y * d) % prime, (x + y * t) % prime];
  }
  return x;
}

/** Knuth and Schroeppel: the multiplier under which small primes contribute most. */
function bestMultiplier(n: bigint): bigint {
  const primes = primesUpTo(200).slice(1);
  const residues = primes.map((prime) => Number(n % BigInt(prime)));
  const handicap = (k: number): number => {
    const twos = at([2, 0.5, 1, 0.5], ((k * Number(n % 8n)) % 8) >> 1);
    const useful = primes.filter((prime, index) => isSquare(k * at(residues, index), prime));
    const gain = useful.reduce((sum, prime) => sum + (2 * Math.log(prime)) / (prime - 1), 0);
    return Math.log(k) / 2 - twos * Math.LN2 - gain;
  };
  return BigInt(minBy(MULTIPLIERS, handicap) ?? 1);
}

export function factorBase(n: bigint, size: number): FactorBase {
  const target = n * bestMultiplier(n);
  const primes: number[] = [];
  const roots: number[] = [];
  for (const prime of primesUpTo(32 * size).slice(1)) {
    const residue = Number(target % BigInt(prime));
    if (residue !== 0 && !isSquare(residue, prime)) continue;
    roots.push(residue === 0 ? 0 : squareRoot(residue, prime));
    if (primes.push(prime) === size) break;
  }
  return { target, primes: Int32Array.from(primes), roots: Int32Array.from(roots) };
}
