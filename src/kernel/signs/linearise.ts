// Sign facts on polynomials as linear inequalities, each monomial being an unknown of its own.
import { ifSupported } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../enclosure/enclose.ts";
import { compareMonomials } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";
import type { Ring } from "../poly/ring.ts";
import { boundsOn, isWithinOne } from "./axioms.ts";
import { type Inequality, isInfeasible } from "./linear.ts";
import {
  allowedBy,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  VANISHING,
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
  const system = relevantFacts(poly, facts, atoms).flatMap(inequalitiesOf);
  const known: boolean[] = [];
  const isWhole = (k: number): boolean => (known[k] ??= atoms.isInteger(atoms.ring.atom(k)));
  const possible = (signs: SignSet): boolean =>
    !isInfeasible([...system, ...inequalitiesOf({ poly, signs })], isWhole);
  const [below, above] = [possible(NEGATIVE), possible(POSITIVE)];
  const vanishes = (below && above) || possible(VANISHING);
  return (below ? NEGATIVE : 0) | (above ? POSITIVE : 0) | (vanishes ? VANISHING : 0);
}

/** The facts joined to the polynomial by shared monomials, and what is known of each of those. */
function relevantFacts(poly: Poly, facts: readonly SignFact[], atoms: AtomFacts): SignFact[] {
  const relevant: SignFact[] = [];
  const unused = new Set(facts);
  const monomials = new Map(monomialsOf(poly).map((monomial) => [monomial.key, monomial]));

  for (const monomial of monomials.values()) {
    if (monomials.size > MOST_MONOMIALS) break;
    const joined = [...unused].filter((fact) =>
      fact.poly.terms.some(({ exponents }) => compareMonomials(exponents, monomial.degrees) === 0),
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

function inequalitiesOf({ poly, signs }: SignFact): Inequality[] {
  const sides = [...(signs & NEGATIVE ? [] : [poly]), ...(signs & POSITIVE ? [] : [poly.neg()])];
  return sides.map((side) => ({ poly: side, isStrict: !(signs & VANISHING) }));
}
