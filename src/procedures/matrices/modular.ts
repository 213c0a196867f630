// Integer matrices modulo primes, where entries stay in doubles and nothing grows.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { LARGE_PRIME, type PrimeField, primeFields, symmetricMod } from "../../kernel/index.ts";
import { type Grid, widthOf } from "./grid.ts";

/** By the Chinese remainder theorem, with primes enough for twice Hadamard's bound. */
export function integerDeterminant(matrix: Grid<bigint>): bigint {
  const squaredBound = matrix.reduce(
    (all, row) => all * row.reduce((sum, x) => sum + x * x, 0n),
    4n,
  );
  const fields = primeFields(LARGE_PRIME, -2);
  let [value, modulus] = [0n, 1n];
  while (modulus * modulus <= squaredBound) {
    const field = fields.next().value;
    const change = eliminated(matrix, field).determinant - field.residue(value) + field.prime;
    const digit = field.reduce(field.reduce(change) * field.inverse(field.residue(modulus)));
    value += modulus * BigInt(digit);
    modulus *= BigInt(field.prime);
  }
  return symmetricMod(value, modulus);
}

/** A minor that is not zero modulo a prime is not zero. False proves nothing. */
export function hasFullRank(matrix: Grid<bigint>): boolean {
  const { rank } = eliminated(matrix, primeFields(LARGE_PRIME, -2).next().value);
  return rank === Math.min(matrix.length, widthOf(matrix));
}

function eliminated(
  matrix: Grid<bigint>,
  field: PrimeField,
): { rank: number; determinant: number } {
  const rows = matrix.map((row) => row.map((entry) => field.residue(entry)));
  let [rank, determinant] = [0, 1];
  for (let column = 0; column < widthOf(matrix); column++) {
    checkDeadline();
    const chosen = rows.findIndex((row, k) => k >= rank && row[column] !== 0);
    if (chosen < 0) {
      determinant = 0;
      continue;
    }

    const pivotRow = at(rows, chosen);
    [rows[chosen], rows[rank]] = [at(rows, rank), pivotRow];
    const pivot = at(pivotRow, column);
    determinant = field.reduce(determinant * (chosen === rank ? pivot : field.prime - pivot));
    const inverse = field.prime - field.inverse(pivot);
    for (const row of rows.slice(++rank)) {
      addRow(row, field.reduce(at(row, column) * inverse), pivotRow, column + 1, field);
    }
  }
  return { rank, determinant };
}

function addRow(
  target: number[],
  factor: number,
  source: number[],
  from: number,
  field: PrimeField,
): void {
  if (factor === 0) return;
  for (let k = from; k < target.length; k++) {
    target[k] = field.reduce((target[k] as number) + factor * (source[k] as number));
  }
}
