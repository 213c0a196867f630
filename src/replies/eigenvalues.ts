import { substitute } from "../expr/canonical.ts";
import { isConstant } from "../expr/traverse.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Eigenvalue, Eigenvalues, SpectrumQuestion } from "../procedures/matrices/index.ts";
import { decimalOf, entryOf, mapGrid, unitVectors } from "../procedures/matrices/index.ts";
import {
  conditionsOnEntries,
  inFallingPowers,
  insistOnMatrix,
  plainEntry,
  plainRows,
  shown,
  wantsDecimal,
} from "./entries.ts";
import { insist, Stated } from "./stated.ts";

/** The length of a tree's key past which an exact number is given as a decimal. */
const LONGEST_EXACT = 700;

export function state(asked: SpectrumQuestion, theorem: Theorem<Eigenvalues>): Stated {
  const { of, name, coefficients, roots } = theorem.claim;
  insistOnMatrix(of.matrix, asked.matrix);
  insistOnMatrix(of.matrix_b, asked.matrix_b);
  insist(of.vectors || !asked.vectors, "it has no eigenvectors");
  const conditions = conditionsOnEntries(theorem.provided);
  if (coefficients.length === 0) {
    const reason = "det(lambda*B - A) is 0 for every lambda, so every number is an eigenvalue";
    return new Stated([theorem], { exists: false, reason, conditions });
  }

  const polynomial = { characteristic_polynomial: inFallingPowers(coefficients, name), conditions };
  if (!roots) {
    const note =
      "the roots of this characteristic polynomial have no short formula; give the symbols values";
    return new Stated([theorem], { status: "declined", ...polynomial, note });
  }

  const isNumeric = coefficients.every(isConstant);
  const values = roots.map(({ value }) => shown([[plainEntry(value)]], LONGEST_EXACT));
  const bases = asked.vectors ? roots.map((root) => shownBasis(root, name)) : [];
  const isRepeated = roots.some(({ multiplicity }) => multiplicity > 1);
  const isDefective = roots.some(({ multiplicity, basis }) => multiplicity > (basis?.length ?? 1));
  const infinite = of.matrix.length - (coefficients.length - 1);
  const notes = [
    name !== "lambda" && `the eigenvalue is called ${name}, as lambda is taken`,
    isDefective && "the matrix is defective: it has too few eigenvectors to be diagonalised",
    infinite > 0 &&
      `matrix_b is singular, so ${infinite} of the eigenvalues are infinite, and are not listed`,
    !isNumeric && roots.length > 1 && "where eigenvalues coincide, their multiplicities add",
  ];
  return new Stated([theorem, ...[...values, ...bases].flatMap(({ digits }) => digits)], {
    ...polynomial,
    eigenvalue_list: values.map(({ result }) => entryOf(result, 0, 0)),
    multiplicities: roots.map(({ multiplicity }) => multiplicity),
    approximate: isNumeric ? roots.map(({ value }) => decimalOf(value)) : undefined,
    geometric_multiplicities: isRepeated ? roots.map(({ basis }) => basis?.length ?? 1) : undefined,
    defective: isDefective || undefined,
    eigenvectors: asked.vectors ? bases.map(({ rows }) => rows) : undefined,
    unit_eigenvectors: bases.some(({ isWanted }) => isWanted)
      ? bases.map(({ unit }) => unit()?.claim.rows ?? null)
      : undefined,
    note: notes.filter(Boolean).join("; "),
  });
}

/** Exact where that is short; `isWanted` says that decimals would help beside it. */
function shownBasis({ value, basis = [] }: Eigenvalue, name: string) {
  const rows = mapGrid(basis, (entry) => substitute(entry, name, value));
  const entries = rows.flat();
  const isNumeric = isConstant(value) && entries.every(isConstant);
  const unit = () => (isNumeric ? unitVectors(basis, name, value) : undefined);
  const decimals = entries.some(({ key }) => key.length > LONGEST_EXACT) ? unit() : undefined;
  if (decimals) return { rows: decimals.claim.rows, digits: [decimals], unit, isWanted: false };
  return {
    rows: plainRows(rows),
    digits: [],
    unit,
    isWanted: isNumeric && entries.some(wantsDecimal),
  };
}
