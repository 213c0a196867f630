// Bounds that hold for every real k from some point on: f(k) lies in k^power·ln(k)^logPower·ball.
// Ball arithmetic on [N, ∞) would give ∞/∞; with the growth taken out, the balls stay finite.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { ln } from "../../expr/apply.ts";
import { addAll, div, exp, mul, pow, reciprocal, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isCall, isExp, isZero, same, termsOf } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, freeVariables, nodeCount, withArgs } from "../../expr/traverse.ts";
import { dummy, type Expr, num, ONE, type SymbolExpr, ZERO } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { encloseReal, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { simplified } from "../series/coefficients.ts";
import { isStirlingFactor, STIRLING_RANGE, withMergedExponentials } from "./stirling.ts";

export interface Envelope {
  readonly power: Rational;
  readonly logPower: Rational;
  readonly ball: Ball;
}

const BITS = 64;
const U = dummy("envelope");
const UP_TO_ONE = Ball.between(0, 1);
const LARGEST_FOR_TAYLOR = 40;
const HIGHEST_TAYLOR = 6;
const STEEPEST = 100_000;

const flat = (ball: Ball): Envelope => ({ power: Rational.ZERO, logPower: Rational.ZERO, ball });

const unbounded = () => new Unsupported("the far terms could not be bounded");

function compareGrowth(a: Envelope, b: Envelope): number {
  return a.power.compare(b.power) || a.logPower.compare(b.logPower);
}

function realBall(expr: Expr, argument?: Ball): Ball {
  const { real, ball } = encloseReal(
    expr,
    argument ? new Map([[U.name, argument]]) : NO_VARIABLES,
    BITS,
  );
  if (real !== "everywhere") throw unbounded();
  return ball;
}

export class Envelopes {
  readonly #index: SymbolExpr;
  readonly #start: bigint;
  readonly #known = new Map<string, Envelope>();

  /** The start is at least 3. */
  constructor(index: SymbolExpr, start: bigint) {
    this.#index = index;
    this.#start = start;
  }

  /** Of a tidy tree with no other variable. */
  ofTerm(expr: Expr): Envelope {
    return this.#of(withMergedExponentials(expr, this.#index, this.#start));
  }

  #of(expr: Expr): Envelope {
    checkDeadline();
    const envelope = this.#known.get(expr.key) ?? this.#ofNode(expr);
    this.#known.set(expr.key, envelope);
    return envelope;
  }

  #ofNode(expr: Expr): Envelope {
    if (same(expr, this.#index)) return { ...flat(Ball.of(1)), power: Rational.ONE };
    if (isStirlingFactor(expr)) return flat(STIRLING_RANGE);
    if (expr.args.length === 0) return flat(realBall(expr));
    const cancelled = expr.kind === "add" || isCall(expr, "ln") ? this.#byTaylor(expr) : undefined;
    if (cancelled) return cancelled;
    if (expr.kind === "add") return this.#sum(expr.args.map((term) => this.#of(term)));
    if (expr.kind === "mul") return expr.args.map((factor) => this.#of(factor)).reduce(product);
    if (isExp(expr)) return this.#exp(this.#of(expr.args[1]));
    if (expr.kind === "pow") return this.#power(at(expr.args, 0), at(expr.args, 1));
    if (expr.kind !== "call" || expr.args.length > 1) throw unbounded();
    return this.#call(expr);
  }

  /** With t = 1/k: if g and its first p − 1 derivatives vanish at 0, g(t) is t^p·g⁽ᵖ⁾(θt)/p!. */
  #byTaylor(expr: Expr): Envelope | undefined {
    const isOwnVariable = (name: string): boolean => name === this.#index.name;
    if (
      nodeCount(expr) > LARGEST_FOR_TAYLOR ||
      !isSmooth(expr) ||
      !freeVariables(expr).every(isOwnVariable)
    )
      return undefined;
    const span = UP_TO_ONE.div(Ball.of(this.#start), BITS);
    let found: Envelope | undefined;

    ifSupported(() => {
      const inverted = substitute(expr, this.#index.name, reciprocal(U));
      let g = isCall(inverted, "ln") ? ln(simplified(inverted.args[0])) : inverted;
      for (
        let p = 1;
        p <= HIGHEST_TAYLOR && isZero(substitute(g, U.name, ZERO)) && realBall(g, span).isFinite;
        p++
      ) {
        g = div(differentiate(g, U.name), num(p));
        const ball = realBall(g, span);
        if (ball.isFinite) found = { ...flat(ball), power: Rational.of(-p) };
      }
    });
    return found;
  }

  #sum(terms: readonly Envelope[]): Envelope {
    const top = terms.reduce((a, b) => (compareGrowth(b, a) > 0 ? b : a));
    return {
      ...top,
      ball: terms.map((term) => this.#over(term, top)).reduce((a, b) => a.add(b, BITS)),
    };
  }

  /** The values of a, divided by the growth of b. */
  #over(a: Envelope, b: Envelope): Ball {
    const order = compareGrowth(a, b);
    if (order === 0) return a.ball;
    const [slow, fast] = order < 0 ? [a, b] : [b, a];
    const [drop, logs] = [fast.power.sub(slow.power), slow.logPower.sub(fast.logPower)];

    // k^(−drop)·ln(k)^logs falls from ln k = logs/drop on, and is greatest there.
    const isPast =
      logs.sign <= 0 || Math.log(Number(this.#start)) > 1.01 * logs.div(drop).toNumber();
    const log = isPast ? ln(num(this.#start)) : num(logs.div(drop));
    const greatest = realBall(mul(exp(scale(drop.neg(), log)), pow(log, num(logs))));
    const factor =
      order < 0 ? greatest.mul(UP_TO_ONE, BITS) : Ball.between(1, Infinity).div(greatest, BITS);
    return a.ball.mul(factor, BITS);
  }

  #values(envelope: Envelope): Ball {
    return this.#over(envelope, flat(envelope.ball));
  }

  #power(base: Expr, exponent: Expr): Envelope {
    if (exponent.kind !== "number") return this.#exp(this.#of(mul(exponent, ln(base))));
    const { power, logPower, ball } = this.#of(base);
    const times = exponent.value;
    return {
      power: power.mul(times),
      logPower: logPower.mul(times),
      ball: realBall(pow(U, exponent), ball),
    };
  }

  /** exp(u) is k^(u/ln k), so a bound on u/ln k is a power that it stays below or above. */
  #exp(u: Envelope): Envelope {
    const values = this.#values(u);
    if (values.isFinite) return flat(realBall(exp(U), values));

    const [low, high] = this.#over(u, { ...flat(u.ball), logPower: Rational.ONE }).toDoubles();
    const falls = Number.isFinite(high);
    if (!falls && !Number.isFinite(low)) throw unbounded();
    const sixteenths = falls
      ? Math.ceil(16 * Math.max(high, -STEEPEST))
      : Math.floor(16 * Math.min(low, STEEPEST));
    return {
      ...flat(falls ? UP_TO_ONE : Ball.between(1, Infinity)),
      power: Rational.of(sixteenths, 16),
    };
  }

  #call(call: Expr): Envelope {
    const argument = at(call.args, 0);
    const u = this.#of(argument);
    const generic = withArgs(call, [U]);
    if (isCall(call, "abs")) return { ...u, ball: u.ball.abs() };
    if (isCall(call, "ln") && !u.power.isZero) {
      const logs = { ...flat(Ball.fromRational(u.power, BITS)), logPower: Rational.ONE };
      if (!u.logPower.isZero) throw unbounded();
      return this.#sum([logs, flat(realBall(generic, u.ball))]);
    }
    return this.#nearZero(generic, argument) ?? flat(realBall(generic, this.#values(u)));
  }

  /** Where f(c) = 0, the mean value theorem gives f(c + small) = small·f'(c + θ·small). */
  #nearZero(generic: Expr, argument: Expr): Envelope | undefined {
    const [still, moving] = partition(termsOf(argument), (term) => term.kind === "number");
    const small = moving.length > 0 ? this.#of(addAll(moving)) : undefined;
    const isSmooth = isCall(
      generic,
      "ln",
      "sin",
      "tan",
      "sinh",
      "tanh",
      "arcsin",
      "arctan",
      "arcsinh",
      "arctanh",
      "erf",
    );
    const center = addAll(still);
    if (!small || !isSmooth || compareGrowth(small, flat(small.ball)) >= 0) return undefined;
    if (!same(center, isCall(generic, "ln") ? ONE : ZERO)) return undefined;

    const between = realBall(center).add(this.#values(small).mul(UP_TO_ONE, BITS), BITS);
    return product(small, flat(realBall(differentiate(generic, U.name), between)));
  }
}

function product(a: Envelope, b: Envelope): Envelope {
  return {
    power: a.power.add(b.power),
    logPower: a.logPower.add(b.logPower),
    ball: a.ball.mul(b.ball, BITS),
  };
}

/** Has no step and no kink. */
export function isSmooth(term: Expr): boolean {
  const isRough = (part: Expr): boolean =>
    part.kind === "piecewise" ||
    isCall(
      part,
      "abs",
      "sign",
      "floor",
      "ceil",
      "round",
      "min",
      "max",
      "mod",
      "arg",
      "atan2",
      "arccot",
    );
  return !contains(term, isRough);
}
