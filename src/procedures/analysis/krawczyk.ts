// The Krawczyk test for n real equations in n unknowns. With m in a box X and any matrix Y, every
// zero in X lies in K = m − Y·f(m) + (1 − Y·J(X))·(X − m); and if K lies strictly inside X, then X
// holds exactly one zero.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, minBy, range, zipMap } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, differentiate, Evaluation } from "../../kernel/index.ts";
import { pieceAt } from "./pieces.ts";

type Box = readonly Ball[];
type Matrix = readonly (readonly Ball[])[];

const MOST_NEWTON_STEPS = 30;
const BOX_BITS = 64;

/**
 * Polishes a guess at a common zero of the expressions to about `bits` bits, and returns a box that
 * holds exactly one. Undefined if there is no simple zero near the guess.
 */
export function certifySolution(
  residuals: readonly Expr[],
  variables: readonly string[],
  guess: readonly number[],
  bits: number,
): Box | undefined {
  if (residuals.length !== variables.length || !guess.every(Number.isFinite)) return undefined;
  const working = bits + 64;
  const system = new System(residuals, variables, working);

  let centre: Box = guess.map((value) => Ball.of(value));
  for (let step = 0; step < MOST_NEWTON_STEPS; step++) {
    checkDeadline();
    const next = system.image(centre, centre);
    if (!next) return undefined;
    const moves = next.map((ball, k) => ball.sub(at(centre, k), 30));
    centre = next.map((ball) => Ball.point(ball.midpoint(working)));

    const size = Math.max(0, ...centre.map((ball) => ball.top));
    if (moves.some((move) => move.top > size - bits - 16)) continue;
    const box = centre.map((ball) => ball.widen(Ball.ONE.scaled(size - bits - 8), working));
    const image = system.image(centre, box);
    return image?.every((ball, k) => isStrictlyInside(ball, at(box, k))) ? image : undefined;
  }
  return undefined;
}

/** True only if the test shows it; a box that is too wide fails whatever it holds. */
export function hasExactlyOneZero(
  residuals: readonly Expr[],
  variables: readonly string[],
  box: Box,
): boolean {
  if (residuals.length !== variables.length || !box.every((ball) => ball.isFinite)) return false;
  const centre = box.map((ball) => Ball.point(ball.midpoint(BOX_BITS)));
  const image = new System(residuals, variables, BOX_BITS).image(centre, box);
  return image?.every((ball, k) => isStrictlyInside(ball, at(box, k))) ?? false;
}

function isStrictlyInside(inner: Ball, outer: Ball): boolean {
  return outer.lo.compare(inner.lo) < 0 && inner.hi.compare(outer.hi) < 0;
}

class System {
  readonly #residuals: readonly Expr[];
  readonly #variables: readonly string[];
  readonly #bits: number;
  readonly #gradients = new Map<string, readonly Expr[] | undefined>();

  constructor(residuals: readonly Expr[], variables: readonly string[], bits: number) {
    this.#residuals = residuals;
    this.#variables = variables;
    this.#bits = bits;
  }

  /** K, for a centre in the box. Undefined unless the system is certainly smooth on the box. */
  image(centre: Box, box: Box): Box | undefined {
    const bits = this.#bits;
    const jacobian = this.#jacobian(this.#on(box));
    const inverse = jacobian && roughInverse(jacobian, bits);
    if (!inverse) return undefined;

    const atCentre = this.#on(centre);
    const values = this.#residuals.map((residual) => atCentre.realValue(residual).ball);
    const offsets = box.map((ball, k) => ball.sub(at(centre, k), bits));
    const columns = box.map((_, k) => jacobian.map((row) => at(row, k)));

    const image = inverse.map((row, i) => {
      const shrink = columns.map((column, j) =>
        Ball.of(i === j ? 1 : 0).sub(dot(row, column, bits), bits),
      );
      return at(centre, i)
        .sub(dot(row, values, bits), bits)
        .add(dot(shrink, offsets, bits), bits);
    });
    return image.every((ball) => ball.isFinite) ? image : undefined;
  }

  #on(box: Box): Evaluation {
    const point = zipMap(this.#variables, box);
    return new Evaluation(point, this.#bits, "real");
  }

  #jacobian(evaluation: Evaluation): Matrix | undefined {
    const isRegular = (expr: Expr): boolean => {
      const { real, ball } = evaluation.realValue(expr);
      return real === "everywhere" && ball.isFinite;
    };

    const rows: Ball[][] = [];
    for (const residual of this.#residuals) {
      const piece = isRegular(residual) ? pieceAt(residual, evaluation) : undefined;
      const gradient = piece && this.#gradient(piece);
      if (!gradient?.every(isRegular)) return undefined;
      rows.push(gradient.map((partial) => evaluation.realValue(partial).ball));
    }
    return rows;
  }

  #gradient(piece: Expr): readonly Expr[] | undefined {
    const gradient =
      this.#gradients.get(piece.key) ??
      ifSupported(() => this.#variables.map((name) => differentiate(piece, name)));
    this.#gradients.set(piece.key, gradient);
    return gradient;
  }
}

function dot(a: Box, b: Box, bits: number): Ball {
  return a.reduce((sum, ball, k) => sum.add(ball.mul(at(b, k), bits), bits), Ball.ZERO);
}

/** By Gauss–Jordan elimination on midpoints. The test is sound for any matrix, so it need not be right. */
function roughInverse(matrix: Matrix, bits: number): Matrix | undefined {
  const n = matrix.length;
  const middle = (ball: Ball): Ball => Ball.point(ball.midpoint(bits));
  let rows = matrix.map((row, i) => [
    ...row.map(middle),
    ...range(n).map((j) => Ball.of(i === j ? 1 : 0)),
  ]);

  for (let k = 0; k < n; k++) {
    checkDeadline();
    const best = minBy(rows.slice(k), (row) => -at(row, k).top);
    if (!best || at(best, k).isZero) return undefined;
    const pivot = best.map((entry) => middle(entry.div(at(best, k), bits)));
    const others = rows
      .filter((row) => row !== best)
      .map((row) =>
        row.map((entry, j) => middle(entry.sub(at(row, k).mul(at(pivot, j), bits), bits))),
      );
    rows = others.toSpliced(k, 0, pivot);
  }
  return rows.map((row) => row.slice(n));
}
