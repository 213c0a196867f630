import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const evaluate = (expression: string) => call("am_evaluate", { expression });

describe("transforms", () => {
  it.each([
    ["laplace(t*exp(-2*t), t, s)", "1/(s + 2)^2"],
    ["laplace_transform(cos(t), t, s, noconds=True)", "s/(s^2 + 1)"],
    ["laplace(DiracDelta(t) + DiracDelta(t - 3), t, s)", "1 + exp(-3*s)"],
    ["inverse_laplace((s + 3)/(s^2 + 2*s + 5), s, t)", "exp(-t)*(sin(2*t) + cos(2*t))"],
    ["inverse_laplace(1/(s + 1), s, t)", "exp(-t)*Heaviside(t)"],
    ["inverse_laplace(exp(-2*s)/s^2, s, t)", "(t - 2)*Heaviside(t - 2)"],
    ["fourier(exp(-abs(x)), x, w)", "2/(1 + w^2)"],
    ["ztransform(n*2^n, n, z)", "2*z/(z - 2)^2"],
    ["\\int_{-\\infty}^{\\infty} x^2 \\delta(2x - 6) dx", "9/2"],
    ["integral(x*DiracDelta(x - 1), x, 2, 0)", "-1"],
    ["integral(DiracDelta(x - 3), x, 0, 2)", "0"],
  ])("%s is %s", async (left, right) => {
    expect(await call("am_verify_equal", { left, right })).toMatchObject({ equal: true });
    expect(await call("am_verify_equal", { left, right: `${right} + 1` })).toMatchObject({
      equal: false,
    });
  });

  it("gives the region of convergence", async () => {
    expect(await evaluate("laplace(exp(3*t), t, s)")).toMatchObject({
      result: "1/(s - 3)",
      conditions: ["s > 3"],
    });
    expect(await evaluate("2*inverse_laplace(1/s^2, s, t)")).toMatchObject({
      result: "2*t",
      conditions: ["t > 0"],
    });
  });

  it("keeps partial fractions apart", async () => {
    const { result } = await evaluate("apart((x^4 + 1)/((x - 1)^2*(x^2 + 1)), x)");
    expect(result).toBe("x/(x^2 + 1) + 1/(x - 1) + 1/(x - 1)^2 + 1");
  });

  it.each([
    "DiracDelta(x)",
    "integral(DiracDelta(x), x, 0, 1)",
    "integral(sign(x)*DiracDelta(x), x, -1, 1)",
    "integral(DiracDelta(x)^2, x, -1, 1)",
    "inverse_laplace(s/(s + 1), s, t)",
    "inverse_laplace(exp(s)/s, s, t)",
  ])("declines %s", async (expression) => {
    expect(await evaluate(expression)).toMatchObject({ status: "declined" });
  });
});

describe("a transform or a delta given to a tool", () => {
  it("is worked out by am_simplify, with its region of convergence", async () => {
    expect(await call("am_simplify", { expression: "laplace(exp(3*t), t, s)" })).toMatchObject({
      result: "1/(s - 3)",
      conditions: ["s > 3"],
    });
  });

  it("is sifted by am_integrate", async () => {
    const range = { variable: "x", from: "0", to: "5" };
    const sifted = (expression: string) => call("am_integrate", { expression, ...range });
    expect(await sifted("x^2*DiracDelta(2*x - 6) + 1")).toMatchObject({ result: "19/2" });
    expect(await sifted("x^2*DiracDelta(x - 6)")).toMatchObject({ result: "0" });
  });
});

it("partial fractions with complex coefficients hold off their poles", async () => {
  const { conditions } = await call("am_evaluate", { expression: "apart(1/((x + 1)*(x + i)), x)" });
  expect(conditions).toContain("x != -1");
});

it("a huge power of s is not taken for a coefficient", async () => {
  expect((await evaluate("inverse_laplace(1/(s + s^(10^9)), s, t)")).status).toBe("declined");
});
