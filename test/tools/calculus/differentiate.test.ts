import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const differentiate = (expression, more = {}) => call("am_differentiate", { expression, ...more });

test.each([
  ["x^x", "x^x*(ln(x) + 1)", ["x > 0"]],
  ["abs(x)", "sign(x)", ["x != 0"]],
  ["binomial(x, 2)", "x - 1/2", undefined],
  ["ln(x)", "1/x", ["x > 0"]],
  ["x/(x^2 + 1)", "(1 - x^2)/(x^2 + 1)^2", undefined],
  ["ln(x + sqrt(x^2 + 1))", "1/sqrt(x^2 + 1)", undefined],
  ["sin(x)/(1 + cos(x))", "1/(cos(x) + 1)", undefined],
])("the derivative of %s is %s", async (expression, result, conditions) => {
  const reply = await differentiate(expression);
  expect([reply.result, reply.conditions, reply.evidence]).toEqual([result, conditions, "proved"]);
});

test("a Jacobian has a row for each function", async () => {
  const reply = await differentiate(["r*cos(t)", "r*sin(t)"], { variables: ["r", "t"] });
  expect(reply.matrix).toEqual([
    ["cos(t)", "-r*sin(t)"],
    ["sin(t)", "r*cos(t)"],
  ]);
});

test("a Hessian", async () => {
  const reply = await differentiate(["x^2*y + y^3"], { variables: ["x", "y"], order: 2 });
  expect(reply.matrix).toEqual([
    ["2*y", "2*x"],
    ["2*x", "6*y"],
  ]);
});

test("with several variables, one must be named", async () => {
  expect(await differentiate("x*y")).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/x, y/),
  });
});

test.each([
  ["piecewise(x provided x in ZZ, 0)", "not (x in ZZ)"],
  ["piecewise(x provided sqrt(x) < 1, 5)", "x != 0"],
  ["integral(floor(t), t, 0, x)", "not (x in ZZ)"],
  ["max(x, 0)", "x != 0"],
])("the derivative of %s needs %s", async (expression, condition) => {
  expect((await differentiate(expression)).conditions).toContain(condition);
});

test("a piece on the rationals has no derivative", async () => {
  expect((await differentiate("piecewise(x provided x in QQ, 0)")).status).toBe("declined");
});

test("a constant that is not real makes a modulus complex", async () => {
  const { result } = await differentiate("abs(x + ln(-2))");
  const right = "(x + ln(2))/sqrt((x + ln(2))^2 + pi^2)";
  expect((await call("am_verify_equal", { left: result, right })).equal).toBe(true);
});

// The values are from FLINT's Taylor series.
test.each([
  ["exp(sin(x))", 12, "0", "5973"],
  ["tan(x)", 15, "0", "1903757312"],
  ["x^x", 12, "1", "4297512"],
  ["1/(1 + x^2)", 30, "0", "-265252859812191058636308480000000"],
])("%s has a derivative of order %i that is right at %s", async (expression, order, x, value) => {
  const { result, evidence } = await differentiate(expression, { order });
  expect(evidence).toBe("proved");
  const there = await call("am_evaluate", { expression: result, substitutions: { x } });
  expect(there.result).toBe(value);
});

test("a high derivative keeps a kink that only its later steps meet", async () => {
  const reply = await differentiate("x^4*abs(x)", { order: 5 });
  expect(reply.conditions).toEqual(["x != 0"]);
});

test.each([
  ["derivative(x^n, x)", { x: "0", n: "0" }, "0"],
  ["derivative(a^x, x)", { x: "2", a: "0" }, "0"],
  ["sum(derivative(x^k, x), k, 0, 3)", { x: "0" }, "1"],
  ["derivative(sum(x^k, k, 0, n), x)", { x: "0", n: "3" }, "1"],
  ["derivative(binomial(3, x), x)", { x: "4" }, "-1/4"],
  ["derivative(x*cbrt(x), x)", { x: "0" }, "0"],
  ["derivative(cos(sqrt(x)), x)", { x: "0" }, "-1/2"],
  ["derivative(piecewise(0 provided x = 0, x^2*sin(1/x)), x)", { x: "0" }, "0"],
])("%s at %o is %s, where the rules give no value", async (expression, substitutions, result) => {
  expect(await call("am_evaluate", { expression, substitutions })).toMatchObject({ result });
});

test.each(["x + sqrt(x)", "ln(-1 + i*x)", "piecewise(0 provided x = 0, x*sin(1/x))"])(
  "%s has no derivative at 0",
  async (f) => {
    const asked = { expression: `derivative(${f}, x)`, substitutions: { x: "0" } };
    expect(await call("am_evaluate", asked)).toMatchObject({ status: "solved", defined: false });
  },
);

test.each(["derivative(sum(x^k, k, 0, n), x)", "sum(derivative(x^k/k!, x), k, 0, inf)"])(
  "%s is not denied a value at 0",
  async (expression) => {
    const reply = await call("am_evaluate", { expression, substitutions: { x: "0" } });
    expect(reply.defined).toBeUndefined();
  },
);

test.each(["x^n", "a^x", "binomial(3, x)", "hermite(n, x)"])(
  "the derivative of %s is not given the narrower domain of its formula",
  async (f) => {
    const reply = await call("am_domain_check", { expression: `derivative(${f}, x)` });
    expect(reply.status).toBe("declined");
  },
);

test("an integral that always diverges has no derivative", async () => {
  const reply = await differentiate("integral(1/(t - 1)^2, t, 0, x^2 + 2)", { variable: "x" });
  expect(reply).toMatchObject({ status: "solved", defined: false });
});

test.each([
  ["conj(z)", false],
  ["re(z) + z^2", false],
  ["re(z) + i*im(z)", null],
])("the Cauchy–Riemann equations are asked of %s", async (f, equal) => {
  const asked = { left: `derivative(${f}, z)`, right: "1", domain: "complex" };
  expect((await call("am_verify_equal", asked)).equal).toBe(equal);
});
