// Signs during the search. The form of an answer often turns on the sign of a constant. Where that
// is not known it is presumed, as a table of integrals would, and the answer carries the condition.
import { ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { addAll, mul, neg, pow, scale } from "../../expr/arithmetic.ts";
import {
  hasMinusSign,
  isExp,
  isRadical,
  isZero,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { freeVariables, hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import { type Expr, num, ONE, type SymbolExpr, sym, ZERO } from "../../expr/tree.ts";
import {
  Facts,
  Fraction,
  NON_NEGATIVE,
  NON_POSITIVE,
  type Suppositions,
  within,
} from "../../kernel/index.ts";
import { toDouble } from "../../numeric/compile.ts";
import { denested } from "../../present/forms/surds.ts";
import { splitPower } from "../../procedures/roots/index.ts";
import { AtomField } from "./field/atom-field.ts";
import { written } from "./field/forms.ts";

/** A tree with a key this short has no numbers large enough to cancel in doubles. */
const SHORT_KEY = 60;

/** value = sign·root^index. The sign is 0 only for zero. */
interface SignedRoot {
  readonly sign: Sign;
  readonly root: Expr;
}

/** Statements that hold wherever the integral is wanted. Most searches never ask for them. */
export type Known = () => readonly Expr[];

export class Signs {
  readonly #x: SymbolExpr;
  readonly #given: Known;
  readonly #suppositions: Suppositions;
  #cache: { readonly label: string; readonly facts: Facts } | undefined;

  constructor(x: SymbolExpr, given: Known, suppositions: Suppositions) {
    this.#x = x;
    this.#given = given;
    this.#suppositions = suppositions;
  }

  /** 1 for what is never negative, -1 for what is never positive, and otherwise 0. */
  known(expr: Expr): Sign {
    const plain = plainSign(expr);
    if (plain !== undefined) return plain;

    const label = this.#suppositions.conditions.map(({ key }) => key).join();
    if (this.#cache?.label !== label) this.#cache = { label, facts: this.#factsWith([]) };
    return signUnder(this.#cache.facts, expr);
  }

  /** The sign of a constant. If it is open: the one it has for positive parameters, or else `preferred`. */
  presumed(constant: Expr, preferred: 1 | -1 = 1): Sign {
    if (hasImaginaryUnit(constant)) return preferred;
    const known = this.known(constant);
    if (known !== 0 || isZero(constant)) return known;

    const sign = this.#usual(constant) || preferred;
    const [, size] = splitCoefficient(constant);
    const positive = scale(hasMinusSign(constant) ? -sign : sign, size);
    this.#suppositions.suppose(isPositive(positive));
    return sign;
  }

  /** A real root of a constant or of its negative, itself of either sign: that of -4a² is 2a. */
  root(constant: Expr, index = 2, preferred: 1 | -1 = 1): SignedRoot {
    const { sign, outside, radical } = this.#partsOfRoot(constant, index, preferred);
    return { sign, root: mul(outside, radical) };
  }

  /** As `root`, where it matters that the root is positive. */
  positiveRoot(constant: Expr): SignedRoot {
    const { sign, outside, radical } = this.#partsOfRoot(constant, 2, 1);
    const isSettled = this.known(outside) !== 0 || this.#usual(outside) !== 0;
    return {
      sign,
      root: mul(isSettled ? scale(this.presumed(outside), outside) : abs(outside), radical),
    };
  }

  #usual(constant: Expr): Sign {
    const positives = freeVariables(constant).map((name) => relate(sym(name), ">", ZERO));
    return signUnder(this.#factsWith(positives), constant);
  }

  #partsOfRoot(constant: Expr, index: number, preferred: 1 | -1) {
    const field = new AtomField(this.#x, constant);
    const value = field.normal(field.read(constant));
    if (value.isZero) return { sign: 0 as Sign, outside: ZERO, radical: ONE };

    const { outside, inside } = splitPower(value.num.mul(value.den.pow(index - 1)), index);
    const primitive = inside.abs().primitive().scale(BigInt(inside.sign));
    const sign = this.presumed(field.write(primitive), preferred);
    const size = sign < 0 ? inside.neg() : inside;
    const radical = denested(pow(field.write(size), num(1, index)));
    return { sign, outside: written(field, Fraction.of(outside, value.den)), radical };
  }

  #factsWith(more: readonly Expr[]): Facts {
    return new Facts({ given: [...this.#suppositions.premises, ...this.#given(), ...more] });
  }
}

/** What takes no reasoning: of roots, of their products, and of constants that are far from zero. */
function plainSign(expr: Expr): Sign | undefined {
  if (expr.kind === "number") return expr.value.sign;
  if (isRadical(expr) || isExp(expr)) return 1;
  if (expr.kind === "mul") {
    const signs = expr.args.map(plainSign);
    if (signs.every((sign) => sign !== undefined)) return signs.reduce((a, b) => (a * b) as Sign);
  }
  const value = isConstant(expr) ? ifSupported(() => toDouble(expr)) : undefined;
  return value && Math.abs(value) > 1e-3 && expr.key.length < SHORT_KEY
    ? (Math.sign(value) as Sign)
    : undefined;
}

/** `b > a`, not `b - a > 0`. */
function isPositive(constant: Expr): Expr {
  const [negative, positive] = partition(termsOf(constant), hasMinusSign);
  const [left, right] = [addAll(positive), addAll(negative.map(neg))];
  return left.kind === "number" ? relate(right, "<", left) : relate(left, ">", right);
}

function signUnder(facts: Facts, expr: Expr): Sign {
  if (facts.isEmpty) return 0;
  const signs = facts.signsOf(expr);
  if (within(signs, NON_NEGATIVE)) return 1;
  return within(signs, NON_POSITIVE) ? -1 : 0;
}
