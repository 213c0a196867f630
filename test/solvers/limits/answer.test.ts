import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const limit = (expression, to, more = {}) =>
  call("am_limit", { expression, variable: "x", to, ...more });

async function expectValue(reply, value) {
  expect(reply).toMatchObject({ status: "solved", evidence: "proved" });
  expect(await call("am_verify_equal", { left: reply.result, right: value })).toMatchObject({
    equal: true,
  });
}

describe("limits with a value", () => {
  it.each([
    ["(1 - cos(7*x))/x^2", "0", "49/2"],
    ["(sin(tan(x)) - tan(sin(x)))/x^7", "0", "-1/30"],
    ["((1 + x)^(1/x) - e)/x", "0", "-e/2"],
    ["(x^x - x)/(1 - x + ln(x))", "1", "-2"],
    ["tan(x)^tan(2*x)", "pi/4", "1/e"],
    ["(tan(x) - tan(a))/(x - a)", "a", "1/cos(a)^2"],
    ["(x^100 - 2*x + 1)/(x^50 - 2*x + 1)", "1", "49/24"],
    ["x/sqrt(x^2 + 1)", "-inf", "-1"],
    ["cbrt(x^3 + x^2) - x", "-inf", "1/3"],
    ["(4^x + 7^x)^(1/x)", "inf", "7"],
    ["exp(x - exp(-x)) - exp(x)", "inf", "-1"],
    ["exp(exp(x))*(exp(sin(1/x + exp(-exp(x)))) - exp(sin(1/x)))", "inf", "1"],
    ["x^100/exp(x/10^6)", "inf", "0"],
    ["ln(ln(ln(x)))", "inf", "inf"],
    ["x/factorial(x)^(1/x)", "inf", "e"],
    ["binomial(2*x, x)*sqrt(x)/4^x", "inf", "1/sqrt(pi)"],
    ["gamma(x + 1) - x*gamma(x)", "inf", "0"],
    ["gamma(x) - 1/x", "0", "digamma(1)"],
    ["zeta(x) - 1/(x - 1)", "1", "-digamma(1)"],
    ["2^x*(zeta(x) - 1)", "inf", "1"],
    ["x*exp(x^2)*erfc(x)", "inf", "1/sqrt(pi)"],
    ["lambertw(x) - ln(x) + ln(ln(x))", "inf", "0"],
    ["polylog(2, -x) + ln(x)^2/2", "inf", "-pi^2/6"],
    ["(lambertw(x) + 1)/sqrt(x + 1/e)", "-1/e", "sqrt(2*e)"],
    ["(polylog(2, x) - pi^2/6)/((1 - x)*ln(1 - x))", "1", "1"],
    ["polylog(-1, x)*(1 - x)^2", "1", "1"],
    ["Si(x) + fresnelc(x)", "inf", "pi/2 + 1/2"],
    ["floor(sin(x)/x)", "0", "0"],
    ["x*floor(1/x)", "0", "1"],
    ["x^2*sin(1/x)/sin(x)", "0", "0"],
    ["x*(2 + sin(x))", "inf", "inf"],
    ["sin(sqrt(x + 1)) - sin(sqrt(x))", "inf", "0"],
    ["sin(2*x) - 2*sin(x)*cos(x) + 1/x", "inf", "0"],
    ["arctan(x*sin(x))/x", "inf", "0"],
    ["((-2)^x + 3^x)/((-2)^(x + 1) + 3^(x + 1))", "inf", "1/3"],
    ["(x^2 + 1)/(x - i)", "i", "2*i"],
    ["sum(1/(x + k), k, 1, x)", "inf", "ln(2)"],
    ["exp(x)*(gamma(x + exp(-x))/gamma(x) - 1)/ln(x)", "inf", "1"],
    ["exp(x)*(gamma(x + exp(-x)) - gamma(x))", "inf", "inf"],
    ["integral(sin(t^3), t, 0, x)/x^4", "0", "1/4"],
    ["integral(t^t, t, 1, x^2)/(x - 1)", "1", "2"],
    ["integral(1/t, t, x, 2*x)", "0", "ln(2)"],
    ["x^a/(1 + x^a)/ln(x)", "inf", "0"],
  ])("%s at %s is %s", async (expression, to, value) => {
    await expectValue(await limit(expression, to), value);
  });

  it("takes the one side that is real, and says so", async () => {
    const reply = await limit("arccos(1 - x)/sqrt(x)", "0");
    await expectValue(reply, "sqrt(2)");
    expect(reply.note).toMatch(/right/);
  });
});

