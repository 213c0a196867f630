import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const solve = (...constraints: string[]) => call("am_solve", { constraints });
const inIntegers = (...equations: string[]) =>
  call("am_solve_system", { equations: [...equations, "x in ZZ", "y in ZZ"] });

describe("recurrences", () => {
  it.each([
    [["a(n) = a(n-1) + a(n-2)", "a(0) = 0", "a(1) = 1"], "10", 55],
    [["a_{n+1} = 2 a_n + 1", "a_0 = 0"], "10", 1023],
    [["a_n = 2a_{n-1} - 5a_{n-2}", "a_0 = 1", "a_1 = 3"], "4", -31],
    [["a(n) = n*a(n-1)", "a(0) = 1"], "6", 720],
    [["a(n) = 3*a(n/2) + n", "a(1) = 1"], "8", 65],
    [["a(n+1) = a(n) + 2*b(n)", "b(n+1) = 2*a(n) + b(n)", "a(0) = 1", "b(0) = 0"], "3", 13],
  ])("solves %j", async (constraints, n, value) => {
    const { a } = (await solve(...constraints)).closed_form as { a: string };
    const { approximate } = await call("am_evaluate", { expression: a, substitutions: { n } });
    expect(Number(approximate)).toBeCloseTo(value, 9);
  });

  it("declines first values that the recurrence would contradict", async () => {
    expect(await solve("a(n) = 2*a(n-1)", "a(0) = 1", "a(1) = 5")).toMatchObject({
      status: "declined",
    });
  });
});

describe("solutions in integers", () => {
  it.each([
    [["6x ≡ 9 (mod 15)"], ["5*k + 4"]],
    [["x ≡ 2 (mod 3)", "x ≡ 3 (mod 5)", "x ≡ 2 (mod 7)"], ["105*k + 23"]],
    [["x ≡ 1 (mod 4)", "x ≡ 2 (mod 6)"], []],
    [
      ["2^x ≡ 3 (mod 11)", "0 < x < 30"],
      ["8", "18", "28"],
    ],
    [["(n + 1) \\mid n^2 + 1"], ["-3", "-2", "0", "1"]],
  ])("solves %j", async (constraints, solutions) => {
    expect(await solve(...constraints)).toMatchObject({ solutions, complete: true });
  });

  it.each([
    [["x^2 - 61*y^2 = 1", "0 < x < 10^12", "y > 0"], [["1766319049", "226153980"]]],
    [
      ["x^3 + y^3 = 1729", "x < y"],
      [
        ["1", "12"],
        ["9", "10"],
      ],
    ],
    [["3*x + 5*y = 1"], [["5*k + 2", "-3*k - 1"]]],
    [["x^2 - 3*y^2 = -1"], []],
  ])("solves %j", async (equations, solutions) => {
    expect(await inIntegers(...equations)).toMatchObject({ solutions, complete: true });
  });

  it("does not restate an equation that it cannot solve", async () => {
    expect(await inIntegers("y^2 = x^3 + 17")).toMatchObject({ status: "declined" });
  });
});
