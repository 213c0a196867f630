// Bounds on where the zeros lie: a place beyond which an expression is shown to keep one sign.
import { checkDeadline } from "../../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { addAll, div } from "../../../expr/arithmetic.ts";
import { factorsOf, integerValue, termsOf } from "../../../expr/inspect.ts";
import type { Sign } from "../../../expr/rational.ts";
import { nodeCount } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { Ball } from "../../ball/ball.ts";
import { differentiate } from "../../derivative.ts";
import { encloseReal } from "../../enclosure/enclose.ts";
import { expand } from "../../poly/expansion.ts";
import { periodOf } from "../periods.ts";
import { Point } from "../point.ts";
import { isContinuousOn, partsByCases } from "./cases.ts";
import { STEPS, writtenOut } from "./definitions.ts";
import type { Candidates, Search } from "./search.ts";

/** Powers of 2. */
const DISTANCES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 24, 40, 64];
const MOST_DERIVATIVES = 6;
const LARGEST_DERIVATIVE = 300;

/** Solves in a bounded window outside which the expression is not zero. Its new ends are candidates. */
export function confined(
  expr: Expr,
  search: Search,
  solve: (search: Search) => Candidates,
): Candidates {
  const { window, variable } = search;
  if (window.isFinite) return solve(search);

  const plain = expand(writtenOut(expr, STEPS, variable));
  const repeats = periodOf(plain, variable) !== undefined;
  const ends = ([-1, 1] as const).map((side) => {
    const end = side < 0 ? window.lo : window.hi;
    if (end.isFinite) return end;
    const tail = new Tail(variable, side);
    const start = DISTANCES.map((power) => Ball.of(side).scaled(power)).find(
      (start) =>
        !repeats &&
        window.contains(start) &&
        [expr, plain].some((form) => tail.signFrom(start, form) !== undefined),
    );
    if (!start) throw new Unsupported("the roots could not be confined to a bounded range");
    return start.lo;
  });

  const [lo = window.lo, hi = window.hi] = ends;
  const added = ends.filter((end) => end !== window.lo && end !== window.hi);
  return [
    ...solve(search.with({ window: new Ball(lo, hi) })),
    ...added.map((end) => Point.rational(end.toRational())),
  ];
}

class Tail {
  readonly #variable: string;
  readonly #side: -1 | 1;

  constructor(variable: string, side: -1 | 1) {
    this.#variable = variable;
    this.#side = side;
  }

  /** The sign that an expression has wherever it is real, from a place outwards; 0 if it is real nowhere. */
  signFrom(start: Ball, expr: Expr, derivatives = MOST_DERIVATIVES): Sign | undefined {
    checkDeadline();
    const tail = this.#side > 0 ? new Ball(start.lo, Ball.ALL.hi) : new Ball(Ball.ALL.lo, start.hi);
    const { real, ball } = this.#over(tail, expr);
    if (real === "nowhere") return 0;
    if (!ball.hasZero) return ball.sign;
    return (
      this.#byLargestTerm(tail, expr) ??
      (derivatives > 0 ? this.#bySlope(start, tail, expr, derivatives) : undefined)
    );
  }

  #over(interval: Ball, expr: Expr) {
    return encloseReal(expr, new Map([[this.#variable, interval]]), 64);
  }

  /** Divided by the term that outgrows the others, the sum stays near 1. */
  #byLargestTerm(tail: Ball, expr: Expr): Sign | undefined {
    const terms = termsOf(expr);
    for (const term of terms.length > 1 ? terms : []) {
      const sign = this.#signOfProduct(tail, term);
      const ratio = sign && ifSupported(() => addAll(terms.map((other) => div(other, term))));
      if (ratio && this.#over(tail, ratio).ball.isPositive) return sign;
    }
    return undefined;
  }

  /** Factor by factor, since the enclosure of a power that dies away holds zero. */
  #signOfProduct(tail: Ball, term: Expr): Sign | undefined {
    const signs = factorsOf(term).map((part) => {
      const { ball } = this.#over(tail, part);
      if (!ball.hasZero || part.kind !== "pow") return ball.hasZero ? 0 : (ball.sign ?? 0);
      const [base, power] = [this.#over(tail, part.args[0]).ball, integerValue(part.args[1])];
      if (base.isPositive) return 1;
      return base.isNegative && power !== undefined ? 1 - 2 * Number(power & 1n) : 0;
    });
    return (signs.reduce((a, b) => a * b) as Sign) || undefined;
  }

  /** It starts with some sign, and moves no nearer to zero. */
  #bySlope(start: Ball, tail: Ball, expr: Expr, derivatives: number): Sign | undefined {
    const first = this.#over(start, expr).ball;
    const isSmooth =
      partsByCases(expr, this.#variable).length === 0 && isContinuousOn(expr, this.#variable, tail);
    if (first.hasZero || !first.sign || !isSmooth) return undefined;

    const slope = ifSupported(() => expand(differentiate(expr, this.#variable)));
    if (!slope || nodeCount(slope) > LARGEST_DERIVATIVE) return undefined;
    const { real, ball } = this.#over(tail, slope);
    if (real !== "everywhere") return undefined;

    const outwards = first.sign * this.#side;
    const staysAway =
      (outwards > 0 ? ball.lo.sign >= 0 : ball.hi.sign <= 0) ||
      this.signFrom(start, slope, derivatives - 1) === outwards;
    return staysAway ? first.sign : undefined;
  }
}
