import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const compare = (left, right, assume?) => call("am_verify_equal", { left, right, assume });

test.each([
  [String.raw`\frac{d}{dt} e^{-t/RC}`, String.raw`-\frac{1}{RC} e^{-t/RC}`, true],
  [String.raw`\frac{d}{dt} e^{-t/RC}`, String.raw`\frac{1}{RC} e^{-t/RC}`, false],
  ["5C2", "10", true],
  ["5C2", "20", false],
  ["5P2/10C2", "4/9", true],
  ["{}^{5}C_{2} {}^3C_1", "30", true],
  ["⁵C₂ + nCr", "10 + binomial(n, r)", true],
  ["2C2 + 3C2", "5*C2", true],
  ["H_{n+1} - H_n", "1/(n + 1)", true],
  ["H_n", "1/n", false],
  ["integral(u(t), t, -1, 2)", "2", true],
  ["u(t) + u(-t)", "2", false],
  ["d/dt u(t)^2", "2*diff(u(t), t)", false],
  ["f^2(x)", "f(f(x))", true],
  ["f^2(x)", "f(x^2)", false],
  [String.raw`(f \circ g)'(x)`, "f'(g(x))*g'(x)", true],
  ["(f ∘ g)(x)", "(g ∘ f)(x)", false],
  ["sigma_x*sigma_y", "i*sigma_z", true],
  ["sigma_x*sigma_y", "-i*sigma_z", false],
  ["{sigma_x, sigma_y}", "0", true],
  ["d/dx Phi(x)", "phi(x)", true],
  ["P_2(x)", "(3x^2 - 1)/2", true],
  ["(AB)^*", "B^* A^*", true],
  [String.raw`\nabla_x^2 (x^T A x)`, "A + A^T", true],
  [String.raw`\nabla_x^2 (x^T A x)`, "A", false],
  ["P(A ∪ B)", "P(A) + P(B) - P(A ∩ B)", true],
  ["P(A ∪ B)", "P(A) + P(B)", false],
  ["P(A | B)", "P(B | A)", false],
  ["P(B)", "P(B|A)*P(A) + P(B|A^c)*P(A^c)", true],
  ["P(A, B, C)", "P(A|B, C)*P(B|C)*P(C)", true],
  ["log(p(x))", "log(p(x, z)) - log(p(z|x))", true],
  ["W_2(W_1x + b_1)", "W_2W_1x + W_2b_1", true],
  ["lr*np.sqrt(v)", String.raw`lr \cdot \sqrt{v}`, true],
  [String.raw`\Phi^{-1}(0.5)`, "0", true],
  ["h/(2*pi)", "hbar", true],
  ["np.outer(u, v).T", "np.outer(v, u)", true],
  ["V(aX + b)", "a^2*V(X)", true],
  ["(I - g*P)^-1*r", "r + g*P*(I - g*P)^-1*r", true],
  ["integral(f_X(x), x, a, b)", "F_X(b) - F_X(a)", true],
  ["integral(f(x), x, a, b)", "F(b) - F(a)", true],
  ["integral(f(x), x, a, b)", "F(a) - F(b)", false],
  ["rho_XY*sigma_X*sigma_Y", "Cov(X, Y)", true],
  ["∂/∂σ² (S/σ²)", "-S/σ^4", true],
  ["P(A - B)", "P(A) - P(AB)", true],
  ["args.lr*2  # doubled", "args.lr + args.lr", true],
  ["GELU(x) - GELU(-x)", "x", true],
  ["SD(3X + 1)", "3*SD(X)", true],
  ["⟨(x - ⟨x⟩)^2⟩", "⟨x^2⟩ - ⟨x⟩^2", true],
  ["E[(y - y_hat)^2]", "(y - E[y_hat])^2 + Var(y_hat)", true],
  ["logit(sigmoid(x))", "ReLU(x) - ReLU(-x)", true],
  ["dbinom(2, 5, 0.5)", "10/32", true],
  ["np.linalg.inv(A @ B)", "np.linalg.inv(A) @ np.linalg.inv(B)", false],
  ["Var(X)", "E[Var(X|Y)] + Var(E[X|Y])", true],
])("%s against %s is %s", async (left, right, equal) => {
  expect(await compare(left, right)).toMatchObject({ status: "solved", equal });
});

