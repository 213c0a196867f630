import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const series = (expression, degree, around = "0") =>
  call("am_series", { expression, variable: "x", degree, around });

it.each([
  ["tan(x)", 7, "0", "x + x^3/3 + 2*x^5/15 + 17*x^7/315"],
  ["sin(x)", 4, "0", "x - x^3/6"],
  ["cot(x)", 3, "0", "1/x - x/3 - x^3/45"],
  ["1/x^3", -4, "0", "0"],
  ["ln(x)", 2, "1", "(x - 1) - (x - 1)^2/2"],
  ["tan(x)", 1, "pi/2", "-1/(x - pi/2) + (x - pi/2)/3"],
  ["tanh(exp(x))", 1, "0", "tanh(1) + x/cosh(1)^2"],
  ["arcsin(x)", 1, "1", "pi/2 - sqrt(2*(1 - x))"],
  ["x^x", 2, "0", "1 + x*ln(x) + x^2*ln(x)^2/2"],
  ["(1 + x)^a", 2, "0", "1 + a*x + a*(a - 1)*x^2/2"],
  ["lambertw(x)", 4, "0", "x - x^2 + 3*x^3/2 - 8*x^4/3"],
  ["gamma(x)", 1, "0", "1/x + digamma(1) + (digamma(1)^2/2 + pi^2/12)*x"],
  ["sqrt(x^2 + 1)", 3, "-inf", "-x - 1/(2*x) + 1/(8*x^3)"],
  ["digamma(x)", 4, "inf", "ln(x) - 1/(2*x) - 1/(12*x^2) + 1/(120*x^4)"],
  ["erfc(x)", 3, "inf", "exp(-x^2)*(1/x - 1/(2*x^3))/sqrt(pi)"],
  ["Ei(x)", 3, "inf", "exp(x)*(1/x + 1/x^2 + 2/x^3)"],
  ["Si(x)", 2, "inf", "pi/2 - cos(x)/x - sin(x)/x^2"],
  ["gamma(x)", 2, "inf", "sqrt(2*pi/x)*exp(x*ln(x) - x)*(1 + 1/(12*x))"],
  ["integral(sqrt(1 + t^3), t, 0, x)", 7, "0", "x + x^4/8 - x^7/56"],
  ["abs(x)*exp(x)", 2, "0", "abs(x)*(1 + x)"],
])("%s to degree %s at %s", async (expression, degree, around, right) => {
  const reply = await series(expression, degree, around);
  expect(reply).toMatchObject({ status: "solved", evidence: "proved" });
  expect(await call("am_verify_equal", { left: reply.result, right })).toMatchObject({
    equal: true,
  });
});

it("writes rising powers of the distance to the point", async () => {
  expect((await series("1/x", 2, "2")).result).toBe("1/2 - (x - 2)/4 + (x - 2)^2/8");
});

it("says on what it rests", async () => {
  expect((await series("1/(a + x)", 1)).conditions).toEqual(["a != 0"]);
  expect((await series("sqrt(1 - x)", 1, "1")).conditions).toEqual(["x < 1"]);
  expect(await series("exp(-1/x^2)", 5)).toMatchObject({
    result: "0",
    note: expect.stringMatching(/left out/),
  });
});

it.each([
  ["exp(1/x)", "0"],
  ["sin(1/x)", "0"],
  ["zeta(x)", "1"],
])("prints no term of %s at %s that it does not know", async (expression, around) => {
  expect((await series(expression, 2, around)).status).toBe("declined");
});
