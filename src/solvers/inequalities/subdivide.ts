// Successive difference substitution: cuts a cone until the coefficients on each part show its sign.

import { at, minBy, range } from "../../base/lists.ts";
import { binomialInt, lcmInt } from "../../expr/integers.ts";
import type { Term, Terms } from "../../kernel/index.ts";
import {
  commonTerm,
  exponentOf,
  Poly,
  squareFree,
  trimmed,
  VANISHING,
} from "../../kernel/index.ts";
import {
  atomsOf,
  type Cone,
  type Constraint,
  type Cut,
  closes,
  hasNoMinus,
  type Leaf,
  partsOf,
  type Subdivision,
} from "../../procedures/inequalities/index.ts";
import { combination, monomialsIn } from "./combination.ts";

/** Counted in terms that were handled. */
export interface Budget {
  left: number;
}

const DEEPEST = 40;
const MOST_ORDERED = 5;
const MOST_ROWS = 170;
const MOST_MEANS = 12;
const FINENESS = 1024n;

/** `centre` is a point of equality, which is made a corner. `parameter` is a variable that only helps. */
export function subdivide(
  cone: Cone,
  budget: Budget,
  centre: readonly bigint[],
  parameter = -1,
): Subdivision | undefined {
  const leaf = plainLeaf(cone);
  if (leaf) return leaf;
  const again = (part: Cone) => subdivide(part, budget, centre);
  if (cone.target.has(parameter)) return after(cone, budget, { powersOf: parameter }, again);

  const isSmall = cone.target.terms.length < 400 && !cone.isStrict;
  const repeated = isSmall ? squareFree(cone.target).factors : [];
  const root = Poly.product(
    repeated
      .filter(({ factor }) => factor.terms.length > 1)
      .map(({ factor, power }) => factor.pow(power >> 1)),
  );
  if (!root.isConstant) return after(cone, budget, { square: root.terms }, again);

  const order = variablesOf(cone);
  if (order.length > MOST_ORDERED || order.length < 2) return refine(cone, budget, 0);
  if (denseSize(cone.target, order.length) * order.length > 2 * budget.left) return undefined;
  const weights = order.map((k) => centre[k] ?? 1n);
  const cut = weights.every((weight) => weight === weights[0]) ? { order } : { order, weights };
  return after(cone, budget, cut, (part) => refine(part, budget, 0) ?? byPowers(part, budget));
}

/** No corner reaches an irrational zero, but on a face it may be that of a square factor. */
function byPowers(cone: Cone, budget: Budget): Subdivision | undefined {
  const variables = variablesOf(cone);
  for (const powersOf of variables.length > 2 && !cone.constraints.some(isActive)
    ? variables
    : []) {
    const proof = after(cone, budget, { powersOf }, (part) => subdivide(part, budget, []));
    if (proof) return proof;
  }
  return undefined;
}

/** How many terms it may come to have. */
function denseSize(poly: Poly, variables: number): number {
  const degree = poly.totalDegree - (poly.isZero ? 0 : commonTerm(poly).totalDegree);
  return Number(binomialInt(BigInt(degree + variables - 1), BigInt(variables - 1)));
}

function after(
  cone: Cone,
  budget: Budget,
  cut: Cut,
  prove: (part: Cone) => Subdivision | undefined,
): Subdivision | undefined {
  const cones = budget.left < 0 ? [] : (partsOf(cone, cut) ?? []);
  for (const { target, constraints } of cones) {
    const terms = constraints.reduce(
      (all, { poly }) => all + poly.terms.length,
      target.terms.length,
    );
    budget.left -= 20 + terms * (1 + target.totalDegree / 30);
  }
  const parts: Subdivision[] = [];
  for (const part of cones) {
    const proof = prove(part);
    if (!proof) return undefined;
    parts.push(proof);
  }
  return parts.length > 0 ? { ...cut, parts } : undefined;
}

