// The atoms of a normal form and the relations among them. An algebraic atom has one relation,
// atom^degree = a polynomial in earlier atoms, and no reduced polynomial has a higher power of it.
//
// Every fraction here keeps one promise: wherever the tree it came from has a value, its
// denominator is not zero and the quotient is that value.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, I } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { Ring } from "../poly/ring.ts";
import { isAlgebraicZero } from "../signs/separation.ts";
import type { SignSet } from "../signs/sign-set.ts";
import type { Steps } from "./steps.ts";

/** What is known of the points in question. */
export interface Knowledge {
  /** The tree being converted is real in every part. */
  readonly allReal: boolean;
  /** Real in every part. */
  isReal(expr: Expr): boolean;
  /** The next two are asked only of what is real in every part. */
  signsOf(expr: Expr): SignSet;
  /** The least and the greatest value that its floor may have, if they are near. */
  floorsOf(expr: Expr): readonly [bigint, bigint] | undefined;
  isInteger(expr: Expr): boolean;
}

export type Role =
  | { readonly kind: "exp"; readonly exponent: Fraction }
  | { readonly kind: "sin"; readonly cos: number; readonly key: string; readonly step: Rational }
  | { readonly kind: "root"; readonly radicand: Poly; readonly index: bigint }
  | { readonly kind: "abs"; readonly inner: Poly }
  | { readonly kind: "log"; readonly argument: () => Fraction }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Fraction[] };

export interface Atom {
  /** Its tree is real in every part. */
  readonly real: boolean;
  /** An algebraic number that may have more relations than the tower knows. */
  readonly algebraic?: boolean;
  readonly relation?: { readonly degree: number; readonly value: Poly };
  readonly role?: Role;
}

const MINUS_ONE = Poly.constant(-1n);

export class Tower {
  readonly ring = new Ring();
  readonly atoms: Atom[] = [];
  /** Real quantities whose sign would let the form be taken further. */
  readonly undecided: Expr[] = [];
  /** The form holds only where none of these is zero. */
  readonly takenNonZero: Expr[] = [];

  readonly steps: Steps;
  /** Without it, only what holds at all complex points is used. */
  readonly knowledge: Knowledge | undefined;
  readonly #convert: (tower: Tower, expr: Expr) => Fraction;
  readonly #converted = new Map<string, Fraction>();

  constructor(
    convert: (tower: Tower, expr: Expr) => Fraction,
    steps: Steps,
    knowledge: Knowledge | undefined,
  ) {
    this.#convert = convert;
    this.steps = steps;
    this.knowledge = knowledge;
  }

  /** The reduced fraction of a tidy tree. */
  convert(expr: Expr): Fraction {
    if (expr.kind === "number") return Fraction.fromRational(expr.value);
    checkDeadline();
    const value = this.#converted.get(expr.key) ?? this.reduce(this.#convert(this, expr));
    this.#converted.set(expr.key, value);
    return value;
  }

  /** The variable that stands for a tree, described by `atom` if it is new. */
  declare(expr: Expr, atom: Atom): number {
    const index = this.ring.indexOf(expr);
    if (index === this.atoms.length) this.atoms.push(atom);
    return index;
  }

  atom(expr: Expr, atom: Atom): Fraction {
    return Fraction.of(Poly.variable(this.declare(expr, atom)));
  }

  get imaginaryUnit(): Fraction {
    return this.atom(I, {
      real: false,
      algebraic: true,
      relation: { degree: 2, value: MINUS_ONE },
    });
  }

  /** The variable of an atom that has been met. */
  find(expr: Expr): number | undefined {
    const index = this.ring.atoms.findIndex(({ key }) => key === expr.key);
    return index < 0 ? undefined : index;
  }

  /** The role of a value that is one atom and nothing more. */
  roleOf(value: Poly | Fraction): Role | undefined {
    if (value instanceof Fraction) return value.den.isOne ? this.roleOf(value.num) : undefined;
    const alone =
      value.terms.length === 1 && value.totalDegree === 1 && value.leadingCoefficient === 1n;
    return alone ? at(this.atoms, at(value.variables, 0)).role : undefined;
  }

  toExpr(value: Poly | Fraction): Expr {
    return this.ring.toExpr(value);
  }

  isReal({ variables }: Poly | Fraction): boolean {
    return variables.every((variable) => at(this.atoms, variable).real);
  }

  isAlgebraic({ variables }: Poly | Fraction): boolean {
    return variables.every((variable) => at(this.atoms, variable).algebraic);
  }

  mul(a: Fraction, b: Fraction): Fraction {
    return this.reduce(a.mul(b));
  }

  /** By squaring where there are relations, which keeps every step small. */
  pow(base: Fraction, exponent: number): Fraction {
    const related = base.variables.some((variable) => at(this.atoms, variable).relation);
    if (!related || Math.abs(exponent) < 4) return this.reduce(base.pow(exponent));
    const half = this.pow(base, Math.trunc(exponent / 2));
    return this.mul(half.pow(2), base.pow(exponent % 2));
  }

  reduce(value: Fraction): Fraction {
    const [num, den] = [this.reducePoly(value.num), this.reducePoly(value.den)];
    return num === value.num && den === value.den ? value : Fraction.of(num, den);
  }

  reducePoly(poly: Poly): Poly {
    let reduced = poly;
    for (let variable = poly.degrees.length - 1; variable >= 0; variable--) {
      const { relation } = at(this.atoms, variable);
      if (!relation || reduced.degree(variable) < relation.degree) continue;

      const coefficients = reduced.coefficients(variable);
      for (let power = coefficients.length - 1; power >= relation.degree; power--) {
        checkDeadline();
        const lower = power - relation.degree;
        coefficients[lower] = at(coefficients, lower).add(
          relation.value.mul(at(coefficients, power)),
        );
      }
      reduced = Poly.fromCoefficients(coefficients.slice(0, relation.degree), variable);
    }
    return reduced;
  }

  /** True only of zero: each coefficient, as an algebraic number, is shown to vanish. */
  isZero(poly: Poly): boolean {
    const reduced = this.reducePoly(poly);
    if (reduced.isZero) return true;
    if (!reduced.variables.some((variable) => at(this.atoms, variable).algebraic)) return false;
    const others = reduced.variables.filter((variable) => !at(this.atoms, variable).algebraic);
    return coefficientsIn(reduced, others).every(
      (number) => number.terms.length > 1 && isAlgebraicZero(this.toExpr(number)),
    );
  }

  areEqual(a: Fraction, b: Fraction): boolean {
    return a.equals(b) || this.isZero(a.num.mul(b.den).sub(b.num.mul(a.den)));
  }
}

/** The non-zero coefficients of a polynomial, seen as one in these variables alone. */
export function coefficientsIn(poly: Poly, variables: readonly number[]): Poly[] {
  return variables.reduce(
    (parts, variable) =>
      parts.flatMap((part) => part.coefficients(variable).filter((c) => !c.isZero)),
    [poly],
  );
}

export function constantOf(value: bigint | number, denominator: bigint | number = 1): Fraction {
  return Fraction.fromRational(Rational.of(value, denominator));
}

/** A non-zero fraction as a number times a quotient of primitive polynomials. */
export function splitContent({ num, den }: Fraction): [Rational, Fraction] {
  const content = Rational.of(num.content() * BigInt(num.sign), den.content());
  return [content, Fraction.of(num.primitive(), den.primitive())];
}
