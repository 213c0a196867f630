// The errors of an approximation. A figure has only the digits on which both its bounds agree.
import { InputError, Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { notAmong } from "../expr/logic.ts";
import { binderNode, type Expr } from "../expr/tree.ts";
import type { Dyadic, Theorem } from "../kernel/index.ts";
import { Ball, ballToDecimal, boundToDecimal, encloseReal } from "../kernel/index.ts";
import type { LargestSize } from "../procedures/analysis/index.ts";
import { type Comparison, type ErrorTheorems, measuresOf } from "../procedures/analysis/index.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

/** A number, or its text if it lies outside the range of doubles. */
type Figure = number | string;
type Bounds = Extract<LargestSize, { kind: "bounds" }>;

/** Of the worst error, and of the other figures. */
const DIGITS = 10;
const SIDE_DIGITS = 6;

export function state(
  asked: Comparison,
  { absolute, relative, squares, none }: ErrorTheorems,
): Stated {
  const { reference, approximation, from, to } = asked;
  const { variable, length, inRange, error, ratio, square } = measuresOf(asked);
  const integralOf = (expr: Expr) => binderNode("integral", variable, [expr, from, to]);
  const sizeOf = ({ claim }: Theorem<LargestSize>, expr: Expr): LargestSize => {
    insistAbout(
      binderNode("integral", claim.variable, [claim.of, claim.from, claim.to]),
      integralOf(expr),
    );
    return claim;
  };
  const theorems = [absolute, relative, squares, none].filter((theorem) => !!theorem);
  const provided = theorems.flatMap((theorem) => theorem.provided);
  insist(notAmong(provided, inRange).length === 0, "it does not hold on all of the range");

  const worst = sizeOf(absolute, error);
  if (worst.kind === "never real") {
    if (worst.isCertain) throw new InputError("the two are nowhere both real in this range");
    throw new Unsupported("found no point in this range at which both are real");
  }
  if (worst.kind === "unbounded") {
    const at = shortestIn(worst.near);
    const note = `The error grows without bound near ${variable} = ${at}.`;
    return new Stated(theorems, { unbounded: true, max_absolute_error_at: at, note });
  }

  if (none) {
    insistAbout(none.claim.left, reference);
    insistAbout(none.claim.right, approximation);
  }
  if (squares) insistAbout(squares.claim.of, integralOf(square));
  const size = none ? Ball.ZERO : worst.size;
  const [at, largest] = [shortPlace(worst), agreedFigure(size, DIGITS, 4)];
  // A little is taken off, so that rounding cannot take it above what was found.
  const least = figure(rounded(Ball.point(size.lo).mul(Ball.of(1 - 2 ** -16), 64).lo, SIDE_DIGITS));
  const reached = `the error reaches ${least} at ${variable} = ${at}`;
  if (!size.isFinite) {
    throw new Unsupported(
      `${reached}, but neither a bound nor a pole could be shown; try a narrower range`,
    );
  }

  const share = relative && sizeOf(relative, ratio);
  const shareFigure =
    share?.kind === "bounds" ? agreedFigure(share.size, SIDE_DIGITS, 2) : undefined;
  const notes = [
    largest === undefined &&
      (size.hasZero
        ? "No difference was found, but only the bound is certain."
        : `The worst error is not known more closely than its bounds: ${reached}.`),
    share?.kind === "unbounded"
      ? `The relative error is unbounded near ${variable} = ${shortestIn(share.near)}, where the reference is 0.`
      : share && shareFigure === undefined && "No bound on the relative error was found.",
  ];
  return new Stated(theorems, {
    ...(largest === undefined
      ? { max_absolute_error_at_least: least }
      : { max_absolute_error: largest, max_absolute_error_at: at }),
    max_absolute_error_bound: figure(boundToDecimal(size, DIGITS)),
    max_relative_error: shareFigure,
    rms_error:
      squares && agreedFigure(squares.claim.ball.abs().div(length, 64).sqrt(64), SIDE_DIGITS, 2),
    note: notes.filter(Boolean).join(" "),
  });
}

function figure(text: string): Figure {
  const value = Number(text);
  return text === "0" || (Math.abs(value) > 1e-300 && Number.isFinite(value)) ? value : text;
}

function rounded(value: Dyadic, digits: number): string {
  const isDouble = value.sign !== 0 && Math.abs(value.top) < 1000;
  const point = Ball.point(value);
  return isDouble ? point.toNumber().toPrecision(digits) : (ballToDecimal(point, digits) ?? "0");
}

/** As many digits as all members share, within these limits. */
function agreedFigure(ball: Ball, most: number, fewest: number): Figure | undefined {
  for (let digits = most; digits >= fewest && ball.isFinite; digits--) {
    const text = rounded(ball.lo, digits);
    if (text === rounded(ball.hi, digits)) return figure(text);
  }
  return undefined;
}

function roundings(value: number): number[] {
  return [0, ...range(17).map((k) => Number(value.toPrecision(k + 1)))];
}

function shortestIn(ball: Ball): number {
  const middle = ball.toNumber();
  return roundings(middle).find((short) => ball.contains(Ball.of(short))) ?? middle;
}

/** The worst point, without the digits that make no difference to the error there. */
function shortPlace({ of, variable, at, size }: Bounds): number {
  const place = at.toNumber();
  const worst = Ball.point(size.lo);
  const nearly = worst.widen(worst.scaled(-36), 64);
  const isAsBad = (x: number): boolean => {
    if (Math.abs(x - place) > 1e-4 * Math.abs(place)) return false;
    const { real, ball } = encloseReal(of, new Map([[variable, Ball.of(x)]]), 192);
    return real === "everywhere" && nearly.contains(ball.abs());
  };
  return Number.isFinite(place) ? (roundings(place).find(isAsBad) ?? place) : place;
}