test.each([
  ["F_1 + F_2", "F_3", "suspect"],
  ["sigma_x^2 + sigma_y^2", "(sigma_x + sigma_y)^2", "suspect"],
  ["epsilon_ijk", "-epsilon_jik", "suspect"],
  ["(AB)^*", "A^* B^*", "suspect"],
  ["E[X|Y]", "E[X]", "declined"],
  ["g_munu", "g_numu", "suspect"],
  ["(A*B)^-1", "A^-1*B^-1", "suspect"],
  [String.raw`\mathcal{L}\{e^{-at}\}`, "1/(s + a)", "declined"],
  ["KL(p, p)", "0", "declined"],
])("%s against %s is %s", async (left, right, status) => {
  const reply = await compare(left, right);
  expect([reply.status, reply.equal ?? null]).toEqual([status, null]);
});

test("probabilities follow from what is assumed", async () => {
  const screening = ["P(D) = 0.01", "P(T|D) = 0.99", "P(T|D^c) = 0.05"];
  expect((await compare("P(D|T)", "1/6", screening)).equal).toBe(true);
  expect((await compare("P(A|B)", "P(A)", ["A and B are independent"])).equal).toBe(true);
});

test.each([
  ["E[X^2]", "m + m^2", "X ~ Poisson(m)"],
  ["abs(z)^2", "x^2 + y^2", "z = x + i*y"],
  ["(∂P/∂T)_V", "R/V", "P = R*T/V"],
])("%s is %s where %s", async (left, right, given) => {
  expect((await compare(left, right, [given])).equal).toBe(true);
});

test.each([
  ["norm(x + y) <= norm(x) + norm(y)", true],
  ["(x^T y)^2 <= (x^T x)*(y^T y)", true],
  ["norm(x + y) >= norm(x)", false],
  ["x^T A^T A x >= 0", true],
  ["x^T A x >= 0", false],
  ["E[X^2] >= E[X]^2", true],
  ["E[X^2] > E[X]^2", false],
])("%s is %s", async (claim, holds) => {
  expect((await call("am_prove", { claim })).holds).toBe(holds);
});

test.each([
  [["H_{n+1} - H_n", "1/(n + 1)"], true],
  [["H_{n+1} - H_n", "1/n"], false],
  [["P(A|B)*P(B)", "P(A ∩ B)", "P(B|A)*P(A)"], true],
  [["P(A|B) = P(A ∩ B)/P(B)", "P(A|B) = 0.2/0.5"], null],
  [["E[g(Y)*E[X|Y]]", "E[g(Y)*X]"], null],
])("the steps %j are %s", async (steps, valid) => {
  expect((await call("am_check_steps", { steps })).all_steps_valid ?? null).toBe(valid);
});

test("a density varies with its arguments", async () => {
  const reply = await call("am_differentiate", { expression: "log(p(y|x))", variable: "x" });
  expect(reply.result).toMatch(/derivative\(p_y_given_x\(y, x\), x\)/);
});

test.each([
  ["np.sqrt(x)**2", "declined"],
  ["Math.pow(x, 1/3)", "declined"],
  ["np.where(x > 0, np.log(x), 0)", "solved"],
])("%s at -4 is %s", async (expression, status) => {
  expect((await call("am_evaluate", { expression, substitutions: { x: "-4" } })).status).toBe(
    status,
  );
});

test.each([
  ["S(t)", "1 - F(t)"],
  ["Y_{00}", "1/sqrt(4*pi)"],
  ["s^2", "sum((x_i - m)^2, i, 1, n)/(n - 1)"],
  ["div(E)", "rho/epsilon_0"],
  ["sum(p_i, i, 1, n)", "1"],
  ["HXH", "Z"],
])("%s = %s is a definition, which no instance refutes", async (left, right) => {
  expect(await compare(left, right)).toMatchObject({ status: "suspect" });
});

test.each([
  ["x", "y + 1", false],
  ["Var(X + Y)", "Var(X)", false],
  ["d/dx (f(x) + g(x))", "f'(x)", false],
  ["sigma(x)", "1/(1 + exp(x))", false],
  [String.raw`\sum_{i=1}^n (x_i - \bar{x})`, "0", true],
  ["P(X > a)", "1 - P(X <= a)", true],
  ["P(1 < X < 3)", "P(X < 3) - P(X <= 1)", true],
  ["P(X >= 1)", "P(X > 1) + P(X = 1)", true],
  ["P(X > a)", "1 - P(X < a)", undefined],
])("%s against %s, which is no definition, is %s", async (left, right, equal) => {
  expect((await compare(left, right)).equal).toBe(equal);
});

test("what is declared is arbitrary", async () => {
  const claim = { left: "S(t)", right: "1 - F(t)", declare: { S: "function" } };
  expect(await call("am_verify_equal", claim)).toMatchObject({ equal: false });
});

test("a step that holds in a customary meaning is not blamed for a later slip", async () => {
  const steps = ["1 - sigma(z)", "1 - 1/(1 + exp(-z))", "1/(1 + exp(-z))"];
  expect(await call("am_check_steps", { steps })).toMatchObject({ first_invalid_step: 2 });
});

