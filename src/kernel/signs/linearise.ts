// Sign facts on polynomials as linear inequalities, each monomial being an unknown of its own.
import { ifSupported } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../enclosure/enclose.ts";
import { Poly } from "../poly/poly.ts";
import type { Ring } from "../poly/ring.ts";
import { boundsOn, isWithinOne } from "./axioms.ts";
import { type Inequality, isInfeasible } from "./linear.ts";
import {
  allowedBy,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  negated,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  VANISHING,
  within,
} from "./sign-set.ts";

export interface SignFact {
  readonly poly: Poly;
  readonly signs: SignSet;
}

export interface AtomFacts {
  readonly ring: Ring;
  signsOfAtom(variable: number): SignSet;
  isInteger(expr: Expr): boolean;
}

const MOST_MONOMIALS = 40;
const CONSTANT_BITS = 80;

/** The signs of a polynomial that the facts, taken as linear ones, do not rule out. */
export function linearSigns(poly: Poly, facts: readonly SignFact[], atoms: AtomFacts): SignSet {
  const system = relevantFacts(poly, facts, atoms).flatMap((fact) => inequalitiesOf(fact, atoms));
  const possible = (signs: SignSet): boolean =>
    !isInfeasible([...system, ...inequalitiesOf({ poly, signs }, atoms)]);

  const [below, above] = [possible(NEGATIVE), possible(POSITIVE)];
  const vanishes = (below && above) || possible(VANISHING);
  return (below ? NEGATIVE : 0) | (above ? POSITIVE : 0) | (vanishes ? VANISHING : 0);
}

/** The facts joined to the polynomial by shared monomials, and what is known of each of those. */
function relevantFacts(poly: Poly, facts: readonly SignFact[], atoms: AtomFacts): SignFact[] {
  const relevant: SignFact[] = [];
  const unused = new Set(facts);
  const monomials = new Map(monomialsOf(poly).map((monomial) => [monomial.key, monomial]));

  for (const [key, monomial] of monomials) {
    if (monomials.size > MOST_MONOMIALS) break;
    const joined = [...unused].filter((fact) =>
      monomialsOf(fact.poly).some((other) => other.key === key),
    );
    for (const fact of [...joined, ...factsOnMonomial(monomial, atoms)]) {
      unused.delete(fact);
      relevant.push(fact);
      for (const other of monomialsOf(fact.poly)) monomials.set(other.key, other);
    }
  }
  return relevant;
}

function monomialsOf({ terms }: Poly): Poly[] {
  return terms.flatMap(({ exponents }) => (exponents.length > 0 ? Poly.term(1n, exponents) : []));
}

function factsOnMonomial(monomial: Poly, atoms: AtomFacts): SignFact[] {
  const { ring } = atoms;
  const tree = ring.toExpr(monomial);
  if (isConstant(tree)) return boundsOnConstant(monomial, tree);

  const signs = monomial.variables
    .map((variable) => powerSigns(atoms.signsOfAtom(variable), monomial.degree(variable)))
    .reduce(productSigns);
  const facts = [{ poly: monomial, signs }];
  if (monomial.totalDegree === 1) return [...facts, ...boundsOnAtom(tree, ring)];

  if (monomial.variables.every((variable) => isWithinOne(ring.atom(variable)))) {
    facts.push({ poly: monomial.sub(Poly.ONE), signs: NON_POSITIVE });
    facts.push({ poly: monomial.add(Poly.ONE), signs: NON_NEGATIVE });
  }
  return facts;
}

export function boundsOnAtom(atom: Expr, ring: Ring): SignFact[] {
  return boundsOn(atom).flatMap((bound) => {
    if (bound.kind !== "relation") return [];
    const difference = ifSupported(() => ring.toFraction(sub(...bound.args)));
    return difference?.den.isConstant ? { poly: difference.num, signs: allowedBy(bound.op) } : [];
  });
}

function boundsOnConstant(monomial: Poly, tree: Expr): SignFact[] {
  const { real, ball } = encloseReal(tree, NO_VARIABLES, CONSTANT_BITS);
  if (real !== "everywhere" || !ball.isFinite || Math.abs(ball.top) > 1000) return [];
  return [ball.lo, ball.hi].map((end, side) => {
    const { num, den } = end.toRational();
    return {
      poly: monomial.scale(den).sub(Poly.constant(num)),
      signs: side ? NON_POSITIVE : NON_NEGATIVE,
    };
  });
}

function inequalitiesOf({ poly, signs }: SignFact, atoms: AtomFacts): Inequality[] {
  const sides = [
    { side: poly, allowed: signs },
    { side: poly.neg(), allowed: negated(signs) },
  ];
  return sides
    .filter(({ allowed }) => within(allowed, NON_NEGATIVE))
    .map(({ side, allowed }) => atLeastZero(side, (allowed & VANISHING) === 0, atoms));
}

/** Among integers, above 0 is at least 1. */
function atLeastZero(poly: Poly, strict: boolean, atoms: AtomFacts): Inequality {
  const whole =
    strict && poly.variables.every((variable) => atoms.isInteger(atoms.ring.atom(variable)));
  const coefficients = new Map(
    poly.terms.map(({ coefficient, exponents }) => [`${exponents}`, coefficient]),
  );
  const constant = coefficients.get("") ?? 0n;
  coefficients.delete("");
  return { coefficients, constant: whole ? constant - 1n : constant, strict: strict && !whole };
}
