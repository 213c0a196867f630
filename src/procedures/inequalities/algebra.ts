// What is evident at the points of a goal: signs, reality, and identities among radicals. A tree
// that is read must be real in every part there, and its normal form then is too.

import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { ln } from "../../expr/apply.ts";
import { addAll, exp, mulAll, neg, pow, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, isExp, isScalar, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { absInt, splitSmallPrimes } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables, nodeCount } from "../../expr/traverse.ts";
import { type Expr, num, type RelationOp, relationNode, ZERO } from "../../expr/tree.ts";
import {
  ANY_SIGN,
  allowedBy,
  commonTerm,
  Facts,
  factor,
  isSettled,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  NON_ZERO,
  negated,
  ownRealConditions,
  POSITIVE,
  Poly,
  powerSigns,
  productSigns,
  Ring,
  type SignSet,
  signSetOf,
  structuralSigns,
  sumSigns,
  VANISHING,
  within,
} from "../../kernel/index.ts";
import type { Fact, Goal } from "./goal.ts";
import {
  collected,
  multiplied,
  type Power,
  type Product,
  power,
  productOf,
  raised,
  type Sum,
  times,
} from "./products.ts";

const OPS: readonly RelationOp[] = ["=", "!=", "<", "<=", ">", ">="];
/** The kernel's reasoning about signs is asked only about what is this small. */
const SMALL = { nodes: 40, terms: 8 };
const THIRD = Rational.of(1, 3);

export const algebraOf = once((goal: Goal) => new Algebra(goal.given, [goal.target]));

export function statementOf({ expr, signs }: Fact): Expr[] {
  return OPS.filter((op) => allowedBy(op) === signs).map((op) => relationNode(expr, op, ZERO));
}

export class Algebra {
  readonly ring = new Ring();
  readonly #given: readonly Fact[];
  readonly #real: Set<string>;
  /** The names of which more is given than a sign. */
  readonly #confined: readonly string[];
  /** By the key of a tree, or of a primitive polynomial. */
  readonly #stated = new Map<string, SignSet>();
  readonly #signs = new Map<string, SignSet>();
  readonly #sums = new Map<string, Sum>();
  readonly #factors = new Map<string, ReturnType<typeof factor>>();
  #facts: Facts | undefined;

  constructor(given: readonly Fact[], real: readonly Expr[]) {
    this.#given = given;
    const bounds = given.filter(({ expr, signs }) =>
      expr.kind !== "symbol" ? signs !== NON_ZERO : !(signs & POSITIVE),
    );
    this.#confined = freeVariables(...bounds.map(({ expr }) => expr));
    const trees = [...real, ...given.map(({ expr }) => expr)];
    this.#real = new Set(trees.flatMap(evaluatedParts).map(({ key }) => key));
    for (const { expr, signs } of given) this.#state(expr.key, signs);
    for (const fact of given) this.#learn(fact);
    this.#signs.clear();
    this.#sums.clear();
  }

