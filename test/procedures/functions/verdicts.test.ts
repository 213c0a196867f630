import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

/** Each line is `left ; right ; assumptions...`. */
function verify(line: string) {
  const [left, right, ...assume] = line.split(" ; ");
  return call("am_verify_equal", { left, right, assume });
}

const TRUE = [
  "E[X_1*X_2] ; m^2 ; E[X_i] = m ; Cov(X_i, X_j) = 0",
  "f(2*x) ; f(x) ; C = f(x)",
  "a_2 + a_3 ; 13 ; a_n = n^2",
  "sqrt(x_1^2) ; x_1 ; x_i > 0",
  "y^2 ; f(x)^2 ; f(x) = y",
  "a_n ; 2^n ; a_{n+1} = 2*a_n ; a_0 = 1",
  "a_n ; a_1 + (n - 1)*d ; a_{n+1} = a_n + d",
  "Var(X + Y) ; Var(X) + Var(Y) ; X and Y are independent",
  "E[X*Y] ; E[X]*E[Y] ; X \\perp Y",
  "Var(sum(X_i, i, 1, n)) ; n*s ; X_i iid ; Var(X_i) = s",
  "f'(w) ; 2*(w - y) ; f(w) = (w - y)^2",
  "f'(b) ; 2*(b - y) ; f(b) = (b - y)^2",
  "diff(f(x)*g(x), x) ; f'(x)*g(x) + f(x)*g'(x)",
  "diff(f(g(x)), x) ; f'(g(x))*g'(x)",
  "diff(f(x - c*t), t, 2) ; c^2*diff(f(x - c*t), x, 2)",
  "diff(ln(f(x)), x) ; f'(x)/f(x)",
  "diff(f(x)^g(x), x) ; f(x)^g(x)*(g'(x)*ln(f(x)) + g(x)*f'(x)/f(x))",
  "diff(diff(u(t, x), x), t) ; diff(diff(u(t, x), t), x)",
  "f((x^2 - 1)/(x - 1)) ; f(x + 1)",
  "diff(abs(f(x)), x) ; sign(f(x))*f'(x)",
  "diff(integral(f(t), t, 0, x^2), x) ; 2*x*f(x^2)",
  "diff(integral(f(t)*(x - t), t, 0, x), x, 2) ; f(x)",
  "integral(f'(x), x, a, b) ; f(b) - f(a)",
  "integral(f(x)*g'(x), x, a, b) ; f(b)*g(b) - f(a)*g(a) - integral(f'(x)*g(x), x, a, b)",
  "integral(x*f''(x), x, 0, 1) ; f'(1) - f(1) + f(0)",
  "integral(f(x), x, a, b) + integral(f(t), t, b, c) ; integral(f(x), x, a, c)",
  "integral(f(a - x), x, 0, a) ; integral(f(x), x, 0, a)",
  "integral(f(g(x))*g'(x), x, a, b) ; integral(f(u), u, g(a), g(b))",
  "integral(2*f(x) + 3*g(x) + x, x, 0, 1) ; 2*integral(f(x), x, 0, 1) + 3*integral(g(x), x, 0, 1) + 1/2",
  "integral(f(x)*g'(x), x) ; f(x)*g(x) - integral(f'(x)*g(x), x)",
  "integral(exp(f(x))*f'(x), x, 0, 1) ; exp(f(1)) - exp(f(0))",
  "integral(f(s)*g(t - s), s, -inf, inf) ; integral(g(s)*f(t - s), s, -inf, inf)",
  "f'''(x) ; -f'(x) ; f''(x) + f(x) = 0",
  "diff(m*q'(t)^2/2 + k*q(t)^2/2, t) ; 0 ; m*q''(t) = -k*q(t)",
  "g'(x) ; -x/g(x) ; x^2 + g(x)^2 = 25",
  "g''(x) ; -25/g(x)^3 ; x^2 + g(x)^2 = 25",
  "g'(x) ; -3/4 ; x^2 + g(x)^2 = 25 ; x = 3 ; g(x) = 4",
  "f(x + 1) - f(x) ; 2*x + 1 ; f(x) = x^2",
  "f(x) + f(-x) ; 0 ; f(-x) = -f(x)",
  "sqrt(f(y)^2) ; f(y) ; f(x) > 0",
  "f''(x) + f(x) = 0 ; true ; f(x) = sin(x)",
  "2*x + 2*g(x)*g'(x) = 0 ; g(x)*g'(x) = -x",
  "sum(a*x[i] + b, i, 1, n) ; a*sum(x[i], i, 1, n) + n*b",
  "sum((x[i] - m)^2, i, 1, n) ; sum(x[i]^2, i, 1, n) - n*m^2 ; m = sum(x[i], i, 1, n)/n",
  "sum(a[k + 1] - a[k], k, 1, n) ; a[n + 1] - a[1]",
  "sum(1/a[k] - 1/a[k + 1], k, 1, n) ; 1/a[1] - 1/a[n + 1]",
  "sum(a[k], k, 1, m) + sum(a[k], k, m + 1, n) ; sum(a[j], j, 1, n)",
  "sum(a[k]*b[n - k], k, 0, n) ; sum(a[n - k]*b[k], k, 0, n)",
  "sum(sum(w[i, j]*x[i]*x[j], j, 1, m), i, 1, n) ; sum(x[j]*sum(w[i, j]*x[i], i, 1, n), j, 1, m)",
  "sum(sum((x[i] - x[j])^2, j, 1, n), i, 1, n) ; 2*n*sum(x[i]^2, i, 1, n) - 2*sum(x[i], i, 1, n)^2",
  "sum(sum(a[i, j], j, 1, i), i, 1, n) ; sum(sum(a[i, j], i, j, n), j, 1, n)",
  "sum(x[i], i, 1, n)^2 ; sum(x[i]^2, i, 1, n) + 2*sum(sum(x[i]*x[j], j, i + 1, n), i, 1, n)",
  "sum(k*(a[k + 1] - a[k]), k, 1, n) ; n*a[n + 1] - sum(a[k], k, 1, n)",
  "sum(KroneckerDelta(i, j)*x[j], j, 1, n) ; x[i]",
  "diff(ln(sum(exp(z[j]), j, 1, K)), z_i) ; exp(z[i])/sum(exp(z[j]), j, 1, K)",
  "diff(s[i], z_j) ; s[i]*(KroneckerDelta(i, j) - s[j]) ; s[i] = exp(z[i])/sum(exp(z[k]), k, 1, K)",
  "diff(-sum(y[j]*ln(s[j]), j, 1, K), z_i) ; s[i] - y[i] ; s[i] = exp(z[i])/sum(exp(z[k]), k, 1, K) ; sum(y[j], j, 1, K) = 1",
  "exp(z[i] - c)/sum(exp(z[j] - c), j, 1, K) ; exp(z[i])/sum(exp(z[j]), j, 1, K)",
  "diff(sum((y[i] - w*x[i] - b)^2, i, 1, n), w) ; -2*sum(x[i]*(y[i] - w*x[i] - b), i, 1, n)",
  "diff(sum((y[i] - sum(w[j]*x[i, j], j, 1, d))^2, i, 1, n), w_k) ; -2*sum((y[i] - sum(w[j]*x[i, j], j, 1, d))*x[i, k], i, 1, n)",
  "diff(-sum(y[i]*ln(p[i]) + (1 - y[i])*ln(1 - p[i]), i, 1, n), w) ; sum((p[i] - y[i])*x[i], i, 1, n) ; p[i] = 1/(1 + exp(-w*x[i]))",
  "ln(product(x[i], i, 1, n)) ; sum(ln(x[i]), i, 1, n)",
  "ln(product(exp(-(x[i] - mu)^2/(2*s^2))/sqrt(2*pi*s^2), i, 1, n)) ; -n/2*ln(2*pi*s^2) - sum((x[i] - mu)^2, i, 1, n)/(2*s^2)",
  "product(p^x[i]*(1 - p)^(1 - x[i]), i, 1, n) ; p^sum(x[i], i, 1, n)*(1 - p)^(n - sum(x[i], i, 1, n))",
  "diff(ln(product(l*exp(-l*x[i]), i, 1, n)), l) ; n/l - sum(x[i], i, 1, n)",
  "product(a[k + 1]/a[k], k, 1, n) ; a[n + 1]/a[1]",
  "sum(p[i]*ln(p[i]/q[i]), i, 1, n) ; sum(p[i]*ln(p[i]), i, 1, n) - sum(p[i]*ln(q[i]), i, 1, n)",
  "sum(abs(x[i]), i, 1, n) ; sum(x[i], i, 1, n) ; x[i] > 0",
  "sum(y[i]^2, i, 1, n) ; sum(y[i], i, 1, n) ; y[i]^2 = y[i]",
  "sum(g^k*r[t + k], k, 0, inf) ; r[t] + g*sum(g^k*r[t + 1 + k], k, 0, inf)",
  "a[3] ; 8 ; a[n + 1] = 2*a[n] ; a[0] = 1",
  "1/(a[t]/b[t] + 1/(1 - c[t - 1])) ; (1 - c[t - 1])/(1 - c[t])*b[t] ; b[t] = 1 - a[t] ; c[t] = a[t]*c[t - 1]",
  "sum(a[k], k, 1, n) ; n^2 ; a[n] = 2*n - 1",
  "E((X - E[X])^2) ; E[X^2] - E[X]^2",
  "Var(a*X + b) ; a^2*Var(X)",
  "Var(X + Y) ; Var(X) + Var(Y) ; Cov(X, Y) = 0",
  "E[X^2] ; s^2 + m^2 ; E[X] = m ; Var(X) = s^2",
  "Var((X - E[X])/sqrt(Var(X))) ; 1",
  "Var(Y) ; a^2*Var(X) ; Y = a*X + b",
  "E(sum(X[i], i, 1, n)/n) ; m ; E[X[i]] = m",
  "Var(sum(X[i], i, 1, n)) ; sum(sum(Cov(X[i], X[j]), j, 1, n), i, 1, n)",
  "diff(E((X - c)^2), c) ; 2*(c - E[X])",
  "limit((f(x + h) - f(x))/h, h, 0) ; f'(x)",
  "limit((f(x + h) - 2*f(x) + f(x - h))/h^2, h, 0) ; f''(x)",
  "integral(f(x), x, a, b) ; F(b) - F(a) ; F'(x) = f(x)",
  "Var(X*Y) ; E[X^2]*E[Y^2] - E[X]^2*E[Y]^2 ; independent(X, Y)",
  "E(exp(t*(X + Y))) ; E(exp(t*X))*E(exp(t*Y)) ; independent(X, Y)",
  "Var(sum(X[i], i, 1, n)/n) ; s^2/n ; independent(X[i]) ; Var(X[i]) = s^2",
  "Var(sum(X[i], i, 1, n)) ; sum(Var(X[i]), i, 1, n) ; Cov(X[i], X[j]) = 0",
  "E(sum((X[i] - sum(X[j], j, 1, n)/n)^2, i, 1, n)) ; (n - 1)*s^2 ; independent(X[i]) ; E[X[i]] = m ; Var(X[i]) = s^2",
  "sum(x[i] - m, i, 1, n) = 0 ; m = sum(x[i], i, 1, n)/n",
];

