import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const simplified = async (expression: string) => (await call("am_simplify", { expression })).result;

test.each([
  ["(n + 1)!/(n + 1)", "factorial(n)"],
  ["n!/n", "gamma(n)"],
  ["binomial(n, k + 1)/binomial(n, k)", "(n - k)/(k + 1)"],
  ["binomial(n, k) + binomial(n, k + 1)", "binomial(n + 1, k + 1)"],
  ["gamma(x)*gamma(1 - x)", "pi*csc(pi*x)"],
])("%s is %s", async (expression, result) => {
  expect(await simplified(expression)).toBe(result);
});

// The shorter form has no value at x = 0, and at n = -1, k = 0.
test.each(["gamma(1 + x)*gamma(1 - x)", "binomial(n + 1, k)/binomial(n, k)"])(
  "%s keeps its domain",
  async (expression) => {
    expect(await simplified(expression)).toMatch(/gamma|factorial|binomial/);
  },
);
