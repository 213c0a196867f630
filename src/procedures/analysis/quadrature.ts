// Rigorous integrals over a bounded range. Where the integrand is smooth, a Gauss rule's error is
// bounded by one Taylor coefficient on the cell; anywhere else, a cell is enclosed directly. The
// cell with the largest doubt goes first, so stopping early only widens the answer.
import { checkDeadline, millisecondsLeft, timer } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { binderNode, type Expr } from "../../expr/tree.ts";
import type { Encloses, Theorem } from "../../kernel/index.ts";
import { Ball, Dyadic, enclose, gaussErrorFactor, gaussRule } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { Curve, centreOf, halvesOf, radiusOf } from "./curve.ts";
import { WorstFirst } from "./worst-first.ts";

export interface QuadratureOptions {
  /** Significant digits to aim for; 15 unless told. */
  readonly digits?: number;
  /** When to settle for a wider ball; 2000 unless told. */
  readonly milliseconds?: number;
  /** After how many cells to settle for one. */
  readonly cells?: number;
}

interface Cell {
  readonly span: Ball;
  /** The integral over it, enclosed directly. */
  readonly crude: Ball;
  readonly badness: Dyadic;
}

const { bounded } = trust("analysis");

const ORDERS = [2, 4, 6, 10, 14, 20, 28, 40, 56, 80].map((n) => ({
  n,
  factor: gaussErrorFactor(n),
}));

/** A cell of 2^−this of the range is taken for a single point at which the integrand has no value. */
const POINT_DEPTH = 48;
const MOST_PASSES = 4;
/** Extra bits for an integrand whose terms cancel. */
const AGAINST_CANCELLATION = 256;
/** Peaks and zeros tend to sit at round numbers, which are no guide to the typical size. */
const OFF_CENTRE = Ball.of(0.1237);
const MOST_CELLS = 200_000;

/**
 * The ball is finite, but wider than was asked for if time ran out or the integral is near zero.
 * Undefined where no bound is found: an improper integral, or an integrand that is not real.
 */
export function enclosedIntegral(
  integrand: Expr,
  variable: string,
  from: Expr,
  to: Expr,
  { digits = 15, milliseconds = 2000, cells = MOST_CELLS }: QuadratureOptions = {},
): Theorem<Encloses> | undefined {
  const wanted = Math.ceil(digits * Math.log2(10)) + 4;
  const curve = ifSupported(() => new Curve(integrand, variable, from, to, wanted + 128));
  if (!curve) return undefined;
  const isLate = timer(Math.min(milliseconds, 0.8 * millisecondsLeft()));
  let count = 0;
  const mustStop = (): boolean => count++ >= cells || isLate();

  // The tolerance is relative to the size of the parts, so parts that cancel need another pass.
  let goal = wanted + 8;
  let ball = new Quadrature(curve, goal).run(mustStop);
  for (let pass = 1; pass < (ball.hasZero ? 2 : MOST_PASSES); pass++) {
    if (!ball.isFinite || ball.accuracy >= wanted || mustStop()) break;
    goal += wanted + 4 - ball.accuracy;
    ball = new Quadrature(curve, goal).run(mustStop).clamp(ball);
  }
  if (!ball.isFinite) return undefined;

  const of = binderNode("integral", variable, [integrand, from, to]);
  return bounded(
    { kind: "encloses", of, ball: curve.isReversed ? ball.neg() : ball },
    {
      over: "real",
      method: "Gauss–Legendre quadrature in ball arithmetic, with its error bounded",
    },
  );
}

class Quadrature {
  readonly #curve: Curve;
  readonly #goal: number;
  readonly #bits: number;
  readonly #waiting = new WorstFirst<Cell>();
  #total = Ball.ZERO;
  /** The size of the largest part so far. It steers, and bounds nothing. */
  #scale = Dyadic.ZERO;

  constructor(curve: Curve, goal: number) {
    this.#curve = curve;
    this.#goal = goal;
    this.#bits = goal + 16 + Math.max(curve.span.accuracy, 0);
  }

  run(mustStop: () => boolean): Ball {
    this.#enqueue(this.#curve.span);
    while (this.#waiting.cells.length > 0 && !mustStop()) {
      checkDeadline();
      const cell = this.#waiting.take();
      if (!cell) break;
      this.#refine(cell);
      if (!this.#total.isFinite) return Ball.ALL;
    }

    for (const { crude } of this.#waiting.cells) this.#settle(crude);
    // The cells reach past the true ends by the doubt in them.
    for (const { ball } of this.#curve.ends) {
      if (!ball.isPoint) this.#total = this.#total.widen(this.#crude(ball), this.#bits);
    }
    return this.#total;
  }

  get #tolerance(): Dyadic {
    return this.#scale.scaled(-this.#goal);
  }

  #settle(part: Ball): void {
    this.#total = this.#total.add(part, this.#bits + 16);
  }

