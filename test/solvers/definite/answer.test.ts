import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const integrate = (expression, from, to, assume = []) =>
  call("am_integrate", { expression, variable: "x", from, to, assume });

/** A long budget lengthens each method's share, so that a busy machine gives the same answer. */
const patiently = (expression, from, to) =>
  call("am_integrate", { expression, variable: "x", from, to, timeout_seconds: 60 });

async function numberOf(expression, substitutions = {}) {
  return Number((await call("am_evaluate", { expression, substitutions })).approximate);
}

async function expectValue(reply, expected, substitutions = {}) {
  expect(reply.status).toBe("solved");
  const found = await numberOf(reply.definite_value, substitutions);
  expect(found).toBeCloseTo(await numberOf(expected), 11);
}

describe("by an antiderivative", () => {
  it.each([
    ["x^4*(1 - x)^4/(1 + x^2)", "0", "1", "22/7 - pi"],
    ["exp(-x)", "inf", "0", "-1"],
    ["ln(abs(x))", "-1", "1", "-2"],
    ["1/cbrt(x)", "-1", "8", "9/2"],
    ["3/(5 - 4*cos(x))", "0", "2*pi", "2*pi"],
    ["sqrt(1 - cos(x))", "0", "4*pi", "8*sqrt(2)"],
    ["exp(1/x)/(x^2*(1 + exp(1/x))^2)", "-1", "1", "2/(1 + e)"],
    ["arccot(x)", "-1", "0", "-pi/4 - ln(2)/2"],
    ["abs(x^3 - x)", "-2", "2", "5"],
    ["abs(sin(x))/1000", "0", "1000*pi + pi/2", "2001/1000"],
    ["(x - floor(x))/1000", "1/2", "10000", "(5000 - 1/8)/1000"],
    ["floor(x^2)", "0", "2", "5 - sqrt(2) - sqrt(3)"],
    ["min(sin(x), cos(x))", "0", "2*pi", "-2*sqrt(2)"],
    ["exp(-(x - 1000)^2)", "-inf", "inf", "sqrt(pi)"],
    ["1/(1 + x^4)", "-inf", "inf", "pi/sqrt(2)"],
  ])("%s from %s to %s is %s", async (expression, from, to, value) => {
    const reply = await integrate(expression, from, to);
    await expectValue(reply, value);
    expect(reply.evidence).toBe("proved");
  });

  it("takes principal values where the integrand is not real, and says so", async () => {
    const reply = await integrate("ln(x)", "-1", "1");
    expect(reply).toMatchObject({
      definite_value: "-2 + pi*i",
      note: expect.stringContaining("principal complex"),
    });
  });
});

it.each([
  ["x^3/(exp(x) - 1)", "0", "inf", "pi^4/15"],
  ["sin(x)^3/x^3", "0", "inf", "3*pi/8"],
  ["cos(x)/(1 + x^2)", "-inf", "inf", "pi/e"],
  ["exp(-x^2)*cos(2*x)", "0", "inf", "sqrt(pi)/(2*e)"],
  ["exp(-x^2 - 1/x^2)", "0", "inf", "sqrt(pi)*exp(-2)/2"],
  ["(arctan(3*x) - arctan(x))/x", "0", "inf", "pi*ln(3)/2"],
  ["ln(sin(x))", "0", "pi/2", "-pi*ln(2)/2"],
  ["1/sqrt(1 - x^4)", "0", "1", "gamma(1/4)^2/(4*sqrt(2*pi))"],
  ["x*sin(x)/(1 + cos(x)^2)", "0", "pi", "pi^2/4"],
  ["sin(x)^99/(sin(x)^99 + cos(x)^99)", "0", "pi/2", "pi/4"],
  ["ln(1 + x)/(1 + x^2)", "0", "1", "pi*ln(2)/8"],
])("knows that %s from %s to %s is %s", async (expression, from, to, value) => {
  await expectValue(await integrate(expression, from, to), value);
});