test.each([
  [["m*g*h = m*v^2/2", "g*h = v^2/2", "v^2 = g*h/2"], 2],
  [["F = m*a", "a = F/m", "a = m/F"], 2],
  [["x*a = x*b", "a = b"], 1],
  [["m*g*h = m*v^2/2", "g*h = v^2"], 1],
])("a parameter may divide, so %j first breaks at %i", async (steps, step) => {
  expect(await call("am_check_steps", { steps })).toMatchObject({ first_invalid_step: step });
});

test("a letter after a divisor is never silently put above the line", async () => {
  expect((await compare("p^2/2m", "p^2/(2*m)")).equal).toBe(true);
  expect((await compare("1/2m", "1/(2*m)")).status).toBe("suspect");
  expect((await compare("1/2x", "x/2")).equal).toBe(true);
  const slope = await call("am_differentiate", { expression: "e^{-E/kT}", variable: "E" });
  expect(slope.readings).toHaveLength(2);
});

test.each([
  ["ax^2 + bx + c", "x", "2*a*x + b"],
  ["e^(kt)", "t", "k*exp(k*t)"],
  ["vx*t + x", "x", "1"],
  ["3xy + y^2", "y", "3*x + 2*y"],
  ["Ae^x", "x", "A*exp(x)"],
  ["sinx", "x", "cos(x)"],
])("%s by %s is %s", async (expression, variable, result) => {
  expect(await call("am_differentiate", { expression, variable })).toMatchObject({ result });
});

test.each([
  ["ax^2 + bx", "x(ax + b)", [], true],
  ["ax^2 + bx", "x(ax - b)", [], false],
  ["∇·B", "0", [], undefined],
  ["diff(f(x)^2, x)", "0", ["C = f(x)"], true],
  ["diff(y^2, x)", "2*a^2*x", ["a*x = y"], true],
  ["diff(y^2, x)", "0", ["a*x = y"], false],
  ["\\nabla_x (y^T y)", "2 A^T A x", ["y - A*x = 0"], true],
  ["\\nabla_x (x^T A x/2 - b^T x)", "0", ["A*x = b", "A = A^T"], true],
])("%s against %s, given %j, is %s", async (left, right, assume, equal) => {
  expect((await call("am_verify_equal", { left, right, assume })).equal).toBe(equal);
});

test.each([
  ["1/n(n + 1)", "1/n - 1/(n + 1)", "1/n + 1/(n + 1)"],
  ["K/s(s + 1)", "K/(s^2 + s)", "K*(s + 1)/s"],
  ["2 sinx cosx", "sin(2x)", "cos(2x)"],
  ["\\nabla (1/r)", "-\\hat{r}/r^2", "\\hat{r}/r^2"],
  ["1/2pi", "1/(2*pi)", "2/pi"],
  ["n & 1", "mod(n, 2)", "mod(n, 3)"],
  ["int(x)", "sign(x)*floor(abs(x))", "math.floor(x)"],
  ["np.einsum('ij,kj->ik', A, B)", "A @ B.T", "A @ B"],
  ["np.einsum('i,ij,j->', x, A, y)", "x @ A @ y", "y @ A @ x"],
  ["np.einsum('ij,ij->', A, B)", "np.trace(A.T @ B)", "np.trace(A @ B)"],
  ["np.sum([[1, 2], [3, 4]], axis=0)", "[4, 6]", "[3, 7]"],
  ["np.sum(2*x, axis=-1)", "2*np.sum(x, axis=-1)", "np.sum(x, axis=-1)"],
])("%s is %s, and not %s", async (left, right, other) => {
  expect((await call("am_verify_equal", { left, right })).equal).toBe(true);
  expect((await call("am_verify_equal", { left, right: other })).equal).toBe(false);
});

test.each([
  ["np.sum(x, axis=0)", "np.sum(x, axis=-1)", undefined],
  ["⟨φ|A|ψ⟩^*", "⟨ψ|A†|φ⟩", true],
  ["⟨ψ|ψ⟩", "1", undefined],
])("%s against %s is %s only", async (left, right, equal) => {
  expect((await call("am_verify_equal", { left, right })).equal).toBe(equal);
});

test.each([
  ["n^3 - n is divisible by 6", true],
  ["n^3 - n is divisible by 12", false],
  ["n^2 + 1 is not a multiple of 3", true],
  ["if n is odd then n^2 is odd", true],
  ["if n is odd then n^2 is even", false],
  ["n^2 + n + 41 is prime", undefined],
])("in words, %s is %s", async (claim, holds) => {
  expect((await call("am_prove", { claim })).holds).toBe(holds);
});
