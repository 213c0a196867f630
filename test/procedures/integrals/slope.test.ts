import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

it.each(["integral(1/t^2, t, 0, x)", "integral(1/t, t, x, inf)"])(
  "%s diverges, and so has no slope",
  async (expression) => {
    const slope = await call("am_differentiate", { expression });
    expect(slope).toMatchObject({ status: "declined", note: expect.stringMatching(/diverges/) });

    const claim = { left: `derivative(${expression}, x)`, right: "1/x^2" };
    expect((await call("am_verify_equal", claim)).status).toBe("declined");
  },
);

it.each([
  ["integral(1/sqrt(t), t, 0, x)", "1/sqrt(x)"],
  ["integral(exp(-t), t, x, inf)", "-exp(-x)"],
])("%s is improper but converges, with the slope %s", async (expression, result) => {
  expect(await call("am_differentiate", { expression })).toMatchObject({ result });
});

it("an integral that has a value only over an empty range diverges", async () => {
  expect(await call("am_evaluate", { expression: "integral(1/t^2, t, 0, x)" })).toMatchObject({
    converges: false,
    conditions: ["x != 0"],
  });
});

const slopeOf = (expression) => call("am_differentiate", { expression, variable: "x" });

it.each([
  "integral(1/(t - 1)^2, t, 0, x^2 + 2)",
  "integral(1/(t - cos(t))^2, t, 0, x^2 + 2)",
  "integral(1/t^2, t, -x^2 - 1, x^2 + 1)",
  "integral(tan(t), t, 0, x^2 + 2)",
  "x + integral(1/t^2, t, 0, 1)",
])("%s has a pole inside its range, and no slope", async (expression) => {
  expect(await slopeOf(expression)).not.toHaveProperty("result");
});

it.each([
  ["integral(1/(t - 1)^2, t, 0, x)", "x < 1"],
  ["integral(tan(t), t, 0, x)", "-pi/2 < x < pi/2"],
  ["integral(exp(-a*t), t, x, inf)", "a > 0"],
  ["integral(t^n, t, 0, x)", "n > -1"],
])("%s has a slope only where %s", async (expression, condition) => {
  expect((await slopeOf(expression)).conditions.join()).toContain(condition);
});
