// Undetermined coefficients: which polynomials are combinations of others, with weights that are free
// of the variables that vary. An ansatz has hundreds of unknowns and few terms in each, so elimination
// is sparse; that of `procedures/matrices`, which keeps every minor, takes a hundred times as long.
import { checkDeadline } from "../base/deadline.ts";
import { Rational } from "../expr/rational.ts";
import { Fraction, Poly } from "../kernel/index.ts";

interface Scalar<Self> {
  readonly isZero: boolean;
  sub(other: Self): Self;
  mul(other: Self): Self;
  div(other: Self): Self;
  neg(): Self;
}

/** The entries that are not zero, by monomial. Elimination also keeps a recipe in it, by column. */
type Vector<Entry> = Map<string | number, Entry>;

/**
 * For each column, the weights with which the earlier ones add up to it, if there are any. A
 * denominator must be free of what varies, and `normal` must show the zeros among constants.
 */
export function dependences(
  columns: readonly Fraction[],
  varying: readonly boolean[],
  normal: (constant: Fraction) => Fraction,
): (Vector<Fraction> | undefined)[] {
  const vectors = columns.map((column) => vectorOf(column, varying));
  if (!varying.every(Boolean)) return eliminated(vectors, Fraction.ONE, normal);

  // Several times quicker than the same work in fractions of polynomials.
  const plain = vectors.map((vector) =>
    mapEntries(vector, (entry) => entry.rational ?? Rational.ZERO),
  );
  return eliminated(plain, Rational.ONE, (entry) => entry).map(
    (weights) => weights && mapEntries(weights, Fraction.fromRational),
  );
}

function mapEntries<From, To>(vector: Vector<From>, change: (entry: From) => To): Vector<To> {
  return new Map([...vector].map(([key, entry]) => [key, change(entry)]));
}

function eliminated<Entry extends Scalar<Entry>>(
  vectors: readonly Vector<Entry>[],
  one: Entry,
  normal: (entry: Entry) => Entry,
): (Vector<Entry> | undefined)[] {
  const pivots: { monomial: string | number; lead: Entry; vector: Vector<Entry> }[] = [];
  return vectors.map((vector, column) => {
    checkDeadline();
    for (const pivot of pivots) {
      const entry = vector.get(pivot.monomial);
      if (entry) subtract(vector, normal(entry.div(pivot.lead)), pivot.vector, normal);
    }
    const [monomial, lead] = [...vector].find(([key]) => typeof key === "string") ?? [];
    if (!monomial || !lead) return vector;
    pivots.push({ monomial, lead, vector: vector.set(column, one.neg()) });
    return undefined;
  });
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

function vectorOf({ num, den }: Fraction, varying: readonly boolean[]): Vector<Fraction> {
  checkDeadline();
  const vector: Vector<Fraction> = new Map();
  for (const { coefficient, exponents } of num.terms) {
    const monomial = `[${varying.map((isVarying, k) => (isVarying ? (exponents[k] ?? 0) : 0))}]`;
    const constant = Poly.term(
      coefficient,
      exponents.map((power, k) => (varying[k] ? 0 : power)),
    );
    vector.set(monomial, Fraction.of(constant, den).add(vector.get(monomial) ?? Fraction.ZERO));
  }
  return vector;
}
