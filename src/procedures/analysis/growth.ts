// Bounds that hold for all s from some start on: each part of a function lies in a ball times a size
// e^(c·s)·s^p·(ln s)^q. Ball arithmetic on [S, ∞) would give ∞/∞; with the growth taken out, the
// balls stay finite. The variable is s itself at infinity, and 1/s at zero.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, pow, reciprocal, scale } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { isCall, isExp, same, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { bitLength } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { dependsOn, freeVariables, nodeCount, withArgs } from "../../expr/traverse.ts";
import { type CallExpr, dummy, type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  decideConstantZero,
  definitionOf,
  differentiate,
  Evaluation,
  encloseReal,
  expand,
} from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { hasPieces } from "./pieces.ts";

export type Size = readonly [c: Rational, p: Rational, q: Rational];

export interface Growth {
  readonly ball: Ball;
  readonly size: Size;
}

const BITS = 64;
const U = dummy("argument");
const UP_TO_ONE = Ball.between(0, 1);
const STEEPEST = Ball.of(1024);
const HIGHEST_ZERO = 6;
const LARGEST_INVERTED = 40;
const BELOW_LN_2 = Rational.of(69, 100);
const SMOOTH_THROUGH_ZERO = "sin sinh tanh arcsin arctan arcsinh arctanh erf".split(" ");

export const powerOfS = (p: Rational): Size => [Rational.ZERO, p, Rational.ZERO];
const UNIT = powerOfS(Rational.ZERO);
const LINEAR = powerOfS(Rational.ONE);
const LOGARITHM: Size = [Rational.ZERO, Rational.ZERO, Rational.ONE];

const product = (a: Size, b: Size): Size => [a[0].add(b[0]), a[1].add(b[1]), a[2].add(b[2])];
const raised = ([c, p, q]: Size, r: Rational): Size => [c.mul(r), p.mul(r), q.mul(r)];
const ratio = (a: Size, b: Size): Size => product(a, raised(b, Rational.MINUS_ONE));
const order = (size: Size): number => size.find((part) => !part.isZero)?.sign ?? 0;
const flat = (ball: Ball): Growth => ({ ball, size: UNIT });
const noBound = () => new Unsupported("no bound was found for the far end of the range");

export class GrowthBounds {
  readonly #variable: string;
  readonly #start: bigint;
  readonly #isFar: boolean;
  /** The values of 1/s. */
  readonly #small: Ball;
  readonly #evaluation: Evaluation;
  readonly #known = new Map<string, Growth>();

  /** The start is at least 2. `others` holds the range of each other variable. */
  constructor(
    variable: string,
    end: "infinity" | "zero",
    start: bigint,
    others: ReadonlyMap<string, Ball> = new Map(),
  ) {
    this.#variable = variable;
    this.#start = start;
    this.#isFar = end === "infinity";
    this.#small = UP_TO_ONE.div(Ball.of(start), BITS);
    const cell = this.#isFar ? new Ball(Ball.of(start).lo, Ball.ALL.hi) : this.#small;
    this.#evaluation = new Evaluation(new Map([...others, [variable, cell]]), BITS, "real");
  }

  /** Of a tidy tree. Throws `Unsupported` unless it is shown to be real all along. */
  of(expr: Expr): Growth {
    checkDeadline();
    const growth = this.#known.get(expr.key) ?? this.#ofNode(expr);
    this.#known.set(expr.key, growth);
    return growth;
  }

