// Large problems, each run once after a warm-up on an everyday one.

let state = 1;
const randomBelow = (bound) => {
  state = (state * 48271) % 2147483647;
  return state % bound;
};
const square = (order, entry) =>
  Array.from({ length: order }, (_, i) => Array.from({ length: order }, (_, j) => entry(i, j)));

/** Every monomial in x, y and z up to a total degree, with random coefficients. */
function dense(degree) {
  const terms = [];
  for (let a = 0; a <= degree; a++) {
    for (let b = 0; a + b <= degree; b++) {
      for (let c = 0; a + b + c <= degree; c++)
        terms.push(`${1 + randomBelow(20)}*x^${a}*y^${b}*z^${c}`);
    }
  }
  return `(${terms.join(" + ")})`;
}

const KATSURA_4 = [
  "a + 2*b + 2*c + 2*d + 2*f - 1",
  "a^2 + 2*b^2 + 2*c^2 + 2*d^2 + 2*f^2 - a",
  "2*a*b + 2*b*c + 2*c*d + 2*d*f - b",
  "b^2 + 2*a*c + 2*b*d + 2*c*f - c",
  "2*b*c + 2*a*d + 2*b*f - d",
];

function determinant(name, matrix, method) {
  const setup = "m = Matrix([[sympify(entry) for entry in row] for row in data])";
  return {
    name,
    tool: "am_matrix",
    args: { operation: "determinant", matrix },
    data: matrix,
    setup,
    code: method,
  };
}

export async function heavyProblems(assay) {
  const { result: product } = await assay.call("am_expand", {
    expression: [3, 3, 3].map(dense).join("*"),
  });
  const parsed = "f = sympify(data)";
  const costs = square(1000, () => randomBelow(1_000_000));
  return [
    {
      name: "expand (1 + x + y + z)^20",
      tool: "am_expand",
      args: { expression: "(1 + x + y + z)^20" },
      code: "expand((1 + x + y + z)**20)",
    },
    {
      name: "factor x^105 − 1",
      tool: "am_factor",
      args: { expression: "x^105 - 1" },
      code: "factor(x**105 - 1)",
    },
    {
      name: "factor three dense trivariate cubics",
      tool: "am_factor",
      args: { expression: product },
      data: product,
      setup: parsed,
      code: "factor(f)",
    },
    {
      name: "Katsura-4 (SymPy: only the lex basis)",
      tool: "am_solve_system",
      args: { equations: KATSURA_4 },
      data: KATSURA_4,
      setup: parsed,
      code: 'groebner(f, *symbols("a b c d f"), order="grevlex").fglm("lex")',
    },
    determinant(
      "50×50 integer determinant",
      square(50, () => String(randomBelow(199) - 99)),
      "m.det()",
    ),
    determinant(
      "6×6 symbolic determinant",
      square(6, (i, j) => `a${i}${j}`),
      'm.det(method="laplace")',
    ),
    {
      name: "1000×1000 assignment",
      tool: "am_assign",
      args: { costs },
      data: costs,
      setup: "m = numpy.array(data)",
      code: "linear_sum_assignment(m)",
    },
  ];
}
