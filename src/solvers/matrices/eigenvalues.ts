// The answer of am_eigenvalues.
import { InputError, ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mul, neg, pow } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero, termsOf } from "../../expr/inspect.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { isConstant } from "../../expr/traverse.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, sym } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { weakest } from "../../kernel/evidence.ts";
import { decimalOf, unitVectors } from "../../procedures/matrices/decimals.ts";
import { entryOf, type Grid, mapGrid } from "../../procedures/matrices/grid.ts";
import type { Exact } from "../../procedures/matrices/operations.ts";
import type { Root } from "../../procedures/matrices/roots.ts";
import { Spectrum } from "../../procedures/matrices/spectrum.ts";
import { exactOrFloating, toDoubles } from "./doubles.ts";
import { floatingSpectrum } from "./floating-spectrum.ts";
import { readSquareMatrix, shapeOf } from "./input.ts";
import { answerOf, type Outcome } from "./outcome.ts";
import { readable, readableRows, shown, wantsDecimal } from "./readable.ts";

interface Question {
  readonly matrix: Grid<Expr>;
  readonly matrix_b?: Grid<Expr> | undefined;
  readonly vectors?: boolean | undefined;
}

const LARGEST_EXACT = { values: 32, vectors: 16 };
/** The length of a tree's key past which an exact number is given as a decimal. */
const LONGEST_EXACT = 700;

export async function eigenvaluesOf({ matrix, matrix_b, vectors = false }: Question) {
  const a = readSquareMatrix("matrix", matrix);
  const b = matrix_b && readSquareMatrix("matrix_b", matrix_b);
  if (b && b.length !== a.length)
    throw new InputError(`matrix is ${shapeOf(a)}, but matrix_b is ${shapeOf(b)}`);

  const outcome = await exactOrFloating(
    a,
    vectors ? LARGEST_EXACT.vectors : LARGEST_EXACT.values,
    () => exactSpectrum(a, b, vectors),
    (methods, rows) => {
      const weights = b && toDoubles(b);
      const found = b && !weights ? undefined : methods.eigenpairs(rows, weights);
      return found && floatingSpectrum(found, vectors);
    },
  );
  return answerOf(outcome, [...matrix, ...(matrix_b ?? [])].flat());
}

function exactSpectrum(a: Grid<Expr>, b: Grid<Expr> | undefined, wantsVectors: boolean): Outcome {
  const spectrum = new Spectrum(a, b);
  const { name, coefficients } = spectrum;
  const polynomial = inFallingPowers(coefficients, name);
  const isNumeric = coefficients.every(isConstant);

  const found = isNumeric ? spectrum.eigenvalues() : ifSupported(() => spectrum.eigenvalues());
  if (!found) {
    const note =
      "the roots of this characteristic polynomial have no short formula; give the symbols values";
    return { status: "declined", characteristic_polynomial: polynomial, note };
  }
  if (coefficients.length === 0) {
    const reason = "det(lambda*B - A) is 0 for every lambda, so every number is an eigenvalue";
    return { exists: false, reason, evidence: found.evidence };
  }

  const roots = isNumeric ? inOrder(found.value) : found.value;
  const values = roots.map(({ value }) =>
    shown([[readable(value)]], found.evidence, LONGEST_EXACT),
  );
  const spaces = roots.map((root) =>
    wantsVectors || root.multiplicity > 1 ? spectrum.eigenvectors(root) : undefined,
  );
  const dimensions = spaces.map((space) => space?.value.length ?? 1);
  const isDefective = roots.some(({ multiplicity }, k) => multiplicity > at(dimensions, k));
  const bases = wantsVectors
    ? spaces.flatMap((space, k) => (space ? shownBasis(space, name, at(roots, k).value) : []))
    : [];

  const infinite = a.length - (coefficients.length - 1);
  const notes = [
    name !== "lambda" && `the eigenvalue is called ${name}, as lambda is taken`,
    isDefective && "the matrix is defective: it has too few eigenvectors to be diagonalised",
    infinite > 0 &&
      `matrix_b is singular, so ${infinite} of the eigenvalues are infinite, and are not listed`,
    !isNumeric && roots.length > 1 && "eigenvalues may coincide at special values of the symbols",
  ];
  return {
    characteristic_polynomial: polynomial,
    eigenvalue_list: values.map(({ result }) => entryOf(result, 0, 0)),
    multiplicities: roots.map(({ multiplicity }) => multiplicity),
    approximate: isNumeric ? roots.map(({ value }) => decimalOf(value)) : undefined,
    geometric_multiplicities: roots.some(({ multiplicity }) => multiplicity > 1)
      ? dimensions
      : undefined,
    defective: isDefective || undefined,
    eigenvectors: wantsVectors ? bases.map(({ rows }) => rows) : undefined,
    unit_eigenvectors: bases.some(({ isWanted }) => isWanted)
      ? bases.map(({ unit }) => unit())
      : undefined,
    nonZero: [...found.nonZero, ...spaces.flatMap((space) => space?.nonZero ?? [])],
    evidence: weakest(found.evidence, ...[...values, ...bases].map(({ evidence }) => evidence)),
    note: notes.filter(Boolean).join("; "),
  };
}

export function inFallingPowers(coefficients: readonly Expr[], name: string): Expr {
  const terms = coefficients.map((coefficient, k) => {
    const isNegative = k > 0 && coefficient.kind === "add" && leadsWithMinus(coefficient);
    if (!isNegative) return mul(readable(coefficient), pow(sym(name), k));
    return mulNode([MINUS_ONE, readable(neg(coefficient)), pow(sym(name), k)]);
  });
  return addNode(
    terms
      .reverse()
      .flatMap(termsOf)
      .filter((term) => !isZero(term)),
  );
}

/** Exact where that is short; `isWanted` says that decimals would help beside it. */
function shownBasis({ value: basis, evidence }: Exact<Grid<Expr>>, name: string, eigenvalue: Expr) {
  const rows = mapGrid(basis, (entry) => substitute(entry, name, eigenvalue));
  const entries = rows.flat();
  const isNumeric = isConstant(eigenvalue) && entries.every(isConstant);
  const unit = () => (isNumeric ? unitVectors(basis, name, eigenvalue).rows : null);
  if (isNumeric && entries.some(({ key }) => key.length > LONGEST_EXACT)) {
    return { ...unitVectors(basis, name, eigenvalue), unit, isWanted: false };
  }
  return {
    rows: readableRows(rows),
    evidence,
    unit,
    isWanted: isNumeric && entries.some(wantsDecimal),
  };
}

/** The real ones upwards, then the others by real and imaginary part. */
export function inOrder(roots: readonly Root[]): Root[] {
  const placed = roots.map((root) => {
    const { re, im } = enclose(root.value, NO_VARIABLES, 128).ball;
    return { root, re: re.toNumber(), im: im.hasZero ? 0 : im.toNumber() };
  });
  placed.sort((x, y) => Number(x.im !== 0) - Number(y.im !== 0) || x.re - y.re || x.im - y.im);
  return placed.map(({ root }) => root);
}
