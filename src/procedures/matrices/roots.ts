// The roots of a polynomial whose coefficients lie in a field: split it as far as can be, then use
// a formula, or pick the roots out from those of its norm.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import {
  distinctFactors,
  enclose,
  factor,
  inFirstVariable,
  NO_VARIABLES,
  Poly,
  resultant,
} from "../../kernel/index.ts";
import { treesOfRoots } from "../roots/index.ts";
import { type Field, isZeroOrGiveUp } from "./field.ts";
import { type Formulas, rootsByFormula } from "./formulas.ts";
import { Univariate } from "./polynomial.ts";

export interface Root {
  readonly value: Expr;
  readonly multiplicity: number;
  /** A factor of which it is a root. */
  readonly piece: Poly;
}

interface Piece {
  readonly piece: Poly;
  readonly multiplicity: number;
}

/** The roots, distinct for generic values of the symbols, and what the formulas divide by. */
export function rootsOver(
  field: Field,
  poly: Poly,
  variable: number,
): { roots: Root[]; nonZero: Expr[] } {
  const roots: Root[] = [];
  const nonZero: Expr[] = [];
  for (const { piece, multiplicity } of piecesOf(field, poly, variable)) {
    const { values, divisors } = rootsOfPiece(field, piece, variable);
    nonZero.push(...field.nonZero(piece.coefficient(variable), ...divisors));
    for (const value of values) {
      // Irreducible polynomials have simple roots and share none, unless their atoms are related.
      const place = field.isFree(poly)
        ? -1
        : roots.findIndex((root) => isZeroOrGiveUp(sub(root.value, value)));
      const earlier = roots[place];
      if (earlier) roots[place] = { ...earlier, multiplicity: earlier.multiplicity + multiplicity };
      else roots.push({ value, multiplicity, piece });
    }
  }
  return { roots, nonZero };
}

/** Factors with a true leading coefficient. Those of degree 3 or more have no repeated root. */
function piecesOf(field: Field, poly: Poly, variable: number): Piece[] {
  return factor(poly).factors.flatMap(({ factor: piece, power }) => {
    if (!piece.has(variable)) return [];
    const isPlain = piece.degree(variable) <= 2 && !field.isZero(piece.coefficient(variable));
    const parts =
      isPlain || field.isFree(piece) ? [piece] : splitByRelations(field, piece, variable);
    return parts.map((part) => ({ piece: part, multiplicity: power }));
  });
}

/** Takes out repeated roots, and then what the polynomial shares with each factor of its norm. */
function splitByRelations(field: Field, poly: Poly, variable: number): Poly[] {
  const whole = Univariate.of(poly, variable, field).monic();
  if (whole.degree <= 2) return whole.degree < 1 ? [] : [whole.toPoly(variable)];

  const repeated = whole.gcd(whole.derivative());
  if (repeated.degree > 0) {
    return [whole.quotient(repeated), repeated].flatMap((part) =>
      splitByRelations(field, part.toPoly(variable), variable),
    );
  }

  let rest = whole;
  const parts = distinctFactors(normOf(field, whole.toPoly(variable))).map((candidate) => {
    const shared = Univariate.of(candidate, variable, field).gcd(rest);
    rest = rest.quotient(shared);
    return shared;
  });
  return [...parts, rest].filter((part) => part.degree > 0).map((part) => part.toPoly(variable));
}

/** A multiple with no atom that has a relation. */
function normOf(field: Field, poly: Poly): Poly {
  return field.tower.atoms.reduceRight((norm, { relation }, atom) => {
    if (!relation || !norm.has(atom)) return norm;
    const minimal = Poly.variable(atom, relation.degree).sub(relation.value);
    const product = field.tower.reducePoly(resultant(minimal, norm, atom));
    return product.isZero ? norm : product;
  }, poly);
}

function rootsOfPiece(field: Field, piece: Poly, variable: number): Formulas {
  if (piece.variables.length === 1) {
    const values = factor(inFirstVariable(piece)).factors.flatMap(({ factor: minimal, power }) =>
      range(power).flatMap(() => treesOfRoots(minimal)),
    );
    return { values, divisors: [] };
  }

  const norm = piece.degree(variable) > 2 ? normOf(field, piece) : undefined;
  if (norm?.variables.length === 1)
    return { values: amongRootsOf(norm, field, piece, variable), divisors: [] };
  return rootsByFormula(field, piece, variable);
}

/** Every root of the piece is one of the norm; balls rule out the others until enough are gone. */
function amongRootsOf(norm: Poly, field: Field, piece: Poly, variable: number): Expr[] {
  const name = freeVariables(field.toExpr(Poly.variable(variable)));
  const tree = field.toExpr(piece);
  let candidates = distinctFactors(inFirstVariable(norm)).flatMap((part) => treesOfRoots(part));
  for (let bits = 64; candidates.length > piece.degree(variable); bits *= 2) {
    checkDeadline();
    candidates = candidates.filter((candidate) => {
      const point = new Map([[at(name, 0), enclose(candidate, NO_VARIABLES, bits).ball]]);
      return enclose(tree, point, bits).ball.hasZero;
    });
  }
  if (candidates.length < piece.degree(variable))
    throw new Error("a root is missing from the norm");
  return candidates;
}