  #enqueue(span: Ball): void {
    const crude = this.#crude(span);
    this.#scale = this.#scale.max(crude.abs().lo);
    this.#waiting.add({ span, crude, badness: crude.width });
  }

  #bitsFor(span: Ball): number {
    return Math.max(this.#bits, span.accuracy + 32);
  }

  #crude(span: Ball): Ball {
    const [curve, bits] = [this.#curve, this.#bitsFor(span)];
    const length = radiusOf(span).scaled(1);
    const { real, ball } = curve.direct(span, bits);
    if (real === "everywhere") return ball.mul(length, bits);

    const piece = curve.piece(span, bits);
    const filled = piece && curve.rough(piece, span, bits)?.at(0);
    if (filled) return filled.mul(length, bits);
    if (!curve.isNarrow(span, POINT_DEPTH)) return Ball.ALL;

    // Such a sliver is bounded in size, so that even a value that is not real is accounted for.
    const complex = enclose(curve.expr, new Map([[curve.formulas.variable, span]]), bits);
    if (complex.defined === "nowhere") return Ball.ALL;
    return Ball.ZERO.widen(complex.ball.abs(30).mul(length, 30), bits);
  }

  #refine({ span, crude, badness }: Cell): void {
    const [curve, bits] = [this.#curve, this.#bitsFor(span)];
    if (badness.compare(this.#tolerance) <= 0) {
      this.#settle(crude);
      return;
    }

    const piece = curve.piece(span, bits);
    const value = piece && this.#byGauss(piece, span, bits);
    if (value) {
      this.#settle(value);
    } else if (this.#isHopeless(span, crude)) {
      this.#settle(crude);
    } else {
      for (const part of piece ? halvesOf(span) : this.#aroundBreak(span)) this.#enqueue(part);
    }
  }

  #isHopeless(span: Ball, crude: Ball): boolean {
    if (crude.isFinite) return this.#curve.isNarrow(span, 4 * this.#goal);
    if (this.#curve.isNarrow(span, 2 * POINT_DEPTH + this.#goal)) return true;
    const isWide = !this.#curve.isNarrow(span, POINT_DEPTH);
    return isWide && this.#curve.direct(span, this.#bitsFor(span)).real === "nowhere";
  }

  /** Closes in on a lone kink or jump, so that each side of it can be one cell. */
  #aroundBreak(span: Ball): Ball[] {
    let near = span;
    while (!this.#curve.isNarrow(near, this.#goal + 2)) {
      const broken = halvesOf(near).filter((half) => !this.#curve.piece(half, this.#bitsFor(half)));
      if (!broken[0] || broken[1]) break;
      near = broken[0];
    }
    if (near === span) return halvesOf(span);
    const parts = [new Ball(span.lo, near.lo), near, new Ball(near.hi, span.hi)];
    return parts.filter((part) => !part.isPoint);
  }

  /** By the shortest rule that meets the tolerance, if one does. */
  #byGauss(piece: Expr, span: Ball, bits: number): Ball | undefined {
    const coefficients = this.#curve.rough(piece, span, bits);
    if (!coefficients) return undefined;
    const radius = radiusOf(span);
    this.#scale = this.#scale.max(this.#typicalSize(piece, span, bits).mul(radius.lo, 30, "down"));

    for (const { n, factor } of ORDERS) {
      if (n > 4 + this.#goal / 3.5) break;
      const error = coefficients.at(2 * n).mul(factor.mul(radius, 30), 30);
      if (!error.isFinite) break;
      if (error.magnitude.compare(this.#tolerance) > 0) continue;
      const sum = this.#gaussSum(piece, span, n, bits);
      return sum.isFinite ? sum.add(error, bits) : undefined;
    }
    return undefined;
  }

  /** An integrand that cannot be told from zero is followed no further than its rounding noise. */
  #typicalSize(piece: Expr, span: Ball, bits: number): Dyadic {
    const x = centreOf(span).add(radiusOf(span).mul(OFF_CENTRE, bits), bits);
    const sample = this.#curve.direct(Ball.point(x.lo), bits, piece).ball;
    if (!sample.hasZero || !sample.isFinite) return sample.abs().lo;
    const sharper = this.#curve.direct(Ball.point(x.lo), bits + AGAINST_CANCELLATION, piece).ball;
    return sharper.hasZero ? sample.width.scaled(this.#goal + 2) : sharper.abs().lo;
  }

  #gaussSum(piece: Expr, span: Ball, n: number, leastBits: number): Ball {
    const [centre, radius] = [centreOf(span), radiusOf(span)];
    for (let bits = leastBits; ; bits *= 2) {
      const valueAt = (x: Ball): Ball =>
        this.#curve.precise(piece, x, Ball.ONE, bits)?.at(0) ?? Ball.ALL;

      let sum = Ball.ZERO;
      for (const { at, weight } of gaussRule(n, bits)) {
        const offset = at.mul(radius, bits);
        const pair = valueAt(centre.sub(offset, bits)).add(valueAt(centre.add(offset, bits)), bits);
        sum = sum.add(pair.mul(weight, bits), bits);
      }
      sum = sum.mul(radius, bits);
      if (sum.width.compare(this.#tolerance) <= 0 || bits > leastBits + AGAINST_CANCELLATION)
        return sum;
    }
  }
}
