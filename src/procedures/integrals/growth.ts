// Explicit bounds on the end of an improper integral. For all s from S on, each part of the
// integrand lies in a ball times a size e^(c·s)·s^p·(ln s)^q. The variable is s itself at infinity,
// and 1/s at a finite end. This is interval arithmetic with the growth taken out, so that ∞·0 never
// arises.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { apply, cos, ln, sin } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { isCall, isExp, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { dependsOn, withArgs } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, TWO, ZERO } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { encloseReal, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { isZeroOrNot } from "../../kernel/equality/constants.ts";
import { partsByCases } from "../solutions/zeros/cases.ts";
import { withRemainders } from "./periodic.ts";

type Size = readonly [c: Rational, p: Rational, q: Rational];

interface Growth {
  readonly ball: Ball;
  readonly size: Size;
}

const BITS = 64;
const HIGHEST_ZERO = 6;
const STEEPEST = Ball.of(1024);
const MARGINS = [1, 2, 4, 8, 16].map((den) => Rational.of(1, den));

const powerOfS = (p: Rational | number): Size => [Rational.ZERO, asRational(p), Rational.ZERO];
const asRational = (p: Rational | number): Rational => (typeof p === "number" ? Rational.of(p) : p);
const UNIT = powerOfS(0);
const LOGARITHM: Size = [Rational.ZERO, Rational.ZERO, Rational.ONE];

const product = (a: Size, b: Size): Size => [a[0].add(b[0]), a[1].add(b[1]), a[2].add(b[2])];
const raised = ([c, p, q]: Size, r: Rational): Size => [c.mul(r), p.mul(r), q.mul(r)];
const ratio = (a: Size, b: Size): Size => product(a, raised(b, Rational.ONE.neg()));
const order = (size: Size): number => size.find((part) => !part.isZero)?.sign ?? 0;

/** Holds the integral of a tidy tree from 2^depth to ∞, or from 0 to 2^−depth. */
export function encloseEnd(
  f: Expr,
  variable: string,
  isFar: boolean,
  depth: number,
): Ball | undefined {
  return ifSupported(() => new Estimator(variable, isFar, depth).integral(f));
}

/** The tree with its hyperbolic functions written as exponentials. */
export function withExponentials(expr: Expr): Expr {
  return rewrite(expr, (part) => {
    if (!isCall(part, "sinh", "cosh", "tanh", "coth", "sech", "csch")) return undefined;
    const [up, down] = [exp(part.args[0]), exp(neg(part.args[0]))];
    const [odd, even] = [sub(up, down), add(up, down)];
    const [above, below] = (
      {
        sinh: [odd, TWO],
        cosh: [even, TWO],
        tanh: [odd, even],
        coth: [even, odd],
        sech: [TWO, even],
        csch: [TWO, odd],
      } as const
    )[part.name];
    return div(above, below);
  });
}

class Estimator {
  readonly #variable: string;
  readonly #isFar: boolean;
  readonly #depth: number;
  readonly #start: Rational;
  readonly #cell: Ball;

  constructor(variable: string, isFar: boolean, depth: number) {
    this.#variable = variable;
    this.#isFar = isFar;
    this.#depth = depth;
    this.#start = Rational.of(2).pow(depth);
    this.#cell = isFar ? Ball.between(2 ** depth, Infinity) : Ball.between(0, 2 ** -depth);
  }

