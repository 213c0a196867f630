import { describe, expect, test } from "vitest";
import { toText } from "../../src/syntax/print-text.ts";
import { readEach, readTogether } from "../../src/syntax/read.ts";
import { call } from "../support/call.ts";

const r = String.raw;
const printed = (texts, options?) =>
  readTogether([texts].flat(), options).exprs.map(toText).join("; ");
const assumed = (text) => ({ text, isAssumed: true });

describe("what names are", () => {
  test.each([
    ["1/f(x) + e^f(x) + f^2(x)", "1/f(x) + exp(f(x)) + f(x)^2"],
    ["a(b + c)^2 + x(x + 1)", "a*(b + c)^2 + x*(x + 1)"],
    ["d^2y/dx^2 + y(1 - y) + y(0)", "y''(x) + y(x)*(1 - y(x)) + y(0)"],
    [["dy/dx", "dy/du*du/dx"], "derivative(y(u(x)), x); y'(u(x))*u'(x)"],
    [["dy/dx", "dx/dy"], "y'(x); 1/y'(x)"],
    ["∂u/∂x + u_t", "derivative(u(t, x), x) + derivative(u(t, x), t)"],
    [["(uv)'", "u'v + uv'"], "derivative(u(x)*v(x), x); u'(x)*v(x) + u(x)*v'(x)"],
    ["x'^2 - t'^2", "x'^2 - t'^2"],
    [["f(2) + f(a + 1)", assumed("f(x) = x^2")], "2^2 + (a + 1)^2; true"],
    [r`\sum x_i y_i + x_0`, "sum(x[i]*y[i], i, 1, n) + x[0]"],
    ["x[0]*v_max + x_1", "x_0*v_max + x_1"],
    [r`\frac{1}{N}\|X\theta - y\|_2^2`, "norm(X*theta - y)^2/N"],
    [r`\vec a \cdot \vec b \times \vec c`, "dot(a, cross(b, c))"],
    ["[A, [B, C]]", "commutator(A, commutator(B, C))"],
    ["E[XY] - Var(aX + b)", "E[X*Y] - Var(a*X + b)"],
    ["(1 + r)^T", "(1 + r)^T"],
  ])("%j is %s", (texts, text) => {
    expect(printed(texts)).toBe(text);
  });

  test.each([
    ["w^T x + b", { w: "vector", x: "vector" }],
    [r`\det(cA - \lambda I)`, { A: "matrix", I: "identity matrix" }],
    [r`\mathbf{F} = m\mathbf{a}`, { F: "vector", a: "vector" }],
    [r`\dot{\theta} + a_{n+1}`, { theta: "function of t", a: "sequence" }],
    [r`\mathbb{E}[(\hat\theta - \theta)^2]`, { theta_hat: "random" }],
    [r`(x - \mu)^\top \Sigma^{-1} (x - \mu)`, { x: "vector", mu: "vector", Sigma: "matrix" }],
    [r`A + u v^\top`, { A: "matrix", u: "vector", v: "vector" }],
    ["A*B + x_1", {}],
  ])("the kinds in %s", (text, kinds) => {
    expect(readTogether([text]).kinds).toEqual(kinds);
  });
});

test.each([
  [r`2\frac{1}{2} + 2\frac{3}{2}`, "2 + 1/2 + 2*(3/2)"],
  [r`0.1\overline{6} + 1{,}000 + 52_8`, "1/6 + 1000 + 42"],
  ["15% of 80 + 6 x 10^3", "15*80/100 + 6*10^3"],
  ["(100,200,300)", "(100, 200, 300)"],
  ["1 + 3 + 5 + ... + 99", "sum(2*k + 1, k, 0, 49)"],
  ["1 + 2 + 4 + ... + 64", "sum(2^k, k, 0, 6)"],
  [r`1 + x + x^2 + \cdots + x^n`, "sum(x^k, k, 0, n)"],
  [r`\left[x^2\right]_1^3`, "3^2 - 1^2"],
  ["∫₀¹ x² dx", "integral(x^2, x, 0, 1)"],
  ["x ≡ y + 1 mod 3", "mod(x - (y + 1), 3) = 0"],
  [r`x \in [2, 5) \cup \{7\}`, "2 <= x < 5 or x = 7"],
  ["𝑎𝑥 – 1e–3 = 0.   (2)", "a*x - 1/1000 = 0"],
])("%s is %s", (text, meaning) => {
  expect(printed(text)).toBe(meaning);
});

test.each([
  ["1, 2, 3", /a list where one expression is needed/],
  ["x +\n y $ 2)", /in line 2/],
  ["1 + 4 + 7 + ... + 99", /pattern/],
  ["1 + 4 + 9 + ...", /pattern/],
  ["P(X > 2)", /event/],
  [r`\oint f`, /cannot be worked with/],
  [r`5 \text{ m} + 20 \text{ cm}`, /units differ/],
  [r`3^{-1} \equiv 5 \pmod 7`, /inverse/],
])("%s is not read", (text, message) => {
  expect(() => readTogether([text])).toThrow(message);
});

