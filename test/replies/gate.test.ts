import { expect, it } from "vitest";
import { byTest } from "../../src/kernel/theorem.ts";
import { conflict, disagreement } from "../../src/replies/gate.ts";
import { parseText } from "../../src/syntax/parse.ts";

const read = (text) => parseText(text);

function through(kind, left, right, needs = [], values = "real") {
  const [a, b] = [read(left), read(right)];
  const claim = kind === "equal" ? { left: a, right: b } : { from: a, to: b };
  const grounds = { over: "real", method: "forged", provided: needs.map(read) };
  const theorem = byTest({ kind, ...claim, values }, grounds);
  const note = disagreement(theorem.claim, [theorem]);
  return note ? conflict(theorem, note).fields : { status: "solved" };
}

it.each([
  ["sum(k, k, 1, n)", "n^2", ["n in ZZ", "n >= 0"], "n = 2"],
  ["sum(k*binomial(n - 1, k - 1), k, 0, n)", "(n + 1)*2^(n - 2)", ["n in ZZ", "n >= 0"], "n = 0"],
  ["product(k, k, 1, n)", "factorial(n) + floor(7/n)", ["n in ZZ", "n >= 7"], "n = 7"],
  ["sum(x^k, k, 0, 3)", "(1 - x^4)/(1 - x)", [], "x = 1"],
  ["integral(abs(t), t, 0, a)", "a^2/2", ["a < 0"], "a = -"],
  ["integral(exp(a*t), t, 0, 1)", "(exp(a) - 1)/a", ["a >= 0"], "a = 0"],
  ["sqrt(x^2)", "x", [], "x = -1"],
])("stops %s being given as %s", (from, to, needs, where) => {
  const { status, note } = through("rewrites", from, to, needs);
  expect([status, note]).toEqual(["conflict", expect.stringContaining(where)]);
});

it("stops a false equality", () => {
  expect(through("equal", "(x + 1)^2", "x^2 + 1").status).toBe("conflict");
});

it.each([
  ["rewrites", "sum(k, k, 1, n)", "n*(n + 1)/2", ["n in ZZ", "n >= 0"]],
  ["rewrites", "sum(x^k, k, 0, 3)", "(1 - x^4)/(1 - x)", ["x != 1"]],
  ["rewrites", "integral(t^a, t, 0, 1)", "1/(a + 1)", ["a > -1"]],
  ["rewrites", "integral(exp(a*t), t, 0, 1)", "(exp(a) - 1)/a", ["a != 0"]],
  ["rewrites", "x/x", "1", []],
  ["rewrites", "sqrt(x)*sqrt(x - 1)", "sqrt(x^2 - x)", []],
  ["rewrites", "limit(a/x^2, x, 0)", "inf", ["a > 0"]],
  ["rewrites", "floor(sqrt(x)^2)", "floor(x)", []],
  ["equal", "sum(x^k, k, 0, 3)", "(1 - x^4)/(1 - x)", []],
  ["equal", "ln(x^2)", "2*ln(x)", []],
])("lets pass the true claim that %s: %s, %s", (kind, left, right, needs) => {
  expect(through(kind, left, right, needs).status).toBe("solved");
});
