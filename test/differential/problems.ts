// The kinds of problem: how to draw one, and how to spoil its answer so that the judge must object.
import {
  BRANCHING_FORMS,
  randomExpressions,
  SMOOTH_FORMS,
  TEMPTING_RULES,
  TRUE_RULES,
  toSource,
} from "../support/random-expressions.ts";
import { forms, nudged } from "./draw.ts";

const calls = (names) => names.split(" ").map((name) => `${name}(U)`);

const ARITHMETIC = forms("U + U; U - U; U*U; U*U; U/U; U^2; U^3; U^Q; 2^U");
const ELEMENTARY = calls("sqrt exp ln abs sin cos tan sinh cosh tanh arcsin arccos arctan");
const RARE = calls("cbrt cot sec csc coth sech arcsec arccot arcsinh arccosh arctanh");
const SPECIAL = calls("gamma digamma erf erfc erfi Ei Si Ci Shi Chi li fresnels fresnelc lambertw");
const CONSTANTS = [...ARITHMETIC, ...ELEMENTARY, ...RARE, ...SPECIAL, "zeta(U)", "polylog(N, U)"];
const FUNCTIONS = [...ARITHMETIC, ...ARITHMETIC, ...ELEMENTARY, ...ELEMENTARY, ...RARE, ...SPECIAL];

const UNSIMPLIFIED = forms(`
  P/L + A/L; (x^2 - N^2)/(x + N); 1/(1 + A/L); sqrt(L^2); sqrt(x^N*y^N)/sqrt(x); (x^Q)^A*x^Q
  ln(x^N*y) - N*ln(x); exp(A*ln(L)); sin(N*x)/sin(x); cos(x)^4 - A*sin(x)^4 + cos(2*x)
  (1 - cos(2*x))/sin(N*x); tan(x)^A*cos(x)^N; (exp(2*x) - 1)/(exp(x) + A); abs(L)*abs(L)/L
  gamma(x + N)/gamma(x + A); sqrt(N + N*sqrt(N))/(A + sqrt(N + 1)); (x - N)/(sqrt(x) + A)`);

const SIDES = forms(`
  L; L; P; A; A; Q; L/L; P/L; sqrt(L); sqrt(P); abs(L); abs(P); abs(L) + A*abs(L); L*sqrt(L)
  sqrt(L) + A*sqrt(L); cbrt(L); exp(L); 2^L; ln(L); ln(P); ln(L) + A*ln(L); arctan(L); max(L, L)`);
const EQUATIONS = forms(`
  A*sin(N*x) + A*cos(N*x) ~ A; sin(L) ~ Q; tan(N*x) ~ A; A*sin(x)^2 + A*cos(x) ~ A
  sin(N*x) ~ cos(N*x); tan(x) ~ A*sin(N*x); 4^x + A*2^x ~ A; A*exp(x) + A*exp(-x) ~ A
  x*exp(L) ~ Q; L*ln(L) ~ 0; A*sinh(x) + A*cosh(x) ~ A; arcsin(L) ~ Q; floor(L) ~ L; sin(x) ~ L`);

const INTEGRANDS = forms(`
  P/L; L/P; P/(L*L*L); L/(L*P); 1/(x^N + A); P*exp(L); P*sin(L); exp(L)*cos(L); P*ln(L); ln(P)
  sin(x)^N*cos(x)^A; tan(x)^A; sin(N*x)*cos(L); 1/(A + A*cos(x)); L*sqrt(L); L/sqrt(P); sqrt(P)
  x^Q*ln(x)^N; x*arctan(L); arcsin(L); exp(x)/(A + exp(N*x)); x^N*exp(A*x^2); sin(L)/x; abs(P)
  1/(x*sqrt(L)); x*cbrt(L); sinh(x)^N*cosh(x)^A; x/(x^4 + A)`);
const DECAYING = forms(`
  P*exp(-N*x); x^N*exp(-N*x^2); exp(-N*x)*cos(L); L/(x^2 + N)^N; 1/((x + N)*(x + N)); ln(x)/(x + N)^2
  x^N/(exp(x) + N); x^Q*exp(-x); 1/(sqrt(x)*(x + N))`);

const VANISHING = forms(`
  sin(A*x); tan(A*x) - A*x; 1 - cos(N*x); exp(A*x) - 1; ln(1 + A*x); sqrt(1 + A*x) - 1; x^N; abs(x)
  arctan(A*x); sinh(x) - x; x - sin(x); arcsin(x); N^x - 1; cbrt(1 + A*x) - 1; x*cos(A*x); erf(x)`);
const AT_ZERO = forms(
  "V/V; V/V; V*V/V; A/V - A/V; (1 + V)^(A/V); (V + V)/V; exp(A/V); V*ln(abs(x))",
);
const AT_INFINITY = forms(`
  P/P; L/sqrt(x^2 + L); sqrt(x^2 + L) + A*x; (1 + A/L)^L; (L/L)^2; P*exp(A*x); x*sin(A/L); arctan(L)
  ln(x^2 + N)/L; x*(ln(abs(x + A)) - ln(abs(x))); (2^x + A*3^x)/(3^x + P); (x^2 + N)^(A/x); tanh(L)*L/L`);