function refine(cone: Cone, budget: Budget, depth: number): Subdivision | undefined {
  const plain = plainLeaf(cone);
  if (plain || budget.left < 0 || depth > DEEPEST) return plain;
  const active = cone.constraints.filter(isActive);
  const line = active.find(({ poly }) => poly.totalDegree === 1 && !hasNoMinus(poly.neg()));
  const leaf = byMeans(cone) ?? (line ? undefined : byMultiples(cone, budget));
  if (leaf) return leaf;
  if (denseSize(cone.target, variablesOf(cone).length) > 40 * budget.left) return undefined;
  const cut = line
    ? along(line.poly)
    : active.length > 0
      ? inTurn(cone, depth)
      : atMinus(cone, depth);
  return cut && after(cone, budget, cut, (part) => refine(part, budget, depth + 1));
}

function isActive({ poly, signs }: Constraint): boolean {
  return !poly.isZero && (signs === VANISHING || !hasNoMinus(poly));
}

/** Not those that only divide the target. */
function variablesOf({ target, constraints }: Cone): number[] {
  const shared = target.isZero ? Poly.ONE : commonTerm(target);
  return atomsOf([
    target.divideExactly(shared),
    ...constraints.filter(isActive).map(({ poly }) => poly),
  ]);
}

/** No minus sign, or a constraint that cannot be met. */
function plainLeaf(cone: Cone): Leaf | undefined {
  if (hasNoMinus(cone.target) && closes(cone, {})) return {};
  const impossible = cone.constraints.flatMap(({ poly, signs }, k) => {
    const sign = hasNoMinus(poly.neg()) ? 1n : signs === VANISHING && hasNoMinus(poly) ? -1n : 0n;
    const multiples = range(k + 1).map((j) => Poly.constant(j === k ? sign : 0n).terms);
    return sign === 0n ? [] : { scale: [], multiples };
  });
  return impossible.find((leaf) => closes(cone, leaf));
}

/** Each negative term is outweighed by two positive ones that it is the geometric mean of. */
function byMeans(cone: Cone): Leaf | undefined {
  const { terms } = cone.target;
  const negative = terms.filter(({ coefficient }) => coefficient < 0n);
  if (negative.length > MOST_MEANS) return undefined;
  const spare = new Map(
    terms
      .filter(({ coefficient }) => coefficient > 0n)
      .map((term) => [
        term.exponents.join(),
        { ...term, coefficient: term.coefficient * FINENESS },
      ]),
  );
  const means: Terms[] = [];
  for (const { coefficient, exponents } of negative) {
    const pairs = [...spare.values()].flatMap((u) => {
      const mirror = range(cone.size).map(
        (k) => 2 * exponentOf(exponents, k) - exponentOf(u.exponents, k),
      );
      const v = mirror.every((power) => power >= 0) && spare.get(trimmed(mirror).join());
      return v ? [[u, v] as const] : [];
    });
    const [u, v] = minBy(pairs, ([a, b]) => -Number(a.coefficient) * Number(b.coefficient)) ?? [];
    const mean = coefficient * FINENESS;
    if (!u || !v || mean ** 2n > 4n * u.coefficient * v.coefficient) return undefined;
    const share =
      Math.abs(Number(mean)) / (2 * Math.sqrt(Number(u.coefficient) * Number(v.coefficient)));
    if (!(share > 0)) return undefined;
    const taken = [u, v].map((term) => {
      const parts = BigInt(Math.min(1024, Math.floor(share * 1024) + 1));
      const amount = (term.coefficient * parts + 1023n) / 1024n;
      term.coefficient -= amount;
      return { coefficient: amount, exponents: term.exponents };
    });
    means.push([...taken, { coefficient: mean, exponents }]);
  }
  const leaf = { scale: Poly.constant(FINENESS).terms, means };
  return closes(cone, leaf) ? leaf : undefined;
}

