import { expect, test } from "vitest";
import { add, mul } from "../../../src/expr/arithmetic.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { ONE, TWO } from "../../../src/expr/tree.ts";
import { Range } from "../../../src/procedures/sums/range.ts";
import { byRecurrence, type Recurrence } from "../../../src/procedures/sums/recurrence.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";
import { call } from "../../support/call.ts";

const tree = (text: string) => canonical(parseText(text));

function conditionsFor(term: string, recurrence: Recurrence): string[] {
  const range = new Range("k", tree("0"), tree("n"), []);
  byRecurrence(tree(term), range, recurrence);
  return range.parameters.conditions.map((condition) => toText(condition));
}

// By Pascal's rule, C(n + 1, k) − 2·C(n, k) = C(n, k − 1) − C(n, k).
const PASCAL: Recurrence = {
  name: "n",
  coefficients: [tree("-2"), ONE],
  antidifferences: [tree("-binomial(n, k - 1)")],
  value: tree("2^n"),
  start: 1n,
};

test("takes a certificate that is right", () => {
  expect(conditionsFor("binomial(n, k)", PASCAL)).toEqual(["n in ZZ", "n >= 0"]);
});

test.each<Partial<Recurrence>>([
  { coefficients: [tree("-3"), ONE] },
  { coefficients: [tree("-2"), TWO] },
  { antidifferences: PASCAL.antidifferences.map((g) => mul(TWO, g)) },
  { antidifferences: PASCAL.antidifferences.map((g) => add(g, tree("k"))) },
  { value: tree("2^(n + 1)") },
  { value: tree("2^n + (n - 1)*(n - 2)") },
  {
    coefficients: [tree("0"), tree("0")],
    antidifferences: [tree("0")],
    value: tree("n^2 - n + 2"),
  },
  { name: "k" },
])("refuses a corrupted one, %#", (change) => {
  expect(() => conditionsFor("binomial(n, k)", { ...PASCAL, ...change })).toThrow(/not be proved/);
});

test("refuses a recurrence that says nothing at some n", () => {
  const lame = tree("n - 7");
  const recurrence = {
    ...PASCAL,
    coefficients: PASCAL.coefficients.map((c) => mul(lame, c)),
    antidifferences: PASCAL.antidifferences.map((g) => mul(lame, g)),
  };
  expect(() => conditionsFor("binomial(n, k)", recurrence)).toThrow(/not be proved/);
});

test.each([
  ["sum((-1)^k*binomial(2n, k)^3, k, 0, 2n)", "(-1)^n*(3n)!/(n!)^3"],
  ["sum(binomial(n + k, k)/2^k, k, 0, n)", "2^n"],
  ["sum(binomial(n - k, k), k, 0, n)", "fibonacci(n + 1)"],
  ["sum((-1)^(k + 1)*binomial(n, k)/k, k, 1, n)", "harmonic(n)"],
  ["sum(digamma(k), k, 1, n)", "n*(digamma(n + 1) - 1)"],
])("proves %s = %s", async (left, right) => {
  const reply = await call("am_verify_equal", { left, right });
  expect(reply).toMatchObject({ equal: true, evidence: "proved" });
});

test("finds a closed form that nobody gave", async () => {
  const expression = "sum((-1)^k*binomial(2n, k)^2, k, 0, 2n)";
  const { result } = await call("am_evaluate", { expression });
  expect(result).toBe("(-1)^n*factorial(2*n)/factorial(n)^2");
});

test("minds the first value, at which a formula for all others fails", async () => {
  const left = "sum(binomial(2n, 2k), k, 0, n)";
  const reply = await call("am_verify_equal", { left, right: "2^(2n - 1)" });
  expect(reply).toMatchObject({ equal: false, counterexample: { at: { n: "0" } } });
});
