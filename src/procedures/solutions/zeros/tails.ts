// Bounds on where the zeros lie: a place beyond which an expression is shown to keep one sign.

import { checkDeadline } from "../../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { partition, unique } from "../../../base/lists.ts";
import { ln } from "../../../expr/apply.ts";
import { addAll, div, exp, mul, scale } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isExp,
  rationalValue,
  termsOf,
} from "../../../expr/inspect.ts";
import type { Sign } from "../../../expr/rational.ts";
import { nodeCount } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { sym } from "../../../expr/tree.ts";
import type { RealEnclosure } from "../../../kernel/index.ts";
import {
  Ball,
  differentiate,
  encloseReal,
  expand,
  factorExpression,
} from "../../../kernel/index.ts";
import { GrowthBounds } from "../../analysis/index.ts";
import { periodOf } from "../periods.ts";
import { Point } from "../point.ts";
import { partsByCases } from "./cases.ts";
import { withRemainders } from "./definitions.ts";
import type { Candidates, ZeroFinder } from "./search.ts";

/** Powers of 2. */
const DISTANCES = [1, 2, 3, 4, 6, 8, 12, 20, 40];
const MOST_DERIVATIVES = 6;
const LARGEST_DERIVATIVE = 300;

/** Solves in a bounded window outside which the expression is not zero. Its new ends are candidates. */
export function confined(
  expr: Expr,
  search: ZeroFinder,
  solve: (search: ZeroFinder) => Candidates,
): Candidates {
  const { window, variable } = search;
  if (window.isFinite) return solve(search);

  const plain = expand(withRemainders(expr, variable));
  const repeats = periodOf(plain, variable) !== undefined;
  const ends = ([-1, 1] as const).map((side) => {
    const end = side < 0 ? window.lo : window.hi;
    if (end.isFinite) return end;
    const tail = new Tail(variable, side);
    const start = DISTANCES.map((power) => Ball.of(side).scaled(power)).find(
      (start) =>
        !repeats &&
        window.contains(start) &&
        unique([expr, plain]).some((form) => tail.signFrom(start, form) !== undefined),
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

/** 4ˣ·e⁻ˣ as e to one multiple of x, whose enclosure on a tail is not ∞·0. */
function withOneRate(term: Expr): Expr {
  const isExponential = (part: Expr): boolean =>
    isExp(part) || (part.kind === "pow" && (rationalValue(part.args[0])?.sign ?? 0) > 0);
  const [exponentials, others] = partition(factorsOf(term), isExponential);
  if (exponentials.length === 0) return term;
  const exponent = addAll(exponentials.map(asPower).map(([base, power]) => mul(power, ln(base))));
  return mul(...others, exp(factorExpression(exponent).result));
}

class Tail {
  readonly #variable: string;
  readonly #side: -1 | 1;
  readonly #bounds = new Map<bigint, GrowthBounds>();
  /** Slopes and factored forms, which every start asks for again. */
  readonly #forms = new Map<string, Expr | undefined>();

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
      this.#byFactors(start, expr, derivatives) ??
      (derivatives > 0 ? this.#bySlope(start, tail, expr, derivatives) : undefined)
    );
  }

  #form(key: string, make: () => Expr): Expr | undefined {
    if (!this.#forms.has(key)) this.#forms.set(key, ifSupported(make));
    return this.#forms.get(key);
  }

  /** Where a direct enclosure on a tail is ∞ − ∞ or ∞·0, the growth of its parts may say more. */
  #over(interval: Ball, expr: Expr): RealEnclosure {
    const [variable, side] = [this.#variable, this.#side];
    const direct = encloseReal(expr, new Map([[variable, interval]]), 64);
    const isSettled =
      direct.real === "nowhere" || (direct.real === "everywhere" && !direct.ball.hasZero);
    if (isSettled || interval.isFinite) return direct;

    const start = interval.abs().lo.toBigInt("down");
    const bounds = this.#bounds.get(start) ?? new GrowthBounds(variable, "infinity", start);
    this.#bounds.set(start, bounds);
    const outwards = this.#form(`outwards ${expr.key}`, () =>
      substitute(expr, variable, scale(side, sym(variable))),
    );
    const ball = outwards && ifSupported(() => bounds.valuesOf(bounds.of(outwards)));
    return ball ? { real: "everywhere", ball: ball.clamp(direct.ball) } : direct;
  }

  /** Divided by the term that outgrows the others, the sum stays near 1. */
  #byLargestTerm(tail: Ball, expr: Expr): Sign | undefined {
    const terms = termsOf(expr);
    for (const term of terms.length > 1 ? terms : []) {
      const sign = this.#signOfProduct(tail, term);
      const ratio =
        sign &&
        this.#form(`ratio ${expr.key}${term.key}`, () =>
          addAll(terms.map((other) => withOneRate(div(other, term)))),
        );
      if (ratio && this.#over(tail, ratio).ball.isPositive) return sign;
    }
    return undefined;
  }

  /** Over one denominator, terms that nearly cancel do so exactly, and what all share comes out. */
  #byFactors(start: Ball, expr: Expr, derivatives: number): Sign | undefined {
    const product =
      expr.kind === "add" && derivatives > 0
        ? this.#form(`factors ${expr.key}`, () => factorExpression(expr).result)
        : undefined;
    const parts = product ? factorsOf(product) : [];
    if (parts.filter(({ kind }) => kind !== "number").length < 2) return undefined;

    let sign = 1;
    for (const part of parts) {
      const [base, exponent] = asPower(part);
      const power = integerValue(exponent);
      const own = isExp(part)
        ? 1
        : this.signFrom(start, power === undefined ? part : base, derivatives - 1);
      if (!own) return undefined;
      sign *= power !== undefined && power % 2n === 0n ? 1 : own;
    }
    return sign as Sign;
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
      partsByCases(expr, this.#variable).length === 0 &&
      this.#over(tail, expr).real === "everywhere";
    if (first.hasZero || !first.sign || !isSmooth) return undefined;

    const slope = this.#form(`slope ${expr.key}`, () =>
      expand(differentiate(expr, this.#variable)),
    );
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
