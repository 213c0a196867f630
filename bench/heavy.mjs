// Large symbolic problems, beside SymPy and beside FLINT, which is C and as fast as anything gets.
// All three go from the problem's text to the answer's. Assay's time is a whole call through the guard.
// Each round differs in its letters or its numbers, so that no cache can answer.
import { median, printHeading, printRow, short, timedCall } from "./measure.mjs";
import { listOf, randomBelow, square } from "./random.mjs";

const WARM_UPS = 60;
const ROUNDS = 9;

const LETTERS = [..."abcfghjkmnpqrstuvwxyz"];

const ringOf = (names) => `ring = flint.fmpz_mpoly_ctx.get(${JSON.stringify(names)}, "lex")`;

/** Every monomial up to a total degree, with random coefficients. */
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

function rewriting(operation, expression, names) {
  return {
    tool: `am_${operation}`,
    args: { expression },
    data: expression,
    setup: ringOf(names),
    sympy: `${operation}(sympify(data))`,
    flint: `flint.fmpz_mpoly(data, ring)${operation === "factor" ? ".factor()" : ""}`,
  };
}

function katsura(n, round) {
  const names = listOf(n + 1, (k) => `u_${round}${k}`);
  const u = (k) => names[Math.abs(k)] ?? "0";
  const overAll = (term) => listOf(2 * n + 1, (k) => term(k - n)).join(" + ");
  const equations = [
    `${overAll(u)} - 1`,
    ...listOf(n, (m) => `${overAll((k) => `${u(k)}*${u(m - k)}`)} - ${u(m)}`),
  ];
  return {
    tool: "am_solve_system",
    args: { equations },
    data: equations,
    setup: ringOf(names).replace("lex", "degrevlex"),
    sympy: `groebner(sympify(data), *symbols("${names}"), order="grevlex").fglm("lex")`,
    flint: "solutions(data, ring)",
  };
}

function determinant(matrix, python) {
  return { tool: "am_matrix", args: { operation: "determinant", matrix }, data: matrix, ...python };
}

export const HEAVY = [
  {
    name: "expand (1 + x + y + z)^20",
    problem(round) {
      const stride = 1 + Math.floor(round / LETTERS.length);
      const names = listOf(3, (k) => LETTERS[(round + k * stride) % LETTERS.length]);
      return rewriting("expand", `(1 + ${names.join(" + ")})^20`, names);
    },
  },
  {
    name: "factor x^n − 1, for n from 105 to 113",
    problem: (round) => rewriting("factor", `x^${173 - round} - 1`, ["x"]),
  },
  {
    name: "factor a product of three dense trivariate cubics",
    async problem(_, assay) {
      const expression = listOf(3, () => dense(3)).join("*");
      const { result } = await assay.call("am_expand", { expression });
      return rewriting("factor", result, [..."xyz"]);
    },
  },
  { name: "solve Katsura-4", problem: (round) => katsura(4, round) },
  {
    name: "a 50×50 integer determinant",
    problem: () =>
      determinant(
        square(50, () => String(randomBelow(199) - 99)),
        {
          sympy: "Matrix([[int(entry) for entry in row] for row in data]).det()",
          flint: "flint.fmpz_mat([[int(entry) for entry in row] for row in data]).det()",
        },
      ),
  },
  {
    name: "a 6×6 symbolic determinant, expanded",
    problem(round) {
      const matrix = square(6, (i, j) => `a_${round + 1}${i}${j}`);
      return determinant(matrix, {
        setup: ringOf(matrix.flat()),
        sympy: 'expand(Matrix(sympify(data)).det(method="laplace"))',
        flint: "by_minors([[flint.fmpz_mpoly(entry, ring) for entry in row] for row in data])",
      });
    },
  },
];

export async function heavy(assay, reference) {
  const columns = ["Assay, ms", "SymPy, ms", "FLINT, ms", "Times FLINT's"];
  printHeading("Heavy problem", columns);
  for (const { name, problem } of HEAVY) {
    const runs = [];
    for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
      const { tool, args, sympy, flint, ...given } = await problem(round, assay);
      const inPython = (code) => reference.run({ ...given, code: `str(${code})` });
      // SymPy takes up to seconds, and has nothing to warm but its first call.
      const isLast = round >= WARM_UPS + ROUNDS - 2;
      runs.push({
        ours: await timedCall(assay, { tool, args }),
        limit: await inPython(flint),
        usual: isLast && (await inPython(sympy)),
      });
    }
    const [ours, limit] = ["ours", "limit"].map((side) =>
      median(runs.slice(WARM_UPS).map((run) => run[side].milliseconds)),
    );
    const usual = runs.at(-1).usual.milliseconds;
    printRow(name, ...[ours, usual, limit, ours / limit].map(short));
  }
}
