// The supremum of |f| on a bounded range, by branch and bound. Values at points give a lower bound
// and Taylor forms on cells an upper one. Running out of cells only widens the gap between them.
import { checkDeadline, timer } from "../../base/deadline.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball, Dyadic, encloseReal, NO_VARIABLES } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { Curve, halvesOf, type OnRange } from "./curve.ts";
import type { Landmark } from "./landmarks.ts";
import { isUnboundedOn } from "./poles.ts";
import { WorstFirst } from "./worst-first.ts";

type Size =
  /** `size` holds the supremum, and may have no upper end. The lower is reached, or neared, `at`. */
  | { readonly kind: "bounds"; readonly size: Ball; readonly at: Ball }
  | { readonly kind: "unbounded"; readonly near: Ball }
  | { readonly kind: "never real"; readonly isCertain: boolean };

export type LargestSize = OnRange & Size;

export interface SearchOptions {
  /** When to settle for the bounds so far. */
  readonly milliseconds: number;
  /** The search ends when the bounds share this many bits. */
  readonly agreement: number;
  /** With no value yet told from zero, a bound below this is good enough. */
  readonly negligible?: Dyadic;
  /** The working precision, for a function whose terms cancel. */
  readonly bits?: number;
}

const { bounded } = trust("analysis");

const METHODS = {
  bounds: "branch and bound with Taylor forms in ball arithmetic",
  unbounded: "a part grows without bound, and ball arithmetic bounds the rest",
  "never real": "ball arithmetic on cells",
};

const BITS = 160;
const DEEPEST = 120;
/** The depths at which a cell with no finite bound is examined for a pole. */
const POLE_DEPTHS = [24, 48, 96];

/** Over the points of [from, to] at which the expression is real in every part. */
export function largestSize(
  expr: Expr,
  variable: string,
  from: Expr,
  to: Expr,
  options: SearchOptions,
): Theorem<LargestSize> {
  const found = new BranchAndBound(new Curve(expr, variable, from, to), options).run();
  return bounded(
    { ...found, of: expr, variable, from, to },
    { over: "real", method: METHODS[found.kind] },
  );
}

interface Cell {
  readonly span: Ball;
  readonly depth: number;
  /** No value on it is larger. */
  readonly badness: Dyadic;
}

class BranchAndBound {
  readonly #curve: Curve;
  readonly #options: SearchOptions;
  readonly #bits: number;
  readonly #waiting = new WorstFirst<Cell>();
  #best: { readonly size: Dyadic; readonly at: Ball } | undefined;

  constructor(curve: Curve, options: SearchOptions) {
    this.#curve = curve;
    this.#options = options;
    this.#bits = options.bits ?? BITS;
  }

  run(): Size {
    const curve = this.#curve;
    const isLate = timer(this.#options.milliseconds);
    for (const end of curve.ends) this.#tryExactly(end);
    this.#enqueue(curve.span, 0, Dyadic.INFINITY);

    let upper = Dyadic.ZERO;
    for (let cell = this.#waiting.take(); cell; cell = this.#waiting.take()) {
      checkDeadline();
      const { span, depth, badness } = cell;
      if ((this.#best && badness.compare(this.#goal) <= 0) || isLate()) {
        return this.#outcome(upper.max(badness), false);
      }
      if (!badness.isFinite && POLE_DEPTHS.includes(depth) && isUnboundedOn(curve, span)) {
        return { kind: "unbounded", near: span };
      }
      if (depth < DEEPEST)
        for (const half of halvesOf(span)) this.#enqueue(half, depth + 1, badness);
      else upper = upper.max(badness);
    }
    return this.#outcome(upper, upper.sign === 0);
  }

  /** An upper bound that would be good enough. */
  get #goal(): Dyadic {
    const { agreement, negligible = Dyadic.ZERO } = this.#options;
    const size = this.#best?.size ?? Dyadic.ZERO;
    return size.sign === 0 ? negligible : size.add(size.scaled(-agreement), 64, "up");
  }

  /** A remainder small enough to settle a cell with this value in it, or else to make progress. */
  #allowedRemainder(sample: Ball, bound: Dyadic): Dyadic {
    const goal = this.#goal;
    const slack = goal.add(sample.abs().lo.neg(), 30, "up");
    const excess = bound.add(goal.neg(), 30, "up").min(goal);
    return slack.scaled(-2).max(excess.scaled(-6));
  }

  #outcome(upper: Dyadic, isExhausted: boolean): Size {
    if (!this.#best) return { kind: "never real", isCertain: isExhausted };
    const { size, at } = this.#best;
    return { kind: "bounds", size: new Ball(size, upper.max(size)), at };
  }

  #record(value: Ball, at: Ball): void {
    const size = value.abs().lo;
    if (!this.#best || size.compare(this.#best.size) > 0) this.#best = { size, at };
  }

  #tryExactly(point: Landmark): void {
    const curve = this.#curve;
    const { real, ball } = encloseReal(
      curve.formulas.at(curve.expr, point),
      NO_VARIABLES,
      2 * this.#bits,
    );
    if (real === "everywhere") this.#record(ball, point.ball);
  }

  #enqueue(span: Ball, depth: number, inherited: Dyadic): void {
    const curve = this.#curve;
    const bits = this.#bits + Math.max(span.accuracy, 0);
    const direct = curve.direct(span, bits);
    if (direct.real === "nowhere") return;
    let badness = inherited.min(direct.ball.magnitude);
    if (this.#best && badness.compare(this.#best.size) <= 0) return;

    const inside = Ball.point(halvesOf(span)[0].hi);
    const sample = curve.direct(inside, bits);
    if (sample.real === "everywhere" && curve.covers(inside)) this.#record(sample.ball, inside);

    const piece = curve.piece(span, bits);
    const allowed = this.#allowedRemainder(sample.ball, badness);
    const form = piece ? curve.taylorForm(piece, span, allowed, bits) : Ball.ALL;
    badness = badness.min(form.magnitude);
    // The largest value may be at a kink, or be taken at one point alone.
    if (!piece) for (const point of curve.landmarks(span)) this.#tryExactly(point);
    this.#waiting.add({ span, depth, badness });
  }
}