const FALSE = [
  "sqrt(v_f^2) ; v_f ; v_i > 0",
  "f(2*t) ; f(t) ; s = f(t)",
  "a_3 ; 10 ; a_n = n^2",
  "f(2*x) ; f(x) ; y = f(x)",
  "f(2*x) + g(2*x) ; u ; u = f(x) + g(x)",
  "a_n ; 2*n ; a_{n+1} = 2*a_n ; a_1 = 2",
  "E[X*Y] ; E[X]*E[Y] ; X and Z are independent ; Y = X",
  "f'(c) ; 1 ; f(c) = c",
  "f'(a) ; g'(a) ; f(a) = g(a)",
  "sum((x[i] - x_bar)^2, i, 1, n) ; sum(x[i]^2, i, 1, n) - x_bar^2",
  "diff(f(x^2), x) ; f'(x^2)",
  "diff(f(x)/g(x), x) ; (f(x)*g'(x) - f'(x)*g(x))/g(x)^2",
  "f(x + y) ; f(x) + f(y)",
  "f(g(x)) ; g(f(x))",
  "diff(u(t, x), x) ; diff(u(t, x), t)",
  "f''(x) ; f'(x)^2",
  "f''''(x) ; 0",
  "sqrt(f(x)^2) ; f(x)",
  "integral(f'(x), x, a, b) ; f(b)",
  "integral(f(x)*g(x), x, 0, 1) ; integral(f(x), x, 0, 1)*integral(g(x), x, 0, 1)",
  "integral(f(2*x), x, -inf, inf) ; integral(f(x), x, -inf, inf)",
  "f'''(x) ; f'(x) ; f''(x) + f(x) = 0",
  "g'(x) ; x/g(x) ; x^2 + g(x)^2 = 25",
  "f''(a) ; 0 ; f'(a) = 0",
  "f(2*x) ; 2*f(x) ; f(x) = 3*x + 1",
  "2*x + 2*g(x)*g'(x) = 0 ; g(x)*g'(x) = x",
  "sum(x[i]*y[i], i, 1, n) ; sum(x[i], i, 1, n)*sum(y[i], i, 1, n)",
  "sum((x[i] - mu)^2, i, 1, n) ; sum(x[i] - mu, i, 1, n)^2/n",
  "sum((x[i] - m)^2, i, 1, n) ; sum(x[i]^2, i, 1, n) - m^2 ; m = sum(x[i], i, 1, n)/n",
  "sum(a[k + 1] - a[k], k, 0, n) ; a[n] - a[0]",
  "sum(a[k], k, 1, m) + sum(a[k], k, m, n) ; sum(a[j], j, 1, n)",
  "sum(sum(a[i, j], j, 1, i), i, 1, n) ; sum(sum(a[i, j], i, 1, j), j, 1, n)",
  "diff(s[i], z_j) ; s[i]*(1 - s[j]) ; s[i] = exp(z[i])/sum(exp(z[k]), k, 1, K)",
  "product(c*x[i], i, 1, n) ; c*product(x[i], i, 1, n)",
  "ln(sum(x[i], i, 1, n)) ; sum(ln(x[i]), i, 1, n)",
  "sum(abs(x[i]), i, 1, n) ; sum(x[i], i, 1, n)",
  "sum(g^k*r[t + k], k, 0, inf) ; r[t] + sum(g^k*r[t + 1 + k], k, 0, inf)",
  "a[n + 2] ; 2*a[n] ; a[n + 1] = 2*a[n]",
  "Var(X + Y) ; Var(X) + Var(Y)",
  "Var(X - Y) ; Var(X) - Var(Y) ; Cov(X, Y) = 0",
  "E(X^2*Y) ; E[X^2]*E[Y] ; Cov(X, Y) = 0",
  "E(exp(X)) ; exp(E[X])",
  "E[X^4] ; 3 ; E[X] = 0 ; Var(X) = 1",
  "Var(sum(X[i], i, 1, n)) ; sum(Var(X[i]), i, 1, n)",
  "limit((f(x + h) - f(x - h))/h, h, 0) ; f'(x)",
  "Var(X*Y) ; Var(X)*Var(Y) ; independent(X, Y)",
  "Var(sum(X[i], i, 1, n)/n) ; s^2 ; independent(X[i]) ; Var(X[i]) = s^2",
  "Var(sum(X[i], i, 1, n)) ; 0 ; Cov(X[i], X[j]) = 0",
  "sum(x[i], i, 1, n) ; 0 ; x[n] = 0 ; n > 1",
];