  /** If |g| ≤ M·s^(−1−δ), its integral is at most M·S^−δ/δ. */
  integral(f: Expr): Ball | undefined {
    const { ball, size } = this.#growthOf(withExponentials(withRemainders(f)));
    const inS = this.#isFar ? size : product(size, powerOfS(-2));
    for (const margin of MARGINS) {
      const height = this.#valuesOf({
        ball,
        size: product(inS, powerOfS(margin.add(Rational.ONE))),
      });
      if (!height.isFinite) continue;
      const area = this.#atStart(powerOfS(margin.neg())).mul(Ball.of(margin.den), BITS);
      return height.mul(area, BITS).hull(Ball.ZERO);
    }
    return undefined;
  }

  #growthOf(expr: Expr): Growth {
    const direct = this.#direct(expr);
    if (direct?.isFinite && (!direct.hasZero || !dependsOn(expr, this.#variable))) {
      return { ball: direct, size: UNIT };
    }
    const growth = ifSupported(() => this.#byZero(expr) ?? this.#byStructure(expr));
    if (growth) return growth;
    if (!direct) throw new Unsupported("no bound was found for the end of the range");
    return { ball: direct, size: UNIT };
  }

  #direct(expr: Expr): Ball | undefined {
    const { real, ball } = encloseReal(expr, new Map([[this.#variable, this.#cell]]), BITS);
    return real === "everywhere" ? ball : undefined;
  }

  /** At a zero of order k, Taylor's theorem gives h(u) = u^k·h⁽ᵏ⁾(ξ)/k!. */
  #byZero(expr: Expr): Growth | undefined {
    if (this.#isFar || (expr.kind !== "add" && expr.kind !== "call")) return undefined;
    if (!this.#direct(expr) || partsByCases(expr, this.#variable).length > 0) return undefined;

    let [coefficient, found]: [Expr, Growth | undefined] = [expr, undefined];
    for (let k = 1; k <= HIGHEST_ZERO; k++) {
      if (!isZeroOrNot(substitute(coefficient, this.#variable, ZERO))) break;
      coefficient = scale(Rational.of(1, k), differentiate(coefficient, this.#variable));
      const ball = this.#direct(coefficient);
      if (!ball?.isFinite) break;
      found = { ball, size: powerOfS(-k) };
    }
    return found;
  }

  #byStructure(expr: Expr): Growth {
    if (expr.kind === "symbol") return { ball: Ball.ONE, size: powerOfS(this.#isFar ? 1 : -1) };
    if (expr.kind === "add") return this.#sum(expr.args.map((term) => this.#growthOf(term)));
    if (expr.kind === "mul") return expr.args.map((factor) => this.#growthOf(factor)).reduce(times);
    if (isExp(expr)) return this.#exponential(expr.args[1]);

    if (expr.kind === "pow") {
      const [base, exponent] = expr.args;
      if (exponent.kind !== "number") return this.#exponential(mul(exponent, ln(base)));
      const { ball, size } = this.#growthOf(base);
      return { ball: applied((u) => pow(u, exponent), ball), size: raised(size, exponent.value) };
    }
    if (isCall(expr, "mod")) {
      this.#growthOf(div(expr.args[0], at(expr.args, 1)));
      return times({ ball: Ball.between(0, 1), size: UNIT }, this.#growthOf(at(expr.args, 1)));
    }
    if (expr.kind !== "call" || expr.args.length > 1) throw new Unsupported("no rule bounds it");

    const [u] = expr.args;
    if (expr.name === "tan") return this.#growthOf(div(sin(u), cos(u)));
    if (expr.name === "cot") return this.#growthOf(div(cos(u), sin(u)));
    if (expr.name === "sec") return this.#growthOf(pow(cos(u), -1));
    if (expr.name === "csc") return this.#growthOf(pow(sin(u), -1));
    const inner = this.#growthOf(u);
    if (expr.name === "gamma" && order(inner.size) < 0)
      return this.#growthOf(div(apply("gamma", add(u, ONE)), u));
    if (expr.name === "abs") return { ball: inner.ball.abs(), size: inner.size };
    if (expr.name === "ln" && inner.size[2].isZero) return this.#logarithm(inner);
    return { ball: applied((v) => withArgs(expr, [v]), this.#valuesOf(inner)), size: UNIT };
  }

  #sum(terms: readonly Growth[]): Growth {
    const { size } = terms.reduce((a, b) => (order(ratio(b.size, a.size)) > 0 ? b : a));
    const shares = terms.map((term) => this.#valuesOf({ ...term, size: ratio(term.size, size) }));
    return { ball: shares.reduce((a, b) => a.add(b, BITS)), size };
  }

  #logarithm({ ball, size: [c, p] }: Growth): Growth {
    const growing = [
      { rate: c, size: powerOfS(1) },
      { rate: p, size: LOGARITHM },
    ].flatMap(({ rate, size }) =>
      rate.isZero ? [] : { ball: Ball.fromRational(rate, BITS), size },
    );
    return this.#sum([...growing, { ball: applied(ln, ball), size: UNIT }]);
  }

  #exponential(exponent: Expr): Growth {
    const isLinear = (term: Expr): boolean =>
      this.#isFar && splitCoefficient(term)[1].kind === "symbol";
    const [linear, others] = partition(termsOf(exponent), isLinear);
    const rest = this.#growthOf(addAll(others));
    const bounded = this.#valuesOf(rest);
    if (bounded.isFinite && order(rest.size) <= 0) {
      const rate = linear.length > 0 ? splitCoefficient(at(linear, 0))[0] : Rational.ZERO;
      return { ball: applied(exp, bounded), size: [rate, Rational.ZERO, Rational.ZERO] };
    }

    // Only one side is kept: e^u ≤ e^(r·s) where u ≤ r·s, and likewise with ln s, or from below.
    const { ball, size } = this.#growthOf(exponent);
    const isSteep = order(ratio(size, powerOfS(1))) >= 0;
    const rates = this.#valuesOf({ ball, size: ratio(size, isSteep ? powerOfS(1) : LOGARITHM) });
    const sizeAt = (rate: Ball): Size => {
      if (!rate.isFinite || rate.top > 64) throw new Unsupported("no rule bounds it");
      const r = rate.lo.toRational();
      return isSteep ? [r, Rational.ZERO, Rational.ZERO] : powerOfS(r);
    };
    return rates.isBelow(STEEPEST)
      ? { ball: Ball.between(0, 1), size: sizeAt(Ball.point(rates.max(STEEPEST.neg()).hi)) }
      : { ball: Ball.between(1, Infinity), size: sizeAt(Ball.point(rates.min(STEEPEST).lo)) };
  }

  #valuesOf({ ball, size }: Growth): Ball {
    if (order(size) === 0) return ball;
    const first = this.#atStart(size);
    const rises = this.#falls(ratio(UNIT, size));
    const low = rises ? first.lo : Ball.ZERO.lo;
    return ball.mul(new Ball(low, this.#falls(size) ? first.hi : Ball.ALL.hi), BITS);
  }

  /** s times the slope of its logarithm is c·s + p + q/ln s, and ln S > depth/2. */
  #falls([c, p, q]: Size): boolean {
    const fromLogarithm = q.sign > 0 ? q.mul(Rational.of(2, this.#depth)) : Rational.ZERO;
    return c.sign <= 0 && c.mul(this.#start).add(p).add(fromLogarithm).sign <= 0;
  }

  #atStart([c, p, q]: Size): Ball {
    const logarithm = scale(this.#depth, ln(TWO));
    const exponent = add(num(c.mul(this.#start)), scale(p, logarithm), scale(q, ln(logarithm)));
    return applied(exp, encloseReal(exponent, NO_VARIABLES, BITS).ball);
  }
}

function times(a: Growth, b: Growth): Growth {
  return { ball: a.ball.mul(b.ball, BITS), size: product(a.size, b.size) };
}

function applied(f: (u: Expr) => Expr, argument: Ball): Ball {
  const { real, ball } = encloseReal(f(sym("u")), new Map([["u", argument]]), BITS);
  if (real !== "everywhere") throw new Unsupported("a part may not be real");
  return ball;
}
