// Matrices, written as rows in brackets, in MATLAB's way or in LaTeX.
import type { Situation } from "../../proposal.ts";
import { goal, lacking, plan } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import { listIn } from "./enquiries.ts";
import { listOf, type Said } from "./frames.ts";
import { EXTREME, type Intent, picking } from "./intent.ts";

export function rowsIn(formula: string): string[][] | undefined {
  const written = formula.replace(/^[A-Z] ?= ?/, "");
  const [, latex] = /^\\begin\{[pb]?matrix\}(.*)\\end\{[pb]?matrix\}$/.exec(written) ?? [];
  if (latex) return latex.split("\\\\").map((row) => row.split("&").map((entry) => entry.trim()));

  if (/^\[[^[\]]*;[^[\]]*\]$/.test(written)) {
    const rows = written.slice(1, -1).split(";");
    return rows.map((row) => row.trim().split(row.includes(",") ? / ?, ?/ : " "));
  }
  const rows = itemsOf(written).map(itemsOf);
  return rows.length > 0 && rows.every((row) => row.length > 0) ? rows : undefined;
}

const SORT = "following? {size:SIZE}? square|symmetric|triangular?";
const MATRIX = `(${SORT} matrix|matrices? COLON|COMMA? {named+}, it,
  ${SORT} matrix (with|whose rows are? {rows+} (COMMA? and? {rows+})*)?)`;
const GIVEN = `let|consider|given|for|(i have)? ${SORT} matrix|matrices? COLON|COMMA? {defined+} (and {defined+})?,
  matrix {label:NAME} is {defined+:TERM}`;

/** Those that are spoken of, in the order in which they are named. None, if one goes unused. */
function matricesIn({ named, defined, label, rows, size }: Said, { memory }: Situation) {
  // After an inverse, "it" may be either matrix.
  const last = memory.turns.at(-1)?.goals.at(-1)?.reply?.result;
  if (!named && !rows && /^\[/.test(typeof last === "string" ? last : (JSON.stringify(last) ?? "")))
    return [];
  const given = listOf(defined).map((one) => (label ? `${label} = ${one}` : one));
  const written = listOf(named).map(
    (one) => given.find((other) => other.startsWith(`${one} =`)) ?? one,
  );
  const all = [
    ...(written.length > 0 ? written : given),
    ...(rows ? [`[${listOf(rows).join(", ")}]`] : []),
  ];
  const matrices = all.flatMap((one) => (rowsIn(one) ? [rowsIn(one) ?? []] : []));
  const isOfSize = (matrix: string[][]) =>
    !size || size.replace("×", "x") === `${matrix.length}x${matrix[0]?.length}`;
  const isWhole = matrices.length === all.length && given.every((one) => all.includes(one));
  return isWhole && matrices.every(isOfSize) ? matrices : [];
}

/** Each with the names of its result, and the verb that asks for it. */
const OPERATIONS = [
  ["determinant", "determinant, det, product of eigenvalues"],
  ["inverse", "inverse", "invert"],
  ["transpose", "transpose", "transpose"],
  ["rank", "rank"],
  ["trace", "trace, sum of eigenvalues"],
  ["rref", "rref, reduced row echelon form", "row reduce"],
  ["nullspace", "(basis of|for)? (null space, nullspace, kernel)"],
  ["exponential", "matrix? exponential"],
  ["condition_number", "condition number"],
  ["lu", "lu decomposition|factorisation"],
  ["qr", "qr decomposition|factorisation"],
  ["svd", "svd, singular value decomposition?"],
  ["cholesky", "cholesky decomposition|factorisation"],
  ["multiply", "product", "multiply"],
  ["add", "sum", "add"],
] as const;

const operations = OPERATIONS.map(
  ([operation, names, verb = ""]): Intent => ({
    asks: `ASK? (${names}) (of|for ${MATRIX} (and ${MATRIX})?)?, (${verb}) ${MATRIX} (and|by|with|to ${MATRIX})?`,
    says: GIVEN,
    read(said, situation) {
      const [matrix, second, third] = matricesIn(said, situation);
      if (!matrix || third || /multiply|add/.test(operation) !== Boolean(second)) return undefined;
      const applied = goal("matrix", "am_matrix", { operation, matrix, matrix_b: second });
      return plan(`Apply ${operation} to the matrix`, [applied], "result");
    },
  }),
);

const eigenvalues: Intent = {
  mayRepeat: true,
  asks: `ASK? (${EXTREME} eigenvalue, all|both|two|three? (eigenvalue (and corresponding? {vectors:eigenvector})?,
    {vectors:eigenvector}, spectrum, characteristic polynomial|value|root)) (of|for ${MATRIX})?, diagonalise ${MATRIX}`,
  says: GIVEN,
  async read(said, situation) {
    const { call } = situation;
    const [matrix, other] = matricesIn(said, situation);
    if (!matrix || other) return lacking("one matrix");
    const spectrum = goal("spectrum", "am_eigenvalues", { matrix, vectors: said.vectors && true });
    if (!said.extreme) return plan("Find the eigenvalues of the matrix", [spectrum]);

    const { eigenvalue_list: list, approximate } = await call(spectrum.tool, spectrum.arguments);
    const count = listIn(list).length;
    if (count === 0 || listIn(approximate).some((value) => Number.isNaN(Number(value))))
      return lacking("a matrix whose eigenvalues are real numbers");
    return plan(
      `Find the ${said.extreme === "min" ? "least" : "greatest"} eigenvalue of the matrix`,
      [spectrum, picking(said.extreme, "spectrum.eigenvalue_list", count)],
    );
  },
};

export const MATRICES = [eigenvalues, ...operations];
