// Certified decimals of matrices: balls, at rising precision, until every digit is settled.

import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Point, Theorem } from "../../kernel/index.ts";
import {
  Ball,
  ballToDecimal,
  ComplexBall,
  complexText,
  decideConstantZero,
  enclose,
  NO_VARIABLES,
  rationalToDecimal,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { entryOf, type Grid, gridOf, mapGrid, transpose } from "./grid.ts";

const { bounded } = trust("matrices");

/** Every digit is right. */
export interface Decimals {
  readonly kind: "decimals";
  readonly of: Grid<Expr>;
  readonly rows: Grid<string>;
}

const DIGITS = 15;
const PRECISIONS = [96, 320, 1536, 6144];
/** A part that still holds zero, in a ball this many bits below the largest entry, is printed as 0. */
const NEGLIGIBLE_BITS = 1000;

function settled(ballsAt: (bits: number) => Grid<ComplexBall>, tinyIsZero = true): Grid<string> {
  for (const bits of PRECISIONS) {
    const balls = ballsAt(bits);
    const top = balls
      .flat()
      .reduce((most, ball) => (ball.hasZero ? most : Math.max(most, ball.top)), -bits / 4);
    const textOf = (part: Ball): string | undefined => {
      if (part.hasZero) return part.isZero || part.top < top - NEGLIGIBLE_BITS ? "0" : undefined;
      // One more digit shows the 5 on which a rounding hangs.
      return (
        ballToDecimal(part, DIGITS) ??
        (part.accuracy > 200 ? ballToDecimal(part, DIGITS + 1) : undefined)
      );
    };
    const rows = mapGrid(balls, (ball) => {
      const [re, im] =
        ball.isFinite && (tinyIsZero || !ball.hasZero) ? [textOf(ball.re), textOf(ball.im)] : [];
      return re && im ? complexText(re, im) : "";
    });
    if (rows.every((row) => row.every(Boolean))) return rows;
  }
  throw new Unsupported("the digits of the result could not be settled");
}

function ballOf(expr: Expr, bits: number, point: Point = NO_VARIABLES): ComplexBall {
  const { defined, ball } = enclose(expr, point, bits);
  return defined === "everywhere" ? ball : new ComplexBall(Ball.between(-Infinity, Infinity));
}

export function decimalOf(constant: Expr): string {
  if (constant.kind === "number") return rationalToDecimal(constant.value, DIGITS);
  // A number that is merely tiny must show its digits.
  const ballsAt = (bits: number) => [[ballOf(constant, bits)]];
  const text = entryOf(settled(ballsAt), 0, 0);
  return text !== "0" || decideConstantZero(constant)
    ? text
    : entryOf(settled(ballsAt, false), 0, 0);
}

export function decimalsOf(constants: Grid<Expr>): Theorem<Decimals> {
  return bounded(
    { kind: "decimals", of: constants, rows: mapGrid(constants, decimalOf) },
    { over: "complex", method: "exact arithmetic, then ball arithmetic for the digits" },
  );
}

/** Each row scaled to length 1, with `value` for the variable named. */
export function unitVectors(vectors: Grid<Expr>, name: string, value: Expr): Theorem<Decimals> {
  const rows = settled((bits) => {
    const point = new Map([[name, ballOf(value, bits)]]);
    return mapGrid(vectors, (entry) => ballOf(entry, bits, point)).map((vector) => {
      const square = vector.reduce((sum, entry) => sum.add(entry.norm(bits), bits), Ball.ZERO);
      return vector.map((entry) => entry.div(square.sqrt(bits), bits));
    });
  });
  return bounded(
    { kind: "decimals", of: vectors, rows },
    { over: "complex", method: "exact eigenvectors, then ball arithmetic for the digits" },
  );
}

function multiply(a: Grid<ComplexBall>, b: Grid<ComplexBall>, bits: number): ComplexBall[][] {
  const columns = transpose(b);
  return a.map((row) => {
    checkDeadline();
    return columns.map((column) =>
      row.reduce(
        (sum, entry, k) => (entry.isZero ? sum : sum.add(entry.mul(at(column, k), bits), bits)),
        ComplexBall.of(0),
      ),
    );
  });
}

/** Scaling and squaring. With ‖X‖ ≤ 2^-r ≤ 1/2, the terms of exp(X) past the n-th sum to under 2^-rn. */
export function exponentialDigits(matrix: Grid<Expr>): Grid<string> {
  const order = matrix.length;
  return settled((bits) => {
    const reduction = Math.ceil(Math.sqrt(bits));
    const top = Math.max(0, ...mapGrid(matrix, (entry) => ballOf(entry, 64).top).flat());
    if (top > 64)
      throw new Unsupported("the entries are too large for the exponential to be printed");
    const squarings = top + 1 + Math.ceil(Math.log2(order)) + reduction;
    const working = bits + 2 * squarings;
    const terms = Math.ceil(working / reduction);

    const small = mapGrid(matrix, (entry) => ballOf(entry, working).scaled(-squarings));
    let sum: Grid<ComplexBall> = gridOf(order, order, (row, column) =>
      ComplexBall.of(Number(row === column)),
    );
    for (let k = terms; k >= 1; k--) {
      sum = mapGrid(multiply(small, sum, working), (entry, row, column) =>
        entry.div(Ball.of(k), working).add(Ball.of(Number(row === column)), working),
      );
    }

    // An entry that no path reaches is zero in every power.
    const tail = Ball.of(1).scaled(-reduction * terms);
    const isReal = small.flat().every((entry) => entry.isReal);
    const linked = reachable(mapGrid(small, (entry) => !entry.isZero));
    sum = mapGrid(sum, (entry, row, column) => {
      if (!entryOf(linked, row, column)) return entry;
      return new ComplexBall(
        entry.re.widen(tail, working),
        isReal ? entry.im : entry.im.widen(tail, working),
      );
    });
    return range(squarings).reduce((power) => multiply(power, power, working), sum);
  });
}

/** Warshall's closure: whether a path of one step or more leads from a row to a column. */
function reachable(edges: Grid<boolean>): Grid<boolean> {
  return range(edges.length).reduce(
    (paths, via) =>
      mapGrid(
        paths,
        (has, from, to) => has || (entryOf(paths, from, via) && entryOf(paths, via, to)),
      ),
    edges,
  );
}

/** For an exponent above 0. */
export function powerDigits(matrix: Grid<Expr>, exponent: bigint): Grid<string> {
  const steps = [...exponent.toString(2).slice(1)];
  return settled((bits) => {
    const working = bits + 4 * steps.length;
    const base = mapGrid(matrix, (entry) => ballOf(entry, working));
    return steps.reduce((power, bit) => {
      const square = multiply(power, power, working);
      return bit === "1" ? multiply(square, base, working) : square;
    }, base);
  });
}
