// Chooses how each operation of am_matrix is done: exactly, in certified decimals, or in floating point.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sqrt } from "../../expr/arithmetic.ts";
import { integerValue, same } from "../../expr/inspect.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  type Computed,
  computed,
  decimalOf,
  entryOf,
  gridOf,
  type Operation,
  type Question,
  squaredSingularValues,
  Task,
  widthOf,
} from "../../procedures/matrices/index.ts";
import {
  exactOrFloating,
  knownDigits,
  type Outcome,
  type Rows,
  solved,
  toDoubles,
  WORST_ERROR,
} from "./doubles.ts";

type Answer = Outcome<Theorem<Computed>>;
type Methods = typeof import("./floating.ts");
type Floating = (methods: Methods, rows: Rows, task: Task) => object | undefined;

const LARGEST_EXACT_SINGULAR_VALUES = 16;
const SINGULAR_VALUE_MILLISECONDS = 2_000;
const CLOSED_FORM_MILLISECONDS = 1_500;

/** The largest order that is tried exactly first, and what is done beyond it. */
const FLOATING: Partial<Record<Operation, readonly [number, Floating]>> = {
  determinant: [250, ({ determinant }, rows) => determinant(rows)],
  inverse: [50, ({ solve }, rows) => solve(rows)],
  solve: [60, floatingSolution],
  exponential: [14, ({ exponential }, rows) => exponential(rows)],
  lu: [20, ({ lu }, rows) => lu(rows)],
  qr: [8, ({ qr }, rows) => qr(rows)],
  cholesky: [20, floatingCholesky],
  condition_number: [LARGEST_EXACT_SINGULAR_VALUES, floatingConditionNumber],
};

export async function operate(question: Question): Promise<Answer> {
  const task = new Task(question);
  if (question.operation === "svd") return svdOf(task);
  const exact = (): Answer => ({ proof: certain(task) });
  const route = FLOATING[question.operation];
  if (!route) return exact();
  const [largest, floating] = route;
  return exactOrFloating(task.a, largest, exact, (methods, rows) =>
    solved(floating(methods, rows, task)),
  );
}

/** Written out where that is short, else in closed form, else as decimals. */
function certain(task: Task): Theorem<Computed> {
  const { operation } = task.question;
  const isWholePower = operation === "power" && integerValue(task.exponent) !== undefined;
  const written = isWholePower ? ifSupported(() => computed(task, "written")) : undefined;
  if (written) return written;
  if (!task.isNumeric || !(isWholePower || operation === "exponential")) return computed(task);
  const slice = timeSlice(CLOSED_FORM_MILLISECONDS, 1 / 3);
  return attempt(slice, () => computed(task)) ?? computed(task, "decimals");
}

function floatingSolution({ solve }: Methods, rows: Rows, { b }: Task) {
  const right = toDoubles(b);
  return right && solve(rows, right);
}

function floatingCholesky({ cholesky }: Methods, rows: Rows, { a }: Task) {
  const isSymmetric = a.every((entries, row) =>
    entries.every((entry, column) => same(entry, entryOf(a, column, row))),
  );
  return isSymmetric ? cholesky(rows) : undefined;
}

function floatingConditionNumber({ svd }: Methods, rows: Rows) {
  const found = svd(rows);
  if (!found) return undefined;
  const ratio = at(found.values, 0) / at(found.values, -1);
  const doubt = (2 * found.error) / at(found.values, -1);
  const approximate = knownDigits(ratio, ratio * doubt);
  return doubt <= WORST_ERROR
    ? { result: approximate, approximate, evidence: found.evidence }
    : undefined;
}

async function svdOf({ a }: Task): Promise<Answer> {
  const isSmall = Math.min(a.length, widthOf(a)) <= LARGEST_EXACT_SINGULAR_VALUES;
  const squares = isSmall
    ? attempt(timeSlice(SINGULAR_VALUE_MILLISECONDS), () => squaredSingularValues(a))
    : undefined;
  const certified = squares?.map((square) => decimalOf(sqrt(square)));

  const rows = toDoubles(a);
  const found = rows
    ? (await import("./floating.ts")).svd(rows)
    : (await import("./complex-svd.ts")).complexSvd(a);
  if (!found) {
    const note = "singular vectors are found only for entries of sizes from 1e-140 to 1e140";
    return { status: "declined", singular_values: certified, note };
  }
  const values = certified ?? found.values.map((value) => knownDigits(value, found.error));
  const S = gridOf(values.length, values.length, (row, column) =>
    row === column ? at(values, row) : "0",
  );
  return {
    status: "solved",
    factors: { ...found.factors, S },
    singular_values: values,
    evidence: found.evidence,
    note: `A = U*S*V^${rows ? "T" : "H"}`,
  };
}
