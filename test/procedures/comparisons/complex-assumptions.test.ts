import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const declare = { X: "operator", P: "operator" };

describe("an assumption with i in it, about real variables", () => {
  it.each([
    ["(x^2 + y^2)/(x + y*i)", "x - y*i", "x + y*i != 0", true],
    ["x", "y", "x + y*i != 0", false],
    ["f''(x)", "-f(x)", "f'(x) = i*f(x)", true],
    ["X*P*P - P*P*X", "2*i*P", "X*P - P*X = i*I", true],
    ["x = 1", "x = 2", "x + y*i != 0", null],
    ["x^2", "5", "x^2 = i", null],
  ])("compares %s with %s, given %s", async (left, right, given, equal) => {
    const reply = await call("am_verify_equal", { left, right, assume: [given], declare });
    expect(reply.equal).toBe(equal);
  });

  it("is not called contradictory by a tool that takes only real values", async () => {
    const reply = await call("am_prove", { claim: "x^2 + y^2 > 0", assume: ["x + y*i != 0"] });
    expect(reply.status).toBe("declined");
  });
});

describe('a statement with i in it, and domain "real"', () => {
  const domain = "real";

  it.each([
    ["x + i = 1 + i", ["1"]],
    ["x + i = 1", []],
    ["abs(x + i) = 2", ["-sqrt(3)", "sqrt(3)"]],
    ["exp(i*x) = -1", ["2*pi*k + pi"]],
  ])("%s has its real solutions", async (equation, expected) => {
    const { solutions } = await call("am_solve", { constraints: [equation], domain });
    expect(solutions.toSorted()).toEqual(expected);
  });

  it.each([
    ["x + i = 1 + i", "x = 1", true],
    ["x + i = 1 + i", "x + i = 2 + i", false],
    ["(x + i*y)^2 = 3 + 4*i", "x^2 - y^2 = 3 and 2*x*y = 4", true],
    ["(x + i*y)^2 = 3 + 4*i", "x^2 + y^2 = 3 and 2*x*y = 4", false],
    ["{abs(a)^2, i}", "{a^2, i}", true],
  ])("compares %s with %s", async (left, right, equal) => {
    expect((await call("am_verify_equal", { left, right, domain })).equal).toBe(equal);
  });

  it("does not imply whatever follows it", async () => {
    const reply = await call("am_check_steps", { steps: ["x + i = 1 + i", "=> x = 3"], domain });
    expect(reply.all_steps_valid).toBe(false);
  });

  it("is pointed to where a complex point tells two statements apart", async () => {
    const sides = { left: "z + i*w = 3 + 4*i", right: "z = 3 and w = 4" };
    expect((await call("am_verify_equal", sides)).note).toContain('domain "real"');
  });

  it.each([
    ["am_evaluate", { expression: "{x in RR : abs(x + i) < 2}" }],
    ["am_solve_system", { equations: ["x = 1", "y = 2", "x + i*y != 0"], domain }],
  ] as const)("is not said by %s to hold nowhere", async (tool, args) => {
    expect((await call(tool, args)).status).toBe("declined");
  });

  it("is not said to be real nowhere", async () => {
    expect((await call("am_domain_check", { expression: "abs(x + i)" })).status).toBe("declined");
  });
});
