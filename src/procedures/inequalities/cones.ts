// A polynomial in variables that are not negative is not negative if no coefficient is. A
// certificate cuts the orthant into cones, each again an orthant in new variables, until that is so,
// or is so once multiples of the constraints and some squares are taken away.
import { checkDeadline } from "../../base/deadline.ts";
import { at, permutations, range, uniqueBy } from "../../base/lists.ts";
import type { Term, Terms } from "../../kernel/index.ts";
import {
  compareMonomials,
  degreeOf,
  exponentOf,
  multiplyMonomials,
  NEGATIVE,
  NON_NEGATIVE,
  POSITIVE,
  Poly,
  type SignSet,
  trimmed,
  VANISHING,
  withExponent,
  within,
} from "../../kernel/index.ts";
import { algebraOf } from "./algebra.ts";
import type { Goal } from "./goal.ts";

export interface Constraint {
  readonly poly: Poly;
  /** Never negative. */
  readonly signs: SignSet;
}

/** The target is not negative where no variable is, and the constraints hold. */
export interface Cone {
  readonly size: number;
  readonly target: Poly;
  readonly isStrict: boolean;
  readonly constraints: readonly Constraint[];
}

/** scale·target − Σ multiples·constraints − Σ means has no negative coefficient. */
export interface Leaf {
  readonly scale?: Terms;
  readonly multiples?: readonly Terms[];
  /** Each is A·u + B·v − C·√(uv) with C² ≤ 4AB. */
  readonly means?: readonly Terms[];
}

export type Cut =
  /** A cone for each order of these variables, each divided by its weight. */
  | { readonly order: readonly number[]; readonly weights?: readonly bigint[] }
  /** The coefficient of each power of this variable. */
  | { readonly powersOf: number }
  /** The target over the square of this. */
  | { readonly square: Terms };

export type Subdivision = Leaf | (Cut & { readonly parts: readonly Subdivision[] });

const MOST_VARIABLES = 10;

/**
 * The goal holds if these do: one for each way to give signs to its atoms. `using` counts its
 * facts. A last variable stands for 1, and makes each polynomial homogeneous.
 */
export function conesOf(goal: Goal, using: readonly number[]): Cone[] | undefined {
  const algebra = algebraOf(goal);
  const target = algebra.cleared(goal.target, !goal.isStrict);
  const constraints = using.flatMap((k) => {
    const { expr, signs } = at(goal.given, k);
    const poly = algebra.cleared(expr);
    if (!poly) return [];
    return signs & NEGATIVE
      ? { poly: poly.pow(2), signs: (signs & VANISHING) | POSITIVE }
      : { poly, signs };
  });
  if (!target) return undefined;

  const atoms = atomsOf([target, ...constraints.map(({ poly }) => poly)]);
  if (atoms.length >= MOST_VARIABLES) return undefined;
  const signs = [...atoms.map((atom) => algebra.signsOf(algebra.ring.atom(atom))), POSITIVE];
  const whole = mapped(
    { size: signs.length, target, isStrict: goal.isStrict, constraints },
    (poly) => {
      const degree = poly.totalDegree;
      return poly.mapExponents((all) => [
        ...atoms.map((atom) => exponentOf(all, atom)),
        degree - degreeOf(all),
      ]);
    },
  );
  let cones = [whole];
  signs.forEach((own, k) => {
    const turned = within(own, NON_NEGATIVE) ? [] : cones.map((cone) => scaled(cone, k, -1n));
    cones = [...(own & POSITIVE || turned.length === 0 ? cones : []), ...turned];
  });
  const positive = range(signs.length)
    .filter((k) => !(at(signs, k) & VANISHING) && (goal.isStrict || constraints.length > 0))
    .map((k) => ({ poly: Poly.variable(k), signs: POSITIVE }));
  return distinct(
    cones.map((cone) => ({ ...cone, constraints: [...cone.constraints, ...positive] })),
  );
}

export function atomsOf(polys: readonly Poly[]): number[] {
  return [...new Set(polys.flatMap(({ variables }) => variables))].sort((a, b) => a - b);
}

export function covers(cone: Cone, proof: Subdivision): boolean {
  if (!("parts" in proof)) return closes(cone, proof);
  const parts = partsOf(cone, proof);
  return (
    parts?.length === proof.parts.length &&
    parts.every((part, k) => covers(part, at(proof.parts, k)))
  );
}

/** Cones that are the same, as by symmetry, count once. */
export function partsOf(cone: Cone, cut: Cut): Cone[] | undefined {
  checkDeadline();
  if ("square" in cut) {
    const target = cone.target.divide(Poly.fromTerms(cut.square).pow(2));
    return target && !cone.isStrict ? [{ ...cone, target }] : undefined;
  }
  if ("powersOf" in cut) {
    const constraints = cone.constraints;
    const free = constraints.some(
      ({ poly, signs }) => signs === POSITIVE && poly.equals(Poly.variable(cut.powersOf)),
    );
    const all = cone.target.coefficients(cut.powersOf);
    const strict = free ? all.length - 1 : 0;
    if (all.length === 0) return undefined;
    return all.map((target, k) => ({ ...cone, target, isStrict: cone.isStrict && k === strict }));
  }

  const { order, weights = order.map(() => 1n) } = cut;
  const isSound = order.every(
    (k, place) => order.indexOf(k) === place && at(weights, place) > 0n && k in range(cone.size),
  );
  if (!isSound) return undefined;
  const even = order.reduce((all, k, place) => scaled(all, k, at(weights, place)), cone);
  const renamed = [...permutations(order)].map((ranking) =>
    mapped(even, (poly) =>
      sorted(
        poly.terms.map(({ coefficient, exponents }) => ({
          coefficient,
          exponents: range(cone.size).map((k) =>
            exponentOf(exponents, ranking[order.indexOf(k)] ?? k),
          ),
        })),
      ),
    ),
  );
  const differences = (poly: Poly): Poly =>
    order.slice(1).reduce((all, next, place) => shifted(all, at(order, place), next), poly);
  return distinct(distinct(renamed).map((one) => mapped(one, differences)));
}

