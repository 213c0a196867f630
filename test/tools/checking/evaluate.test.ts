import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const evaluate = (expression, more = {}) => call("am_evaluate", { expression, ...more });

test.each([
  ["0.1 + 0.2", "3/10"],
  ["(-7) mod 3", "2"],
  ["3^(10^30) mod 7", "4"],
  ["floor(sqrt(2)^2)", "2"],
  ["floor(pi^10)", "93648"],
  ["cbrt(sqrt(108) + 10) - cbrt(sqrt(108) - 10)", "2"],
  ["sin(1)^2 + cos(1)^2 - 1", "0"],
  ["log10(1000)", "3"],
  ["pi > 3.14", "true"],
])("%s is exactly %s", async (expression, result) => {
  expect(await evaluate(expression)).toMatchObject({
    status: "solved",
    result,
    evidence: "proved",
  });
});

test.each([
  ["(-8)^(1/3)", "1 + sqrt(3)*i"],
  ["i^i", "exp(-pi/2)"],
  ["4*arctan(1/5) - arctan(1/239)", "pi/4"],
  ["ln(2) + ln(3)", "ln(6)"],
  ["ln(4)/2", "ln(2)"],
  ["e - cosh(1)", "sinh(1)"],
  ["tan(1)*cos(1)", "sin(1)"],
  ["sqrt(2)*ln(3) + exp(1/5)", "sqrt(2)*ln(3) + exp(1/5)"],
])("%s has the closed form %s", async (expression, result) => {
  expect(await evaluate(expression)).toMatchObject({ status: "solved", result });
});

// The digits are mpmath's.
test.each([
  ["exp(pi*sqrt(163)) - 640320^3 - 744", "-7.49927402801814e-13"],
  ["sin(10^50)", "-0.789672493429310"],
  ["9^9^9", "4.28124773175747e369693099"],
])("%s is %s to every digit", async (expression, approximate) => {
  expect(await evaluate(expression)).toMatchObject({ approximate, evidence: "bounded" });
});

test.each(["tan(pi/2)", "0*(1/0)", "1/(sqrt(2)^2 - 2)", "ln(sin(1)^2 + cos(1)^2 - 1)"])(
  "%s has no value",
  async (expression) => {
    expect(await evaluate(expression)).toMatchObject({ status: "solved", defined: false });
  },
);

test("a hole stays a hole when a value is put in", async () => {
  expect(await evaluate("x/x", { substitutions: { x: "0" } })).toMatchObject({ defined: false });
});

test("a number that cannot be told from zero is not called zero", async () => {
  expect((await evaluate("polygamma(2, 1/2) + 14*zeta(3)")).status).toBe("suspect");
}, 30_000);

test("a tower of powers is refused with the limit", async () => {
  expect(await evaluate("9^9^9^9^9")).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/limit/),
  });
});

test.each([
  ["sqrt(-1) = i", "true"],
  ["i^2 < 0", "true"],
  ["i < 1", "false"],
])("%s is %s of the complex values", async (expression, result) => {
  expect((await evaluate(expression)).result).toBe(result);
});

test("a hole in the formula for a derivative is not one in the derivative", async () => {
  const reply = await evaluate("derivative(Si(x), x)", { substitutions: { x: "0" } });
  expect(reply.defined).not.toBe(false);
});

test("a derivative is given beside a kink, and not on it", async () => {
  const at = (x) => evaluate("derivative(abs(x), x)", { substitutions: { x } });
  expect((await at("-2")).result).toBe("-1");
  expect((await at("0")).defined).toBe(false);
});

test("an angle of many terms is not expanded without end", async () => {
  const reply = await evaluate("cot(cos((-1/3 - 10/5*i)/(1/3 - 3/4*i)))", { digits: 10 });
  expect(reply.approximate).toBe("-0.07217886446 - 0.9672796316*i");
});
