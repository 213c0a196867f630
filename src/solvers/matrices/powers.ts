// Powers and exponentials: written out where that is short, else in closed form, else as decimals.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { addAll, mul } from "../../expr/arithmetic.ts";
import { integerValue, isOne, isZero } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { isConstant } from "../../expr/traverse.ts";
import { addNode, type Expr, mulNode, num } from "../../expr/tree.ts";
import { signOfConstant } from "../../kernel/equality/constants.ts";
import {
  type Decimals,
  exponentialDigits,
  powerDigits,
} from "../../procedures/matrices/decimals.ts";
import { exponential, spectralPower, type Term } from "../../procedures/matrices/functions.ts";
import { entryOf, type Grid, mapGrid } from "../../procedures/matrices/grid.ts";
import { type Exact, integerPower } from "../../procedures/matrices/operations.ts";
import { exactOrFloating } from "./doubles.ts";
import { matrixOutcome, noSuchThing, type Outcome } from "./outcome.ts";
import { readableRows, shown } from "./readable.ts";

const LARGEST_EXACT_INVERSE = 50;
const LARGEST_EXACT_EXPONENTIAL = 14;
const CLOSED_FORM_MILLISECONDS = 1_500;

const isNumeric = (matrix: Grid<Expr>): boolean => matrix.every((row) => row.every(isConstant));
const fromDecimals = ({ rows, evidence }: Decimals): Outcome => ({ result: rows, evidence });

function writtenPower(matrix: Grid<Expr>, exponent: bigint): Outcome {
  const power = integerPower(matrix, exponent);
  if (power.value) return matrixOutcome({ ...power, value: power.value });
  return { ...noSuchThing(power, "the matrix is singular: its determinant is 0"), singular: true };
}

export function inverseOf(matrix: Grid<Expr>): Promise<Outcome> {
  return exactOrFloating<Outcome>(
    matrix,
    LARGEST_EXACT_INVERSE,
    () => writtenPower(matrix, -1n),
    (methods, rows) => methods.solve(rows),
  );
}

export function powerOf(matrix: Grid<Expr>, exponent: Expr): Outcome {
  const whole = integerValue(exponent);
  if (whole === undefined) return closedPower(matrix, exponent);

  const exact = ifSupported(() => writtenPower(matrix, whole));
  if (exact) return exact;
  const closed = () => closedPower(matrix, exponent);
  if (!isNumeric(matrix)) return closed();
  const inDecimals = (): Outcome => {
    const base = whole < 0n ? integerPower(matrix, -1n).value : matrix;
    return fromDecimals(powerDigits(base ?? matrix, whole < 0n ? -whole : whole));
  };
  return attempt(timeSlice(CLOSED_FORM_MILLISECONDS), closed) ?? inDecimals();
}

function closedPower(matrix: Grid<Expr>, exponent: Expr): Outcome {
  const power = spectralPower(matrix, exponent);
  const { terms, exceeds } = power.value;
  const isWhole = integerValue(exponent) !== undefined;
  const conditions: Expr[] = [];
  if (exceeds !== undefined && !isConstant(exponent)) {
    conditions.push(
      relate(exponent, ">", num(exceeds)),
      ...(exceeds > 0 ? [member(exponent, "ZZ")] : []),
    );
  } else if (
    exceeds !== undefined &&
    (signOfConstant(exponent) !== 1 || (exceeds > 0 && !isWhole))
  ) {
    throw new Unsupported("the matrix is singular, and has no principal power with this exponent");
  }

  // A huge power of a number must stay unevaluated, so its tree is not tidied.
  const join = (products: (readonly [Expr, Expr])[]): Expr =>
    isWhole
      ? addNode(products.map((pair) => mulNode(pair.filter((part) => !isOne(part)))))
      : addAll(products.map((pair) => mul(...pair)));
  const note = isWhole
    ? undefined
    : "the principal power: each eigenvalue is raised on its principal branch";
  return { ...summed(matrix, { ...power, value: terms }, join), conditions, note };
}

export function exponentialOf(matrix: Grid<Expr>): Promise<Outcome> {
  const closed = () =>
    summed(matrix, exponential(matrix), (products) => addAll(products.map((pair) => mul(...pair))));
  const exact = (): Outcome => {
    if (!isNumeric(matrix)) return closed();
    const slice = timeSlice(CLOSED_FORM_MILLISECONDS, 1 / 3);
    return attempt(slice, closed) ?? fromDecimals(exponentialDigits(matrix));
  };
  return exactOrFloating<Outcome>(matrix, LARGEST_EXACT_EXPONENTIAL, exact, (methods, rows) =>
    methods.exponential(rows),
  );
}

/** Only the coefficients are shortened: a sum over the modes is the form that people expect. */
function summed(
  shape: Grid<Expr>,
  { value: terms, nonZero, evidence }: Exact<readonly Term[]>,
  join: (products: (readonly [Expr, Expr])[]) => Expr,
): Outcome {
  const coefficients = terms.map(({ matrix }) => readableRows(matrix));
  const rows = mapGrid(shape, (_, row, column) =>
    join(
      terms
        .map(({ factor }, k) => [entryOf(at(coefficients, k), row, column), factor] as const)
        .filter(([coefficient]) => !isZero(coefficient)),
    ),
  );
  return { ...shown(rows, evidence), nonZero };
}