test("in running text, one unreadable formula costs only itself", () => {
  const [price, broken, roots] = readEach([r`\$12,500.50 \text{ each}`, "2 +", "1 ± 2"], {
    running: true,
  }).sides;
  expect(price).toMatchObject({ decimals: ["12500.50"], units: ["each"] });
  expect(broken).toBeInstanceOf(Error);
  expect(roots.signs.map(toText)).toEqual(["1 + 2", "1 - 2"]);
});

describe("two readings", () => {
  const verify = (left, right, more = {}) => call("am_verify_equal", { left, right, ...more });

  test("a claim that holds under one meaning of a symbol holds, and says which", async () => {
    expect(await verify("log(1000)", "3")).toMatchObject({
      equal: true,
      note: expect.stringMatching(/base 10/),
    });
    expect(await verify("log(1000)", "3", { declare: { log: "base e" } })).toMatchObject({
      equal: false,
    });
    expect(await verify("log(1000)", "4")).toMatchObject({ equal: false });
  });

  test("no claim is saved by taking a function for a number", async () => {
    const reply = await verify("a(b + c)", "a(b) + a(c)");
    expect(reply.status).toBe("suspect");
    expect(reply).not.toHaveProperty("equal");
    expect(reply.readings.map(({ equal }) => equal)).toEqual([false, true]);
  });

  test("a function that may be a particular one refutes nothing", async () => {
    expect(await verify("myfunc(x)", "x")).toMatchObject({ status: "declined" });
    expect(await verify("myfunc(x)", "x", { declare: { myfunc: "function" } })).toMatchObject({
      equal: false,
    });
  });

  test("a kind that does not exist is named", async () => {
    expect((await verify("A", "A", { declare: { A: "tensor" } })).error).toMatch(
      /declare\.A: "tensor"/,
    );
  });
});

test("the names in a congruence are integers", async () => {
  const reply = await call("am_verify_equal", { left: "2x ≡ 1 (mod 3)", right: "x ≡ 2 (mod 3)" });
  expect(reply.equal).toBe(true);
});

test("decimals are echoed as they were written", async () => {
  const { parsed } = await call("am_evaluate", {
    expression: "0.99*0.001 - 2.50*x^-0.5",
    substitutions: { x: "4" },
  });
  expect(parsed.expression).toBe("0.99*0.001 - 2.50*x^(-0.5)");
});

describe("notation that the writer takes for granted", () => {
  const verdict = async (left, right, assume?) =>
    (await call("am_verify_equal", { left, right, ...(assume && { assume: [assume] }) })).equal;

  test.each([
    ["(x + y)^2", "x^2 + 2xy + y^2", "x^2 + xy + y^2"],
    ["[A, BC]", "[A,B]C + B[A,C]", "[A,B]C + [A,C]B"],
    ["z - b", "w*x", "2*w*x", "z = wx + b"],
    ["E(aX + b)", "aE(X) + b", "aE(X)"],
    ["V(X)", "E(X^2) - E(X)^2", "E(X^2)"],
    ["Var(X)", "E[X^2] - mu^2", "E[X^2] + mu^2"],
    ["Cov(X, y)", "E[X*y] - E[X]*E[y]", "0"],
    ["(f*g)'(x)", "f'(x)*g(x) + f(x)*g'(x)", "f'(x)*g'(x)"],
    ["(2y)(x) + dy/dx", "2*x*y + dy/dx", "2*y + dy/dx"],
    ["sigma'(2x)", "sigma(2x)*(1 - sigma(2x))", "sigma(2x)*(1 + sigma(2x))"],
    [r`\frac{\partial}{\partial x}(u v)`, "u_x v + u v_x", "u_x v_x"],
    ["A*A^-1", "I", "2*I"],
    ["det(2A)", "8 det(A)", "2 det(A)", r`A \in \mathbb{R}^{3 \times 3}`],
  ])("%s is %s, and not %s", async (left, right, wrong, assume?) => {
    expect(await verdict(left, right, assume)).toBe(true);
    expect(await verdict(left, wrong, assume)).toBe(false);
  });

  test.each([
    [r`\sum_n x^n/n!`, "e^x"],
    [r`\delta_{ij} x_j`, "x_i"],
    [r`Var(\bar{X})`, "sigma^2/n"],
    ["Var(theta)", "0"],
    [r`z\bar{z}`, "abs(z)^2"],
    ["dx/dt*dt", "dx"],
    [r`\hat{n} \cdot \hat{n}`, "1"],
    ["E[sum(X_i, i, 1, N)]", "sum(E[X_i], i, 1, N) + Var(N)"],
  ])("%s against %s has no verdict", async (left, right) => {
    expect(await verdict(left, right)).toBeUndefined();
  });
});