/** False under one reading at least, though a careless rule would prove each. */
const UNPROVABLE = [
  "f(x + 1) ; f(x) ; y^2 = f(x)",
  "limit(f(x), x, -1) ; -1 ; forall x > 0: f(x) = x ; x > 0",
  "f(x + h) ; y ; f(x) = y",
  "f'(1) ; 2 ; forall x in ZZ: f(x) = x^2",
  "f''(1) ; f(1) ; forall x in ZZ: f'(x) = f(x)",
  "diff(E[X], m) ; 0 ; E[X] = m",
  "diff(a_2, r) ; 2*r*a_0 ; a_{n+1} = r*a_n",
  "E[X*Y*Z] ; E[X]*E[Y]*E[Z] ; independent(X, Y) ; independent(Y, Z) ; independent(X, Z)",
  "sum(a[k] - a[k + 1], k, 1, inf) ; a[1]",
  "f''(x) ; 0 ; f'(x) = 0",
  "f'(x) ; 0 ; f(x) = 4 ; x = 3",
  "a[n + 1] = a[n] + d ; a[n] = a[1] + (n - 1)*d",
  "sum(x[i], i, 1, n) ; 0 ; x[k] = 0",
];

describe("identities in functions, sums and means", () => {
  it.each(TRUE)("proves %s", async (line) => {
    expect(await verify(line)).toMatchObject({ equal: true, evidence: "proved" });
  });

  it.each(FALSE)("refutes %s", async (line) => {
    expect(await verify(line)).toMatchObject({ equal: false, evidence: "proved" });
  });

  it.each(UNPROVABLE)("leaves open %s", async (line) => {
    expect(await verify(line)).toMatchObject({ status: "declined", equal: null });
  });

  it("keeps a sum of random length inside its mean", async () => {
    const [left, right] = ["E[sum(X_i, i, 1, N)]", "sum(E[X_i], i, 1, N)"];
    const reply = await call("am_verify_equal", { left, right, declare: { N: "random" } });
    expect(reply.equal).not.toBe(true);
  });

  it("keeps what the terms of a sum need, in an equation", async () => {
    const { conditions } = await verify("sum(x_i^2/x_i, i, 1, n) = 0 ; sum(x_i, i, 1, n) = 0");
    expect(conditions).toContainEqual(expect.stringContaining("x[i] != 0"));
  });

  it("takes no instance in which an integral diverges", async () => {
    const line = "integral(f(1/x)/x^2, x, -1, 1) ; -integral(f(x), x, -1, 1)";
    expect((await verify(line)).counterexample).toBeUndefined();
  });

  it("gives the smallest instance", async () => {
    expect((await verify("diff(f(x^2), x) ; f'(x^2)")).counterexample).toEqual({
      at: { "f(x)": "x", x: "1" },
      left: "2",
      right: "1",
    });
  });

  it("states that a free index lies in the range", async () => {
    const { conditions } = await verify("sum(KroneckerDelta(i, j)*x[j], j, 1, n) ; x[i]");
    expect(conditions).toEqual(expect.arrayContaining(["i >= 1", "i <= n"]));
  });

  it("counts an empty range where the assumptions allow one", async () => {
    const reply = await verify("product(0*x[i], i, 1, n) ; 0 ; n >= 0");
    expect(reply).toMatchObject({ equal: false, counterexample: { at: { n: "0" } } });
  });
});
