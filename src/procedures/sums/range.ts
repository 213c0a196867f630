// The whole numbers over which a sum or a product runs, and whether a tree has a value at each.

import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { add, div, neg, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall, isInequation } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { isRationalIn } from "../../expr/shapes.ts";
import {
  collect,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, num, ONE, type SymbolExpr, sym, ZERO } from "../../expr/tree.ts";
import {
  differenceOf,
  distinctFactors,
  examine,
  Facts,
  integerRoots,
  type Requirement,
  Ring,
  requirementsOf,
  signOfConstant,
} from "../../kernel/index.ts";
import { Parameters } from "../series/index.ts";
import { growthOfTerm } from "./envelope.ts";
import { asLinear } from "./terms.ts";

/** A term in the range has no value, so neither has the whole. */
export class PoleInRange extends Unsupported {
  readonly method: string;

  constructor(index: string, place: Expr) {
    super("a term in the range has no value");
    const where = place.kind === "number" ? `at ${index} = ${place.value}` : "near the start";
    this.method = `the term ${where} has no value`;
  }
}

/** How many terms are looked at one by one, where nothing simpler shows that all have a value. */
const FIRST_TERMS = 32;

export class Range {
  readonly index: SymbolExpr;
  readonly from: Expr;
  /** May be `inf`. */
  readonly to: Expr;
  readonly parameters: Parameters;

  /** The ends are tidy, and neither they nor the assumptions mention the index. */
  constructor(index: string, from: Expr, to: Expr, assume: readonly Expr[]) {
    this.index = sym(index);
    this.from = from;
    this.to = to;
    this.parameters = new Parameters(assume);

    this.#requireWhole(from);
    if (this.isInfinite) return;
    this.#requireWhole(to);
    const reachesStart = this.parameters.decide(relate(add(to, ONE), ">=", from));
    if (!reachesStart && !this.isEmpty) this.parameters.require(relate(to, ">=", from));
  }

  get isInfinite(): boolean {
    return infiniteSign(this.to) > 0;
  }

  get isEmpty(): boolean {
    return !this.isInfinite && this.parameters.decide(relate(this.to, "<", this.from)) === true;
  }

  /** What holds of the index and the parameters. */
  get premises(): Expr[] {
    const { index, from, to } = this;
    const below = this.isInfinite ? [] : [relate(index, "<=", to)];
    return [...this.parameters.premises, member(index, "ZZ"), relate(index, ">=", from), ...below];
  }

  /** The tidy value of a tree at one index. */
  at(expr: Expr, place: Expr | bigint): Expr {
    return substitute(expr, this.index.name, typeof place === "bigint" ? num(place) : place);
  }

  /** The tidy values at the indices from `first` up to, but without, `end`. */
  values(expr: Expr, first: bigint, end: bigint): Expr[] {
    if (end - first > 2_000n) throw new Unsupported("too many terms would have to be written out");
    return range(Number(end - first)).map((step) => this.at(expr, first + BigInt(step)));
  }

