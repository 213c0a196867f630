import { expect, test } from "vitest";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { eliminate } from "../../../src/procedures/matrices/echelon.ts";
import { x, y, z } from "../../kernel/poly/random.ts";

const integers = (rows) => rows.map((row) => row.map((entry) => Poly.constant(BigInt(entry))));

test("the last pivot of a Vandermonde matrix is the product of the differences", () => {
  const { minor, sign } = eliminate([x, y, z].map((v) => [v.pow(2), v, Poly.ONE]));
  expect(minor.scale(BigInt(sign)).key).toBe(Poly.product([x.sub(y), x.sub(z), y.sub(z)]).key);
});

test("a reduced form skips a dependent column", () => {
  const matrix = integers([
    [0, 0, 3, 6],
    [2, 4, 1, 4],
    [4, 8, 5, 14],
  ]);
  const { rows, pivots, minor } = eliminate(matrix, { reduced: true });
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