export function closes(cone: Cone, { scale, multiples = [], means = [] }: Leaf): boolean {
  const factor = scale ? Poly.fromTerms(scale) : Poly.ONE;
  const used = multiples.map((terms, k) => ({
    by: Poly.fromTerms(terms),
    ...at(cone.constraints, k),
  }));
  const taken = [...used.map(({ by, poly }) => by.mul(poly)), ...means.map(Poly.fromTerms)];
  const rest = cone.target.mul(factor).sub(Poly.sum(taken));
  const isSigned = [
    factor,
    rest,
    ...used.flatMap(({ by, signs }) => (signs === VANISHING ? [] : by)),
  ].every(hasNoMinus);
  if (!isSigned || !means.every(isMean)) return false;
  if (!cone.isStrict && factor.isConstant && !factor.isZero) return true;

  // Each face is where just some of the variables are positive.
  const positive = [rest, ...used.flatMap(({ by, signs }) => (signs === POSITIVE ? by : []))];
  return range(2 ** cone.size).every((face) => {
    const isPositive = (poly: Poly): boolean =>
      poly.terms.some(
        ({ coefficient, exponents }) =>
          coefficient > 0n && exponents.every((e, k) => e === 0 || (face >> k) & 1),
      );
    const isExcluded = cone.constraints.some(
      ({ poly, signs }) => signs === POSITIVE && !isPositive(poly),
    );
    return isExcluded || positive.some(isPositive) || (!cone.isStrict && isPositive(factor));
  });
}

export function hasNoMinus({ terms }: Poly): boolean {
  return terms.every(({ coefficient }) => coefficient > 0n);
}

function isMean(terms: Terms): boolean {
  const [u, v, mean, extra] = terms;
  if (!u || !v || !mean || extra || u.coefficient <= 0n) return false;
  const [product, square] = [
    multiplyMonomials(u.exponents, v.exponents),
    multiplyMonomials(mean.exponents, mean.exponents),
  ];
  return (
    compareMonomials(product, square) === 0 &&
    mean.coefficient ** 2n <= 4n * u.coefficient * v.coefficient
  );
}

function mapped(cone: Cone, change: (poly: Poly) => Poly): Cone {
  const constraints = cone.constraints.map(({ poly, signs }) => ({ poly: change(poly), signs }));
  return { ...cone, target: change(cone.target), constraints };
}

function scaled(cone: Cone, variable: number, factor: bigint): Cone {
  const change = ({ coefficient, exponents }: Term): Term => ({
    coefficient: coefficient * factor ** BigInt(exponentOf(exponents, variable)),
    exponents,
  });
  return factor === 1n ? cone : mapped(cone, ({ terms }) => sorted(terms.map(change)));
}

function distinct(cones: readonly Cone[]): Cone[] {
  const keyOf = ({ target, constraints }: Cone): string =>
    [target.key, ...constraints.map(({ poly, signs }) => `${signs} ${poly.key}`).sort()].join("|");
  return uniqueBy(cones.map(pinned), keyOf);
}

/** A constraint whose terms all pull one way may leave a variable only the value 0. */
function pinned(cone: Cone): Cone {
  for (const { poly, signs } of cone.constraints) {
    if (!hasNoMinus(poly.neg()) && !(signs === VANISHING && hasNoMinus(poly))) continue;
    const alone = poly.terms.find(({ exponents }) => exponents.filter(Boolean).length === 1);
    if (alone) return pinned(scaled(cone, alone.exponents.length - 1, 0n));
  }
  return cone;
}

/** With x + y for x, by Horner's rule on the terms that differ only in how x and y share a degree. */
function shifted(poly: Poly, x: number, y: number): Poly {
  const rows = new Map<string, { exponents: readonly number[]; row: bigint[] }>();
  for (const term of poly.terms) {
    const own = exponentOf(term.exponents, x);
    const exponents = withExponent(
      withExponent(term.exponents, x, 0),
      y,
      own + exponentOf(term.exponents, y),
    );
    const key = exponents.join();
    const entry = rows.get(key) ?? { exponents, row: [] };
    rows.set(key, entry);
    while (entry.row.length <= own) entry.row.push(0n);
    entry.row[own] = term.coefficient;
  }
  return sorted(
    [...rows.values()].flatMap(({ exponents, row }) => {
      for (let low = 0; low < row.length; low++)
        for (let k = row.length - 2; k >= low; k--)
          row[k] = (row[k] as bigint) + (row[k + 1] as bigint);
      return row.map((coefficient, k) => ({
        coefficient,
        exponents: withExponent(withExponent(exponents, y, exponentOf(exponents, y) - k), x, k),
      }));
    }),
  );
}

function sorted(terms: Terms): Poly {
  return Poly.fromTerms(
    terms
      .filter(({ coefficient }) => coefficient !== 0n)
      .map((term) =>
        term.exponents.at(-1) === 0 ? { ...term, exponents: trimmed([...term.exponents]) } : term,
      )
      .sort((a, b) => compareMonomials(b.exponents, a.exponents)),
  );
}
