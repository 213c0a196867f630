// Linear dependence over the constants, by sparse elimination.
import { checkDeadline } from "../../../base/deadline.ts";
import { Unsupported } from "../../../base/errors.ts";
import { Rational } from "../../../expr/rational.ts";
import { Fraction, Poly } from "../../../kernel/index.ts";
import type { AtomField } from "./atom-field.ts";

interface Scalar<Self> {
  readonly isZero: boolean;
  sub(other: Self): Self;
  mul(other: Self): Self;
  div(other: Self): Self;
  neg(): Self;
}

/** The entries that are not zero, by monomial. Elimination also keeps a recipe in it, by column. */
type Vector<Entry> = Map<string | number, Entry>;

/** Constant weights with which the columns add up to the target. Earlier columns are preferred. */
export function combinationOf(
  field: AtomField,
  target: Poly,
  columns: readonly Poly[],
): Fraction[] | undefined {
  const varying = field.ring.atoms.map((_, variable) => field.varies(variable));
  const vectors = [...columns, target].map((poly) => vectorOf(field, poly, varying));
  const weights = varying.every(Boolean)
    ? overRationals(vectors)
    : lastInTermsOfOthers(vectors, Fraction.ONE, field.normal);
  return weights && columns.map((_, k) => weights.get(k) ?? Fraction.ZERO);
}

/** Several times quicker than the same work in fractions of polynomials. */
function overRationals(vectors: readonly Vector<Fraction>[]): Vector<Fraction> | undefined {
  const plain = vectors.map((vector) =>
    mapEntries(vector, (entry) => entry.rational ?? Rational.ZERO),
  );
  const weights = lastInTermsOfOthers(plain, Rational.ONE, (entry) => entry);
  return weights && mapEntries(weights, Fraction.fromRational);
}

function mapEntries<From, To>(vector: Vector<From>, change: (entry: From) => To): Vector<To> {
  return new Map([...vector].map(([key, entry]) => [key, change(entry)]));
}

function lastInTermsOfOthers<Entry extends Scalar<Entry>>(
  vectors: readonly Vector<Entry>[],
  one: Entry,
  normal: (entry: Entry) => Entry,
): Vector<Entry> | undefined {
  const pivots: { monomial: string | number; lead: Entry; vector: Vector<Entry> }[] = [];

  for (const [column, vector] of vectors.entries()) {
    checkDeadline();
    for (const pivot of pivots) {
      const entry = vector.get(pivot.monomial);
      if (entry) subtract(vector, normal(entry.div(pivot.lead)), pivot.vector, normal);
    }

    const [monomial, lead] = [...vector].find(([key]) => typeof key === "string") ?? [];
    if (column === vectors.length - 1) return lead ? undefined : vector;
    if (monomial && lead) pivots.push({ monomial, lead, vector: vector.set(column, one.neg()) });
  }
  return undefined;
}

function subtract<Entry extends Scalar<Entry>>(
  vector: Vector<Entry>,
  times: Entry,
  other: Vector<Entry>,
  normal: (entry: Entry) => Entry,
): void {
  for (const [key, entry] of other) {
    const product = times.mul(entry);
    const difference = normal(vector.get(key)?.sub(product) ?? product.neg());
    if (difference.isZero) vector.delete(key);
    else vector.set(key, difference);
  }
}

function vectorOf(field: AtomField, poly: Poly, varying: readonly boolean[]): Vector<Fraction> {
  checkDeadline();
  const { num, den } = field.reduce(Fraction.of(poly));
  if (!field.isConstant(den)) throw new Unsupported("a root of a quotient does not suit an ansatz");

  const vector: Vector<Fraction> = new Map();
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
