import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const verify = (left, right, more = {}) => call("am_verify_equal", { left, right, ...more });

test("a false claim comes with a point that can be checked by hand", async () => {
  expect(await verify("sqrt(x^2)", "x")).toMatchObject({
    status: "solved",
    equal: false,
    evidence: "proved",
    counterexample: { at: { x: "-1" }, left: "1", right: "-1" },
    equal_only_on_positive_reals: true,
  });
});

test.each([
  ["x - y", "y - x", /by a sign/],
  ["sin(x)^2", "-cos(2*x)/2", /constant 1\/2/],
  ["sin(2*x)", "sin(x)*cos(x)", /2 times the right/],
])("the way in which %s differs from %s is named", async (left, right, note) => {
  expect((await verify(left, right)).note).toMatch(note);
});

test.each([
  ["(x^2 - 1)/(x - 1)", "x + 1", ["x != 1"]],
  ["ln(x^2)", "2*ln(x)", ["x > 0"]],
  ["1/x + 1/y", "(x + y)/(x*y)", undefined],
])("%s equals %s under the conditions %j", async (left, right, conditions) => {
  const reply = await verify(left, right);
  expect([reply.equal, reply.conditions]).toEqual([true, conditions]);
});

test("a tolerance is relative, and there is none unless given", async () => {
  expect((await verify("pi", "3.14159")).equal).toBe(false);
  expect((await verify("pi", "3.14159", { tolerance: 1e-6 })).equal).toBe(true);
  expect((await verify("pi", "3.14159", { tolerance: 1e-7 })).equal).toBe(false);
  expect((await verify("pi*x", "3.14159*x", { tolerance: 1e-7 })).equal).toBe(false);
});

test("constants that only agree in their digits are suspect", async () => {
  const reply = await verify("polylog(3, 1/2)", "7*zeta(3)/8 - pi^2*ln(2)/12 + ln(2)^3/6");
  expect(reply).toMatchObject({ status: "suspect", equal: null });
  expect(reply.agreeing_digits).toBeGreaterThan(50);
}, 30_000);

test("a side with no value is named", async () => {
  expect(await verify("1", "tan(pi/2)")).toMatchObject({
    equal: false,
    note: expect.stringMatching(/right side has no value/),
  });
});

test("an expression cannot be compared with a statement", async () => {
  expect((await verify("x = 1", "x - 1")).status).toBe("failed");
});

test.each([
  ["integral(2*sin(x)*cos(x), x)", "-cos(x)^2 + C", true],
  ["integral(x*exp(x), x)", "x*exp(x) - integral(exp(x), x)", true],
  ["integral(x^x*(ln(x) + 1), x)", "x^x", true],
  ["integral(x*exp(x), x)", "x*exp(x)", false],
  ["integral(abs(x), x)", "x^2/2", false],
  ["x*integral(1, x)", "x^2 + x", null],
  ["limit((1 + 1/n)^n, n, inf)", "e", true],
  ["limit(sin(x), x, inf)", "0", false],
])("%s against %s is %s", async (left, right, equal) => {
  expect((await verify(left, right)).equal).toBe(equal);
});

test.each([
  ["x^2 = y^2*(y - 1)", "x^2 = y^2*(y - 1) and y >= 1"],
  ["x^2 + 2*x*y = y^3 - 2*y^2", "x^2 + 2*x*y = y^3 - 2*y^2 and y > 0"],
  ["sin(x)^2 = y^2*(exp(y) - 2)", "sin(x)^2 = y^2*(exp(y) - 2) and y > 0"],
])("the isolated point of %s is not lost under a square root", async (left, right) => {
  expect(await verify(left, right)).toMatchObject({
    equal: false,
    counterexample: { at: { x: "0", y: "0" } },
  });
});

test.each([
  ["arcsin(sin(x/10^50))", "x/10^50"],
  ["ln(exp(i*x/10^50))", "i*x/10^50"],
  ["abs(x - exp(100))", "exp(100) - x"],
])("%s is sampled at the scale of its constants", async (left, right) => {
  expect((await verify(left, right)).equal).toBe(false);
});

test("samples that meet an assumed equation on one branch are no test", async () => {
  const reply = await verify("x", "y", { assume: ["exp(x) = exp(y)"], domain: "complex" });
  expect(reply.equal).not.toBe(true);
});

test("a derivative is not refuted at a point where its rules do not apply", async () => {
  const reply = await verify("derivative(piecewise(sin(x) provided x != 0, 0), x)", "cos(x)");
  expect([reply.equal, reply.conditions]).toEqual([true, ["x != 0"]]);
  const complex = await verify("derivative(ln(z), z)", "1/abs(z)", { domain: "complex" });
  expect(complex.equal).toBe(false);
});

test.each([
  ["arctan(tan(2))^2", "(2 - pi)^2", []],
  ["arcsin(sin(3))^2", "(pi - 3)^2", []],
  ["arccos(cos(x))", "abs(x)", ["-3 < x < 3"]],
  ["(n^5 - n) mod 30", "0", ["n in ZZ"]],
  ["n^3", "n", ["n in ZZ", "-1 <= n <= 1"]],
])("%s is proved to be %s where %j", async (left, right, assume) => {
  expect(await verify(left, right, { assume })).toMatchObject({ equal: true, evidence: "proved" });
  expect((await verify(left, `${right} + 1/10^30`, { assume })).equal).toBe(false);
});

test("an angle of many terms keeps a sine and cosine of its own", async () => {
  const reply = await verify("sin(2*(a + b + c)^4)", "2*sin((a + b + c)^4)*cos((a + b + c)^4)");
  expect([reply.equal, reply.evidence]).toEqual([true, "proved"]);
});

test.each([
  ["v0 * t + 0.5 * a * t**2", "v_0 t + \\frac12 a t^2", true],
  ["v0 * t + 0.5 * a * t*2", "v_0 t + \\frac12 a t^2", false],
  ["np.exp(-lam) * lam**2", "\\lambda^2 e^{-\\lambda}", true],
  ["x1 - x_1", "0", false],
])("a name may be spelt one way in %s and another in %s", async (left, right, equal) => {
  expect(await call("am_verify_equal", { left, right })).toMatchObject({ equal });
});
