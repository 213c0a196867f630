// Getting rid of radicals by resultants. The product of an expression with all its conjugates is
// free of the radical, and is zero wherever the expression is.
import { checkDeadline } from "../../../base/deadline.ts";
import { Unsupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { pow } from "../../../expr/arithmetic.ts";
import { isCall, isRadical, same } from "../../../expr/inspect.ts";
import { contains, nodeCount } from "../../../expr/traverse.ts";
import { type Expr, I, MINUS_ONE, sym } from "../../../expr/tree.ts";
import type { Fraction } from "../../../kernel/index.ts";
import {
  inFirstVariable,
  Poly,
  Ring,
  readRootof,
  resultant,
  toDense,
} from "../../../kernel/index.ts";
import type { Equation } from "./equation.ts";
import { type Candidates, FLAT, type ZeroFinder } from "./search.ts";

const HIGHEST_DEGREE = 256;

/** The polynomial that says what an atom is a root of. */
function definitionOf(variable: number, ring: Ring, read: (expr: Expr) => Fraction) {
  const atom = ring.atom(variable);
  const rootOf = (radicand: Expr, index: bigint): Poly | undefined => {
    if (index > HIGHEST_DEGREE) return undefined;
    const { num, den } = read(radicand);
    return den.mul(Poly.variable(variable, Number(index))).sub(num);
  };

  if (same(atom, I)) return rootOf(MINUS_ONE, 2n);
  if (isCall(atom, "cbrt")) return rootOf(atom.args[0], 3n);
  if (isRadical(atom)) {
    const [base, { value }] = atom.args;
    return value.abs().num > HIGHEST_DEGREE
      ? undefined
      : rootOf(pow(base, Number(value.num)), value.den);
  }
  if (atom.kind !== "binder" || atom.name !== "rootof") return undefined;
  return Poly.fromCoefficients(toDense(readRootof(atom).poly), variable);
}

function eliminated(poly: Poly, definition: Poly, variable: number): Poly {
  checkDeadline();
  if (poly.totalDegree * definition.degree(variable) > HIGHEST_DEGREE * 4) {
    throw new Unsupported("clearing the radicals makes the degree too high");
  }
  return resultant(poly, definition, variable);
}

/** A non-zero polynomial over the integers among whose roots are those of one with algebraic coefficients. */
export function rationalNorm(expr: Expr, variable: string): Poly {
  const ring = new Ring([sym(variable)]);
  let poly = ring.toFraction(expr).num;
  for (;;) {
    const sizeOf = (k: number): number => nodeCount(ring.atom(k));
    const [outermost] = poly.variables.filter((k) => k > 0).sort((a, b) => sizeOf(b) - sizeOf(a));
    if (outermost === undefined && !poly.isZero) return inFirstVariable(poly);

    const definition = outermost && definitionOf(outermost, ring, (part) => ring.toFraction(part));
    if (!outermost || !definition || poly.degree(0) > HIGHEST_DEGREE / 2) {
      throw new Unsupported("the coefficients are not algebraic numbers of low degree");
    }
    poly = eliminated(poly, definition, outermost);
  }
}

/** A radical of the unknown that lies inside no other kernel, with its defining polynomial. */
function outerRadical({
  ring,
  kernels,
}: Equation): { kernel: number; definition: Poly } | undefined {
  const isInside = (k: number): boolean =>
    kernels.some(
      (other) => other !== k && contains(ring.atom(other), (part) => same(part, ring.atom(k))),
    );

  for (const kernel of kernels.filter((k) => !isInside(k))) {
    const definition = definitionOf(kernel, ring, (part) => ring.read(part));
    if (definition) return { kernel, definition };
  }
  return undefined;
}

/** Zero wherever the equation holds. */
export function withoutOneRadical(equation: Equation): Expr {
  const radical = outerRadical(equation);
  if (!radical) throw new Unsupported("no method gives the roots in closed form");
  return equation.ring.toExpr(eliminated(equation.poly, radical.definition, radical.kernel));
}

/**
 * Where the norm is zero along an interval, a conjugate may be the cause. The expression is still a
 * root z of the norm of (expression − z), so it is zero throughout or only where the first
 * coefficient of that norm to survive is.
 */
export function byClearingRadicals(equation: Equation, search: ZeroFinder): Candidates | undefined {
  const { poly, ring } = equation;
  const radical = outerRadical(equation);
  if (!radical) return undefined;

  const found = [search.zeros(withoutOneRadical(equation))];
  if (!at(found, 0).includes(FLAT)) return at(found, 0);

  const z = ring.indexOf(sym("the value"));
  const shifted = eliminated(poly.sub(Poly.variable(z)), radical.definition, radical.kernel);
  for (const coefficient of shifted.coefficients(z).slice(1)) {
    if (at(found, -1).includes(FLAT)) found.push(search.zeros(ring.toExpr(coefficient)));
  }
  return found.flat();
}
