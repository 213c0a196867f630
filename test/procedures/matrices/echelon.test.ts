import { expect, test } from "vitest";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { eliminate, isEchelonOf } from "../../../src/procedures/matrices/certificate.ts";
import { polynomialDeterminant } from "../../../src/procedures/matrices/determinant.ts";
import { integerDeterminant } from "../../../src/procedures/matrices/modular.ts";
import { x, y, z } from "../../kernel/poly/random.ts";

const integers = (rows) => rows.map((row) => row.map((entry) => Poly.constant(BigInt(entry))));

test("the last pivot of a Vandermonde matrix is the product of the differences", () => {
  const { minor } = eliminate([x, y, z].map((v) => [v.pow(2), v, Poly.ONE]));
  expect(minor.abs().key).toBe(Poly.product([x.sub(y), x.sub(z), y.sub(z)]).key);
});

test("a reduced form skips a dependent column", () => {
  const matrix = integers([
    [0, 0, 3, 6],
    [2, 4, 1, 4],
    [4, 8, 5, 14],
  ]);
  const { rows, pivots, minor } = eliminate(matrix);
  expect(pivots).toEqual([0, 2]);
  expect(
    rows.map((row) => row.map((entry) => Number(entry.divideExactly(minor).leadingCoefficient))),
  ).toEqual([
    [1, 2, 0, 1],
    [0, 0, 1, 2],
    [0, 0, 0, 0],
  ]);
});

test("a hidden zero is never a pivot", () => {
  const relation = x.pow(2).sub(Poly.constant(2n));
  const isZero = (entry) => entry.divide(relation) !== undefined;
  expect(
    eliminate(
      [
        [x, Poly.ONE],
        [Poly.constant(2n), x],
      ],
      { isZero },
    ).pivots,
  ).toEqual([0]);
});

test("a corrupted form is refused", () => {
  const [one, zero] = [Poly.ONE, Poly.ZERO];
  const matrix = [
    [x, y, one],
    [one, z, zero],
    [x.add(one), y.add(z), one],
  ];
  const found = eliminate(matrix);
  expect(found.pivots).toEqual([0, 1]);
  const withEntry = (row, column, entry) => ({
    rows: found.rows.with(row, found.rows[row].with(column, entry)),
  });
  const corruptions = [
    withEntry(0, 2, x),
    withEntry(1, 0, one),
    withEntry(2, 2, one),
    { pivots: [0] },
    { pivots: [1, 0] },
    { order: [0, 0, 1] },
    { guards: [zero] },
    // Right, but for a condition that hides where the rank falls.
    { minor: found.minor.mul(x), rows: found.rows.map((row) => row.map((entry) => entry.mul(x))) },
  ];
  for (const change of corruptions)
    expect(isEchelonOf(matrix, { ...found, ...change })).toBe(false);
});

test("a rank that is too high or too low is refused, though the form multiplies back", () => {
  const form = { minor: Poly.ONE, guards: [], order: [0, 1] };
  const matrixOf = (last) =>
    integers([
      [1, 2],
      [2, last],
    ]);
  const high = {
    ...form,
    pivots: [0, 1],
    rows: integers([
      [1, 0],
      [0, 1],
    ]),
  };
  const low = {
    ...form,
    pivots: [0],
    rows: integers([
      [1, 2],
      [0, 1],
    ]),
  };
  expect(isEchelonOf(matrixOf(5), high)).toBe(true);
  expect(isEchelonOf(matrixOf(4), high)).toBe(false);
  expect(isEchelonOf(matrixOf(5), low)).toBe(false);
});

test.each([5, 9, 40])("a Vandermonde determinant of order %i, short entries or long", (order) => {
  const nodes = Array.from({ length: order }, (_, k) => BigInt(((k * 17) % 41) - 20));
  const rows = nodes.map((node) => nodes.map((_, power) => node ** BigInt(power)));
  const differences = nodes.flatMap((node, k) => nodes.slice(0, k).map((other) => node - other));
  const product = differences.reduce((a, b) => a * b);
  expect(integerDeterminant(rows)).toBe(product);
  expect(integerDeterminant(rows.with(0, rows[1]))).toBe(0n);
  expect(integerDeterminant(rows.with(0, rows[1]).with(1, rows[0]))).toBe(-product);
});

test("a zero in the place of a pivot exchanges rows", () => {
  const reversal = Array.from({ length: 6 }, (_, j) =>
    Array.from({ length: 6 }, (_, k) => (j + k === 5 ? -2n : 0n)),
  );
  expect(integerDeterminant(reversal)).toBe(-64n);
});

test("a large determinant in two variables, with its rows exchanged or repeated", () => {
  // x·I + y·J of order 13 has the eigenvalue x twelve times, and x + 13y once.
  const rows = Array.from({ length: 13 }, (_, j) =>
    Array.from({ length: 13 }, (_, k) => (j === k ? x.add(y) : y)),
  );
  const product = x.pow(12).mul(x.add(y.scale(13n)));
  expect(polynomialDeterminant(rows).key).toBe(product.key);
  expect(polynomialDeterminant(rows.with(0, rows[4]).with(4, rows[0])).key).toBe(product.neg().key);
  expect(polynomialDeterminant(rows.with(0, rows[4])).isZero).toBe(true);
});
