// The proofs that read best: the target as a product of plain factors, or as a short sum of squares
// times things that are known not to be negative.

import { at, uniqueBy } from "../../base/lists.ts";
import { addAll, scale } from "../../expr/arithmetic.ts";
import { factorsOf, isOne } from "../../expr/inspect.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, isConstant, nodeCount } from "../../expr/traverse.ts";
import { addNode, type Expr, mulNode, num, powNode, TWO } from "../../expr/tree.ts";
import {
  degreeOf,
  divideMonomials,
  gcdOfMonomials,
  type Monomial,
  NEGATIVE,
  NON_NEGATIVE,
  NON_ZERO,
  Poly,
  type SignSet,
  structuralSigns,
  VANISHING,
  within,
} from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import {
  type Algebra,
  algebraOf,
  atomsOf,
  type Constraint,
  type Goal,
  hasNoMinus,
} from "../../procedures/inequalities/index.ts";
import { combination, monomialsIn } from "./combination.ts";
import { type Square, sumOfSquares } from "./gram.ts";
import { surveyOf } from "./survey.ts";

const MOST_TERMS = 40;
const MOST_MONOMIALS = 70;
const MOST_PARTS = 1500;
const MOST_SQUARES = 12;

/** Forms of the target that may be plainly not negative, the shortest first. */
export function* plainForms(goal: Goal): Generator<Expr> {
  const algebra = algebraOf(goal);
  const [term, other] = algebra.read(goal.target);
  if (!term) yield num(0);
  if (isPlain(goal.target, goal)) yield goal.target;
  if (!term || other || term.poly.terms.length > MOST_TERMS) return;
  const product = algebra.write([algebra.factored(term)]);
  if (isPlain(product, goal)) yield product;

  const poly = term.scale.sign < 0 ? term.poly.neg() : term.poly;
  const constraints = shortConstraints(goal);
  for (const find of [
    () => byBinomials(poly, [], goal),
    () => (poly.totalDegree === 2 ? sumOfSquares(poly, [Poly.ONE], MOST_SQUARES) : undefined),
    () => (constraints.length > 0 ? byBinomials(poly, constraints, goal) : undefined),
  ]) {
    const squares = find();
    if (squares && squares.length <= MOST_SQUARES) yield formOf(squares, goal);
  }
}

/** Sums of any squares: alone, and then times the variables and the constraints that are not negative. */
export function* gramForms(goal: Goal, largest: number): Generator<Expr> {
  const algebra = algebraOf(goal);
  const term = at(algebra.read(goal.target), 0);
  const poly = term.scale.sign < 0 ? term.poly.neg() : term.poly;
  const plus = poly.variables
    .map((k) => Poly.variable(k))
    .filter((one) => within(algebra.signsOfPoly(one), NON_NEGATIVE));
  const given = shortConstraints(goal).flatMap(({ poly: own, signs }) =>
    signs === VANISHING ? [own, own.neg()] : own,
  );
  const pairs = plus.flatMap((one, k) => plus.slice(0, k).map((other) => one.mul(other)));
  for (const extra of uniqueBy(
    [[], [...plus, ...pairs], [...plus, ...given]],
    ({ length }) => length,
  )) {
    const squares = sumOfSquares(poly, [Poly.ONE, ...extra], largest);
    if (squares) yield formOf(squares, goal);
  }
}

/** A reader sees that it is not negative: each part is a square, a root, a positive number or assumed. */
export function isPlain(form: Expr, goal: Goal): boolean {
  const algebra = algebraOf(goal);
  const signsOf = (part: Expr): SignSet => {
    const isLinear =
      part.kind === "add" &&
      algebra.cleared(part)?.totalDegree === 1 &&
      !contains(part, ({ kind }) => kind === "call" || kind === "pow");
    const isGiven = goal.given.some(
      ({ expr, signs }) => expr.key === part.key && signs !== NON_ZERO,
    );
    return isLinear || isGiven || part.kind === "symbol" || isConstant(part)
      ? algebra.signsOf(part)
      : structuralSigns(part, signsOf);
  };
  return nodeCount(form) < 400 && within(signsOf(form), NON_NEGATIVE);
}

function shortConstraints(goal: Goal): Constraint[] {
  const constraints = goal.given.flatMap(({ expr, signs }) => {
    const poly =
      signs & NEGATIVE || expr.kind === "symbol" ? undefined : algebraOf(goal).cleared(expr);
    const isUseful =
      poly &&
      poly.terms.length > 1 &&
      poly.terms.length < 10 &&
      (signs === VANISHING || !hasNoMinus(poly));
    return isUseful ? { poly, signs } : [];
  });
  return constraints.slice(0, 6);
}

/** The target, given the squares that its polynomial is the sum of. */
function formOf(squares: readonly Square[], goal: Goal): Expr {
  const algebra = algebraOf(goal);
  const { ring } = algebra;
  const term = at(algebra.read(goal.target), 0);
  const keyOf = ({ root, factors }: Square): string =>
    [root, ...factors].map(({ key }) => key).join("|");
  const first = squares[0]?.weight ?? Rational.ONE;
  const common = squares.every(({ weight }) => weight.equals(first)) ? first : Rational.ONE;
  const product = (all: readonly Expr[]): Expr => mulNode(all.filter((part) => !isOne(part)));
  const upright = (root: Poly): Expr =>
    ring.toExpr(leadsWithMinus(ring.toExpr(root)) ? root.neg() : root);
  const terms = uniqueBy(squares, keyOf).map((one) => {
    const alike = squares.filter((other) => keyOf(other) === keyOf(one));
    return product([
      addAll(alike.map(({ weight, monomial }) => scale(weight.div(common), ring.toExpr(monomial)))),
      ...one.factors.map((factor) => ring.toExpr(factor)),
      ...(one.root.isOne ? [] : [powNode(upright(one.root), TWO)]),
    ]);
  });
  const outer = algebra.write([{ ...term, scale: term.scale.abs().mul(common), poly: Poly.ONE }]);
  return product([...factorsOf(outer), addNode(terms)]);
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
  if (degree < 1 || degree > 10 || variables.length > 8 || (degree > 4 && variables.length > 4))
    return undefined;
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

  const survey = surveyOf(goal);
  const centre = survey.centre();
  const values = algebra.ring.atoms.map((atom, k) =>
    variables.includes(k) && centre.isTight
      ? compile(atom, survey.names)([...centre.point.values()])
      : 1,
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
