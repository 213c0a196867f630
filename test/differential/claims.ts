// Claims to prove or refute, transforms and special functions.
import { forms, nudged } from "./draw.ts";

const INEQUALITIES = forms(`
  x^2 + N*y^2 >= A*x*y; x^4 + N >= A*x; N*x + N/x >= N; (x + y)*(1/x + N/y) >= N + N; P^2 + L > 0
  x^3 + y^3 >= Q*x*y*(x + y); sqrt(N*x*y) <= x + y; exp(N*x) >= N + A*x; ln(N + x^2) <= N*abs(x)
  abs(L) + abs(L) >= N; x/(x^2 + N) < Q; sin(N*x) <= N*abs(x); x/(N*y + x) + y/(N*x + y) <= N/2
  x > N implies P > 0; max(x, y)^2 >= Q*x*y; cos(x) >= 1 - x^2/N; arctan(x)^2 <= N*x^2/2`);
const RANGES = [
  [],
  ["x > 0", "y > 0"],
  ["x > 0", "y > 0"],
  ["x >= 1", "y >= 1"],
  ["x > 0", "x < 1"],
];
const MULTIPLES = forms(`
  n^(N + 1) - n; n*(n + N)*(n + N); (N + 3)^n - N^n; (N + 1)^(2*n) + A; n^3 + A*n; N*4^n + A*n + A`);

/**
 * Laws, true and tempting, in which `U`, `V` and `W` stand for any three `terms`. One instance with
 * nothing special about it tells the true from the false.
 */
const THEORIES = {
  functions: {
    terms: forms("f(x); g(x); f(x^2); f(g(x)); x*g(2*x); f'(x); exp(f(x)); f(x) + g(x); x^2"),
    laws: forms(`
      derivative(U*V, x) ~ derivative(U, x)*V + U*derivative(V, x)
      derivative(U*V, x) ~ derivative(U, x)*derivative(V, x)
      derivative(U/V, x) ~ (derivative(U, x)*V - U*derivative(W, x))/V^2
      derivative(f(U), x) ~ f'(U)*derivative(U, x); derivative(g(U), x) ~ g'(U)*derivative(V, x)
      derivative(U*V, x, 2) ~ derivative(U, x, 2)*V + N*derivative(U, x)*derivative(V, x) + U*derivative(V, x, 2)
      f(U + V) ~ f(U) + f(V); f(U + V) ~ f(V + U)`),
  },
  sums: {
    terms: forms("a[k]; b[k]; k*a[k]; a[k]^2; a[k + 1]; a[k]*b[k]; x*b[k]; k; a[k] - x"),
    laws: forms(`
      sum(U + N*V, k, 1, n) ~ sum(U, k, 1, n) + N*sum(V, k, 1, n)
      sum(U*V, k, 1, n) ~ sum(U, k, 1, n)*sum(V, k, 1, n)
      sum(U + N, k, 0, n) ~ sum(U, k, 0, n) + N*n; sum(U + N, k, 1, n) ~ sum(U, k, 1, n) + N*n
      sum(U, k, 1, 2*n) ~ sum(U, k, 1, n) + sum(U, k, n + N - 1, 2*n)
      sum(a[k + N] - a[k], k, 1, n) ~ a[n + N] - a[1]; sum(a[n - k + N], k, 1, n) ~ sum(a[k], k, 1, n)
      sum(U*b[j], k, 1, n) ~ b[j]*sum(U, k, 1, n)
      sum(sum(U*b[j], k, 1, n), j, 1, n) ~ sum(U, k, 1, n)*sum(b[k], k, 1, n)
      product(N*U, k, 1, n) ~ N^n*product(U, k, 1, n); product(N*U, k, 1, n) ~ N*product(U, k, 1, n)`),
  },
  matrices: {
    declare: { A: "matrix", B: "matrix", S: "symmetric matrix" },
    terms: forms("A; B; S; A; B; A^T; A*B; A + S; A*A^T; S^2; 2*B"),
    laws: forms(`
      (U*V)^T ~ V^T*U^T; (U*V)^T ~ U^T*V^T; (U*V)^-1 ~ V^-1*U^-1; (U + V)^-1 ~ U^-1 + V^-1
      (U + V)^2 ~ U^2 + 2*U*V + V^2; (U + V)*(U - V) ~ U^2 - U*V + V*U - V^2; U^T*V*U ~ (U^T*V*U)^T
      tr(U*V*W) ~ tr(W*U*V); tr(U*V*W) ~ tr(V*U*W); tr(U*V) ~ tr(U^T*V); det(U + V) ~ det(U) + det(V)
      det(U*V^T)*tr(U)*tr(V) ~ det(U)*det(V)*tr(U)*tr(V); U^-1 - V^-1 ~ U^-1*(V - U)*V^-1`),
  },
  means: {
    terms: forms("X; Y; X; Y; X^2; X*Y; X + Y; 2*X + 1; x*Y; X - E[X]"),
    laws: forms(`
      E[U + N*V] ~ E[U] + N*E[V]; E[U*V] ~ E[U]*E[V]; E[U*V] ~ E[U]*E[V] + Cov(U, V)
      Var(U + V) ~ Var(U) + Var(V); Var(U - V) ~ Var(U) + Var(V) - N*Cov(U, V); Var(N*U + 3) ~ N^2*Var(U)
      Var(N*U) ~ N*Var(U); Cov(U + V, W) ~ Cov(U, W) + Cov(W, V); Var(U) ~ E[U^2] - E[V]^2
      E[U*E[V]] ~ E[U]*E[V]`),
  },
};

