// Certified decimals of matrices: balls, at rising precision, until every digit is settled.

import { attempt, checkDeadline, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { callNode, type Expr } from "../../expr/tree.ts";
import type { Point, Theorem } from "../../kernel/index.ts";
import {
  Ball,
  ballToDecimal,
  boundToDecimal,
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
/** A part that still holds zero, in a ball this many bits below the largest entry, is pursued no further. */
const NEGLIGIBLE_BITS = 1000;
const PROOF_MILLISECONDS = 500;

const PARTS = ["re", "im"] as const;
type Part = (typeof PARTS)[number];

/** A part is printed as 0 only if its ball or its `exact` form shows that, and otherwise with a bound. */
function settled(ballsAt: (bits: number) => Grid<ComplexBall>, exact?: Grid<Expr>): Grid<string> {
  const isProvedZero = (row: number, column: number, part: Part) =>
    exact &&
    attempt(timeSlice(PROOF_MILLISECONDS, 1 / 8), () =>
      decideConstantZero(callNode(part, [entryOf(exact, row, column)])),
    );

  for (const bits of PRECISIONS) {
    const balls = ballsAt(bits);
    const top = balls
      .flat()
      .reduce((most, ball) => (ball.hasZero ? most : Math.max(most, ball.top)), -bits / 2);
    const textOf = (part: Ball): string | undefined => {
      if (part.isZero) return "0";
      if (part.hasZero)
        return part.top < top - NEGLIGIBLE_BITS ? `(0 ± ${boundToDecimal(part)})` : undefined;
      // One more digit shows the 5 on which a rounding hangs.
      return (
        ballToDecimal(part, DIGITS) ??
        (part.accuracy > 200 ? ballToDecimal(part, DIGITS + 1) : undefined)
      );
    };
    const texts = mapGrid(balls, (ball) =>
      PARTS.map((part) => ball.isFinite && textOf(ball[part])),
    );
    if (!texts.flat(2).every(Boolean)) continue;
    return mapGrid(texts, (pair, row, column) => {
      const [re = "", im = ""] = PARTS.map((part, k) => {
        const text = String(pair[k]);
        return text.includes("±") && isProvedZero(row, column, part) ? "0" : text;
      });
      return complexText(re, im);
    });
  }
  throw new Unsupported("the digits of the result could not be settled");
}

function ballOf(expr: Expr, bits: number, point: Point = NO_VARIABLES): ComplexBall {
  const { defined, ball } = enclose(expr, point, bits);
  return defined === "everywhere" ? ball : new ComplexBall(Ball.between(-Infinity, Infinity));
}

export function decimalOf(constant: Expr): string {
  if (constant.kind === "number") return rationalToDecimal(constant.value, DIGITS);
  return entryOf(
    settled((bits) => [[ballOf(constant, bits)]], [[constant]]),
    0,
    0,
  );
}

export function decimalsOf(constants: Grid<Expr>): Theorem<Decimals> {
  return bounded(
    { kind: "decimals", of: constants, rows: mapGrid(constants, decimalOf) },
    { over: "complex", method: "exact arithmetic, then ball arithmetic for the digits" },
  );
}

/** Each row scaled to length 1, with `value` for the variable named. */
export function unitVectors(vectors: Grid<Expr>, name: string, value: Expr): Theorem<Decimals> {
  const ballsAt = (bits: number) => {
    const point = new Map([[name, ballOf(value, bits)]]);
    return mapGrid(vectors, (entry) => ballOf(entry, bits, point)).map((vector) => {
      const square = vector.reduce((sum, entry) => sum.add(entry.norm(bits), bits), Ball.ZERO);
      return vector.map((entry) => entry.div(square.sqrt(bits), bits));
    });
  };
  const rows = settled(
    ballsAt,
    mapGrid(vectors, (entry) => substitute(entry, name, value)),
  );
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
  const vanishes = zeroInEveryPower(matrix);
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

    const tail = Ball.of(1).scaled(-reduction * terms);
    sum = mapGrid(sum, (entry, row, column) => {
      const { re, im } = entryOf(vanishes, row, column);
      return new ComplexBall(
        re ? Ball.of(Number(row === column)) : entry.re.widen(tail, working),
        im ? Ball.ZERO : entry.im.widen(tail, working),
      );
    });
    return range(squarings).reduce((power) => multiply(power, power, working), sum);
  });
}

/** By Cayley and Hamilton, for the real matrix of twice the order, a part that is zero in so many powers is in all. */
function zeroInEveryPower(matrix: Grid<Expr>): Grid<Record<Part, boolean>> {
  const bits = 64 * matrix.length;
  const base = mapGrid(matrix, (entry) => ballOf(entry, bits));
  let zeros = mapGrid(base, ({ re, im }) => ({ re: re.isZero, im: im.isZero }));
  const isReal = zeros.flat().every(({ im }) => im);
  const isOpen = () => zeros.flat().some(({ re, im }) => re || (im && !isReal));
  for (let [k, power] = [1, base]; k < 2 * matrix.length && isOpen(); k++) {
    power = multiply(power, base, bits);
    zeros = mapGrid(zeros, ({ re, im }, row, column) => {
      const entry = entryOf(power, row, column);
      return { re: re && entry.re.isZero, im: im && entry.im.isZero };
    });
  }
  return zeros;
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
