// The signs of quantities that are real in every part, given the signs of some. Each method gives a
// set that holds the true sign, so their answers are intersected.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { isCall } from "../../expr/inspect.ts";
import { contains, freeVariables, isConstant, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { factor } from "../factor/factor.ts";
import type { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { Ring } from "../poly/ring.ts";
import { signTable } from "../roots/sign-table.ts";
import { constantSigns } from "./constant-signs.ts";
import { type AtomFacts, boundsOnAtom, linearSigns, type SignFact } from "./linearise.ts";
import { byConjugate, byDiscriminant, throughInverse } from "./same-sign.ts";
import {
  ANY_SIGN,
  IMPOSSIBLE,
  isSettled,
  NEGATIVE,
  NON_ZERO,
  negated,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  signSetOf,
  VANISHING,
  within,
} from "./sign-set.ts";
import { structuralSigns } from "./structure.ts";

interface Product {
  readonly sign: SignSet;
  /** Primitive, with a negative power in a denominator. */
  readonly factors: readonly { readonly factor: Poly; readonly power: number }[];
}

const LARGEST_TREE = 400;
const MOST_TERMS = 60;
const HIGHEST_DEGREE = 60;
const DEEPEST_QUESTION = 24;

export class SignStore implements AtomFacts {
  readonly ring = new Ring();
  readonly isInteger: (expr: Expr) => boolean;
  /** No point has all the signs that were given. */
  isEmpty = false;

  readonly #ofTrees = new Map<string, SignSet>();
  readonly #ofPolys = new Map<string, SignFact>();
  readonly #products: { product: Product; allowed: SignSet }[] = [];
  readonly #answers = new Map<string, SignSet>();
  readonly #factored = new Map<string, Product>();
  /** The variables of which more is known than that something is not zero. */
  readonly #confined = new Set<string>();
  #depth = 0;

  constructor(isInteger: (expr: Expr) => boolean) {
    this.isInteger = isInteger;
  }

  /** The quantities known to vanish. */
  get zeros(): Expr[] {
    const facts = [...this.#ofPolys.values()].filter(({ signs }) => signs === VANISHING);
    return facts.map(({ poly }) => this.ring.toExpr(poly));
  }

  /** Takes it as given that a tidy tree has one of these signs. */
  require(expr: Expr, allowed: SignSet): void {
    // Most facts only say that a divisor is not zero, and are not worth a question.
    const before =
      allowed === NON_ZERO && !isConstant(expr) ? this.#givenSigns(expr) : this.signsOf(expr);
    const signs = before & allowed;
    this.isEmpty ||= signs === IMPOSSIBLE;
    const isNews = signs !== before || (allowed === VANISHING && !this.#ofTrees.has(expr.key));
    if (this.isEmpty || !isNews || isConstant(expr)) return;

    this.#ofTrees.set(expr.key, signs).set(neg(expr).key, negated(signs));
    this.#answers.clear();
    const value = this.#fractionOf(expr);
    if (!value || value.isZero) return;
    if (signs !== NON_ZERO) for (const name of freeVariables(expr)) this.#confined.add(name);
    this.#narrow(value.num.mul(value.den), signs);

    const product = this.#productOf(value);
    if (signs === NON_ZERO)
      for (const { factor } of product.factors) this.#narrow(factor, NON_ZERO);
    else this.#products.push({ product, allowed: signs });
  }

  /** Passes what is known of each product on to its factors. True if that taught something. */
  propagate(): boolean {
    let learnt = false;
    for (const { product, allowed } of this.#products) {
      for (const [k, { factor, power }] of product.factors.entries()) {
        const others = this.#signsOfProduct({
          ...product,
          factors: product.factors.toSpliced(k, 1),
        });
        const fitting = [NEGATIVE, VANISHING, POSITIVE]
          .filter((sign) => productSigns(others, powerSigns(sign, power)) & allowed)
          .reduce((all, sign) => all | sign, IMPOSSIBLE);
        learnt = this.#narrow(factor, fitting & this.#signsOfPrimitive(factor)) || learnt;
      }
    }
    const zeroAndNot = ({ poly, signs }: SignFact) =>
      signs === NON_ZERO && this.#signsOfPrimitive(poly) === IMPOSSIBLE;
    this.isEmpty ||= this.#confined.size > 0 && [...this.#ofPolys.values()].some(zeroAndNot);
    return learnt;
  }

  /** A quick look, for a tree whose every factor was given as not zero. */
  isGivenNonZero(expr: Expr): boolean {
    const value = this.#fractionOf(expr);
    const isGiven = ({ factor, power }: Product["factors"][number]): boolean =>
      power < 0 || within(this.#ofPolys.get(factor.key)?.signs ?? ANY_SIGN, NON_ZERO);
    return !!value && !value.isZero && this.#productOf(value).factors.every(isGiven);
  }

  /** Of a tidy tree. */
  signsOf = (expr: Expr): SignSet =>
    this.#answer(expr.key, () => {
      if (expr.kind === "number") return signSetOf(expr.value.sign);
      const given = this.#givenSigns(expr);
      const byValue = isConstant(expr) ? constantSigns(expr) : ANY_SIGN;
      if (isSettled(given & byValue)) return given & byValue;
      if (this.#swingsFreely(expr)) return given & this.signsOfAtom(this.ring.indexOf(expr));

      const signs = given & structuralSigns(expr, this.signsOf);
      const value = isSettled(signs) ? undefined : this.#fractionOf(expr);
      return value ? signs & this.#signsOfFraction(value) : signs;
    });

  signsOfAtom(variable: number): SignSet {
    return this.#signsOfPrimitive(Poly.variable(variable));
  }

  /** A question that leads back to itself gets no answer that way. */
  #answer(key: string, work: () => SignSet): SignSet {
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    if (this.#depth > DEEPEST_QUESTION) return ANY_SIGN;

    checkDeadline();
    this.#answers.set(key, ANY_SIGN);
    this.#depth++;
    try {
      const signs = work();
      this.#answers.set(key, signs);
      return signs;
    } finally {
      this.#depth--;
    }
  }

  #givenSigns({ key }: Expr): SignSet {
    return this.#ofTrees.get(key) ?? ANY_SIGN;
  }

  /** A sine or cosine of variables that nothing confines. */
  #swingsFreely(expr: Expr): boolean {
    if (!isCall(expr, "sin", "cos") || isConstant(expr)) return false;
    const mayConfine = (part: Expr): boolean =>
      part.kind === "symbol"
        ? this.#confined.has(part.name)
        : part.kind === "call" || part.kind === "pow";
    return !contains(expr.args[0], mayConfine);
  }

  #fractionOf(expr: Expr): Fraction | undefined {
    if (nodeCount(expr) > LARGEST_TREE) return undefined;
    const value = ifSupported(() => this.ring.toFraction(expr));
    const isSmall = (poly: Poly): boolean =>
      poly.terms.length <= MOST_TERMS && poly.totalDegree <= HIGHEST_DEGREE;
    return value && isSmall(value.num) && isSmall(value.den) ? value : undefined;
  }

  #productOf(value: Fraction): Product {
    const product = this.#factored.get(value.key) ?? productOf(value);
    this.#factored.set(value.key, product);
    return product;
  }

  /** Of odd degree in a variable that nothing confines, so that no method would find a sign. */
  #isFree(poly: Poly): boolean {
    const symbols = poly.variables.map((variable) => this.ring.atom(variable));
    if (!symbols.every((atom) => atom.kind === "symbol" || isConstant(atom))) return false;
    return poly.variables.some((variable) => {
      const atom = this.ring.atom(variable);
      return (
        atom.kind === "symbol" && !this.#confined.has(atom.name) && poly.degree(variable) % 2 === 1
      );
    });
  }

  #narrow(poly: Poly, allowed: SignSet): boolean {
    const primitive = poly.primitive();
    const before = this.#ofPolys.get(primitive.key)?.signs ?? ANY_SIGN;
    const signs = before & (poly.sign < 0 ? negated(allowed) : allowed);
    this.isEmpty ||= signs === IMPOSSIBLE;
    if (signs === before || poly.isConstant) return false;

    this.#ofPolys.set(primitive.key, { poly: primitive, signs });
    this.#answers.clear();
    const simpler = throughInverse(primitive, this.ring);
    if (simpler) this.require(simpler, signs);
    return true;
  }

  #signsOfFraction(value: Fraction): SignSet {
    if (value.isZero) return VANISHING;
    const whole = [value.num, value.den].map((poly, side) => ({
      factor: poly.primitive(),
      power: 1 - 2 * side,
    }));
    const signs = this.#signsOfProduct({ sign: signSetOf(value.num.sign), factors: whole });
    return isSettled(signs) ? signs : signs & this.#signsOfProduct(this.#productOf(value));
  }

  #signsOfProduct({ sign, factors }: Product): SignSet {
    return factors
      .map(({ factor, power }) => powerSigns(this.#signsOfPrimitive(factor), power))
      .reduce(productSigns, sign);
  }

  #signsOfPrimitive(poly: Poly): SignSet {
    if (poly.isConstant) return POSITIVE;
    const given = this.#ofPolys.get(poly.key)?.signs ?? ANY_SIGN;
    if (isSettled(given) || this.#isFree(poly)) return given;
    if (poly.terms.length === 1 && this.#swingsFreely(this.ring.toExpr(poly))) return given;

    const methods = [
      () => this.#signsAsAtom(poly),
      () =>
        linearSigns(
          poly,
          [...this.#ofPolys.values()].filter(({ signs }) => signs !== NON_ZERO),
          this,
        ),
      () => this.#signsByTable(poly),
      () => this.#signsThroughInverse(poly),
      () => byConjugate(poly, this.ring, this.signsOf),
      () => byDiscriminant(poly, this.ring, this.signsOf),
    ];
    const found = this.#answer(poly.key, () =>
      methods.reduce((signs, method) => (isSettled(signs) ? signs : signs & method()), given),
    );
    return given & this.#signsAsAtom(poly) & found;
  }

  #signsAsAtom(poly: Poly): SignSet {
    if (poly.terms.length > 1 || poly.totalDegree > 1) return ANY_SIGN;
    const atom = this.ring.atom(at(poly.variables, 0));
    return this.#answer(`atom ${atom.key}`, () => {
      if (this.#swingsFreely(atom)) return ANY_SIGN;
      return isConstant(atom) ? constantSigns(atom) : structuralSigns(atom, this.signsOf);
    });
  }

  #signsThroughInverse(poly: Poly): SignSet {
    const simpler = throughInverse(poly, this.ring);
    return simpler ? this.signsOf(simpler) : ANY_SIGN;
  }

  /** In one atom, the facts on that atom alone pick cells of a sign table. */
  #signsByTable(poly: Poly): SignSet {
    if (poly.variables.length > 1) return ANY_SIGN;
    const variable = at(poly.variables, 0);
    const curves = (other: Poly): boolean => other.degree(variable) > 1;
    if (!curves(poly) && ![...this.#ofPolys.values()].some((fact) => curves(fact.poly)))
      return ANY_SIGN;

    const own = { poly: Poly.variable(variable), signs: this.signsOfAtom(variable) };
    const facts = [
      own,
      ...boundsOnAtom(this.ring.atom(variable), this.ring),
      ...this.#ofPolys.values(),
    ].filter((fact) => `${fact.poly.variables}` === `${variable}`);
    const polys = [...facts.map((fact) => fact.poly), poly];

    const cells = signTable(polys).filter(({ signs }) =>
      facts.every((fact, k) => fact.signs & signSetOf(at(signs, k))),
    );
    return signSetOf(...cells.map(({ signs }) => at(signs, -1)));
  }
}

function productOf({ num, den }: Fraction): Product {
  const [above, below] = [factor(num), factor(den)];
  return {
    sign: above.content < 0n === below.content < 0n ? POSITIVE : NEGATIVE,
    factors: [
      ...above.factors,
      ...below.factors.map(({ factor, power }) => ({ factor, power: -power })),
    ],
  };
}
