// A real function of one variable on a bounded range, to be examined cell by cell.
import { Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { RealEnclosure } from "../../kernel/index.ts";
import { Ball, Dyadic, Evaluation } from "../../kernel/index.ts";
import { unfoldExactly } from "../derivatives/index.ts";
import { Formulas } from "./formulas.ts";
import { LANDMARK_BITS, type Landmark, landmarkAt } from "./landmarks.ts";
import { hasPieces, pieceAt } from "./pieces.ts";
import { ballScalars, DOUBLES } from "./scalars.ts";
import { type Coefficients, Expansion } from "./taylor.ts";

/** The subject of a claim about a function, at the points of [from, to] where it is real in every part. */
export interface OnRange {
  readonly of: Expr;
  readonly variable: string;
  readonly from: Expr;
  readonly to: Expr;
}

const DEGREES = [1, 3, 5, 7, 11, 15, 23, 31];

/** Cells are cut at points with no more bits than this. */
const CELL_BITS = 4096;

/** Values within 2^±this leave doubles room for their higher coefficients. */
const DOUBLE_RANGE = 700;

export class Curve {
  readonly expr: Expr;
  readonly formulas: Formulas;
  /** The ends of the range, the lower first. */
  readonly ends: readonly [Landmark, Landmark];
  /** They were given the other way round. */
  readonly isReversed: boolean;
  /** Holds the range, and is wider only by the doubt in its ends. */
  readonly span: Ball;
  readonly #hasPieces: boolean;

  constructor(
    expr: Expr,
    variable: string,
    from: Expr,
    to: Expr,

    bits = 0,
  ) {
    const others = freeVariables(expr).filter((name) => name !== variable);
    if (others.length > 0) throw new Unsupported(`a number is needed for ${others.join(", ")}`);
    const [first, last] = [from, to].map((end) => landmarkAt(end, Math.max(bits, LANDMARK_BITS)));
    if (!first || !last) throw new Unsupported("the ends must be finite real numbers");
    if (first.ball.overlaps(last.ball)) throw new Unsupported("the ends cannot be told apart");

    this.expr = unfoldExactly(expr);
    this.isReversed = last.ball.isBelow(first.ball);
    this.ends = this.isReversed ? [last, first] : [first, last];
    this.span = first.ball.hull(last.ball);

    this.formulas = new Formulas(variable, this.ends);
    this.#hasPieces = hasPieces(this.expr);
  }

  /** Every member certainly lies in the range. */
  covers(ball: Ball): boolean {
    return this.ends[0].ball.isAtMost(ball) && ball.isAtMost(this.ends[1].ball);
  }

  /** The exact points of the cell that lie in the range. */
  landmarks(cell: Ball): Landmark[] {
    const inRange = (point: Landmark): boolean =>
      this.ends.includes(point) || this.covers(point.ball);
    return this.formulas.landmarks(cell).filter(inRange);
  }

  /** The cell is no wider than 2^−depth of the range. */
  isNarrow(cell: Ball, depth: number): boolean {
    return cell.width.top <= this.span.width.top - depth;
  }

  evaluation(cell: Ball, bits: number): Evaluation {
    return new Evaluation(new Map([[this.formulas.variable, cell]]), bits, "real");
  }

  direct(cell: Ball, bits: number, expr = this.expr): RealEnclosure {
    return this.evaluation(cell, bits).realValue(expr);
  }

  /** The function's formula on the cell without kinks or jumps, if it has one. */
  piece(cell: Ball, bits: number): Expr | undefined {
    return this.#hasPieces ? pieceAt(this.expr, this.evaluation(cell, bits)) : this.expr;
  }

  /** Taylor coefficients on the cell in balls, the k-th times stepᵏ. */
  precise(piece: Expr, cell: Ball, step: Ball, bits: number): Coefficients | undefined {
    return new Expansion(this.formulas, ballScalars(bits), cell, step, bits).of(piece);
  }

  /** The same in doubles where they fit, with half the cell's width for the step. */
  rough(piece: Expr, cell: Ball, bits: number): Coefficients | undefined {
    const step = radiusOf(cell);
    const coefficients = new Expansion(this.formulas, DOUBLES, cell, step, bits).of(piece);
    const size = Math.abs(coefficients?.at(0).top ?? 0);
    const fits = size < DOUBLE_RANGE || !Number.isFinite(size);
    return fits ? coefficients : this.precise(piece, cell, step, bits);
  }

  /**
   * The values of a piece on the cell, by its Taylor polynomial at the centre with Lagrange's
   * remainder. Unlike a direct enclosure, this sees its terms cancel. The degree is the lowest that
   * brings the remainder within `allowed`.
   */
  taylorForm(piece: Expr, cell: Ball, allowed: Dyadic, bits: number): Ball {
    const over = this.rough(piece, cell, bits);
    if (!over) return Ball.ALL;
    const degree = DEGREES.find((n) => over.at(n + 1).magnitude.compare(allowed) <= 0);
    if (degree === undefined) return over.at(0);

    const remainder = over.at(degree + 1);
    const near = this.precise(piece, centreOf(cell), radiusOf(cell), bits);
    if (!near) return over.at(0);

    const terms = range(degree + 2).map((k) =>
      (k > degree ? remainder : near.at(k)).mul(Ball.UNIT.pow(k, 2), bits),
    );
    return terms.reduceRight((a, b) => a.add(b, bits)).clamp(over.at(0));
  }
}

/** Exactly, for ends that lie within `CELL_BITS` of each other; otherwise a narrow ball. */
export function centreOf({ lo, hi }: Ball): Ball {
  return Ball.point(lo)
    .add(Ball.point(hi), 4 * CELL_BITS)
    .scaled(-1);
}

export function radiusOf({ lo, hi }: Ball): Ball {
  return Ball.point(hi)
    .sub(Ball.point(lo), 4 * CELL_BITS)
    .scaled(-1);
}

/** Cuts near the middle, at the roundest point there, so that 0 and the integers become ends. */
export function halvesOf(cell: Ball): [Ball, Ball] {
  const unit = cell.width.top - 2;
  const steps = cell
    .midpoint(CELL_BITS)
    .scaled(1 - unit)
    .toBigInt("down");
  const cut = Dyadic.of((steps + 1n) >> 1n, unit);
  return [new Ball(cell.lo, cut), new Ball(cut, cell.hi)];
}
