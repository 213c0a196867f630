import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { operate } from "../../support/matrices.ts";

// Each pair has the product 0. The determinant is -q², which is not 0 at the point given.
test.each([
  ["max(x, 0)", "min(x, 0)", "-1", "-1"],
  ["abs(x) + x", "abs(x) - x", "-1", "1/2"],
  ["sqrt(x^2) + x", "sqrt(x^2) - x", "-1", "1/2"],
  ["x", "1 - sign(x)^2", "0", "1"],
])("the pivot %s does not hide %s", async (p, q, x, middle) => {
  const matrix = [
    [p, 0, 1],
    [0, q, 0],
    [q, 0, 0],
  ];
  expect((await operate("rank", matrix)).result).toBe(3);
  const { result } = await operate("inverse", matrix);
  const left = result[1][1].replaceAll("x", `(${x})`);
  expect((await call("am_verify_equal", { left, right: middle })).equal).toBe(true);
});

test("a matrix that is singular everywhere is still called so", async () => {
  const reply = await operate("inverse", [
    ["max(x, 0)", 0],
    [0, "min(x, 0)"],
  ]);
  expect(reply).toMatchObject({ exists: false, singular: true });
});

test("pivots that are never both positive give no Cholesky factor", async () => {
  expect((await operate("cholesky", "x, 0; 0, -x")).exists).toBe(false);
});