/** Lagrange's multipliers, as polynomials, by linear programming. */
function byMultiples(cone: Cone, budget: Budget): Leaf | undefined {
  const active = cone.constraints.filter(isActive);
  if (active.length === 0 || cone.target.isZero) return undefined;
  const variables = atomsOf([cone.target, ...active.map(({ poly }) => poly)]);
  const degree = Math.max(
    cone.target.totalDegree,
    ...active.map(({ poly }) => poly.totalDegree + 1),
  );
  const rows = Number(binomialInt(BigInt(degree + variables.length - 1), BigInt(degree)));
  if (rows > MOST_ROWS) return undefined;
  budget.left -= (rows * rows) / 8;

  const ofDegree = (d: number): Poly[] =>
    monomialsIn(variables, d, d).map((one) => Poly.term(1n, one));
  const options = cone.constraints.flatMap((constraint, k) => {
    const monomials = isActive(constraint) ? ofDegree(degree - constraint.poly.totalDegree) : [];
    const signed =
      constraint.signs === VANISHING ? monomials.flatMap((one) => [one, one.neg()]) : monomials;
    return signed.map((by) => ({ k, by, poly: by.mul(constraint.poly) }));
  });
  const lift = Poly.sum(ofDegree(1)).pow(degree - cone.target.totalDegree);
  const weights = combination(cone.target.mul(lift), [
    ...options.map(({ poly }) => poly),
    ...ofDegree(degree),
  ]);
  if (!weights) return undefined;

  const used = [...weights].filter(([index]) => index < options.length);
  const common = used.reduce((all, [, { den }]) => lcmInt(all, den), 1n);
  const multiples = cone.constraints.map((_, k) => {
    const own = used.filter(([index]) => at(options, index).k === k);
    return Poly.sum(
      own.map(([index, { num, den }]) => at(options, index).by.scale((num * common) / den)),
    ).terms;
  });
  const leaf = { scale: lift.scale(common).terms, multiples };
  return closes(cone, leaf) ? leaf : undefined;
}

/** Puts a corner where a linear constraint crosses an edge. */
function along({ terms }: Poly): Cut | undefined {
  const [up, down] = [1n, -1n].map((sign) =>
    terms.find(({ coefficient }) => coefficient * sign > 0n),
  );
  if (!up || !down) return undefined;
  return {
    order: [up, down].map(({ exponents }) => exponents.length - 1),
    weights: [-down.coefficient, up.coefficient],
  };
}

function inTurn(cone: Cone, depth: number): Cut | undefined {
  const order = variablesOf(cone);
  return depth < 12 && order.length > 1 && order.length <= MOST_ORDERED ? { order } : undefined;
}

/**
 * A negative term changes only if the cut is among its own variables, and not if it has the highest
 * power of one of them. With fewer than two left, it outweighs all others somewhere.
 */
function atMinus({ target }: Cone, depth: number): Cut | undefined {
  const variablesFor = (term: Term): number[] => {
    let own = range(term.exponents.length).filter((k) => at(term.exponents, k) > 0);
    let rivals = target.terms.filter(({ exponents }) =>
      exponents.every((e, k) => e === 0 || own.includes(k)),
    );
    for (;;) {
      const power = (k: number) => exponentOf(term.exponents, k);
      const layer = rivals;
      const top = own.find((k) =>
        layer.every(({ exponents }) => exponentOf(exponents, k) <= power(k)),
      );
      if (top === undefined) return own;
      rivals = rivals.filter(({ exponents }) => exponentOf(exponents, top) === power(top));
      own = own.filter((k) => k !== top);
    }
  };
  const negative = target.terms.filter(({ coefficient }) => coefficient < 0n);
  const support = ({ exponents }: Term): number =>
    exponents.filter(Boolean).length - Math.max(...exponents) / 1000;
  const worst = negative.sort((a, b) => support(a) - support(b)).slice(0, 12);
  const order = minBy(worst.map(variablesFor), ({ length }) => length);
  if (!order && depth < 4) return { order: target.variables };
  return order && order.length > 1 ? { order: order.slice(0, 4) } : undefined;
}
