import { expect, test } from "vitest";
import { looksLikeCode } from "../../src/syntax/code/detect.ts";
import { call } from "../support/call.ts";

const verify = (left: string, right: string, more = {}) =>
  call("am_verify_equal", { left, right, ...more });

test.each([
  ["np.round(2.5) + 10*np.round(3.5) + 100*np.round(-0.5)", 42],
  ["np.round(0.125, 2)", 0.12],
  ["Math.round(-2.5)", -2],
  ["roundf(-2.5f)", -3],
  ["math.floor(-7) % 2", 1],
  ["Math.floor(-7) % 2", -1],
  ["np.fmod(-7, 2)", -1],
  ["np.remainder(-7, 4)", 1],
  ["math.remainder(7, 4)", -1],
  ["math.fabs(-7 // 2)", 4],
  ["1.0f * (-7 / 2)", -3],
  ["(double)7 / 2", 3.5],
  ["(int)-2.7 + 0.5f", -1.5],
  ["Math.abs(7 / 2)", 3.5],
  ["0xF0 ^ 0xFF", 15],
  ["(0xF0 >> 2) + (1 << 4)", 76],
  ["-0x7 >> 1", -4],
  ["Math.min(1 << 31, 0)", -(2 ** 31)],
  ["-1 >>> 28", 15],
  ["1 << 2 + 1", 8],
  ["Math.abs(3 > 2 > 1)", 0],
  ["np.abs(3 > 2 > 1)", 1],
  ["-2**2 * np.sign(1)", -4],
  ["np.sinc(0.5)", 2 / Math.PI],
  ["math.log(8, 2)", 3],
  ["sum(k*k for k in range(1, 10, 2) if k != 3)", 156],
  ["sum(i*j for i in range(3) for j in range(i))", 2],
  ["sum(k for k in range(101))", 5050],
  ["double f() { int n = 7; n /= 2; n += 0.9; return n; }", 3],
  ["let a = 1; if (a > 0) { let a = 5; } return a;", 1],
  ["a, b = 0, 1\nfor k in range(10):\n    a, b = b, a + b\nreturn a", 55],
  ["def f(n):\n    return 1 if n == 0 else n*f(n - 1)\nf(5)", 120],
])("%s is %d", async (expression, value) => {
  const reply = await call("am_evaluate", { expression });
  expect(Number(reply.approximate), JSON.stringify(reply)).toBeCloseTo(value, 12);
});

const HUBER = `def huber(a, delta=1.0):
    """Quadratic near zero."""
    if abs(a) <= delta:
        return 0.5*a**2  # the middle
    return delta*(abs(a) - 0.5*delta)`;

test.each([
  ["0.5f * x * (1.0f + erff(x * M_SQRT1_2))", "x*normcdf(x)"],
  ["self.lr * g", "lr*g"],
  ["x > 0 ? x : 0.01 * x", "max(x, x/100)"],
  ["torch.clamp(x, min=0) + torch.log1p(torch.exp(-x.abs()))", "ln(1 + exp(x))"],
  ["np.where((x > 0) & (x < 1), x, 0)", "piecewise(x provided 0 < x < 1, 0)"],
  ["np.clip(x, None, 1)", "min(x, 1)"],
  ["F.leaky_relu(x, negative_slope=0.2)", "max(x, x/5)"],
  [HUBER, "piecewise(a^2/2 provided abs(a) <= 1, abs(a) - 1/2)"],
  [HUBER, "piecewise(a^2/2 provided abs(a) <= delta, delta*abs(a) - delta^2/2)"],
  [
    "def f(x):\n  if x > 0:\n    if x > 1:\n      return 1\n  else:\n    return 0\n  return x",
    "min(max(x, 0), 1)",
  ],
  ["const f = (x) => { const t = Math.exp(-x); return 1/(1 + t); };", "sigmoid(x)"],
  ["float f(float x) {\n  // twice\n  return x\n    + x;\n}", "2x"],
  ["int f(int n) { int s = 0; for (int i = 1; i <= n; i++) s += i; return s; }", "n*(n + 1)/2"],
  ["function f(x) { let s = 0; for (let k = 1; k <= 5; k += 2) s += k*x; return s; }", "9*x"],
  ["sum(x[i]**2 for i in range(n))", "\\sum_{i=1}^n x_i^2"],
  ["return math.fabs(dy/dx*dx)", "abs(dy)"],
  ["np.dot(a, b)", "dot(b, a)"],
  ["np.exp(1j*x)", "cos(x) + i*sin(x)"],
  ["np.exp(-lambda_*t)", "e^{-\\lambda t}"],
  ["2x*np.exp(x)", "2*x*e^x"],
  ["0.5f + 1.5f", "2*f"],
])("%s equals %s, and not one more", async (left, right) => {
  expect(await verify(left, right)).toMatchObject({ equal: true, evidence: "proved" });
  expect((await verify(left, `1 + ${right}`)).equal).not.toBe(true);
});

test.each([
  ["double energy(double m, double v) { return 1/2 * m * v * v; }", "m*v^2/2"],
  ["int half(int n) { return n / 2; }", "floor(n/2)"],
  ["np.log(100)", "2"],
  ["np.sinc(x)", "sin(x)/x"],
  ["np.square(i)", "-1"],
  ["self.m - m", "0"],
])("%s differs from %s", async (left, right) => {
  expect(await verify(left, right)).toMatchObject({ equal: false });
});

test.each(["return -7 % 2", "return round(2.5)", "return 7 / 2", "0.5f * abs(-2.5f)"])(
  "%s has the readings of several languages",
  async (expression) => {
    expect(await call("am_evaluate", { expression })).toMatchObject({ status: "suspect" });
  },
);

test.each([
  ["np.sin(x)^2", /exclusive or/],
  ["np.max(x, 0)", /not among/],
  ["math.sqrt(-4)", /no finite number/],
  ["torch.cumsum(x, 0)", /not among/],
  ["def f(x):\n    while x > 1:\n        x /= 2\n    return x", /"while" is not read in line 2/],
  ["def f(x):\n    return f(x)", /recursion/],
  ["int f(int n) { return --n; }", /unexpected "--"/],
  ["let c = 0; function g() { c += 1; return c; } g() + g()", /changes the outer c/],
  ["Math.abs(x) // 2", /opens a comment/],
])("%s is refused with its cause", async (left, cause) => {
  const { equal, note, error } = await verify(left, "x");
  expect(equal).toBeUndefined();
  expect(note ?? error).toMatch(cause);
});

test.each(["return dy/dx", "np.sqrt(1)*dy/dx"])(
  "%s is not refuted as a derivative",
  async (left) => {
    expect((await verify(left, "\\frac{dy}{dx}")).equal).toBeUndefined();
  },
);

test("a product of arrays is not taken for one of matrices", async () => {
  const reply = await verify("return A*B", "A*B", { declare: { A: "matrix", B: "matrix" } });
  expect(reply).toMatchObject({ status: "declined" });
});

test.each([
  "x^2 + 2x",
  "a % b",
  "7 // 2",
  "0.5f(x)",
  "sympy.sqrt(x)",
  "cmath.exp(x)",
  "return = 5*x",
  "x if x > 0 else 0",
  "erf(x)",
])("%s is mathematics", (text) => expect(looksLikeCode(text)).toBe(false));

test("a condition may pass through complex values", async () => {
  const expression = "piecewise(1 provided abs(3/5 + 4/5*i) <= 1, 0)";
  expect(await call("am_evaluate", { expression })).toMatchObject({ result: "1" });
});
