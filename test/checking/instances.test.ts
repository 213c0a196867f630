import { expect, it } from "vitest";
import { call } from "../support/call.ts";

const verify = (left, right, assume = []) => call("am_verify_equal", { left, right, assume });

it.each([
  ["integral(abs(sin(x)), x, 0, y)", "0", [], { y: "1" }],
  ["integral(sin(n*x)*sin(m*x), x, 0, pi)", "0", ["m in ZZ", "n in ZZ"], { m: "1", n: "1" }],
  ["sum((-1)^k*binomial(n, k), k, 0, n)", "0", [], { n: "0" }],
  ["sum(sqrt(k), k, 1, n)", "n^2", [], { n: "2" }],
  ["limit(a^x, x, inf)", "0", [], { a: "1" }],
])("tells %s from %s where no closed form reaches", async (left, right, assume, at) => {
  expect(await verify(left, right, assume)).toMatchObject({ equal: false, counterexample: { at } });
});

it.each([
  ["sum(k, k, 1, n)", "n*(n + 1)/2"],
  ["sum(x^k, k, 0, inf)", "1/(1 - x)"],
  ["integral(x^n, x, 0, 1)", "1/(n + 1)"],
])("does not hold an empty range or a divergence against %s = %s", async (left, right) => {
  expect(await verify(left, right)).toMatchObject({ equal: true, evidence: "proved" });
});