describe("no limit", () => {
  it.each([
    ["abs(x)/x", "0", "-1", "1"],
    ["exp(1/x)", "0", "0", "inf"],
    ["tan(x)", "pi/2", "inf", "-inf"],
    ["piecewise(x provided x < 1, 2)", "1", "1", "2"],
  ])("%s jumps at %s", async (expression, to, left, right) => {
    expect(await limit(expression, to)).toMatchObject({
      status: "solved",
      exists: false,
      left,
      right,
    });
  });

  it.each(["sin(pi*x)", "x + x*sin(x)", "tan(x)", "x - floor(x)", "(-1)^x", "exp(i*x)"])(
    "%s oscillates at infinity",
    async (expression) => {
      expect(await limit(expression, "inf")).toMatchObject({ status: "solved", exists: false });
    },
  );

  it("is not claimed from a sequence on which the function has no value", async () => {
    const reply = await limit("sign(sin(x))^2*sin(x)/sin(x)", "inf");
    expect(reply.exists).not.toBe(false);
  });

  it("does not squeeze what is unbounded", async () => {
    expect((await limit("1/(x*sin(x))", "inf")).result).toBeUndefined();
    expect((await limit("tan(x)/x", "inf")).result).toBeUndefined();
  });
});

describe("sequences", () => {
  const whole = { assume: ["x in ZZ"] };

  it("differ from functions of a real variable", async () => {
    await expectValue(await limit("sin(pi*x)", "inf", whole), "0");
    await expectValue(await limit("sin(pi*sqrt(x^2 + x))^2", "inf", whole), "1");
  });

  it.each(["(-1)^x*x/(x + 1)", "sin(x)", "x*cos(2*x + 1)"])(
    "%s has no limit",
    async (expression) => {
      expect(await limit(expression, "inf", whole)).toMatchObject({ exists: false });
    },
  );
});

describe("parameters", () => {
  it("gives what it divides by as a condition", async () => {
    expect(await limit("sin(a*x)/sin(b*x)", "0")).toMatchObject({
      result: "a/b",
      conditions: ["b != 0"],
    });
  });

  it("declines where a sign decides, and lists the cases", async () => {
    const reply = await limit("exp(-a*x)", "inf");
    expect(reply.status).toBe("declined");
    expect(reply.note).toContain("0 if a > 0; 1 if a = 0; inf if a < 0");
  });

  it("uses assumptions", async () => {
    await expectValue(await limit("a^x", "inf", { assume: ["0 < a < 1"] }), "0");
    await expectValue(await limit("x/abs(x)", "0", { assume: ["x < 0"] }), "-1");
  });
});

it.each([
  { expression: "x > 1", to: "0" },
  { expression: "x", variable: "x", to: "x + 1" },
  { expression: "x", to: "0", assume: ["x in ZZ"] },
  { expression: "x", to: "0", assume: ["x > 1"] },
  { expression: "x*y", to: "0" },
])("refuses %o", async (args) => {
  expect((await call("am_limit", args)).status).toBe("failed");
});

describe("complex values", () => {
  it("tells the two sides of a branch cut apart", async () => {
    expect(await limit("sqrt(-1 + i*x)", "0")).toMatchObject({ left: "-i", right: "i" });
    await expectValue(await limit("ln(-1 - i*x^2)", "0"), "-i*pi");
  });

  it("splits quotients and roots into their parts", async () => {
    await expectValue(await limit("abs(2/(x + i))", "0"), "2");
    await expectValue(await limit("arg(x^(1/3))", "-1"), "pi/3");
  });

  it("takes a complex constant for a denominator", async () => {
    await expectValue(await limit("2*cos(x)/(1 + i)", "0"), "1 - i");
  });
});

it("reads a piece's condition with i in complex values", async () => {
  await expectValue(await limit("piecewise(1 provided abs(x + i) > 1, 3)", "1"), "1");
});

it("does not put complex values into the real rule for a modulus", async () => {
  expect((await limit("derivative(abs(ln(x)), x)", "-2")).status).toBe("declined");
  await expectValue(await limit("derivative(abs(ln(x)), x)", "2"), "1/2");
});

it("expands the elliptic integrals at 0", async () => {
  await expectValue(await limit("(elliptic_k(x) - elliptic_e(x))/x", "0"), "pi/4");
  await expectValue(await limit("(elliptic_k(x) + elliptic_e(x) - pi)/x^2", "0"), "3*pi/64");
});
