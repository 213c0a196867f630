import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const factor = (expression) => call("am_factor", { expression });

test.each([
  ["x^5 + x + 1", "(x^2 + x + 1)*(x^3 - x^2 + 1)"],
  ["1 - x^2", "-(x - 1)*(x + 1)"],
  ["x^2/4 - 1/9", "(3*x - 2)*(3*x + 2)/36"],
  ["1/x + 1/y", "(x + y)/(x*y)"],
  ["(x^2 - 1)^1000*(x + 1)", "(x - 1)^1000*(x + 1)^1001"],
  ["e^(2*x) - 1", "(exp(x) - 1)*(exp(x) + 1)"],
  ["x^2 = 1", "(x - 1)*(x + 1) = 0"],
])("%s is %s", async (expression, result) => {
  expect(await factor(expression)).toMatchObject({ status: "solved", evidence: "proved", result });
});

test("a quotient lists its denominator with negative powers, and what was cancelled", async () => {
  expect(await factor("pi*(x^2 - 1)/(x^3 - x^2)")).toMatchObject({
    factors: [
      { factor: "x + 1", power: 1 },
      { factor: "x", power: -2 },
    ],
    conditions: ["x != 1"],
  });
});

test("a cancelled factor with no real zero needs no condition", async () => {
  expect((await factor("(x^4 - 1)/(x^2 + 1)")).conditions).toBeUndefined();
});

test("the note says what irreducible means", async () => {
  expect(await factor("x^4 + 1")).toMatchObject({
    status: "unchanged",
    note: "irreducible over the rationals",
  });
  expect((await factor("sin(x)^2 + cos(x)^2")).note).toMatch(/independent variable: sin\(x\), cos/);
});

test("a compound statement fails", async () => {
  expect((await factor("x > 1 and x < 2")).status).toBe("failed");
});
