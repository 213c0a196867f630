// Matrices, written as rows in brackets, in MATLAB's way or in LaTeX.
import { goal, lacking, plan } from "../outcome.ts";
import { itemsOf } from "../reading/formulas.ts";
import type { Sheet } from "../reading/sheet.ts";
import { type Intent, listIn, picking, takeExtreme } from "./intent.ts";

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

/** "With rows (1, 2) and (3, 4)". */
function takeRows(sheet: Sheet): string[][] | undefined {
  const listed = sheet.take(/rows(?: are| :)? #(?: , #)?(?: , #)? (?:, and|and|,) #/, (pieces) =>
    pieces.every((piece) => itemsOf(piece).length > 1),
  );
  return listed?.map(itemsOf);
}

export function takeMatrix(sheet: Sheet, name = ""): string[][] | undefined {
  const isMeant = ([piece = ""]: string[]) => piece.startsWith(name) && rowsIn(piece) !== undefined;
  const [formula] = sheet.take("#", isMeant) ?? [];
  const rows = formula ? rowsIn(formula) : takeRows(sheet);
  if (!rows) return undefined;
  sheet.take(/square(?= matri)/);

  sheet.take(`${rows.length}(?:x|×)${rows[0]?.length}`);
  sheet.pieces(new RegExp(`^${/^[A-Z]/.exec(formula ?? "")?.[0] ?? "A"}$`));
  return rows;
}

const OPERATIONS = new Map([
  ["determinant", "determinant|det|product of (?:the |its )?eigenvalues"],
  ["inverse", "inverse|invert"],
  ["transpose", "transpose"],
  ["rank", "rank"],
  ["trace", "trace|sum of (?:the |its )?eigenvalues"],
  ["rref", "rref|reduced row[- ]echelon form|row[- ]reduce"],
  ["nullspace", "null ?space|kernel"],
  ["exponential", "exponential"],
  ["condition_number", "condition number"],
  ["lu", "LU"],
  ["qr", "QR"],
  ["svd", "SVD|singular values?"],
  ["cholesky", "cholesky"],
  ["multiply", "multiply|product"],
  ["add", "add|sum"],
]);

const operations = [...OPERATIONS].map(
  ([operation, cue]): Intent => ({
    cue: new RegExp(cue),
    gives: "basis decomposition factorisation matrix",
    given: "matrix matrices rows",
    words: "matrix matrices decomposition factorisation basis",
    read(sheet) {
      sheet.take(cue);
      const isBinary = /multiply|add/.test(operation);
      // Factors are taken in the order in which they are named.
      const [first, next] = (isBinary && sheet.take(/@ (?:and|by|with|to) @/)) || [];
      const matrix = takeMatrix(sheet, first);
      if (!matrix) return undefined;

      const second = isBinary ? takeMatrix(sheet, next) : undefined;
      return plan(
        `Apply ${operation} to the matrix`,
        [goal("matrix", "am_matrix", { operation, matrix, matrix_b: second })],
        "result",
      );
    },
  }),
);

const eigenvalues: Intent = {
  cue: /eigen\w+|characteristic (?:polynomial|values|roots)|spectrum/,
  gives: "characteristic",
  given: "matrix rows symmetric triangular",
  words:
    "eigenvalue eigenvector characteristic polynomial spectrum matrix all corresponding multiplicity root both two three symmetric triangular diagonalise",
  async read(sheet, { call }) {
    const matrix = takeMatrix(sheet);
    if (!matrix) return lacking("the matrix");

    const vectors = sheet.has(/eigenvectors?/) || undefined;
    const spectrum = goal("spectrum", "am_eigenvalues", { matrix, vectors });
    const extreme = vectors ? undefined : takeExtreme(sheet);
    if (!extreme) return plan("Find the eigenvalues of the matrix", [spectrum]);

    const { eigenvalue_list: list, approximate } = await call(spectrum.tool, spectrum.arguments);
    const count = listIn(list).length;
    if (count === 0 || listIn(approximate).some((value) => Number.isNaN(Number(value))))
      return lacking("a matrix whose eigenvalues are real numbers");
    return plan(`Find the ${extreme === "min" ? "least" : "greatest"} eigenvalue of the matrix`, [
      spectrum,
      picking(extreme, "spectrum.eigenvalue_list", count),
    ]);
  },
};

export const MATRICES = [eigenvalues, ...operations];
