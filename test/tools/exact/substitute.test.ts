import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const ask = (expression, substitutions, simplify) =>
  call("am_substitute", { expression, substitutions, simplify });

it.each([
  ["x - 2*y", { x: "y", y: "x" }, "y - 2*x"],
  ["x^2 - x", { x: "a + b" }, "(a + b)^2 - (a + b)"],
  ["x^2 + 1", { x: "-3" }, "(-3)^2 + 1"],
  ["e*x", { e: "2" }, "2*x"],
  ["sum(k*x, k, 1, n)", { x: "k" }, "sum(k_1*k, k_1, 1, n)"],
])("substitutes into %s without evaluating", async (expression, substitutions, result) => {
  expect((await ask(expression, substitutions)).result).toBe(result);
});

it("simplifies when asked, and keeps the condition that this hides", async () => {
  expect((await ask("x^2 - y^2", { x: "t + 1", y: "t - 1" }, true)).result).toBe("4*t");
  expect(await ask("x/y", { x: "t", y: "t" }, true)).toMatchObject({
    result: "1",
    conditions: ["t != 0"],
  });
});

it("gives no value where there is none", async () => {
  expect((await ask("x/x", { x: "0" }, true)).result).toBeUndefined();
});

it("names a substitution that met nothing", async () => {
  expect((await ask("x + 1", { X: "2" })).note).toMatch(/X/);
});
