// Each operation of am_matrix: the shapes that it takes, and its answer.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { type Expr, ONE } from "../../expr/tree.ts";
import { entryOf, type Grid, widthOf } from "../../procedures/matrices/grid.ts";
import * as exact from "../../procedures/matrices/operations.ts";
import { choleskyOf, conditionNumberOf, luOf, qrOf, svdOf } from "./decompositions.ts";
import { exactOrFloating, toDoubles } from "./doubles.ts";
import { readEntry, readMatrix, readSquareMatrix, shapeOf } from "./input.ts";
import { answerOf, matrixOutcome, noSuchThing, type Outcome } from "./outcome.ts";
import { exponentialOf, inverseOf, powerOf } from "./powers.ts";
import { readable, readableRows, shown } from "./readable.ts";

interface Question<Name = string> {
  readonly operation: Name;
  readonly matrix: Grid<Expr>;
  readonly matrix_b?: Grid<Expr> | undefined;
  readonly exponent?: Expr | undefined;
}

interface Operation {
  /** The argument that it needs beside `matrix`. */
  readonly takes?: "matrix_b" | "exponent";
  run(question: Question): Outcome | Promise<Outcome>;
}

const LARGEST_EXACT = { determinant: 250, solve: 60 };

const ofAny = (work: (a: Grid<Expr>) => ReturnType<Operation["run"]>): Operation => ({
  run: ({ matrix }) => work(readMatrix("matrix", matrix)),
});

const ofSquare = (work: (a: Grid<Expr>) => ReturnType<Operation["run"]>): Operation => ({
  run: ({ matrix }) => work(readSquareMatrix("matrix", matrix)),
});

function ofPair(
  need: string,
  fit: (a: Grid<Expr>, b: Grid<Expr>) => boolean,
  work: (a: Grid<Expr>, b: Grid<Expr>) => ReturnType<Operation["run"]>,
): Operation {
  return {
    takes: "matrix_b",
    run({ operation, matrix, matrix_b = [] }) {
      const [a, b] = [readMatrix("matrix", matrix), readMatrix("matrix_b", matrix_b)];
      if (fit(a, b)) return work(a, b);
      throw new InputError(
        `${operation} needs ${need}, but matrix is ${shapeOf(a)} and matrix_b is ${shapeOf(b)}`,
      );
    },
  };
}

const entrywise = (combine: typeof exact.sum): Operation =>
  ofPair(
    "equal shapes",
    (a, b) => shapeOf(a) === shapeOf(b),
    (a, b) => matrixOutcome(combine(a, b)),
  );

function scalarOutcome({ value, evidence }: exact.Exact<Expr>): Outcome {
  const { result, approximate, ...rest } = shown([[readable(value)]], evidence);
  return {
    result: entryOf(result, 0, 0),
    approximate: approximate && entryOf(approximate, 0, 0),
    ...rest,
  };
}

function solveExactly(a: Grid<Expr>, b: Grid<Expr>): Outcome {
  const found = exact.solutions(a, b);
  if (!found.value)
    return noSuchThing(
      found,
      "the equations contradict one another: a column of matrix_b is not in the range of matrix",
    );

  const { particular, nullspace } = found.value;
  const outcome = matrixOutcome({ ...found, value: particular });
  if (nullspace.length === 0) return outcome;
  const note =
    "one of infinitely many solutions: add to each column any combination of the rows of nullspace";
  return { ...outcome, unique: false, nullspace: readableRows(nullspace), note };
}

const power: Operation = {
  takes: "exponent",
  run: ({ matrix, exponent = ONE }) =>
    powerOf(readSquareMatrix("matrix", matrix), readEntry("exponent", exponent)),
};

const OPERATIONS = {
  determinant: ofSquare((a) =>
    exactOrFloating<Outcome>(
      a,
      LARGEST_EXACT.determinant,
      () => scalarOutcome(exact.determinant(a)),
      (methods, rows) => methods.determinant(rows),
    ),
  ),
  inverse: ofSquare(inverseOf),
  transpose: ofAny((a) => {
    const { value, evidence } = exact.transposed(a);
    return { result: value, evidence };
  }),
  rank: ofAny((a) => {
    const { value, ...rest } = exact.rank(a);
    return { result: value, ...rest };
  }),
  rref: ofAny((a) => {
    const found = exact.echelonForm(a);
    const { rows, pivots } = found.value;
    return {
      ...matrixOutcome({ ...found, value: rows }),
      pivot_columns: pivots.map((column) => column + 1),
    };
  }),
  trace: ofSquare((a) => scalarOutcome(exact.trace(a))),
  multiply: ofPair(
    "as many columns in matrix as rows in matrix_b",
    (a, b) => widthOf(a) === b.length,
    (a, b) => matrixOutcome(exact.product(a, b)),
  ),
  add: entrywise(exact.sum),
  subtract: entrywise(exact.difference),
  tensor_product: ofPair(
    `a result of at most ${LIMITS.matrixOrder} rows and columns`,
    (a, b) => Math.max(a.length * b.length, widthOf(a) * widthOf(b)) <= LIMITS.matrixOrder,
    (a, b) => matrixOutcome(exact.tensorProduct(a, b)),
  ),
  power,
  nullspace: ofAny((a) => matrixOutcome(exact.nullspace(a))),
  solve: ofPair(
    "a row of matrix_b for each row of matrix (one right side is a column: [[3], [5]])",
    (a, b) => a.length === b.length,
    (a, b) =>
      exactOrFloating<Outcome>(
        a,
        LARGEST_EXACT.solve,
        () => solveExactly(a, b),
        (methods, rows) => {
          const right = toDoubles(b);
          return right && methods.solve(rows, right);
        },
      ),
  ),
  exponential: ofSquare(exponentialOf),
  lu: ofAny(luOf),
  qr: ofAny(qrOf),
  svd: ofAny(svdOf),
  cholesky: ofSquare(choleskyOf),
  condition_number: ofAny(conditionNumberOf),
};

export async function operate(question: Question<keyof typeof OPERATIONS>) {
  const { operation, matrix, matrix_b = [], exponent } = question;
  const { takes, run } = OPERATIONS[operation];
  for (const name of ["matrix_b", "exponent"] as const) {
    if (name === takes && !question[name]) throw new InputError(`${operation} needs ${name}`);
    if (name !== takes && question[name]) throw new InputError(`${operation} takes no ${name}`);
  }
  return answerOf(await run(question), [
    ...matrix.flat(),
    ...matrix_b.flat(),
    ...(exponent ? [exponent] : []),
  ]);
}
