// The real zeros of a function on a bounded range, by bisection. A cell is settled when its values
// exclude zero, when the function is strictly monotone on it, or when it holds an exact point at
// which a zero of known order leaves no room for another.
import { checkDeadline } from "../../base/deadline.ts";
import { uniqueBy } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball, examine } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { Curve, centreOf, halvesOf, type OnRange } from "./curve.ts";
import { type Landmark, landmarkAt } from "./landmarks.ts";

export interface IsolatedZero {
  /** Its exact value, where that is an end, a simple fraction or a multiple of π. */
  readonly exact: Expr | undefined;
  /** A ball around it, with about this many correct bits. */
  enclose(bits: number): Ball;
}

export interface Zeros extends OnRange {
  readonly kind: "zeros";
  /** Distinct, and in increasing order. */
  readonly zeros: readonly IsolatedZero[];
  /** Any other zero lies in one of these. With none, the list of zeros is complete. */
  readonly undecided: readonly Ball[];
}

const MOST_CELLS = 4000;

const { bounded } = trust("analysis");

const BITS = 96;
const DEEPEST = 90;

/** The points of [from, to] at which the expression is real in every part, and zero. */
export function isolatedZeros(expr: Expr, variable: string, from: Expr, to: Expr): Theorem<Zeros> {
  const curve = new Curve(expr, variable, from, to);
  const found: { home: Ball; zero: IsolatedZero }[] = [];
  const open: Ball[] = [];

  const waiting = [curve.span];
  for (const [count, cell] of waiting.entries()) {
    checkDeadline();
    const zeros = count < MOST_CELLS ? zerosIn(curve, cell) : undefined;
    if (zeros) found.push(...zeros.map((zero) => ({ home: cell, zero })));
    else if (count >= MOST_CELLS || curve.isNarrow(cell, DEEPEST)) open.push(cell);
    else waiting.push(...splitOffZero(curve, cell));
  }

  found.sort((a, b) => a.home.lo.compare(b.home.lo));
  const zeros = uniqueBy(
    found.map(({ zero }) => zero),
    (zero) => zero.exact?.key ?? zero,
  );
  return bounded(
    { kind: "zeros", of: expr, variable, from, to, zeros, undecided: withoutOverlaps(open) },
    { over: "real", method: "bisection and interval Newton in ball arithmetic" },
  );
}

function bitsFor(cell: Ball): number {
  return BITS + Math.max(cell.accuracy, 0);
}

/** Cuts a little off the middle, so that a zero at a round number is not on the edge of two cells. */
function splitOffZero(curve: Curve, cell: Ball): Ball[] {
  const [left] = halvesOf(cell);
  const bits = bitsFor(cell);
  const offset = Ball.point(cell.width).mul(Ball.of(0.0137), 20).lo;
  const shifted = left.hi.add(offset, bits, "up");
  const cut = curve.direct(Ball.point(shifted), bits).ball.hasZero ? left.hi : shifted;
  return [new Ball(cell.lo, cut), new Ball(cut, cell.hi)];
}

/** All of the cell's zeros, if that can be settled without cutting it. */
function zerosIn(curve: Curve, cell: Ball): IsolatedZero[] | undefined {
  const bits = bitsFor(cell);
  const direct = curve.direct(cell, bits);
  if (direct.real === "nowhere" || !direct.ball.hasZero) return [];
  const piece = curve.piece(cell, bits);
  if (!piece) return undefined;

  // Across a pole or a hole, a zero is still a zero of the numerator.
  const isWhole = direct.real === "everywhere";
  const [formula] = isWhole ? [piece] : curve.formulas.quotient(piece);
  if (!isWhole && !curve.direct(cell, bits, formula).ball.hasZero) return [];
  const coefficients = curve.rough(formula, cell, bits);
  if (!coefficients?.isWhole) return undefined;

  const isMonotone = !coefficients.at(1).hasZero;
  if (!isMonotone && staysOffZero(curve, formula, cell, bits)) return [];
  const crossing = isMonotone ? crossesZero(curve, formula, cell, bits) : undefined;
  if (crossing === false) return [];

  // With a zero of order m at c, f(x) is (x − c)^m times a value of coefficient m.
  for (const point of curve.formulas.landmarks(cell)) {
    const order = curve.formulas.orderOfZero(formula, point);
    if (order > 0 && !coefficients.at(order).hasZero) return exactZero(curve, point);
  }
  if (!crossing || !isWhole) return undefined;

  const zero = {
    exact: undefined,
    enclose: (wanted: number) => narrowed(curve, formula, cell, wanted),
  };
  return curve.covers(cell) || curve.covers(zero.enclose(bits)) ? [zero] : undefined;
}

function staysOffZero(curve: Curve, formula: Expr, cell: Ball, bits: number): boolean {
  const height = curve.direct(centreOf(cell), bits, formula).ball.abs().lo;
  return !curve.taylorForm(formula, cell, height.scaled(-1), bits).hasZero;
}

function crossesZero(curve: Curve, formula: Expr, cell: Ball, bits: number): boolean | undefined {
  const [first, last] = [cell.lo, cell.hi].map(
    (end) => curve.direct(Ball.point(end), bits, formula).ball.sign,
  );
  return first && last ? first !== last : undefined;
}

function exactZero(curve: Curve, point: Landmark): IsolatedZero[] | undefined {
  if (!curve.ends.includes(point) && !curve.covers(point.ball)) return undefined;
  const { real } = examine(curve.formulas.at(curve.expr, point));
  if (real === "perhaps") return undefined;
  const enclose = (bits: number): Ball => (landmarkAt(point.exact, bits) ?? point).ball;
  return real === "everywhere" ? [{ exact: point.exact, enclose }] : [];
}

/** Interval Newton: a zero in X lies in m − f(m)/f′(X) too. Each step at least halves the ball. */
function narrowed(curve: Curve, formula: Expr, cell: Ball, wanted: number): Ball {
  let ball = cell;
  for (let guard = 32; ball.accuracy < wanted && guard < 4 * wanted + 4096; ) {
    checkDeadline();
    const bits = Math.min(wanted, 2 * Math.max(ball.accuracy, 32)) + guard;
    const middle = Ball.point(ball.midpoint(bits));
    const slope = curve.precise(formula, ball, Ball.ONE, bits)?.at(1) ?? Ball.ALL;
    const step = curve.direct(middle, bits, formula).ball.div(slope, bits);
    const next = middle.sub(step, bits).clamp(ball);
    if (next.hasZero || next.width.top >= ball.width.top) guard += 8 + (guard >> 2);
    ball = next;
  }
  return ball;
}

/** Neighbouring cells as one. */
export function withoutOverlaps(cells: readonly Ball[]): Ball[] {
  const runs: Ball[] = [];
  for (const cell of cells.toSorted((a, b) => a.lo.compare(b.lo))) {
    const last = runs.at(-1);
    if (last?.overlaps(cell)) runs[runs.length - 1] = last.hull(cell);
    else runs.push(cell);
  }
  return runs;
}