describe("divergence", () => {
  it.each([
    ["1/x^2", "-1", "1"],
    ["sec(x)^2", "0", "pi"],
    ["1/(1 + sin(x))", "0", "2*pi"],
    ["1/(x - cos(x))", "0", "1"],
    ["tan(x)", "0", "10^6"],
    ["1/ln(x)", "0", "2"],
    ["1/x^(1 + 1/x)", "1", "inf"],
    ["x/(1 + x^2)", "-inf", "inf"],
    ["x*sin(x^2)", "0", "inf"],
    ["sin(x)^2/x", "1", "inf"],
    ["abs(sin(x))/x", "1", "inf"],
  ])("%s from %s to %s", async (expression, from, to) => {
    const reply = await integrate(expression, from, to);
    expect(reply).toMatchObject({ status: "solved", converges: false, evidence: "proved" });
    expect(reply).not.toHaveProperty("definite_value");
  });

  it("names the principal value in the note only", async () => {
    expect((await integrate("1/x", "-1", "2")).note).toContain("principal value is ln(2)");
  });
});

// The values are mpmath's.
it.each([
  ["x^x", "0", "1", 0.7834305107121344],
  ["abs(x - cos(x))", "0", "1", 0.459506239418861],
  ["exp(-x)*abs(sin(x))", "0", "inf", 0.5451657053636841],
  ["cos(x)/sqrt(1 + x^2)", "0", "inf", 0.42102443824070834],
  ["cos(x)/sqrt(1 + x^2) + exp(-(x/10^10 - 7000)^2)/10^10", "0", "inf", 2.1934782891462246],
])("%s from %s to %s lies within its error bound", async (expression, from, to, value) => {
  const reply = await patiently(expression, from, to);
  const bound = Number(reply.numeric_definite_error_bound);
  expect(bound, JSON.stringify(reply)).toBeLessThan(1e-9);
  expect(Math.abs(Number(reply.numeric_definite_value) - value)).toBeLessThanOrEqual(bound);
});

// The first two are by mpmath, cut at every half-wave; the others have closed forms.
it.each([
  ["sin(x)/x/(1 + (x/200)^400)", "0", 1.5691590697],
  ["cos(x)*arcsinh(10*(x - 300))/(1 + x)", "0", -2.9722493548],
  ["(x - floor(x))/x^2", "1", 1 - 0.5772156649015329],
  [
    "(x - floor(x))/x^2 + exp(-10^8*(x - 100.3)^2)",
    "1",
    1 - 0.5772156649015329 + Math.sqrt(Math.PI) / 1e4,
  ],
])("the tail of %s is followed past its last feature", async (expression, from, value) => {
  const reply = await patiently(expression, from, "inf");
  expect(reply.status).toBe("solved");
  // The clock may widen the bound, but a feature that was missed would move the value by 1e-4.
  const bound = Number(reply.numeric_definite_error_bound);
  expect(bound).toBeLessThan(5e-5);
  expect(Math.abs(Number(reply.numeric_definite_value) - value)).toBeLessThan(bound + 1e-10);
});

describe("parameters", () => {
  it("says where it converges", async () => {
    expect(await patiently("x^n", "0", "1")).toMatchObject({
      definite_value: "1/(n + 1)",
      conditions: ["n > -1"],
      note: "It diverges if n <= -1.",
    });
  });

  it.each([
    ["exp(a*x^2)", "0", "inf", "-1", "sqrt(pi)/2"],
    ["abs(exp(x) - a)", "0", "1", "2", "4*ln(2) - 5 + e"],
    ["sin(a*x)/x", "0", "inf", "-3", "-pi/2"],
    ["sin(a*x)/x", "0", "inf", "0", "0"],
    ["abs(x - a)", "0", "1", "1/2", "1/4"],
    ["sqrt(a^2 - x^2)", "0", "a", "-2", "-pi"],
    ["sin(a*x)*sin(x)/x^2", "0", "inf", "-1/2", "-pi/4"],
  ])("%s from %s to %s, at a = %s, is %s", async (expression, from, to, a, value) => {
    await expectValue(await integrate(expression, from, to), value, { a });
  });

  it("takes a negative base to a whole power", async () => {
    const reply = await integrate("x^(2*n)*exp(-x^2)", "-inf", "inf", ["n in ZZ", "n >= 0"]);
    await expectValue(reply, "3*sqrt(pi)/4", { n: "2" });
  });

  it("leaves out the values at which the formula has none", async () => {
    const reply = await integrate("x^(s - 1)/(exp(x) + 1)", "0", "inf", ["s > 0"]);
    expect(reply.conditions).toEqual(["s != 1"]);
  });

  it("does not pass off an empty range as the answer", async () => {
    expect((await integrate("abs(sin(x))", "0", "y")).status).toBe("declined");
  });
});
