// Linear dependence over the constants, by sparse elimination.
import { checkDeadline } from "../../../base/deadline.ts";
import { Unsupported } from "../../../base/errors.ts";
import { Fraction } from "../../../kernel/poly/fraction.ts";
import { Poly } from "../../../kernel/poly/poly.ts";
import type { AtomField } from "./atom-field.ts";

/** The non-zero coefficients, by monomial or by column. */
type Vector<Key> = Map<Key, Fraction>;

interface Row {
  readonly entries: Vector<string>;
  /** How it was made from the columns. */
  readonly recipe: Vector<number>;
}

/** Constant weights with which the columns add up to the target. Earlier columns are preferred. */
export function combinationOf(
  field: AtomField,
  target: Poly,
  columns: readonly Poly[],
): Fraction[] | undefined {
  const varying = field.ring.atoms.map((_, variable) => field.varies(variable));
  const pivots = new Map<string, Row>();

  const eliminated = (poly: Poly, recipe: Vector<number>): Row => {
    checkDeadline();
    const entries = vectorOf(field, poly, varying);
    for (const [monomial, pivot] of pivots) {
      const entry = entries.get(monomial);
      if (!entry) continue;
      const times = field.normal(entry.div(pivot.entries.get(monomial) ?? Fraction.ONE));
      subtract(field, entries, times, pivot.entries);
      subtract(field, recipe, times, pivot.recipe);
    }
    return { entries, recipe };
  };

  columns.forEach((column, k) => {
    const row = eliminated(column, new Map([[k, Fraction.ONE]]));
    const [monomial] = row.entries.keys();
    if (monomial !== undefined) pivots.set(monomial, row);
  });

  const { entries, recipe } = eliminated(target, new Map());
  return entries.size > 0
    ? undefined
    : columns.map((_, k) => recipe.get(k)?.neg() ?? Fraction.ZERO);
}

function vectorOf(field: AtomField, poly: Poly, varying: readonly boolean[]): Vector<string> {
  const { num, den } = field.reduce(Fraction.of(poly));
  if (!field.isConstant(den)) throw new Unsupported("a root of a quotient does not suit an ansatz");

  const vector: Vector<string> = new Map();
  for (const { coefficient, exponents } of num.terms) {
    const monomial = varying.map((isVarying, k) => (isVarying ? (exponents[k] ?? 0) : 0)).join();
    const constant = Poly.term(
      coefficient,
      exponents.map((power, k) => (varying[k] ? 0 : power)),
    );
    vector.set(monomial, Fraction.of(constant, den).add(vector.get(monomial) ?? Fraction.ZERO));
  }
  return vector;
}

function subtract<Key>(
  field: AtomField,
  vector: Vector<Key>,
  times: Fraction,
  other: Vector<Key>,
): void {
  for (const [key, value] of other) {
    const difference = field.normal((vector.get(key) ?? Fraction.ZERO).sub(times.mul(value)));
    if (difference.isZero) vector.delete(key);
    else vector.set(key, difference);
  }
}
