import { expect, test } from "vitest";
import { call } from "../support/call.ts";

test.each([
  ["{a+b \\over c+d}", "(a + b)/(c + d)"],
  ["$a - 1 \\over 2b$", "(a - 1)/(2*b)"],
  ["2\\left(x+1 \\over y\\right)^2", "2*((x + 1)/y)^2"],
  ["{1 \\over 1 + {1 \\over x}}", "x/(x + 1)"],
  ["{n+1 \\choose k-1}", "binomial(n + 1, k - 1)"],
  ["e^{x+1 \\over 2}", "exp((x + 1)/2)"],
])("%s has TeX's scope", async (left, right) => {
  expect(await call("am_verify_equal", { left, right })).toMatchObject({ equal: true });
});
