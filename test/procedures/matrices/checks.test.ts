import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { Field } from "../../../src/procedures/matrices/field.ts";
import { requireProduct } from "../../../src/procedures/matrices/products.ts";
import { smallResidual, withOrthonormal } from "../../../src/solvers/matrices/floating.ts";
import { treesOf } from "../../support/matrices.ts";

function multiplyBack(first, second, expected) {
  const [field, a, b, c] = Field.over([first, second, expected].map(treesOf));
  return () => requireProduct(field, [a, b], c);
}

test("a product is checked through the relations of its atoms", () => {
  const rotation = "cos(t), -sin(t); sin(t), cos(t)";
  expect(multiplyBack(rotation, "cos(t), sin(t); -sin(t), cos(t)", "1, 0; 0, 1")).not.toThrow();
  expect(multiplyBack(rotation, rotation, "1, 0; 0, 1")).toThrow(/multiply back/);
});

test("a result that is slightly wrong, or of the wrong shape, is refused", () => {
  expect(multiplyBack("2, 1; 1, 3", "4/5; 7/5 + 10^(-50)", "3; 5")).toThrow(/multiply back/);
  expect(multiplyBack("1, 0; 0, 1", "1; 2", "1, 0; 2, 0")).toThrow(/multiply back/);
});

test("a corrupted floating-point factor has no small residual", () => {
  const [a, identity] = [
    new Matrix([
      [2, 1],
      [1, 1],
    ]),
    Matrix.eye(2),
  ];
  expect(
    smallResidual(
      [
        a,
        new Matrix([
          [1, -1],
          [-1, 2],
        ]),
      ],
      identity,
    ),
  ).toBe(0);
  expect(
    smallResidual(
      [
        a,
        new Matrix([
          [1, -1],
          [-1, 2 + 1e-8],
        ]),
      ],
      identity,
    ),
  ).toBeUndefined();
  expect(
    smallResidual(
      [
        a,
        new Matrix([
          [1, -1],
          [-1, Number.NaN],
        ]),
      ],
      identity,
    ),
  ).toBeUndefined();
  expect(withOrthonormal(0, a)).toBeUndefined();
});
