import { at } from "../base/lists.ts";
import { mapValues } from "../base/records.ts";
import { addAll, mul } from "../expr/arithmetic.ts";
import { integerValue, isOne, isZero } from "../expr/inspect.ts";
import { contains, nodeCount } from "../expr/traverse.ts";
import { addNode, type Expr, mulNode, ONE } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Computed, Mode, Operation, Question, Task } from "../procedures/matrices/index.ts";
import { decimalOf, entryOf, type Grid, mapGrid } from "../procedures/matrices/index.ts";
import { conditionsOnEntries, insistOnMatrix, plainEntry, plainRows, shown } from "./entries.ts";
import { type Fields, insist, insistAbout, Stated } from "./stated.ts";

type Written = Fields & { readonly digits?: readonly Theorem[] };

/** Characters of exact numbers in one factor, past which decimals are more use. */
const LONGEST_FACTOR = 6_000;
const LARGEST_RATIO = 60;

const REASONS = {
  singular: "the matrix is singular: its determinant is 0",
  inconsistent:
    "the equations contradict one another: a column of matrix_b is not in the range of matrix",
  asymmetric: "the matrix is not symmetric (or Hermitian)",
  indefinite: "the matrix is not positive definite",
};

const CONVENTIONS: Partial<Record<Operation, string>> = {
  lu: "P*A = L*U; rows are exchanged only where a pivot is 0",
  qr: "A = Q*R; Q has an orthonormal column for each independent column of A",
  cholesky: "A = L*L^T, with the conjugate if A is complex",
};

export function state(asked: Question, theorem: Theorem<Computed>): Stated {
  const { operation, matrix, matrix_b, exponent = ONE } = theorem.claim.of.question;
  insist(operation === asked.operation, "it is about another operation");
  insistOnMatrix(matrix, asked.matrix);
  insistOnMatrix(matrix_b, asked.matrix_b);
  insistAbout(exponent, asked.exponent ?? ONE);

  const write = operation === "condition_number" ? conditionNumber : written;
  const { digits = [], ...fields } = write(theorem.claim);
  return new Stated([theorem, ...digits], {
    ...fields,
    conditions: conditionsOnEntries(theorem.provided),
  });
}

function written({ of: task, result }: Computed): Written {
  const { operation } = task.question;
  switch (result.kind) {
    case "rank":
      return { result: result.rank };
    case "decimals":
      return { result: result.rows };
    case "none":
      return {
        exists: false,
        reason: REASONS[result.why],
        singular: result.why === "singular" || undefined,
      };
    case "scalar":
      return scalar(plainEntry(result.value));
    case "rows":
      if (operation === "transpose") return { result: result.rows };
      return {
        ...shown(plainRows(result.rows)),
        pivot_columns: result.pivots?.map((column) => column + 1),
      };
    case "solution":
      return {
        ...shown(plainRows(result.rows)),
        ...(result.nullspace.length > 0 && {
          unique: false,
          nullspace: plainRows(result.nullspace),
          note: "one of infinitely many solutions: add to each column any combination of the rows of nullspace",
        }),
      };
    case "modes":
      return summed(result.modes, task);
    case "factors":
      return { ...factorsOf(result.factors), note: CONVENTIONS[operation] };
  }
}

function scalar(value: Expr, longest?: number): Written {
  const { result, approximate, digits } = shown([[value]], longest);
  return { result: entryOf(result, 0, 0), approximate: approximate?.[0]?.[0], digits };
}

function conditionNumber({ result }: Computed): Written {
  if (result.kind !== "scalar") {
    return { approximate: "inf", singular: true, note: "the smallest singular value is 0" };
  }
  const { value } = result;
  const isShort =
    !contains(value, ({ kind }) => kind === "binder") && nodeCount(value) < LARGEST_RATIO;
  return {
    ...(isShort ? scalar(plainEntry(value)) : scalar(value, 0)),
    approximate: decimalOf(value),
  };
}

function factorsOf(exact: Readonly<Record<string, Grid<Expr>>>): Written {
  const factors = mapValues(exact, (rows) => shown(plainRows(rows), LONGEST_FACTOR));
  const approximate = mapValues(factors, (factor) => factor.approximate);
  return {
    factors: mapValues(factors, ({ result }) => result),
    approximate: Object.values(approximate).some(Boolean) ? approximate : undefined,
    digits: Object.values(factors).flatMap(({ digits }) => digits),
  };
}

/** Only the coefficients are shortened: a sum over the modes is the form that people expect. */
function summed(modes: readonly Mode[], { a, exponent, question }: Task): Written {
  const isPower = question.operation === "power";
  // A huge power of a number must stay unevaluated, so its tree is not tidied.
  const isHuge = isPower && integerValue(exponent) !== undefined;
  const coefficients = modes.map(({ matrix }) => plainRows(matrix));
  const rows = mapGrid(a, (_, row, column) => {
    const products = modes
      .map(({ factor }, k) => [entryOf(at(coefficients, k), row, column), factor] as const)
      .filter(([coefficient]) => !isZero(coefficient));
    return isHuge
      ? addNode(products.map((pair) => mulNode(pair.filter((part) => !isOne(part)))))
      : addAll(products.map((pair) => mul(...pair)));
  });
  const note = "the principal power: each eigenvalue is raised on its principal branch";
  return { ...shown(rows), note: isPower && !isHuge ? note : undefined };
}
