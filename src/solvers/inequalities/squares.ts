// The proofs that read best: the target as a product of plain factors, or as a short sum of squares
// times things that are known not to be negative.
import { at, range, uniqueBy } from "../../base/lists.ts";
import { addAll, mulAll, pow, scale } from "../../expr/arithmetic.ts";
import { isOne } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { addNode, type Expr, mulNode, num, powNode, TWO } from "../../expr/tree.ts";
import {
  degreeOf,
  divideMonomials,
  exponentOf,
  gcdOfMonomials,
  type Monomial,
  NEGATIVE,
  NON_NEGATIVE,
  Poly,
  VANISHING,
  within,
} from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import type { Goal } from "../../procedures/inequalities/index.ts";
import {
  type Algebra,
  algebraOf,
  atomsOf,
  type Constraint,
} from "../../procedures/inequalities/index.ts";
import { combination, monomialsIn } from "./combination.ts";
import { fractionNear } from "./points.ts";
import { surveyOf } from "./survey.ts";

/** weight · monomial · the factors · root². */
export interface Square {
  readonly weight: Rational;
  readonly monomial: Poly;
  readonly factors: readonly Poly[];
  readonly root: Poly;
}

const MOST_TERMS = 40;
const MOST_MONOMIALS = 70;
const MOST_PARTS = 1500;
const MOST_SQUARES = 12;

/** Forms of the target that may be plainly not negative, the shortest first. */
export function* plainForms(goal: Goal): Generator<Expr> {
  const algebra = algebraOf(goal);
  const [term, other] = algebra.read(goal.target);
  if (!term) yield num(0);
  if (!term || other || term.poly.terms.length > MOST_TERMS) return;
  const { scale: size, powers } = algebra.factored(term);
  yield mulAll([
    num(size),
    ...powers.map(({ base, exponent }) => pow(algebra.ring.toExpr(base), num(exponent))),
  ]);

  const poly = term.scale.sign < 0 ? term.poly.neg() : term.poly;
  const constraints = goal.given.flatMap(({ expr, signs }) => {
    const own = signs & NEGATIVE || expr.kind === "symbol" ? undefined : algebra.cleared(expr);
    const isUseful =
      own &&
      own.terms.length > 1 &&
      own.terms.length < 10 &&
      own.terms.some(({ coefficient }) => coefficient < 0n || signs === VANISHING);
    return isUseful ? { poly: own, signs } : [];
  });
  for (const find of [
    () => byBinomials(poly, [], goal),
    () => completedSquares(poly),
    () => (constraints.length > 0 ? byBinomials(poly, constraints.slice(0, 6), goal) : undefined),
  ]) {
    const squares = find();
    if (squares && squares.length <= MOST_SQUARES) yield formOf(squares, goal);
  }
}

/** The target, given the squares that its polynomial is the sum of. */
export function formOf(squares: readonly Square[], goal: Goal): Expr {
  const algebra = algebraOf(goal);
  const { ring } = algebra;
  const term = at(algebra.read(goal.target), 0);
  const keyOf = ({ root, factors }: Square): string =>
    [root, ...factors].map(({ key }) => key).join("|");
  const first = at(squares, 0).weight;
  const common = squares.every(({ weight }) => weight.equals(first)) ? first : Rational.ONE;
  const product = (all: readonly Expr[]): Expr => mulNode(all.filter((part) => !isOne(part)));
  const terms = uniqueBy(squares, keyOf).map((one) => {
    const alike = squares.filter((other) => keyOf(other) === keyOf(one));
    return product([
      addAll(alike.map(({ weight, monomial }) => scale(weight.div(common), ring.toExpr(monomial)))),
      ...one.factors.map((factor) => ring.toExpr(factor)),
      ...(one.root.isOne ? [] : [powNode(ring.toExpr(one.root.abs()), TWO)]),
    ]);
  });
  const outer = algebra.write([{ ...term, scale: term.scale.abs().mul(common), poly: Poly.ONE }]);
  return product([...(outer.kind === "mul" ? outer.args : [outer]), addNode(terms)]);
}