  isReal(expr: Expr): boolean {
    if (this.#real.has(expr.key)) return true;
    if (!isScalar(expr) || ["application", "binder", "piecewise"].includes(expr.kind)) return false;
    if (expr.kind === "constant") return expr.name === "pi" || expr.name === "e";
    return (
      expr.args.every((arg) => this.isReal(arg)) &&
      ownRealConditions(expr).every((need) => this.#holds(need))
    );
  }

  /** Real in every part, with none but these signs. */
  has(expr: Expr, signs: SignSet): boolean {
    if (!this.isReal(expr)) return false;
    return within(this.#signsAtSight(expr), signs) || within(this.signsOf(expr, signs), signs);
  }

  /** Enough for a sum of squares, whose bases need no thought. */
  #signsAtSight(expr: Expr): SignSet {
    const signs = structuralSigns(expr, (part) => this.#signsAtSight(part));
    return signs & (this.#stated.get(expr.key) ?? ANY_SIGN);
  }

  /** Both are real in every part, and have the same normal form. */
  areIdentical(a: Expr, b: Expr): boolean {
    return this.#gap(a, b)?.length === 0;
  }

  /** As `areIdentical`, but an equation that is given may be used. */
  areEqual(a: Expr, b: Expr): boolean {
    const isMultiple = (poly: Poly, { expr, signs }: Fact): boolean => {
      const [only, other] = signs === VANISHING ? this.read(expr) : [];
      const isZero = only && !other && within(this.#signsOfPowers(only.powers), NON_ZERO);
      return !!isZero && !!poly.divide(only.poly.primitive());
    };
    return !!this.#gap(a, b)?.every(({ poly }) =>
      this.#given.some((fact) => isMultiple(poly, fact)),
    );
  }

  #gap(a: Expr, b: Expr): Sum | undefined {
    if (!this.isReal(a) || !this.isReal(b)) return undefined;
    return collected([...this.read(a), ...times(this.read(b), constant(Rational.MINUS_ONE))]);
  }

  /** It looks no further once the signs are among those `wanted`. */
  signsOf(expr: Expr, wanted: SignSet = 0): SignSet {
    const isEnough = (signs: SignSet): boolean => isSettled(signs) || within(signs, wanted);
    let signs = this.#signs.get(expr.key);
    if (signs !== undefined) return signs;
    signs =
      structuralSigns(expr, (part) => this.signsOf(part)) &
      (this.#stated.get(expr.key) ?? ANY_SIGN);
    if (isEnough(signs)) return signs;
    this.#signs.set(expr.key, signs);
    const sum = expr.kind === "add" ? this.read(expr) : undefined;
    if (sum)
      signs &= sum.reduce((all, term) => sumSigns(all, this.signsOfProduct(term)), VANISHING);
    const isFree = sum?.length === 1 && this.#takesBothSigns(at(sum, 0).poly);
    if (!isSettled(signs) && !isFree && expr.kind !== "mul" && expr.kind !== "pow")
      signs &= this.#byKernel(expr);
    this.#signs.set(expr.key, signs);
    return signs;
  }

  signsOfProduct({ scale, poly, powers }: Product): SignSet {
    return [signSetOf(scale.sign), this.signsOfPoly(poly), this.#signsOfPowers(powers)].reduce(
      productSigns,
    );
  }

  signsOfPoly(poly: Poly): SignSet {
    let signs = VANISHING;
    for (const { coefficient, exponents } of poly.terms) {
      const own = exponents.reduce(
        (all, exponent, k) =>
          exponent === 0
            ? all
            : productSigns(all, powerSigns(this.signsOf(this.ring.atom(k)), exponent)),
        coefficient < 0n ? NEGATIVE : POSITIVE,
      );
      signs = sumSigns(signs, own);
      if (signs === ANY_SIGN) break;
    }
    if (isSettled(signs)) return signs;
    const stated = this.#stated.get(poly.primitive().key) ?? ANY_SIGN;
    signs &= poly.sign < 0 ? negated(stated) : stated;
    const isOpen = !isSettled(signs) && poly.terms.length > 1 && poly.terms.length <= SMALL.terms;
    if (!isOpen || this.#takesBothSigns(poly)) return signs;
    return signs & this.#byKernel(this.ring.toExpr(poly));
  }

  /** Where nothing confines the variables but their signs, its first and last terms each have their day. */
  #takesBothSigns({ terms, variables }: Poly): boolean {
    const isFree = (atom: Expr): boolean =>
      atom.kind === "symbol" && !this.#confined.includes(atom.name);
    return (
      terms.length > 1 &&
      at(terms, 0).coefficient * at(terms, -1).coefficient < 0n &&
      variables.every((k) => isFree(this.ring.atom(k)))
    );
  }

  read(expr: Expr): Sum {
    const sum = this.#sums.get(expr.key) ?? this.#read(expr);
    this.#sums.set(expr.key, sum);
    return sum;
  }

  write(sum: Sum): Expr {
    return addAll(
      sum.map(({ scale, poly, powers }) =>
        mulAll([
          ...(poly.terms.every(({ coefficient }) => coefficient < 0n) ||
          (scale.sign < 0 && poly.sign < 0)
            ? [num(scale.neg()), this.ring.toExpr(poly.neg())]
            : [num(scale), this.ring.toExpr(poly)]),
          ...powers.map(({ base, exponent }) => pow(this.ring.toExpr(base), num(exponent))),
        ]),
      ),
    );
  }

  /** With 1 for its polynomial. A factor that is never positive is turned round. */
  factored({ scale, poly, powers }: Product): Product {
    const { content, factors } = this.#factors.get(poly.key) ?? factor(poly);
    this.#factors.set(poly.key, { content, factors });
    let constantPart = scale.mul(Rational.of(content));
    const own = factors.map(({ factor: base, power: exponent }) => {
      const isTurned =
        !within(this.signsOfPoly(base), NON_NEGATIVE) &&
        within(this.signsOfPoly(base), NON_POSITIVE);
      if (isTurned && exponent % 2 === 1) constantPart = constantPart.neg();
      return { base: isTurned ? base.neg() : base, exponent: Rational.of(exponent) };
    });
    return productOf(constantPart, Poly.ONE, [...powers, ...own]);
  }

  /**
   * A polynomial with the sign of the tree. If `mayVanish`, the tree may also be zero where the
   * polynomial is not.
   */
  cleared(expr: Expr, mayVanish = false): Poly | undefined {
    const [term, other] = this.read(expr);
    if (!term || other) return term ? undefined : Poly.ZERO;
    let poly = term.scale.sign < 0 ? term.poly.neg() : term.poly;
    for (const one of term.powers) {
      if (within(this.#signsOfPowers([one]), mayVanish ? NON_NEGATIVE : POSITIVE)) continue;
      const isEven = one.exponent.isInteger && one.exponent.num % 2n === 0n;
      poly = multiplied(poly, power(one.base, isEven ? 2n : 1n));
    }
    return poly;
  }

  #read(expr: Expr): Sum {
    if (expr.kind === "number") return constant(expr.value);
    if (expr.kind === "add") return collected(expr.args.flatMap((term) => this.read(term)));
    if (expr.kind === "mul") return expr.args.map((part) => this.read(part)).reduce(times);
    if (isExp(expr))
      return termsOf(expr.args[1])
        .map((term) => this.#exponential(term))
        .reduce(times);
    if (expr.kind === "pow" && expr.args[1].kind === "number") {
      return this.#power(this.read(expr.args[0]), expr.args[1].value) ?? this.#atom(expr);
    }
    if (expr.kind === "pow" && expr.args[1].kind === "add" && this.has(expr.args[0], POSITIVE)) {
      const [base, exponent] = expr.args;
      return termsOf(exponent)
        .map((term) => this.read(pow(base, term)))
        .reduce(times);
    }
    if (isCall(expr, "ln")) return this.#logarithm(expr.args[0]) ?? this.#atom(expr);
    if (isCall(expr, "cbrt") && this.has(expr.args[0], NON_NEGATIVE)) {
      return this.#power(this.read(expr.args[0]), THIRD) ?? this.#atom(expr);
    }
    if (isCall(expr, "abs", "max", "min")) {
      const options = expr.name === "abs" ? [expr.args[0], neg(expr.args[0])] : expr.args;
      const beats = expr.name === "min" ? NON_POSITIVE : NON_NEGATIVE;
      const gapTo = (a: Expr, b: Expr): Expr => (expr.name === "abs" && a !== b ? a : sub(a, b));
      const chosen = options.find((a) =>
        options.every((b) => within(this.signsOf(gapTo(a, b)), beats)),
      );
      if (chosen) return this.read(chosen);
    }
    return this.#atom(expr);
  }

  #atom(expr: Expr): Sum {
    return [productOf(Rational.ONE, Poly.variable(this.ring.indexOf(expr)))];
  }

  #logarithm(of: Expr): Sum | undefined {
    const [term, other] = this.read(of);
    if (!term || other) return undefined;
    const { scale, powers } = this.factored(term);
    if (scale.sign <= 0 || powers.some(({ base }) => this.signsOfPoly(base) !== POSITIVE))
      return undefined;
    return collected(
      [...primesOf(scale), ...powers].flatMap(({ base, exponent }) =>
        times(constant(exponent), this.#logarithmOfFactor(this.ring.toExpr(base))),
      ),
    );
  }

  #logarithmOfFactor(factor: Expr): Sum {
    if (factor.kind === "pow" && !isExp(factor) && this.has(factor.args[0], POSITIVE))
      return times(this.read(factor.args[1]), this.read(ln(factor.args[0])));
    const value = ln(factor);
    return isCall(value, "ln") ? this.#atom(value) : this.read(value);
  }

  #exponential(term: Expr): Sum {
    const [exponent, rest] = splitCoefficient(term);
    const base = isCall(rest, "ln") ? this.read(rest.args[0]) : this.#atom(exp(rest));
    return this.#power(base, exponent) ?? this.#atom(exp(term));
  }

  #power(sum: Sum, exponent: Rational): Sum | undefined {
    if (exponent.isInteger && exponent.sign > 0) return raised(sum, exponent.num);
    if (sum.length !== 1) return sum.length === 0 && exponent.sign > 0 ? sum : undefined;
    const { scale, powers } = this.factored(at(sum, 0));
    const each = (all: readonly Power[]): Power[] =>
      all.map((one) => ({ base: one.base, exponent: one.exponent.mul(exponent) }));
    if (exponent.isInteger) return [productOf(scale.pow(exponent.num), Poly.ONE, each(powers))];

    const primes = primesOf(scale);
    const isSplit = (one: Power): boolean =>
      !one.exponent.isInteger || within(this.signsOfPoly(one.base), NON_NEGATIVE);
    if (scale.sign > 0 && powers.every(isSplit))
      return [productOf(Rational.ONE, Poly.ONE, each([...primes, ...powers]))];
    if (!powers.every((one) => one.exponent.isInteger && one.exponent.sign > 0)) return undefined;
    const whole = Poly.product(powers.map((one) => power(one.base, one.exponent.num)));
    const radicand = { base: whole.scale(BigInt(scale.sign)), exponent: Rational.ONE };
    return [productOf(Rational.ONE, Poly.ONE, each([...primes, radicand]))];
  }

  #signsOfPowers(powers: readonly Power[]): SignSet {
    return powers.reduce((all, { base, exponent }) => {
      const signs = this.signsOfPoly(base) & (exponent.isInteger ? ANY_SIGN : NON_NEGATIVE);
      return productSigns(all, powerSigns(signs, exponent.num));
    }, POSITIVE);
  }

  #learn({ expr, signs }: Fact): void {
    const poly = expr.kind === "symbol" ? undefined : this.cleared(expr);
    if (!poly || poly.isConstant) return;
    const constant = at(poly.terms, -1);
    if (signs === VANISHING && constant.exponents.length === 0) {
      // What divides all the other terms cannot be zero.
      const others = commonTerm(poly.sub(Poly.constant(constant.coefficient)));
      for (const k of others.variables) this.#state(this.ring.atom(k).key, NON_ZERO);
    }
    this.#state(poly.primitive().key, poly.sign < 0 ? negated(signs) : signs);
  }

