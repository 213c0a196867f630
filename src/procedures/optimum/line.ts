// A function of one variable is monotonic between the points where its derivative vanishes or it
// stops being smooth. So those points, and its limits beside them, settle all of its extrema.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { and, relate } from "../../expr/logic.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, INFINITY, MINUS_INFINITY, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  differentiate,
  Evaluation,
  encloseReal,
  realConditions,
  signOfConstant,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { pieceAt } from "../analysis/index.ts";
import { provedLimit } from "../limits/index.ts";
import {
  between,
  inOrder,
  onlyPoint,
  Point,
  realSolutions,
  type Span,
  singularPoints,
} from "../solutions/index.ts";
import type { Optimum, Outcome, Problem } from "./problem.ts";

export type Kind = "minimum" | "maximum" | "saddle";

export interface Place {
  readonly at: Point;
  readonly value: Point;
}

/** A span of the domain, cut where the function may turn. A missing cut is infinite. */
interface Stretch {
  readonly span: Span;
  readonly cuts: readonly (Point | undefined)[];
  readonly singular: readonly Point[];
}

const { proved, bounded } = trust("optimum");

export const METHOD =
  "every point where the derivative vanishes or the function is not smooth was found and examined";

/** Throws `Unsupported` unless the problem has one variable, and its turning points can be listed. */
export function leastOnALine(problem: Problem): Theorem<Optimum> {
  const { cost, names, constraints, integers } = problem;
  if (names.length > 1 || integers.length > 0)
    throw new Unsupported("it is no problem in one real variable");
  const line = new FunctionOfOneVariable(cost, at(names, 0), constraints);
  const least = line.minimum();
  if (
    least.outcome === "infeasible" &&
    realSolutions(and(...constraints), at(names, 0)).claim.parts.length > 0
  )
    throw new Unsupported("the objective has no real value where the constraints hold");
  return (line.isExact ? proved : bounded)(
    { kind: "optimum", of: problem, ...least },
    { over: "real", method: METHOD },
  );
}

export class FunctionOfOneVariable {
  readonly #expr: Expr;
  readonly #slope: Expr;
  readonly #variable: string;
  readonly #stretches: readonly Stretch[];