const EXPANSIONS = forms(`
  V*V; V/V; exp(V); cos(V)/(A + V); ln(1 + V); (N + V)^Q; L/P; tan(V); 1/V; sqrt(x)*V; gamma(N + V)`);

const TERMS = forms(
  "P; P*L; P*2^k; L*Q^k; (-1)^k*P; 1/((k + N)*(k + N)); k*factorial(k); L*binomial(n, k)",
);
const SERIES = forms(`
  1/((k + N)*(k + N)); L/(k*(k + N)*(k + N)); (-1)^k/(N*k + N); 1/(k^2 + N); A/(N*k - 1/2)^N; L/(k^N + N)
  P/(N + 1)^k; Q^k/(k*13^k); P*A^k/factorial(k); A^k/factorial(2*k + N); (-1)^k/k^N; k^N/binomial(2*k, k)`);

/** A product, so that there is something to find. */
function product(draw, names, count, degree) {
  const factor = () => `${draw.polynomial(names, draw.integer(1, degree))}^${draw.pick([1, 1, 2])}`;
  return draw.list(count, factor).join("*");
}

/** An expression, and what some rules make of it. */
function rewritten(draw, shapes, rules) {
  const { grow, rewrite } = randomExpressions(draw.integer(0, 2 ** 30), shapes);
  const tree = grow(2);
  return [tree, rewrite(tree, rules)].map(toSource);
}

/** Small entries and many zeros make singular matrices and repeated eigenvalues common. */
function matrix(draw, rows, columns = rows) {
  const entries = draw.pick([["0", "0", "1", "A"], ["A"], ["0", "A", "Q"]]);
  return draw.list(rows, () => draw.list(columns, () => draw.fill(entries)));
}

function withVanishing(draw, shapes) {
  return draw.fill(shapes, { V: () => draw.fill(VANISHING) });
}

function statement(draw, relation) {
  const text =
    draw.random() < 0.35 ? draw.fill(EQUATIONS) : `${draw.fill(SIDES)} ~ ${draw.fill(SIDES)} + 0*x`;
  return text.replace("~", relation);
}

const withResult = (change) => (reply) => ({ ...reply, result: change(reply.result) });

/** One solution fewer, or one where there was none. */
const withoutSolution = (invented) => (reply) => ({
  ...reply,
  complete: true,
  solutions: reply.solutions?.length ? reply.solutions.slice(1) : [invented],
});

