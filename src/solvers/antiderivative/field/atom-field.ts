// Rational functions of `x` and of the atoms in a tree, reduced by the relations that hold on every
// branch: sqrt(u)^2 = u, i^2 = -1, sign(u)^2 = 1, cos^2 = 1 - sin^2, and e^(2x) = (e^x)^2.
// It serves the search only. What it gets wrong, the kernel refutes.

import { Unsupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { mul, pow } from "../../../expr/arithmetic.ts";
import { isCall, isOne, same, splitCoefficient, termsOf } from "../../../expr/inspect.ts";
import { lcmInt, splitSmallPrimes } from "../../../expr/integers.ts";
import { Rational } from "../../../expr/rational.ts";
import { inSineAndCosine } from "../../../expr/ratios.ts";
import { degreeIn, distribute, isWholePower } from "../../../expr/shapes.ts";
import { collect } from "../../../expr/traverse.ts";
import {
  type CallExpr,
  dummy,
  type Expr,
  I,
  num,
  type PowExpr,
  type SymbolExpr,
} from "../../../expr/tree.ts";
import { Fraction, Poly, Ring } from "../../../kernel/index.ts";
import { Univariate } from "../../../procedures/matrices/index.ts";
import { varies } from "../shapes.ts";

/** variable^index = value. */
export interface Relation {
  readonly variable: number;
  readonly index: number;
  readonly value: Fraction;
}

/** base^(times·unit), one factor of a power. */
interface PowerPart {
  readonly base: Expr;
  readonly unit: Expr;
  readonly times: Rational;
}

/** No dense polynomial is built with a higher degree. */
const HIGHEST_DEGREE = 600;
const HIGHEST_EXPANDED = 4;

export class AtomField {
  readonly x: SymbolExpr;
  readonly ring: Ring;
  readonly #relations: Relation[] = [];
  /** For each base and unit, the common denominator of its exponents. */
  readonly #indices = new Map<string, bigint>();
  /** The first spelling of each base, by its expanded form. */
  readonly #spellings = new Map<string, Expr>();

  /** `x` is variable 0. Roots are chosen to suit the trees that will be read. */
  constructor(x: SymbolExpr, ...exprs: readonly Expr[]) {
    this.x = x;
    this.ring = new Ring([x]);
    for (const expr of exprs) {
      for (const part of collect(expr, isAtomicPower).flatMap((one) => this.#partsOf(one)))
        this.#indexFor(part);
    }
  }

  get relations(): readonly Relation[] {
    return this.#relations;
  }

  varies(variable: number): boolean {
    return varies(this.ring.atom(variable), this.x);
  }

  isConstant(value: Fraction | Poly): boolean {
    return !value.variables.some((variable) => this.varies(variable));
  }

  /** Declares that atom^index = value. */
  adjoin(atom: Expr, index: number, value: () => Fraction): Fraction {
    const isKnown = this.#relations.some(({ variable }) => same(this.ring.atom(variable), atom));
    if (!isKnown) {
      const power = value();
      this.#relations.push({ variable: this.ring.indexOf(atom), index, value: power });
    }
    return this.ring.variable(atom);
  }

  /** A new constant whose square is given. It is never to be written. */
  formalRoot(square: Fraction): Fraction {
    return this.adjoin(dummy("root", this.ring.atoms.length), 2, () => square);
  }

  read(expr: Expr): Fraction {
    return this.reduce(this.readUnreduced(expr));
  }

  /** Reducing can hide that a denominator is a power. */
  readUnreduced(expr: Expr): Fraction {
    return this.ring.toFraction(expr, (atom) => this.#readAtom(atom));
  }

  write(value: Fraction | Poly | Univariate): Expr {
    return this.ring.toExpr(value instanceof Univariate ? value.toFraction() : value);
  }

  /** With every power lowered below its index. */
  reduce(value: Fraction): Fraction {
    let reduced = value;
    for (let k = this.#relations.length - 1; k >= 0; k--) {
      const relation = at(this.#relations, k);
      const { num, den } = reduced;
      if (
        Math.max(num.degree(relation.variable), den.degree(relation.variable)) >= relation.index
      ) {
        reduced = lowered(num, relation).div(lowered(den, relation));
      }
    }
    return reduced;
  }

  /** Reduced, and with the chosen atoms cleared from the denominator. */
  rationalise(value: Fraction, clears: (variable: number) => boolean = () => true): Fraction {
    let cleared = this.reduce(value);
    for (const relation of this.#relations.toReversed()) {
      if (!cleared.den.has(relation.variable) || !clears(relation.variable)) continue;
      const { num, den } = cleared;
      const partner = this.#partnerOf(den, relation);
      cleared = this.reduce(partner.mul(Fraction.of(num)));
      cleared = this.reduce(cleared.div(this.reduce(partner.mul(Fraction.of(den)))));
    }
    return cleared;
  }

  /** Reduced, and with no constant radical in the denominator. */
  readonly normal = (value: Fraction): Fraction => {
    if (this.#relations.length === 0 || (value.num.isConstant && value.den.isConstant))
      return value;
    return this.rationalise(value, (variable) => !this.varies(variable));
  };

  /** A polynomial in `x`, or a fraction whose denominator is free of it. */
  polynomial(value: Poly | Fraction): Univariate {
    if (value instanceof Fraction) return this.polynomial(value.num).over(Fraction.of(value.den));
    if (value.degree(0) > HIGHEST_DEGREE) throw new Unsupported("the degree is too high");
    return Univariate.of(value, 0, { tidy: this.normal });
  }

  /** The numerator and denominator of a rational function of `x`, with no root in common. */
  quotient({ num, den }: Fraction): [top: Univariate, bottom: Univariate] {
    const [top, bottom] = [this.polynomial(num), this.polynomial(den)];
    if (!this.hasRadicals(num) && !this.hasRadicals(den)) return [top, bottom];
    const shared = top.gcd(bottom);
    return [top.quotient(shared), bottom.quotient(shared)];
  }

  hasRadicals(poly: Poly): boolean {
    return this.#relations.some(({ variable }) => poly.has(variable));
  }

  /** What a polynomial is multiplied by to rid it of one root. */
  #partnerOf(poly: Poly, { variable, index, value }: Relation): Fraction {
    const degree = poly.degree(variable);
    if (poly.terms.every(({ exponents }) => exponents[variable] === degree)) {
      return Fraction.of(Poly.variable(variable, index - degree));
    }
    if (index === 2) return Fraction.of(poly.substitute(variable, Poly.variable(variable).neg()));

    const inRoot = Univariate.of(poly, variable, { tidy: (part) => this.reduce(part) });
    const minimal = inRoot.monomial(index).sub(inRoot.like(value));
    return inRoot.inverseMod(minimal).toFraction(variable);
  }

  #readAtom(atom: Expr): Fraction {
    if (same(atom, I)) return this.adjoin(atom, 2, () => Fraction.ONE.neg());
    if (atom.kind === "pow") {
      return this.#partsOf(atom).reduce(
        (all, part) => all.mul(this.#readPower(part)),
        Fraction.ONE,
      );
    }
    return atom.kind === "call" && varies(atom, this.x)
      ? this.#readCall(atom)
      : this.ring.variable(atom);
  }

  #partsOf({ args: [base, exponent] }: PowExpr): PowerPart[] {
    const { key } = degreeIn(base, this.x) <= HIGHEST_EXPANDED ? distribute(base) : base;
    const spelling = this.#spellings.get(key) ?? base;
    this.#spellings.set(key, spelling);
    return partsOf(spelling, exponent);
  }

  #readPower(part: PowerPart): Fraction {
    const { base, unit, times } = part;
    if (isOne(unit) && times.isInteger) return this.read(base).pow(times.toNumber());

    const index = this.#indexFor(part);
    const atom = pow(base, mul(num(1n, index), unit));
    const power = Number((times.num * index) / times.den);
    if (Math.abs(power) > HIGHEST_DEGREE) throw new Unsupported("the degree is too high");
    if (!isOne(unit)) return this.ring.variable(atom).pow(power);

    const root = this.adjoin(atom, Number(index), () => this.read(base));
    const whole = Number(times.floor());
    return this.read(base)
      .pow(whole)
      .mul(root.pow(power - whole * Number(index)));
  }

  #readCall(call: CallExpr): Fraction {
    const [u] = call.args;
    if (call.name === "sign") return this.adjoin(call, 2, () => Fraction.ONE);
    if (call.name === "abs") return this.read(mul(apply("sign", u), u));
    if (isCall(call, "cos", "cosh")) {
      const square = () => this.read(apply(call.name === "cos" ? "sin" : "sinh", u)).pow(2);
      return this.adjoin(call, 2, () =>
        call.name === "cos" ? Fraction.ONE.sub(square()) : Fraction.ONE.add(square()),
      );
    }
    const quotient = inSineAndCosine(call);
    return quotient && !same(quotient, call) ? this.read(quotient) : this.ring.variable(call);
  }

  #indexFor({ base, unit, times }: PowerPart): bigint {
    const label = base.key + unit.key;
    const index = lcmInt(this.#indices.get(label) ?? 1n, times.den);
    this.#indices.set(label, index);
    return index;
  }
}

/** value = a + b·root, for a square root that is not in the denominator. */
export function pairOf({ num, den }: Fraction, root: Fraction): [a: Fraction, b: Fraction] {
  const part = (power: number) => Fraction.of(num.coefficient(at(root.variables, 0), power), den);
  return [part(0), part(1)];
}

function isAtomicPower(expr: Expr): expr is PowExpr {
  return expr.kind === "pow" && !isWholePower(expr);
}

/** Splits the exponent into terms, and a whole base into primes. */
function partsOf(base: Expr, exponent: Expr): PowerPart[] {
  return termsOf(distribute(exponent)).flatMap((term) => {
    const [times, unit] = splitCoefficient(term);
    if (base.kind !== "number" || !base.value.isInteger || base.value.sign < 0) {
      return { base, unit, times };
    }
    return [...splitSmallPrimes(base.value.num)].map(([prime, count]) => ({
      base: num(prime),
      unit,
      times: times.mul(Rational.of(count)),
    }));
  });
}

function lowered(poly: Poly, { variable, index, value }: Relation): Fraction {
  if (poly.degree(variable) < index) return Fraction.of(poly);
  return Fraction.sum(
    poly.coefficients(variable).map((coefficient, k) => {
      if (coefficient.isZero) return Fraction.ZERO;
      const low = Fraction.of(coefficient.mul(Poly.variable(variable, k % index)));
      return low.mul(value.pow(Math.floor(k / index)));
    }),
  );
}
