// What `am_matrix` was asked, with each operation's demands on its operands met.
import { InputError, Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE } from "../../expr/tree.ts";
import { readEntry, readMatrix, readSquareMatrix, shapeOf } from "./entries.ts";
import { type Grid, widthOf } from "./grid.ts";

interface Demands {
  readonly square?: true;
  readonly numbers?: true;
  /** Of `matrix_b`, for an operation that takes one. */
  readonly pair?: { readonly need: string; fit(a: Grid<Expr>, b: Grid<Expr>): boolean };
}

const ENTRYWISE: Demands = {
  pair: { need: "equal shapes", fit: (a, b) => shapeOf(a) === shapeOf(b) },
};

const DEMANDS = {
  determinant: { square: true },
  inverse: { square: true },
  transpose: {},
  rank: {},
  rref: {},
  trace: { square: true },
  multiply: {
    pair: {
      need: "as many columns in matrix as rows in matrix_b",
      fit: (a, b) => widthOf(a) === b.length,
    },
  },
  add: ENTRYWISE,
  subtract: ENTRYWISE,
  tensor_product: {
    pair: {
      need: `a result of at most ${LIMITS.matrixOrder} rows and columns`,
      fit: (a, b) => Math.max(a.length * b.length, widthOf(a) * widthOf(b)) <= LIMITS.matrixOrder,
    },
  },
  power: { square: true },
  nullspace: {},
  solve: {
    pair: {
      need: "a row of matrix_b for each row of matrix (one right side is a column: [[3], [5]])",
      fit: (a, b) => a.length === b.length,
    },
  },
  exponential: { square: true },
  lu: {},
  qr: {},
  svd: { numbers: true },
  cholesky: { square: true },
  condition_number: { numbers: true },
} satisfies Record<string, Demands>;

export type Operation = keyof typeof DEMANDS;

/** As parsed. */
export interface Question {
  readonly operation: Operation;
  readonly matrix: Grid<Expr>;
  readonly matrix_b?: Grid<Expr> | undefined;
  readonly exponent?: Expr | undefined;
}

export class Task {
  readonly #question: Question;
  readonly a: Grid<Expr>;
  readonly b: Grid<Expr>;
  readonly exponent: Expr;
  readonly isNumeric: boolean;

  constructor(question: Question) {
    const { operation, matrix, matrix_b, exponent = ONE } = question;
    const { square, numbers, pair }: Demands = DEMANDS[operation];
    const takes = { matrix_b: !!pair, exponent: operation === "power" };
    for (const name of ["matrix_b", "exponent"] as const) {
      if (takes[name] === !!question[name]) continue;
      throw new InputError(`${operation} ${takes[name] ? "needs" : "takes no"} ${name}`);
    }

    this.#question = question;
    this.a = (square ? readSquareMatrix : readMatrix)("matrix", matrix);
    this.b = matrix_b ? readMatrix("matrix_b", matrix_b) : [];
    this.exponent = readEntry("exponent", exponent);
    this.isNumeric = this.a.every((row) => row.every(isConstant));
    if (pair && !pair.fit(this.a, this.b)) {
      throw new InputError(
        `${operation} needs ${pair.need}, but matrix is ${shapeOf(this.a)} and matrix_b is ${shapeOf(this.b)}`,
      );
    }
    if (numbers && !this.isNumeric) {
      throw new Unsupported(
        "singular values need numbers; for symbols, take am_eigenvalues of A^T*A",
      );
    }
  }

  get question(): Question {
    return this.#question;
  }
}