export const KINDS = {
  evaluate: {
    tool: "am_evaluate",
    draw: (draw) => ({
      expression: draw.nest(CONSTANTS, ["Q", "Q", "N", "pi/A", "Q + Q*i"], 3),
      digits: draw.pick([15, 30, 60, 100]),
    }),
    spoil: (reply) => ({ ...reply, defined: true, approximate: nudged(reply.approximate ?? 1) }),
  },
  differentiate: {
    tool: "am_differentiate",
    draw: (draw) => ({
      expression: draw.nest(FUNCTIONS, ["x", "x", "L", "x/N"], 3),
      variable: "x",
    }),
    spoil: withResult(nudged),
  },
  expand: {
    tool: "am_expand",
    draw: (draw) => ({
      expression: `${product(draw, ["x", "y", "z"], 3, 2)} + ${draw.fill(["Q*P^N"])}`,
    }),
    spoil: withResult((text) => `${text} + x`),
  },
  factor: {
    tool: "am_factor",
    draw(draw) {
      const names = ["x", "y", "z"].slice(0, draw.integer(1, 3));
      const sum = `${draw.polynomial(names, 1)}^${draw.integer(2, 6)} - ${draw.pick([1, -1, 4, -4, 64])}`;
      return { expression: `${product(draw, names, 2, 3)}*(${sum})` };
    },
    spoil: (reply) => ({ ...reply, factors: reply.factors.slice(1) }),
  },
  simplify: {
    tool: "am_simplify",
    draw: (draw) => ({
      expression:
        draw.random() < 0.5
          ? draw.fill(UNSIMPLIFIED)
          : rewritten(draw, BRANCHING_FORMS, TRUE_RULES)[1],
    }),
    spoil: withResult((text) => `${text} + 0*ln(-x^2)`),
  },
  verify_equal: {
    tool: "am_verify_equal",
    draw(draw) {
      const shapes = draw.pick([SMOOTH_FORMS, BRANCHING_FORMS]);
      const [left, right] = rewritten(draw, shapes, draw.pick([TRUE_RULES, TEMPTING_RULES]));
      return { left, right };
    },
    spoil: (reply) => ({
      ...reply,
      equal: !reply.equal,
      counterexample: { at: { x: "17/7", y: "3/11" } },
    }),
  },
  polynomial_roots: {
    tool: "am_solve",
    draw: (draw) => ({
      constraints: [`${product(draw, ["x"], 2, 3)} = ${draw.pick([0, 0, 1])}`],
      variable: "x",
    }),
    spoil: withoutSolution("1/7"),
  },
  equation: {
    tool: "am_solve",
    draw: (draw) => ({ constraints: [statement(draw, "=")], variable: "x", domain: "real" }),
    spoil: withoutSolution("1/7"),
  },
  inequality: {
    tool: "am_solve",
    draw: (draw) => ({
      constraints: [statement(draw, draw.pick(["<", "<=", ">", ">="]))],
      variable: "x",
    }),
    spoil: withResult((text) => `not (${text})`),
  },
  solve_system: {
    tool: "am_solve_system",
    draw: (draw) => ({
      equations: draw.list(2, () => draw.polynomial(["x", "y"], draw.pick([1, 2, 2, 2, 3]))),
      variables: ["x", "y"],
    }),
    spoil: withoutSolution(["1/7", "1/7"]),
  },
  antiderivative: {
    tool: "am_integrate",
    draw: (draw) => ({ expression: draw.fill(INTEGRANDS), variable: "x" }),
    spoil: withResult((text) => `${text} + x/10^6`),
  },
  definite_integral: {
    tool: "am_integrate",
    draw(draw) {
      const from = draw.integer(-2, 3);
      return draw.random() < 0.3
        ? { expression: draw.fill(DECAYING), variable: "x", from: "0", to: "inf" }
        : {
            expression: draw.fill(INTEGRANDS),
            variable: "x",
            from: `${from}`,
            to: draw.fill([`${from} + N/2`]),
          };
    },
    spoil: (reply) => ({ definite_value: nudged(reply.definite_value ?? 1) }),
  },
  limit: {
    tool: "am_limit",
    draw: (draw) =>
      draw.random() < 0.6
        ? {
            expression: withVanishing(draw, AT_ZERO),
            variable: "x",
            to: "0",
            side: draw.pick(["left", "right", "both"]),
          }
        : { expression: draw.fill(AT_INFINITY), variable: "x", to: draw.pick(["inf", "-inf"]) },
    spoil: (reply) => ({ result: /inf/.test(reply.result) ? "1" : nudged(reply.result ?? 1) }),
  },
  series: {
    tool: "am_series",
    draw: (draw) => ({
      expression: withVanishing(draw, EXPANSIONS),
      variable: "x",
      degree: draw.integer(1, 6),
    }),
    spoil: withResult((text) => `${text} + x/100`),
  },
  finite_sum: {
    tool: "am_evaluate",
    draw: (draw) => ({
      expression: `sum(${draw.fill(TERMS, {}, "k")}, k, ${draw.integer(0, 2)}, n)`,
    }),
    spoil: withResult(nudged),
  },
  infinite_sum: {
    tool: "am_evaluate",
    draw: (draw) => ({ expression: `sum(${draw.fill(SERIES, {}, "k")}, k, 1, inf)` }),
    spoil: (reply) => ({ approximate: nudged(reply.approximate ?? 1) }),
  },
  matrix: {
    tool: "am_matrix",
    draw(draw) {
      const operation = draw.pick(["determinant", "inverse", "power", "rank", "rref", "nullspace"]);
      const rows = draw.integer(2, 5);
      const columns = /rank|rref|null/.test(operation) ? draw.integer(2, 5) : rows;
      const power = operation === "power" && { exponent: draw.integer(2, 9) };
      return { operation, matrix: matrix(draw, rows, columns), ...power };
    },
    spoil: ({ result = [] }) => ({
      result: Array.isArray(result) ? [...result, result[0] ?? ["1"]] : nudged(result),
    }),
  },
  eigenvalues: {
    tool: "am_eigenvalues",
    draw: (draw) => ({ matrix: matrix(draw, draw.integer(2, 4)), vectors: true }),
    spoil: (reply) => ({ ...reply, eigenvalue_list: reply.eigenvalue_list.map(nudged) }),
  },
  number_theory: {
    tool: "am_number_theory",
    draw(draw) {
      const number = (most) => draw.digits(draw.integer(1, most));
      const shared = number(6);
      const multiple = () => `${shared}*${number(20)}`;
      return draw.pick([
        () => ({
          operation: draw.pick(["factorize", "totient", "count_divisors"]),
          value: `${number(9)}*${number(9)}`,
        }),
        () => ({ operation: "is_prime", value: `30*${number(24)} + ${draw.pick([1, 7, 11, 29])}` }),
        () => ({ operation: draw.pick(["gcd", "lcm"]), value: multiple(), value_b: multiple() }),
        () => ({
          operation: "mod_pow",
          value: number(30),
          value_b: number(30),
          modulus: number(30),
        }),
        () => ({ operation: "mod_inverse", value: number(30), modulus: `${number(30)} + 1` }),
      ])();
    },
    spoil: ({ result = 0 }) => ({
      result: typeof result === "boolean" ? !result : `${result} + 1`,
    }),
  },
};
