// Calls of textbook size. Each differs with n, so that no cache on either side can answer.
import {
  median,
  middleOf,
  printComparison,
  printHeading,
  printRow,
  short,
  timedCall,
} from "./measure.mjs";

const WARM_UP = 60;
const ROUNDS = 21;

const sympy = (text) => `sympify(${JSON.stringify(text)})`;

function onExpression(name, tool, textOf, codeOf, more = {}) {
  return {
    name,
    problem: (n) => ({
      tool,
      args: { expression: textOf(n), ...more },
      code: codeOf(sympy(textOf(n))),
    }),
  };
}

function equality(name, sidesOf) {
  return {
    name,
    problem(n) {
      const [left, right] = sidesOf(n);
      return {
        tool: "am_verify_equal",
        args: { left, right },
        code: `${sympy(left)}.equals(${sympy(right)})`,
      };
    },
  };
}

function equation(name, textOf) {
  return {
    name,
    problem: (n) => ({
      tool: "am_solve",
      args: { constraints: [`${textOf(n)} = 0`] },
      code: `solve(${sympy(textOf(n))}, x)`,
    }),
  };
}

const integral = (name, textOf) =>
  onExpression(name, "am_integrate", textOf, (f) => `integrate(${f}, x)`);
const simplification = (name, textOf) =>
  onExpression(name, "am_simplify", textOf, (f) => `simplify(${f})`);

export const EVERYDAY = [
  equality("verify a polynomial identity", (n) => [
    `(x + ${n})^3 - (x - ${n})^3`,
    `${6 * n}*x^2 + ${2 * n ** 3}`,
  ]),
  equality("verify a trigonometric identity", (n) => [
    `${n}*sin(2*x)/(1 + cos(2*x))`,
    `${n}*tan(x)`,
  ]),
  equality("refute a false identity", (n) => [`(x + ${n}*y)^2`, `x^2 + ${n * n}*y^2`]),
  onExpression(
    "evaluate to 30 digits",
    "am_evaluate",
    (n) => `sqrt(${n}) + exp(1/${n})`,
    (f) => `${f}.evalf(30)`,
    { digits: 30 },
  ),
  onExpression(
    "differentiate",
    "am_differentiate",
    (n) => `x^${n}*sin(x)`,
    (f) => `diff(${f}, x)`,
  ),
  onExpression(
    "expand",
    "am_expand",
    (n) => `(x + ${n}*y + 1)^4`,
    (f) => `expand(${f})`,
  ),
  onExpression(
    "factor",
    "am_factor",
    (n) => `x^4 - ${n * n}*y^2`,
    (f) => `factor(${f})`,
  ),
  simplification("simplify a quotient", (n) => `(x^2 - ${n * n})/(x^2 + ${n + 1}*x + ${n})`),
  simplification("simplify a trigonometric sum", (n) => `${n}*cos(x)^4 - ${n}*sin(x)^4`),
  equation("solve a quadratic", (n) => `x^2 - ${n}*x - 1`),
  equation("solve an exponential equation", (n) => `exp(2*x) - ${n + 1}*exp(x) + ${n}`),
  {
    name: "solve a system",
    problem(n) {
      const equations = [`x^2 + y^2 - ${n * n + 1}`, `x + y - ${n + 1}`];
      return {
        tool: "am_solve_system",
        args: { equations },
        code: `solve([${equations.map(sympy)}], [x, y])`,
      };
    },
  },
  integral("integrate by parts", (n) => `x^2*exp(${n}*x)`),
  integral("integrate a rational function", (n) => `(x + 1)/((x^2 + ${n})*(x - 2))`),
  integral("integrate a root", (n) => `x^2/sqrt(${n} - x^2)`),
  integral("integrate powers of sines", (n) => `sin(${n}*x)^3*cos(${n}*x)^2`),
  onExpression(
    "a definite integral",
    "am_integrate",
    (n) => `x*ln(x + ${n})`,
    (f) => `integrate(${f}, (x, 0, 1))`,
    { from: "0", to: "1" },
  ),
  onExpression(
    "a limit",
    "am_limit",
    (n) => `(1 - cos(${n}*x))/x^2`,
    (f) => `limit(${f}, x, 0, "+-")`,
    { to: "0" },
  ),
  onExpression(
    "a series",
    "am_series",
    (n) => `exp(sin(${n}*x))`,
    (f) => `series(${f}, x, 0, 7)`,
    { degree: 6 },
  ),
  {
    name: "eigenvalues of a 3×3 matrix",
    problem(n) {
      const matrix = [
        [n, 1, 0],
        [1, n, 1],
        [0, 1, n],
      ];
      return {
        tool: "am_eigenvalues",
        args: { matrix },
        code: `Matrix(${JSON.stringify(matrix)}).eigenvals()`,
      };
    },
  },
];

export async function everyday(assay, reference) {
  for (let n = 2; n < 2 + WARM_UP; n++) {
    for (const { problem } of EVERYDAY) await timedCall(assay, problem(n));
  }

  printHeading("Everyday call");
  const ratios = [];
  for (const { name, problem } of EVERYDAY) {
    const inRound = (round) => problem(2 + WARM_UP + round);
    await reference.run(problem(2));
    const ours = await middleOf(ROUNDS, (round) => timedCall(assay, inRound(round)));
    const theirs = await middleOf(ROUNDS, (round) => reference.run(inRound(round)));
    ratios.push(printComparison(name, ours.milliseconds, theirs.milliseconds));
  }
  printRow("**median**", "", "", `**${short(median(ratios))}**`);
}
