import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const POSITIVE = (...names) => names.map((name) => `${name} > 0`);
const verdictOn = async (left, right, more = {}) =>
  (await call("am_check_steps", { steps: [left, right], ...more })).steps[0];

describe("statements in several variables", () => {
  it.each([
    ["y = 2*x + 1", "4*x - 2*y + 2 = 0", []],
    ["x + y = 3 and x - y = 1", "x = 2 and y = 1", []],
    ["x^2 + y^2 = 25 and x + y = 7", "(x = 3 and y = 4) or (x = 4 and y = 3)", []],
    ["x^2 + y^2 = 0", "x = 0 and y = 0", []],
    ["v^2 = 2*g*h", "v = sqrt(2*g*h)", POSITIVE("g", "h", "v")],
    ["a*x^2 + b*x + c = 0", "x = (-b ± sqrt(b^2 - 4*a*c))/(2*a)", ["a != 0"]],
    ["N = M*exp(-k*t)", "t = -ln(N/M)/k", POSITIVE("N", "M", "k")],
    ["exp(x)*(y - 1) = 0", "y = 1", []],
    ["abs(x - a) < d", "a - d < x < a + d", []],
    ["a/b < c", "a < b*c", ["b > 0"]],
    ["ln(x) < ln(y)", "0 < x < y", []],
    ["x^2 < a", "-sqrt(a) < x < sqrt(a)", []],
    ["p implies q", "not p or q", []],
  ])("proves that %s is %s", async (left, right, assume) => {
    expect(await verdictOn(left, right, { assume })).toMatchObject({
      verdict: "equivalent",
      evidence: "proved",
    });
  });

  it.each([
    ["x*a = x*g", "a = g", "loses"],
    ["y^2 = 2*g*h", "y = sqrt(2*g*h)", "loses"],
    ["min(x, y) > 1", "x + y > 2", "gains"],
    ["(x - 100)^2 + (y - 100)^2 < 1", "(x - 100)^2 + (y - 100)^2 < 2", "gains"],
    ["a/b < c", "a < b*c", "broken"],
    ["y = 2*x + 1", "y = 2*x + 1 + 10^(-30)", "broken"],
    ["p implies q", "q implies p", "broken"],
  ])("refutes that %s is %s", async (left, right, verdict) => {
    expect(await verdictOn(left, right)).toMatchObject({ verdict, evidence: "proved" });
  });

  it("names what dividing by a parameter needs", async () => {
    expect(await verdictOn("m*a = m*g", "a = g")).toMatchObject({
      verdict: "conditional",
      holds_if: "m != 0",
    });
  });

  it("finds a difference that is one point of the plane", async () => {
    const { counterexample } = await verdictOn("(x - 3)/(y - 5) = 2", "x - 3 = 2*(y - 5)");
    expect(counterexample).toEqual({ at: { x: "3", y: "5" }, left: false, right: true });
  });
});

describe("the complex domain", () => {
  it("has the roots that the reals lack", async () => {
    expect((await verdictOn("x^3 = 1", "x = 1")).verdict).toBe("equivalent");
    expect((await verdictOn("x^3 = 1", "x = 1", { domain: "complex" })).verdict).toBe("loses");
  });

  it("is taken when a statement contains i", async () => {
    expect((await verdictOn("x^2 = -4", "x = ±2*i")).verdict).toBe("equivalent");
    expect((await verdictOn("x^2 = -4", "x = ±3*i")).verdict).toBe("broken");
  });
});

it("lets am_verify_equal compare statements", async () => {
  expect(await call("am_verify_equal", { left: "x^2 = 4", right: "x = 2" })).toMatchObject({
    equal: false,
    lost: "x = -2",
    counterexample: { at: { x: "-2" }, left: true, right: false },
  });
});