  /** Makes sure that a tree has a value all through the range, by conditions on parameters if need be. */
  requireValues(expr: Expr): void {
    for (const requirement of requirementsOf(expr, "complex")) {
      const { part, condition } = requirement;
      const facts = new Facts({ given: this.premises });
      if (facts.decide(condition) || facts.isReal(part)) continue;
      if (!ifSupported(() => this.#meets(requirement, facts))) this.#refuse(expr, requirement);
    }
  }

  /**
   * Makes sure that each binomial coefficient is the quotient of gammas that formulas take it for.
   * With a negative whole number above it is not, unless the one below stays put as parameters move.
   */
  requireGammaForms(term: Expr): void {
    for (const { args } of collect(term, (part) => isCall(part, "binomial"))) {
      const moves = freeVariables(at(args, 1)).some((name) => name !== this.index.name);
      if (moves && !this.#avoidsPoles(add(args[0], ONE)))
        throw new Unsupported("a binomial coefficient may have a negative upper argument");
    }
  }

  /** The condition for a power series in z with radius 1. */
  requireInsideDisc(z: Expr): void {
    if (!isConstant(z) || signOfConstant(sub(ONE, abs(z))) !== 1)
      this.parameters.require(relate(abs(z), "<", ONE));
  }

  #meets({ part, condition }: Requirement, facts: Facts): boolean {
    if (part.kind === "pow") {
      const [base, exponent] = [canonical(part.args[0]), canonical(part.args[1])];
      const isPower = !!facts.decide(relate(exponent, ">=", ZERO));
      return isPower || this.#avoidsZero(base);
    }
    if (isInequation(condition)) {
      const difference = differenceOf(condition);
      return !!difference && this.#avoidsZero(difference);
    }
    if (isCall(part, "gamma", "digamma", "polygamma"))
      return this.#avoidsPoles(canonical(at(part.args, -1)));
    if (isCall(part, "factorial", "binomial"))
      return this.#avoidsPoles(add(canonical(part.args[0]), ONE));
    if (dependsOn(condition, this.index.name)) return false;
    this.parameters.require(condition);
    return true;
  }

  #avoidsZero(expr: Expr): boolean {
    if (!dependsOn(expr, this.index.name)) {
      this.parameters.requireNonZero(expr);
      return true;
    }
    if (new Facts({ given: this.premises }).isNonZero(expr)) return true;
    if (expr.kind === "mul") return expr.args.every((factor) => this.#avoidsZero(factor));
    if (expr.kind === "pow") return this.#avoidsZero(expr.args[0]);
    if (isCall(expr, "gamma", "factorial")) return true;
    if (!isRationalIn(expr, this.index)) return this.#isSeenNonZero(expr);

    const ring = new Ring([this.index]);
    const { num: above } = ring.toFraction(expr);
    if (above.isZero) return false;
    return distinctFactors(above).every((factor) => {
      const tree = ring.toExpr(factor);
      if (!factor.has(0)) return this.#avoidsZero(tree);
      if (factor.degree(0) === 1) return this.#lineAvoidsZero(tree);
      if (factor.variables.length === 1) return integerRoots(factor, 0).length === 0;
      return new Facts({ given: this.premises }).isNonZero(tree);
    });
  }

  #lineAvoidsZero(line: Expr): boolean {
    const { slope = ONE, intercept = ZERO } = asLinear(line, this.index.name) ?? {};
    this.parameters.requireNonZero(slope);
    const root = div(neg(intercept), slope);
    const { parameters, from, to, isInfinite } = this;
    const outside = [relate(root, "<", from), ...(isInfinite ? [] : [relate(to, "<", root)])];

    if (parameters.decide(member(root, "ZZ")) === false) return true;
    if (outside.some((statement) => parameters.decide(statement))) return true;
    const open = outside.find((statement) => parameters.decide(statement) === undefined);
    if (open) parameters.require(open);
    return !!open;
  }

  /** The argument of gamma is never 0, −1, −2, ... */
  #avoidsPoles(argument: Expr): boolean {
    const line = asLinear(argument, this.index.name);
    const slope = line && integerValue(line.slope);
    if (slope === undefined) return false;

    const first = this.at(argument, this.from);
    if (this.parameters.decide(member(first, "ZZ")) === false) return true;
    if (slope < 0n && this.isInfinite) return false;
    this.parameters.require(relate(slope < 0n ? this.at(argument, this.to) : first, ">", ZERO));
    return true;
  }

  /** The first values one by one, and the others by their growth. */
  #isSeenNonZero(expr: Expr): boolean {
    const first = integerValue(this.from);
    if (first === undefined || freeVariables(expr).length > 1) return false;
    const end = (first > 0n ? first : 0n) + BigInt(FIRST_TERMS);
    if (!growthOfTerm(div(ONE, expr), this.index, end).ball.isFinite) return false;
    for (const value of this.values(expr, first, end)) this.parameters.requireNonZero(value);
    return true;
  }

  /** Names a term without a value, if one is found among the first or at a zero of what was asked. */
  #refuse(expr: Expr, { condition }: Requirement): never {
    const ring = new Ring([this.index]);
    const difference = condition.kind === "relation" ? differenceOf(condition) : undefined;
    const above = difference && ring.toFraction(difference).num;
    const roots = above?.has(0) ? integerRoots(above, 0).map((root) => num(root)) : [];
    for (const place of [...roots, ...range(FIRST_TERMS).map((k) => add(this.from, num(k)))]) {
      const inside = [member(place, "ZZ"), relate(place, ">=", this.from)];
      if (!this.isInfinite) inside.push(relate(place, "<=", this.to));
      if (!inside.every((statement) => this.parameters.decide(statement))) continue;
      const term = replaceVariables(expr, new Map([[this.index.name, place]]));
      const hasNone = isConstant(term)
        ? examine(term).defined === "nowhere"
        : !ifSupported(() => canonical(term));
      if (hasNone) throw new PoleInRange(this.index.name, place);
    }
    throw new Unsupported("not every term could be shown to have a value");
  }

  #requireWhole(end: Expr): void {
    const whole = member(end, "ZZ");
    const known = this.parameters.decide(whole);
    if (known === false)
      throw new InputError("the ends of a sum or a product must be whole numbers");
    if (known) return;

    const each = freeVariables(end).map((name) => member(sym(name), "ZZ"));
    const suffice = new Facts({ given: [...this.parameters.premises, ...each] }).decide(whole);
    for (const statement of suffice ? each : [whole]) this.parameters.require(statement);
  }
}