function identityIn({ terms, laws, declare = {} }) {
  return {
    tool: "am_verify_equal",
    draw(draw) {
      const [U, V, W] = draw.list(3, () => `(${draw.pick(terms)})`);
      const parts = { U, V, W, N: draw.integer(1, 3) };
      const law = draw.pick(laws).replace(/\b[UVWN]\b/g, (letter) => parts[letter]);
      const [left, right] = law.split(" ~ ");
      const declared = Object.entries(declare).filter(([name]) => law.includes(name));
      return { left, right, declare: Object.fromEntries(declared) };
    },
    spoil: ({ equal }) => ({ equal: !equal }),
  };
}

const SIGNALS = forms(`
  P; L*exp(A*x); x^N*exp(-N*x); sin(N*x)*exp(A*x); x*cos(N*x); sinh(N*x); sqrt(x); cos(L); sin(x)^N`);
const TRANSFORMS = forms(`
  laplace(F, x, y); laplace(F + F, x, y); ztransform(P*(Q/5)^x, x, y); ztransform(cos(N*x), x, y)
  fourier(L*exp(-N*x^2), x, y); fourier(exp(-N*abs(x)), x, y); apart(P/(L*L*P), x)
  inverse_laplace(L/P, x, y); inverse_laplace(P/(L^2*P), x, y); inverse_laplace(A/L^N, x, y)`);

const SPECIAL = forms(`
  besselj(A, Q); besselj(N/3, R); bessely(N, R); besseli(Q, R); besselk(Q, R); airyai(Q); airybi(Q)
  hyp1f1(Q, R, Q); hyp2f1(Q, Q, R, Q/13); elliptic_k(Q/13); elliptic_e(Q/13); erfinv(Q/13); beta(R, R)
  gammainc(R, R); betainc(R, R, R/13); legendre(N*N, Q); chebyshevt(N*N, Q); hermite(N*N, Q)
  harmonic(R); bernoulli(2*N*N); fibonacci(N*N*N)`);

const withCounterexample = (at) => (reply) => ({ holds: !reply.holds, counterexample: { at } });

export const CLAIM_KINDS = {
  prove: {
    tool: "am_prove",
    draw: (draw) => ({ claim: draw.fill(INEQUALITIES), assume: draw.pick(RANGES) }),
    spoil: withCounterexample({ x: "1", y: "1" }),
  },
  divisibility: {
    tool: "am_prove",
    draw: (draw) => ({
      claim: `(${draw.fill(MULTIPLES)}) mod ${draw.pick([2, 2, 3, 3, 4, 5, 6, 9])} = 0`,
      assume: ["n in ZZ", "n >= 1"],
    }),
    spoil: withCounterexample({ n: "1" }),
  },
  ...Object.fromEntries(Object.entries(THEORIES).map(([name, one]) => [name, identityIn(one)])),
  transform: {
    tool: "am_evaluate",
    draw: (draw) => ({ expression: draw.fill(TRANSFORMS, { F: () => draw.fill(SIGNALS) }) }),
    spoil: ({ result }) => ({ result: nudged(result) }),
  },
  special: {
    tool: "am_evaluate",
    draw: (draw) => ({
      expression: draw.fill(SPECIAL, { R: () => `${draw.integer(1, 12)}/${draw.integer(1, 5)}` }),
      digits: draw.pick([15, 40]),
    }),
    spoil: ({ approximate = 1 }) => ({ approximate: nudged(approximate) }),
  },
};
