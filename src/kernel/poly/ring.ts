import { at } from "../../base/lists.ts";
import { addAll, div, mul, mulAll, neg, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue } from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { leadsWithMinus, sortFactors } from "../../expr/order.ts";
import { addNode, type Expr, mulNode, num } from "../../expr/tree.ts";
import { Fraction } from "./fraction.ts";
import { exponentOf } from "./monomial.ts";
import { Poly } from "./poly.ts";
import { MAX_DEGREE } from "./powers.ts";
import type { Term } from "./terms.ts";

/**
 * A table of atoms, numbered as they are met, between trees and polynomials. Sums, products and
 * integer powers are arithmetic. Anything else is an opaque atom, known by its key: the ring does
 * not know that i^2 is -1. So a zero here is a true zero, and a non-zero may be one too.
 */
export class Ring {
  readonly #atoms: Expr[] = [];
  readonly #indices = new Map<string, number>();

  /** The atoms given become the variables 0, 1, 2, ... */
  constructor(atoms: readonly Expr[] = []) {
    for (const atom of atoms) this.indexOf(atom);
  }

  get atoms(): readonly Expr[] {
    return this.#atoms;
  }

  /** The variable that stands for an atom; a new one if the atom is new. */
  indexOf(atom: Expr): number {
    const index = this.#indices.get(atom.key) ?? this.#atoms.push(atom) - 1;
    this.#indices.set(atom.key, index);
    return index;
  }

  atom(variable: number): Expr {
    return at(this.#atoms, variable);
  }

  variable(atom: Expr): Fraction {
    return Fraction.of(Poly.variable(this.indexOf(atom)));
  }

  /**
   * Equal to the tree wherever that has a value; the domain may grow. `readAtom` may give what is
   * not arithmetic a meaning of its own.
   */
  toFraction(expr: Expr, readAtom = (atom: Expr): Fraction => this.variable(atom)): Fraction {
    const read = (part: Expr): Fraction => {
      if (part.kind === "number") return Fraction.fromRational(part.value);
      if (part.kind === "add") return Fraction.sum(part.args.map(read));
      if (part.kind === "mul") return part.args.map(read).reduce((a, b) => a.mul(b));
      const exponent = part.kind === "pow" ? smallInteger(part.args[1]) : undefined;
      return exponent === undefined ? readAtom(part) : read(at(part.args, 0)).pow(exponent);
    };
    return read(expr);
  }

  /** A tidy tree: an expanded sum, or a quotient of two. */
  toExpr(value: Poly | Fraction): Expr {
    if (value instanceof Poly) return this.#expanded(value, 1n);
    if (value.den.isConstant) return this.#expanded(value.num, value.den.leadingCoefficient);

    const content = value.den.content();
    const top = this.#expanded(value.num, 1n);
    const bottom = this.#expanded(value.den, content);
    const quotient = leadsWithMinus(bottom) ? div(neg(top), neg(bottom)) : div(top, bottom);
    return mul(num(1n, content), quotient);
  }

  #expanded(poly: Poly, denominator: bigint): Expr {
    const powers = new Map<number, Expr>();
    const power = (variable: number, exponent: number): Expr => {
      const slot = exponent * this.#atoms.length + variable;
      const known = powers.get(slot) ?? pow(this.atom(variable), exponent);
      powers.set(slot, known);
      return known;
    };
    const termOf = ({ coefficient, exponents }: Term, variables: readonly number[]): Expr[] => {
      const factors: Expr[] = coefficient === denominator ? [] : [num(coefficient, denominator)];
      for (const variable of variables) {
        const exponent = exponentOf(exponents, variable);
        if (exponent > 0) factors.push(power(variable, exponent));
      }
      return factors;
    };
    const { terms, variables } = poly;
    const atoms = variables.map((variable) => this.atom(variable));
    if (terms.length < 3 || atoms.some(({ kind }) => kind !== "symbol"))
      return addAll(terms.map((term) => mulAll(termOf(term, variables))));

    // Among plain names nothing can combine, and the tidy order is lexicographic.
    const byName = sortFactors(atoms).map((atom) => this.indexOf(atom));
    const ordered = terms.toSorted((a, b) => {
      const first = byName.find((k) => exponentOf(a.exponents, k) !== exponentOf(b.exponents, k));
      return exponentOf(b.exponents, first ?? 0) - exponentOf(a.exponents, first ?? 0);
    });
    return addNode(ordered.map((term) => mulNode(termOf(term, byName))));
  }
}

/** The value of an exponent that is integer arithmetic, as `2`, `-(2)` or `1 + 2` are in a parsed tree. */
function smallInteger(exponent: Expr): number | undefined {
  const isArithmetic = (part: Expr): boolean =>
    part.kind === "number" ||
    ((part.kind === "add" || part.kind === "mul" || part.kind === "pow") &&
      part.args.every(isArithmetic));
  if (!isArithmetic(exponent)) return undefined;
  const value = integerValue(exponent.kind === "number" ? exponent : canonical(exponent));
  return value !== undefined && absInt(value) <= MAX_DEGREE ? Number(value) : undefined;
}