/** Squares of differences of two monomials, which is AM–GM, chosen by linear programming. */
function byBinomials(
  target: Poly,
  constraints: readonly Constraint[],
  goal: Goal,
): Square[] | undefined {
  const algebra = algebraOf(goal);
  const variables = atomsOf([target, ...constraints.map(({ poly }) => poly)]);
  const degree = Math.max(target.totalDegree, ...constraints.map(({ poly }) => poly.totalDegree));
  if (degree > 10 || variables.length > 8 || (degree > 4 && variables.length > 4)) return undefined;
  const least =
    constraints.length > 0
      ? 0
      : Math.min(...target.terms.map(({ exponents }) => degreeOf(exponents)));
  const fits = (monomial: Monomial): boolean =>
    constraints.length > 0 || monomial.every((power, k) => power <= target.degree(k));
  if (
    monomialsIn(variables, least, degree).filter(fits).length >
    MOST_MONOMIALS * (variables.length > 4 ? 2 : 1)
  )
    return undefined;

  const [names, centre] = [surveyOf(goal).names, surveyOf(goal).centre()];
  const values = algebra.ring.atoms.map((atom, k) =>
    variables.includes(k) && centre.isTight ? compile(atom, names)([...centre.point.values()]) : 1,
  );
  const signed = constraints.filter(({ signs }) => signs !== VANISHING).map(({ poly }) => poly);
  const products = [
    [],
    ...signed.map((one) => [one]),
    ...signed.flatMap((one, k) => signed.slice(0, k).map((other) => [one, other])),
  ];
  const parts: Omit<Square, "weight">[] = [
    ...products.flatMap((factors) => {
      const room = degree - Poly.product(factors).totalDegree;
      const monomials = monomialsIn(variables, least, room).filter(fits);
      return binomialSquares(monomials, values, algebra).map((part) => ({ ...part, factors }));
    }),
    ...constraints.flatMap(({ poly, signs }) =>
      monomialsIn(variables, 0, signs === VANISHING ? degree - poly.totalDegree : -1).flatMap(
        (one) =>
          [1n, -1n].map((sign) => ({
            monomial: Poly.term(sign, one),
            factors: [poly],
            root: Poly.ONE,
          })),
      ),
    ),
  ];
  if (parts.length > MOST_PARTS) return undefined;
  const weights = combination(
    target,
    parts.map(({ monomial, factors, root }) => Poly.product([monomial, root, root, ...factors])),
  );
  return (
    weights &&
    [...weights]
      .sort(([a], [b]) => a - b)
      .map(([index, weight]) => ({ ...at(parts, index), weight }))
  );
}

/** Each vanishes where the variables have these values, or are all 1 or −1. */
function binomialSquares(
  monomials: readonly Monomial[],
  values: readonly number[],
  algebra: Algebra,
) {
  const isPlus = (monomial: Monomial): boolean =>
    within(algebra.signsOfPoly(Poly.term(1n, monomial)), NON_NEGATIVE);
  const valueAt = (monomial: Monomial): number =>
    monomial.reduce((all, power, k) => all * at(values, k) ** power, 1);
  const plus = monomials.filter(isPlus);
  const squares = plus.flatMap((first, k) =>
    plus.slice(0, k).flatMap((second) => {
      const shared = gcdOfMonomials(first, second);
      const [u, v] = [first, second].map((one) =>
        divideMonomials(one, shared).map((power) => power / 2),
      ) as [number[], number[]];
      if (![...u, ...v].every(Number.isInteger)) return [];
      const tight = fractionNear(valueAt(u) / valueAt(v) || 1, 1e-9);
      const ratios = [
        ...(tight.den < 1000n ? [tight] : []),
        Rational.ONE,
        ...(isPlus(u) && isPlus(v) ? [] : [Rational.MINUS_ONE]),
      ];
      return uniqueBy(ratios, String).map(({ num, den }) => ({
        monomial: Poly.term(1n, shared),
        root: Poly.term(den, u).sub(Poly.term(num, v)),
      }));
    }),
  );
  squares.sort((a, b) => a.root.totalDegree - b.root.totalDegree);
  return [...squares, ...plus.map((one) => ({ monomial: Poly.term(1n, one), root: Poly.ONE }))];
}

/** Of a quadratic. */
function completedSquares(target: Poly): Square[] | undefined {
  if (target.totalDegree !== 2) return undefined;
  const basis = [...target.variables.map((k) => Poly.variable(k)), Poly.ONE];
  const gram = basis.map((u) =>
    basis.map((v) => {
      const wanted = at(u.mul(v).terms, 0).exponents;
      const term = target.terms.find(({ exponents }) =>
        range(exponents.length + wanted.length).every(
          (k) => exponentOf(exponents, k) === exponentOf(wanted, k),
        ),
      );
      return Rational.of(term?.coefficient ?? 0n, u === v ? 1n : 2n);
    }),
  );
  return squaresOf(gram, basis);
}

/** basisᵀ·gram·basis as squares, by symmetric elimination, if the matrix is positive semidefinite. */
export function squaresOf(
  gram: readonly (readonly Rational[])[],
  basis: readonly Poly[],
): Square[] | undefined {
  const squares: Square[] = [];
  let rest = gram;
  for (const k of range(basis.length)) {
    const row = at(rest, k);
    const pivot = at(row, k);
    if (row.every(({ isZero }) => isZero)) continue;
    if (pivot.sign <= 0) return undefined;
    const common = row.reduce((all, { den }) => all * (all % den === 0n ? 1n : den), 1n);
    const whole = Poly.sum(row.map(({ num, den }, j) => at(basis, j).scale((num * common) / den)));
    const weight = Rational.of(whole.content(), common).pow(2).div(pivot);
    squares.push({ weight, monomial: Poly.ONE, factors: [], root: whole.primitive() });
    rest = rest.map((other, i) =>
      other.map((entry, j) => entry.sub(at(row, i).mul(at(row, j)).div(pivot))),
    );
  }
  return squares;
}
