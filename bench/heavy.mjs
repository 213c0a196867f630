// Large symbolic problems. Each is timed once, so that no cache can answer, after both sides have
// warmed up on smaller ones of its kind.
import { printComparison, printHeading, timedCall } from "./measure.mjs";
import { listOf, randomBelow, square } from "./random.mjs";

const PARSE = "f = sympify(data)";

/** Every monomial in x, y and z up to a total degree, with random coefficients. */
function dense(degree) {
  const terms = [];
  for (let a = 0; a <= degree; a++) {
    for (let b = 0; a + b <= degree; b++) {
      for (let c = 0; a + b + c <= degree; c++) {
        terms.push(`${1 + randomBelow(20)}*x^${a}*y^${b}*z^${c}`);
      }
    }
  }
  return `(${terms.join(" + ")})`;
}

function rewriting(operation, expression) {
  return {
    tool: `am_${operation}`,
    args: { expression },
    data: expression,
    setup: PARSE,
    code: `${operation}(f)`,
  };
}

function katsura(n) {
  const u = (k) => (Math.abs(k) <= n ? `u_${Math.abs(k)}` : "0");
  const overAll = (term) => listOf(2 * n + 1, (k) => term(k - n)).join(" + ");
  const equations = [
    `${overAll(u)} - 1`,
    ...listOf(n, (m) => `${overAll((k) => `${u(k)}*${u(m - k)}`)} - ${u(m)}`),
  ];
  return {
    tool: "am_solve_system",
    args: { equations },
    data: equations,
    setup: PARSE,
    code: `groebner(f, *symbols("u_0:${n + 1}"), order="grevlex").fglm("lex")`,
  };
}

function determinant(matrix, code) {
  return {
    tool: "am_matrix",
    args: { operation: "determinant", matrix },
    data: matrix,
    setup: "m = Matrix(sympify(data))",
    code,
  };
}

export const HEAVY = [
  {
    name: "expand (1 + x + y + z)^20",
    sizes: [6, 9, 12, 20],
    problem: (power) => rewriting("expand", `(1 + x + y + z)^${power}`),
  },
  {
    name: "factor x^105 − 1",
    sizes: [12, 44, 52, 105],
    problem: (power) => rewriting("factor", `x^${power} - 1`),
  },
  {
    name: "factor a product of three dense trivariate cubics",
    sizes: [1, 2, 2, 3],
    async problem(degree, assay) {
      const expression = listOf(3, () => dense(degree)).join("*");
      return rewriting("factor", (await assay.call("am_expand", { expression })).result);
    },
  },
  { name: "solve Katsura-4 (SymPy: the lex basis only)", sizes: [1, 2, 3, 4], problem: katsura },
  {
    name: "a 50×50 integer determinant",
    sizes: [10, 20, 30, 50],
    problem: (order) =>
      determinant(
        square(order, () => String(randomBelow(199) - 99)),
        "m.det()",
      ),
  },
  {
    name: "a 6×6 symbolic determinant, expanded",
    sizes: [3, 4, 5, 6],
    problem: (order) =>
      determinant(
        square(order, (i, j) => `a_${order}${i}${j}`),
        'expand(m.det(method="laplace"))',
      ),
  },
];

export async function heavy(assay, reference) {
  printHeading("Heavy problem");
  for (const { name, sizes, problem } of HEAVY) {
    let times = [];
    for (const size of sizes) {
      const { tool, args, ...python } = await problem(size, assay);
      times = [await timedCall(assay, { tool, args }), await reference.run(python)];
    }
    printComparison(name, ...times.map(({ milliseconds }) => milliseconds));
  }
}
