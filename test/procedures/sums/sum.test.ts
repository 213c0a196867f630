import { expect, it } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { provedSum } from "../../../src/procedures/sums/sum.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { call } from "../../support/call.ts";

const evaluate = (expression) => call("am_evaluate", { expression });

it("is about its node, and takes a guess only if it is right", () => {
  const node = parseText("sum(k^2, k, 1, n)");
  const guessing = (text) => () =>
    provedSum(node, [], 15, {
      partial: () => canonical(parseText(text)),
      recurrences: () => [],
      series: () => [],
    });
  expect(guessing("k*(k + 1)*(2*k + 1)/6")().claim).toMatchObject({ kind: "rewrites", from: node });
  expect(guessing("k*(k + 1)*(2*k + 1)/5")).toThrow(/no closed form/);
});

it("leaves out an end at which a series has not yet terminated", async () => {
  const reply = await evaluate("sum(k*binomial(n - 1, k - 1), k, 0, n)");
  expect(reply.conditions).toContain("n >= 1");
});

it.each(["cos(2*i*k)/3^k", "cos(k*arccos(3))/3^k", "cos(k*arccos(3))/k^2", "sin(k*(1 + i))/k"])(
  "gives the growing wave %s no sum",
  async (term) => {
    expect(await evaluate(`sum(${term}, k, 1, inf)`)).not.toHaveProperty("approximate");
  },
);

it.each([
  ["cos(i*k/2)/3^k", /^0\.7367649879/],
  ["k*((1 + i)/2)^k", /^-1 \+ i$/],
  ["i^k/k!", /^-0\.4596976941\d* \+ 0\.8414709848/],
])("sums %s, which is not real in every part", async (term, digits) => {
  expect((await evaluate(`sum(${term}, k, 1, inf)`)).approximate).toMatch(digits);
});

it("declines an undecided sum without running out of time", async () => {
  expect((await evaluate("sum(sin(k^2)/k, k, 1, inf)")).status).toBe("declined");
});