  /** Throws `Unsupported` if the points cannot all be listed. */
  constructor(expr: Expr, variable: string, constraints: readonly Expr[]) {
    this.#expr = expr;
    this.#variable = variable;
    this.#slope = differentiate(expr, variable);

    const feasible = and(...constraints, ...realConditions(expr));
    const spansOf = (statement: Expr): readonly Span[] => {
      const { parts } = realSolutions(statement, variable).claim;
      if (parts.some(({ repeat }) => repeat))
        throw new Unsupported(
          "its critical points repeat without end: bound the variable in constraints",
        );
      return parts;
    };
    const flatsOf = (slope: Expr) =>
      spansOf(and(feasible, relate(slope, "=", ZERO))).flatMap(endsOf);
    const flat = flatsOf(this.#slope);
    this.#stretches = spansOf(feasible).map((span) => {
      // At a cusp, as in cbrt(x)², it is the slope that breaks.
      const singular = [expr, this.#slope].flatMap((tree) =>
        singularPoints(tree, variable, span.from?.at.value, span.to?.at.value),
      );
      if (onlyPoint(span)) return { span, singular, cuts: [span.from?.at] };
      const cutsAt = (points: readonly Point[]) => {
        const inner = inOrder(points).filter((point) =>
          isInside(point, span.from?.at, span.to?.at),
        );
        return [span.from?.at, ...inner, span.to?.at];
      };
      const hidden = cutsAt(singular).flatMap((from, k, all) => {
        const slope = k + 1 < all.length && this.#slopeAt(between(from, all[k + 1]));
        const own = slope && slope !== this.#slope ? flatsOf(slope) : [];
        return own.filter((point) => isInside(point, from, all[k + 1]));
      });
      return { span, singular, cuts: cutsAt([...flat, ...hidden, ...singular]) };
    });
  }

  /** Whether every point that matters has a closed form. */
  get isExact(): boolean {
    return this.#stretches.every(({ cuts }) => cuts.every((cut) => !cut || cut.value));
  }

  /** Those inside the domain: where the derivative vanishes, and kinks at which it changes sign. */
  criticalPoints(): (Place & { readonly kind: Kind })[] {
    return this.#stretches.flatMap(({ cuts, singular }) =>
      cuts.slice(1, -1).flatMap((cut, k) => {
        const place = this.#placeAt(cut as Point);
        const sampleOf = (gap: number) => between(cuts[gap], cuts[gap + 1]);
        const [before, after] = [k, k + 1].map((gap) => this.#slopeSign(sampleOf(gap)));
        if (!before || !after) throw new Unsupported("it is constant on an interval");
        if (!isAmong(place.at, singular)) return [{ ...place, kind: kindOf(before, after) }];

        const isJump = (side: 1 | -1) => this.#limit(place.at, side).compare(place.value) !== 0;
        if (isJump(1) || isJump(-1)) throw new Unsupported("it jumps");
        // A slope that tends to 0 from both sides, as that of x·|x| does, is 0 there.
        const isFlat = (side: 1 | -1) => {
          const slope = this.#slopeAt(sampleOf(side > 0 ? k + 1 : k));
          return signOfConstant(this.#limitTree(place.at, side, slope)) === 0;
        };
        const isCritical = before !== after || (isFlat(1) && isFlat(-1));
        return isCritical ? [{ ...place, kind: kindOf(before, after) }] : [];
      }),
    );
  }

  minimum(): Outcome {
    const places: Place[] = [];
    const limits: Expr[] = [];
    for (const { span, cuts, singular } of this.#stretches) {
      for (const [k, cut] of cuts.entries()) {
        const end = k === 0 ? span.from : k === cuts.length - 1 ? span.to : undefined;
        const isIncluded = !!cut && (end?.included ?? true);
        if (cut && isIncluded) places.push(this.#placeAt(cut));
        if (cut && isIncluded && !isAmong(cut, singular)) continue;

        if (k > 0) limits.push(this.#limitTree(cut, -1));
        if (k < cuts.length - 1) limits.push(this.#limitTree(cut, 1));
      }
      // On a flat stretch, the value that the limits show is also reached.
      const samples = cuts.slice(1).map((cut, k) => between(cuts[k], cut));
      places.push(...samples.map((sample) => this.#placeAt(sample)));
    }

    if (places.length === 0) return { outcome: "infeasible" };
    if (limits.some((limit) => infiniteSign(limit) < 0)) return { outcome: "unbounded" };
    const place = places.reduce((best, other) =>
      other.value.compare(best.value) < 0 ? other : best,
    );
    const lower = inOrder(limits.filter((limit) => !infiniteSign(limit)).map(Point.exact))[0];
    if (lower && lower.compare(place.value) < 0) return { outcome: "approached", cost: lower };
    return { outcome: "attained", cost: place.value, point: [place.at] };
  }

  #placeAt(point: Point): Place {
    if (point.value)
      return { at: point, value: Point.exact(substitute(this.#expr, this.#variable, point.value)) };
    const enclose = (bits: number) =>
      encloseReal(this.#expr, new Map([[this.#variable, point.ball(bits)]]), bits).ball;
    return { at: point, value: Point.enclosed(enclose) };
  }

  /** The rules fail all along a piece that holds a root at 0, as sqrt(max(x, 0)) has one. */
  #slopeAt(point: Point): Expr {
    const there = new Evaluation(new Map([[this.#variable, point.ball(256)]]), 256, "real");
    const isReal = (slope: Expr) => there.realValue(slope).real === "everywhere";
    if (isReal(this.#slope)) return this.#slope;
    const piece = pieceAt(this.#expr, there);
    const slope = piece && differentiate(canonical(piece), this.#variable);
    if (slope && isReal(slope)) return slope;
    throw new Unsupported("its derivative was not found on a part of its domain");
  }

  #slopeSign(point: Point): number | undefined {
    const there = point.value && new Map([[this.#variable, point.value]]);
    const sign = there && signOfConstant(replaceVariables(this.#slopeAt(point), there));
    if (sign === undefined) throw new Unsupported("the sign of its derivative could not be told");
    return sign;
  }

  #limit(point: Point, side: 1 | -1): Point {
    const limit = this.#limitTree(point, side);
    if (infiniteSign(limit)) throw new Unsupported("it jumps");
    return Point.exact(limit);
  }

  #limitTree(point: Point | undefined, side: 1 | -1, of = this.#expr): Expr {
    const to = point ? point.value : at([INFINITY, MINUS_INFINITY], side > 0 ? 1 : 0);
    const limit =
      to && provedLimit(of, { variable: this.#variable, to, side: point && side }).claim.value;
    if (!limit) throw new Unsupported("its limit at the edge of its domain was not found");
    return limit;
  }
}

function kindOf(before: number, after: number): Kind {
  if (before === after) return "saddle";
  return before < 0 ? "minimum" : "maximum";
}

function endsOf({ from, to }: Span): Point[] {
  return [from?.at ?? [], to?.at ?? []].flat();
}

function isAmong(point: Point, others: readonly Point[]): boolean {
  return others.some((other) => other.compare(point) === 0);
}

function isInside(point: Point, from: Point | undefined, to: Point | undefined): boolean {
  return (!from || from.compare(point) < 0) && (!to || to.compare(point) > 0);
}
