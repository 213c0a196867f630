import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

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

it.each([
  ["sum(x^k, k, 0, inf) = -1", "x = 2", { at: { x: "2" }, left: false, right: true }],
  ["integral(cos(x*t), t, 0, 1) = 1", "sin(x)/x = 1", { at: { x: "0" }, left: true, right: false }],
])(
  "finds a solution of only one of %s and %s, outside the closed form",
  async (left, right, counterexample) => {
    expect(await verify(left, right)).toMatchObject({ equal: false, counterexample });
  },
);

it("does not take a closed form for real parameters at complex ones", async () => {
  const claim = { left: "integral(abs(z)^2*t, t, 0, 1)", right: "z^2/2", domain: "complex" };
  expect((await call("am_verify_equal", claim)).equal).not.toBe(true);
});

it.each([
  ["2*S", "S + S", undefined, true],
  ["S", "0.6865", undefined, false],
  ["S", "0.6865", 1e-3, true],
  ["S", "0.6865", 1e-7, false],
  ["-sum(1/k, k, 1, inf)", "inf", undefined, false],
  ["sum((-1)^k, k, 0, inf)", "1/(x - x)", undefined, null],
])("judges %s against %s, with no closed form, within %s", async (a, b, tolerance, equal) => {
  const [left, right] = [a, b].map((side) => side.replaceAll("S", "sum(1/(k^3 + 1), k, 1, inf)"));
  expect((await call("am_verify_equal", { left, right, tolerance })).equal).toBe(equal);
});
