// The difference of an equation's sides, as a function of its one unknown.

import { ifSupported } from "../../base/errors.ts";
import { at, sum } from "../../base/lists.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, type RelationExpr } from "../../expr/tree.ts";
import { Ball, differentiate, encloseReal } from "../../kernel/index.ts";
import { type Compiled, compile } from "../../numeric/compile.ts";
import { compileRange, type Interval } from "../../numeric/intervals.ts";

const BITS = 192;

/** The relative error of an input, after its conversion to SI. */
const INPUT_ROUNDING = 2e-15;

export class Residual {
  readonly expr: Expr;
  readonly unknown: string;
  readonly #known: ReadonlyMap<string, number>;
  readonly #names: readonly string[];
  readonly #point: Float64Array;
  readonly #compiled: Compiled;
  readonly #slopes = new Map<string, Compiled | undefined>();

  constructor(
    { args: [left, right] }: RelationExpr,
    unknown: string,
    known: ReadonlyMap<string, number>,
  ) {
    this.expr = addNode([left, mulNode([MINUS_ONE, right])]);
    this.unknown = unknown;
    this.#known = known;
    this.#names = [unknown, ...known.keys()];
    this.#point = Float64Array.from([0, ...known.values()]);
    this.#compiled = compile(this.expr, this.#names);
  }

  /** The value of a part that does not hold the unknown. */
  readonly evaluate = (part: Expr): number => compile(part, this.#names)(this.#point);

  readonly fast = (x: number): number => {
    this.#point[0] = x;
    return this.#compiled(this.#point);
  };

  /** By ball arithmetic, so that nothing is lost to cancellation. NaN where it is not real. */
  readonly precise = (x: number): number => {
    const ball = this.over(x, x);
    if (!ball) return Number.NaN;
    return ball.hasZero ? 0 : ball.toNumber();
  };

  /** Holds every value between two points, if all are real and finite. */
  over(from: number, to: number): Ball | undefined {
    const point = new Map([...this.#known].map(([name, x]) => [name, Ball.between(x, x)]));
    point.set(this.unknown, Ball.between(Math.min(from, to), Math.max(from, to)));
    const { real, ball } = encloseReal(this.expr, point, BITS);
    return real === "everywhere" && ball.isFinite ? ball : undefined;
  }

  /** The range, in doubles, of an expression in the same variables over a stretch of the unknown. */
  rangeOf(expr: Expr): (stretch: Interval) => Interval {
    const fixed = [...this.#known.values()].map((x): Interval => [x, x]);
    const ranged = compileRange(expr, this.#names);
    return (stretch) => ranged([stretch, ...fixed]);
  }

  /** The derivative with respect to any variable, with the unknown at `x`. */
  slope(name: string, x: number): number {
    if (!this.#slopes.has(name)) {
      this.#slopes.set(
        name,
        ifSupported(() => compile(differentiate(this.expr, name), this.#names)),
      );
    }
    this.#point[0] = x;
    return this.#slopes.get(name)?.(this.#point) ?? Number.NaN;
  }

  /** How much of the residual at `x` the rounding of the variables can account for. */
  noise(x: number): number {
    const shifts = this.#names.map((name, k) => Math.abs(this.slope(name, x) * at(this.#point, k)));
    return INPUT_ROUNDING * sum(shifts.filter(Number.isFinite));
  }
}