  #state(key: string, signs: SignSet): void {
    this.#stated.set(key, signs & (this.#stated.get(key) ?? ANY_SIGN));
  }

  #byKernel(expr: Expr): SignSet {
    return nodeCount(expr) > SMALL.nodes ? ANY_SIGN : this.#kernel.signsOf(canonical(expr));
  }

  get #kernel(): Facts {
    this.#facts ??= new Facts({
      given: this.#given.filter(({ expr }) => nodeCount(expr) <= SMALL.nodes).flatMap(statementOf),
    });
    return this.#facts;
  }

  #holds(need: Expr): boolean {
    if (need.kind === "logic" && need.op === "and")
      return need.args.every((one) => this.#holds(one));
    if (need.kind === "logic" && need.op === "or") return need.args.some((one) => this.#holds(one));
    if (need.kind !== "relation") return this.#kernel.decide(need) === true;
    return this.has(
      need.args[1].key === ZERO.key ? need.args[0] : sub(...need.args),
      allowedBy(need.op),
    );
  }
}

function constant(value: Rational): Sum {
  return value.isZero ? [] : [productOf(value, Poly.ONE)];
}

/** Those that are real if the whole is: the pieces that do not apply need not be. */
function evaluatedParts(expr: Expr): Expr[] {
  const isClosed = expr.kind === "piecewise" || expr.kind === "binder";
  return isClosed ? [expr] : [expr, ...expr.args.flatMap(evaluatedParts)];
}

function primesOf({ num: above, den }: Rational): Power[] {
  return [absInt(above), den].flatMap((whole, k) =>
    [...splitSmallPrimes(whole)].map(([prime, count]) => ({
      base: Poly.constant(prime),
      exponent: Rational.of(k === 0 ? count : -count),
    })),
  );
}