  /** The values that it takes, after division by a size if one is given. */
  valuesOf({ ball, size: own }: Growth, over = UNIT): Ball {
    const size = ratio(own, over);
    if (order(size) === 0) return ball;
    const range =
      order(size) < 0
        ? UP_TO_ONE.mul(this.#greatest(size), BITS)
        : Ball.between(1, Infinity).div(this.#greatest(ratio(UNIT, size)), BITS);
    return ball.mul(range.max(Ball.ZERO), BITS);
  }

  /** Holds the greatest value of a size that tends to 0. s times the slope of its logarithm is c·s + p + q/ln s. */
  #greatest([c, p, q]: Size): Ball {
    const start = Rational.of(this.#start);
    const leastLog = BELOW_LN_2.mul(Rational.of(bitLength(this.#start) - 1));
    const fromLog = q.sign > 0 ? q.div(leastLog) : Rational.ZERO;
    const falls = c.mul(start).add(p).add(fromLog).sign <= 0;
    if (!falls && !c.isZero) return Ball.between(1, Infinity);

    const log = falls ? ln(num(start)) : num(q.div(p.neg()));
    return applied(exp, realBall(add(num(c.mul(start)), scale(p, log), scale(q, ln(log)))));
  }

  #ofNode(expr: Expr): Growth {
    const { real, ball } = this.#evaluation.realValue(expr);
    const direct = real === "everywhere" ? flat(ball) : undefined;
    if (direct && ball.isFinite && (!ball.hasZero || !dependsOn(expr, this.#variable)))
      return direct;

    const growth = ifSupported(() => this.#byTaylor(expr) ?? this.#byStructure(expr)) ?? direct;
    if (!growth) throw noBound();
    return growth;
  }

  /** With t = 1/s: if g and its first k − 1 derivatives vanish at 0, g(t) is t^k·g⁽ᵏ⁾(θt)/k!. */
  #byTaylor(expr: Expr): Growth | undefined {
    const name = this.#variable;
    const mayCancel = this.#isFar
      ? (expr.kind === "add" || isCall(expr, "ln")) && nodeCount(expr) <= LARGEST_INVERTED
      : expr.kind === "add" || expr.kind === "call";
    if (!mayCancel || hasPieces(expr) || freeVariables(expr).some((other) => other !== name))
      return undefined;

    let found: Growth | undefined;
    ifSupported(() => {
      const inT = substitute(expr, name, this.#isFar ? reciprocal(U) : U);
      let g = this.#isFar && isCall(inT, "ln") ? ln(inLowestTerms(inT.args[0])) : inT;
      let ball = realBall(g, this.#small);
      for (let k = 1; k <= HIGHEST_ZERO && ball.isFinite; k++) {
        if (!decideConstantZero(substitute(g, U.name, ZERO))) return;
        g = scale(Rational.of(1, k), differentiate(g, U.name));
        ball = realBall(g, this.#small);
        if (ball.isFinite) found = { ball, size: powerOfS(Rational.of(-k)) };
      }
    });
    return found;
  }

  #byStructure(expr: Expr): Growth {
    if (same(expr, sym(this.#variable)))
      return { ball: Ball.ONE, size: this.#isFar ? LINEAR : ratio(UNIT, LINEAR) };
    if (expr.kind === "add") return this.#sum(expr.args.map((term) => this.of(term)));
    if (expr.kind === "mul") return expr.args.map((factor) => this.of(factor)).reduce(times);
    if (isExp(expr)) return this.#exponential(expr.args[1]);

    if (expr.kind === "pow") {
      const [base, exponent] = expr.args;
      if (exponent.kind !== "number") return this.#exponential(mul(exponent, ln(base)));
      const { ball, size } = this.of(base);
      return { ball: applied((u) => pow(u, exponent), ball), size: raised(size, exponent.value) };
    }
    if (isCall(expr, "mod")) {
      this.of(div(expr.args[0], at(expr.args, 1)));
      return times(flat(UP_TO_ONE), this.of(at(expr.args, 1)));
    }
    if (expr.kind !== "call" || expr.args.length > 1) throw noBound();
    return this.#call(expr);
  }

  #call(call: CallExpr): Growth {
    const [u] = call.args;
    const quotient = isCall(call, "tan", "cot", "sec", "csc") && definitionOf(call);
    if (quotient) return this.of(quotient);

    const inner = this.of(u);
    if (call.name === "abs") return { ...inner, ball: inner.ball.abs() };
    if (call.name === "cbrt")
      return {
        ball: realBall(withArgs(call, [U]), inner.ball),
        size: raised(inner.size, Rational.of(1, 3)),
      };
    if (call.name === "gamma" && order(inner.size) < 0)
      return this.of(div(apply("gamma", add(u, ONE)), u));
    if (call.name === "ln" && order(inner.size) !== 0 && inner.size[2].isZero)
      return this.#logarithm(inner);
    return (
      ifSupported(() => this.#nearZero(call)) ??
      flat(realBall(withArgs(call, [U]), this.valuesOf(inner)))
    );
  }

  /** Where f(c) = 0, the mean value theorem gives f(c + small) = small·f'(c + θ·small). */
  #nearZero(call: CallExpr): Growth | undefined {
    if (call.name !== "ln" && !SMOOTH_THROUGH_ZERO.includes(call.name)) return undefined;
    const centre = call.name === "ln" ? 1 : 0;
    const small = this.of(add(call.args[0], num(-centre)));
    if (order(small.size) >= 0) return undefined;

    const between = Ball.of(centre).add(this.valuesOf(small).mul(UP_TO_ONE, BITS), BITS);
    const f = withArgs(call, [U]);
    realBall(f, between);
    return times(small, flat(realBall(differentiate(f, U.name), between)));
  }

  #sum(terms: readonly Growth[]): Growth {
    const { size } = terms.reduce((a, b) => (order(ratio(b.size, a.size)) > 0 ? b : a));
    const shares = terms.map((term) => this.valuesOf(term, size));
    return { ball: shares.reduce((a, b) => a.add(b, BITS)), size };
  }

  #logarithm({ ball, size: [c, p] }: Growth): Growth {
    const growing = [
      { rate: c, size: LINEAR },
      { rate: p, size: LOGARITHM },
    ].flatMap(({ rate, size }) =>
      rate.isZero ? [] : { ball: Ball.fromRational(rate, BITS), size },
    );
    return this.#sum([...growing, flat(applied(ln, ball))]);
  }

  #exponential(exponent: Expr): Growth {
    const isLinear = (term: Expr): boolean =>
      this.#isFar && same(splitCoefficient(term)[1], sym(this.#variable));
    const [linear, others] = partition(termsOf(exponent), isLinear);
    const bounded = this.valuesOf(this.of(addAll(others)));
    if (bounded.isFinite) {
      const rate = linear.length > 0 ? splitCoefficient(addAll(linear))[0] : Rational.ZERO;
      return { ball: applied(exp, bounded), size: [rate, Rational.ZERO, Rational.ZERO] };
    }

    // Only one side is kept: e^u ≤ e^(r·s) where u ≤ r·s, and likewise with ln s, or from below.
    const whole = this.of(exponent);
    const isSteep = order(ratio(whole.size, LINEAR)) >= 0;
    const rates = this.valuesOf(whole, isSteep ? LINEAR : LOGARITHM);
    const sizeAt = (rate: Ball): Size => {
      if (!rate.isFinite || rate.top > 64) throw noBound();
      const r = rate.lo.toRational();
      return isSteep ? [r, Rational.ZERO, Rational.ZERO] : powerOfS(r);
    };
    return rates.isBelow(STEEPEST)
      ? { ball: UP_TO_ONE, size: sizeAt(Ball.point(rates.max(STEEPEST.neg()).hi)) }
      : { ball: Ball.between(1, Infinity), size: sizeAt(Ball.point(rates.min(STEEPEST).lo)) };
  }
}

/** So that what cancels at the end does so exactly. */
export function withSumsExpanded(expr: Expr): Expr {
  return rewrite(expr, (part) => (part.kind === "add" ? expand(part) : undefined));
}

function times(a: Growth, b: Growth): Growth {
  return { ball: a.ball.mul(b.ball, BITS), size: product(a.size, b.size) };
}

function realBall(expr: Expr, argument = Ball.ZERO): Ball {
  const { real, ball } = encloseReal(expr, new Map([[U.name, argument]]), BITS);
  if (real !== "everywhere") throw noBound();
  return ball;
}

function applied(f: (u: Expr) => Expr, argument: Ball): Ball {
  return realBall(f(U), argument);
}
