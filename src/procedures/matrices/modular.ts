// Integer matrices modulo primes, where entries stay in doubles and nothing grows.
import { checkDeadline } from "../../base/deadline.ts";
import { type Poly, type PrimeField, primeFields, symmetricMod } from "../../kernel/index.ts";
import { type Grid, mapGrid, widthOf } from "./grid.ts";

export function asIntegers(matrix: Grid<Poly>): Grid<bigint> | undefined {
  const isWhole = matrix.every((row) => row.every((entry) => entry.isConstant));
  return isWhole ? mapGrid(matrix, (entry) => entry.leadingCoefficient) : undefined;
}

/** By the Chinese remainder theorem, with primes enough for twice Hadamard's bound. */
export function integerDeterminant(matrix: Grid<bigint>): bigint {
  const squaredBound = matrix.reduce(
    (all, row) => all * row.reduce((sum, x) => sum + x * x, 0n),
    4n,
  );
  const images = new Images(matrix);
  let [value, modulus] = [0n, 1n];
  while (modulus * modulus <= squaredBound) {
    const { field, determinant } = images.next();
    const change = field.reduce(determinant - field.residue(value));
    value += modulus * BigInt(field.reduce(change * field.inverse(field.residue(modulus))));
    modulus *= BigInt(field.prime);
  }
  return symmetricMod(value, modulus);
}

/** A minor that is not zero modulo a prime is not zero. False proves nothing. */
export function hasFullRank(matrix: Grid<bigint>): boolean {
  return new Images(matrix).next().rank === Math.min(matrix.length, widthOf(matrix));
}

/**
 * The matrix eliminated modulo one prime after another. The primes are so small that an entry can take
 * a product from every other row and stay below 2^52, so the inner loop never reduces.
 */
class Images {
  readonly #matrix: Grid<bigint>;
  readonly #fields: Generator<PrimeField, never>;
  readonly #entries: Float64Array;
  /** The entries as they are, if all are short enough to need no reducing. */
  readonly #short: Float64Array | undefined;

  constructor(matrix: Grid<bigint>) {
    const width = widthOf(matrix);
    this.#matrix = matrix;
    this.#fields = primeFields(Math.floor(Math.sqrt(2 ** 52 / (matrix.length + 1))) | 1, -2);
    this.#entries = new Float64Array(matrix.length * width);
    const doubles = new Float64Array(matrix.length * width);
    for (const [k, row] of matrix.entries()) doubles.set(row.map(Number), k * width);
    this.#short = doubles.every((entry) => Math.abs(entry) < 2 ** 31) ? doubles : undefined;
  }

  next(): { field: PrimeField; rank: number; determinant: number } {
    const field = this.#fields.next().value;
    this.#entries.set(this.#short ?? this.#matrix.flat().map((entry) => field.residue(entry)));
    return { field, ...eliminated(this.#entries, widthOf(this.#matrix), field) };
  }
}

/** In place, with the rows end to end. */
function eliminated(entries: Float64Array, width: number, field: PrimeField) {
  let [rank, determinant] = [0, 1];
  for (let column = 0; column < width; column++) {
    if (column % 16 === 15) checkDeadline();
    const top = rank * width + column;
    let chosen = top;
    while (chosen < entries.length && field.reduce(entries[chosen] as number) === 0)
      chosen += width;
    if (chosen >= entries.length) {
      determinant = 0;
      continue;
    }

    const length = width - column;
    for (let k = 0; k < length; k++) {
      const entry = field.reduce(entries[chosen + k] as number);
      entries[chosen + k] = entries[top + k] as number;
      entries[top + k] = entry;
    }
    const pivot = entries[top] as number;
    determinant = field.reduce(determinant * (chosen === top ? pivot : -pivot));
    const inverse = field.inverse(pivot);
    for (let start = top + width; start < entries.length; start += width) {
      const factor = field.reduce(field.reduce(entries[start] as number) * inverse);
      if (factor !== 0) subtractRow(entries, start, factor, top, length);
    }
    rank++;
  }
  return { rank, determinant };
}

function subtractRow(
  entries: Float64Array,
  to: number,
  factor: number,
  from: number,
  length: number,
): void {
  for (let k = 1; k < length; k++) {
    entries[to + k] = (entries[to + k] as number) - factor * (entries[from + k] as number);
  }
}
