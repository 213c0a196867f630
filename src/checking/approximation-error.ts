// How far an approximation strays from its reference on a range.
import { checkDeadline, timeSlice } from "../base/deadline.ts";
import { InputError, Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { isStatement } from "../expr/inspect.ts";
import { freeVariables } from "../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, ONE, powNode, TWO } from "../expr/tree.ts";
import { Ball } from "../kernel/ball/ball.ts";
import { ballToDecimal, boundToDecimal } from "../kernel/ball/decimal.ts";
import type { Dyadic } from "../kernel/ball/dyadic.ts";
import { encloseReal } from "../kernel/enclosure/enclose.ts";
import { rawDifference } from "../kernel/equality/constants.ts";
import type { Evidence } from "../kernel/evidence.ts";
import { landmarkAt } from "../procedures/analysis/landmarks.ts";
import { type LargestSize, largestSize } from "../procedures/analysis/largest-size.ts";
import { encloseIntegral } from "../procedures/analysis/quadrature.ts";

export interface Comparison {
  readonly reference: Expr;
  readonly approximation: Expr;
  readonly variable: string;
  readonly from: Expr;
  readonly to: Expr;
  /** For the root mean square, where it cannot be enclosed. */
  readonly samples: number;
}

/** A number, or its text if it lies outside the range of doubles. */
type Figure = number | string;

export type ErrorReport = { readonly evidence: Evidence; readonly notes: readonly string[] } & (
  | { readonly unbounded: true; readonly at: number }
  | {
      readonly unbounded: false;
      readonly largest: Figure;
      readonly at: number;
      readonly bound: Figure;
      readonly relative: Figure | undefined;
      readonly rms: Figure | undefined;
    }
);

/** Of the worst error, and of the other figures. */
const DIGITS = 10;
const SIDE_DIGITS = 6;
const BITS = 192;

export function measureError(comparison: Comparison): ErrorReport {
  const { reference, approximation, variable, from, to } = comparison;
  const span = checkedRange(comparison);
  const error = rawDifference(reference, approximation);
  const negligible = typicalSize(reference, variable, span).scaled(-60).hi;
  const evidence = largestSize(error, variable, from, to, {
    milliseconds: slice(3000),
    agreement: 36,
    negligible,
  });

  const worst = evidence.claim;
  if (worst.kind === "never real") {
    if (worst.isCertain) throw new InputError("the two are nowhere both real in this range");
    throw new Unsupported("found no point in this range at which both are real");
  }
  if (worst.kind === "unbounded") {
    const at = shortestIn(worst.near);
    const notes = [`The error grows without bound near ${variable} = ${at}.`];
    return { unbounded: true, at, evidence, notes };
  }

  const { size } = worst;
  const at = shortPlace(error, variable, worst);
  const largest = agreedFigure(size, DIGITS, DIGITS - 2) ?? figure(rounded(size.lo, DIGITS));
  if (!size.isFinite) {
    throw new Unsupported(
      `the error reaches ${largest} at ${variable} = ${at}, but neither a bound nor a pole could be shown; try a narrower range`,
    );
  }

  const relative = relativeError(comparison, size);
  const rms = rootMeanSquare(error, comparison, span, size);
  const notes = [
    hasGaps(error, variable, span)
      ? "Compared only where both are real, which is not all of the range."
      : undefined,
    gapNote(size),
    relative.note,
    rms.note,
  ].filter((note) => note !== undefined);
  const bound = figure(boundToDecimal(size, DIGITS));
  return {
    unbounded: false,
    largest,
    at,
    bound,
    relative: relative.value,
    rms: rms.value,
    evidence,
    notes,
  };
}

function checkedRange({ reference, approximation, variable, from, to }: Comparison): Ball {
  if ([reference, approximation].some(isStatement)) {
    throw new InputError("reference and approximation must be expressions, not statements");
  }
  const others = freeVariables(reference, approximation).filter((name) => name !== variable);
  if (others.length > 0) {
    throw new InputError(`the variable is ${variable}, so put numbers for ${others.join(", ")}`);
  }
  const [first, last] = [landmarkAt(from), landmarkAt(to)];
  if (!first || !last) throw new InputError("from and to must be finite real numbers");
  if (![first, last].every(({ ball }) => Number.isFinite(ball.toNumber()))) {
    throw new InputError("from and to must be below 1e308 in size");
  }
  if (first.ball.overlaps(last.ball)) throw new InputError("from and to must differ");
  return first.ball.hull(last.ball);
}

function slice(milliseconds: number): number {
  return timeSlice(milliseconds, 1 / 3);
}

function figure(text: string): Figure {
  const value = Number(text);
  return text === "0" || (Math.abs(value) > 1e-300 && Number.isFinite(value)) ? value : text;
}

function rounded(value: Dyadic, digits: number): string {
  if (Math.abs(value.top) < 1000) return Ball.point(value).toNumber().toPrecision(digits);
  return ballToDecimal(Ball.point(value), digits) ?? "0";
}

/** As many digits as all members share, within these limits. */
function agreedFigure(ball: Ball, most: number, fewest: number): Figure | undefined {
  for (let digits = most; digits >= fewest && ball.isFinite; digits--) {
    const text = rounded(ball.lo, digits);
    if (text === rounded(ball.hi, digits)) return figure(text);
  }
  return undefined;
}

/** On each of `count` equal steps, the part that `within` picks out of [0, 1]. */
function enclosuresAcross(expr: Expr, variable: string, span: Ball, count: number, within: Ball) {
  const start = Ball.point(span.lo);
  const step = Ball.point(span.hi).sub(start, BITS).div(Ball.of(count), BITS);
  return range(count).map((k) => {
    checkDeadline();
    const x = start.add(step.mul(within.add(Ball.of(k), BITS), BITS), BITS);
    return encloseReal(expr, new Map([[variable, x]]), BITS);
  });
}

/** The real values at the middles of equal steps. */
function valuesAcross(expr: Expr, variable: string, span: Ball, count: number): Ball[] {
  return enclosuresAcross(expr, variable, span, count, Ball.HALF).flatMap(({ real, ball }) =>
    real === "everywhere" && ball.isFinite ? [ball] : [],
  );
}

function hasGaps(expr: Expr, variable: string, span: Ball): boolean {
  const stretches = enclosuresAcross(expr, variable, span, 64, Ball.between(0.01, 0.02));
  return stretches.some(({ real }) => real === "nowhere");
}

function typicalSize(expr: Expr, variable: string, span: Ball): Ball {
  return valuesAcross(expr, variable, span, 7).reduce((a, b) => a.max(b.abs()), Ball.ZERO);
}

function roundings(value: number): number[] {
  return [0, ...range(17).map((k) => Number(value.toPrecision(k + 1)))];
}

function shortestIn(ball: Ball): number {
  const middle = ball.toNumber();
  return roundings(middle).find((short) => ball.contains(Ball.of(short))) ?? middle;
}

/** The worst point, without the digits that make no difference to the error there. */
function shortPlace(error: Expr, variable: string, { at, size }: Bounds): number {
  const place = at.toNumber();
  const worst = Ball.point(size.lo);
  const nearly = worst.widen(worst.scaled(-36), 64);
  const isAsBad = (x: number): boolean => {
    if (Math.abs(x - place) > 1e-4 * Math.abs(place)) return false;
    const { real, ball } = encloseReal(error, new Map([[variable, Ball.of(x)]]), BITS);
    return real === "everywhere" && nearly.contains(ball.abs());
  };
  return Number.isFinite(place) ? (roundings(place).find(isAsBad) ?? place) : place;
}

type Bounds = Extract<LargestSize, { kind: "bounds" }>;

interface Measure {
  readonly value?: Figure | undefined;
  readonly note?: string;
}

function gapNote(size: Ball): string | undefined {
  if (size.accuracy > 20) return undefined;
  if (size.hasZero) return "No difference was found, which am_verify_equal may be able to prove.";
  return "The worst error lies between the largest found and the bound, which could not be brought together.";
}

function relativeError(comparison: Comparison, size: Ball): Measure {
  const { reference, approximation, variable, from, to } = comparison;
  if (size.hasZero) return {};
  const ratio = rawDifference(ONE, mulNode([approximation, powNode(reference, MINUS_ONE)]));
  const worst = largestSize(ratio, variable, from, to, {
    milliseconds: slice(1000),
    agreement: 24,
  }).claim;
  if (worst.kind === "unbounded") {
    const place = `${variable} = ${shortestIn(worst.near)}`;
    return { note: `The relative error is unbounded near ${place}, where the reference is 0.` };
  }
  const value = worst.kind === "bounds" ? agreedFigure(worst.size, SIDE_DIGITS, 2) : undefined;
  return value === undefined ? { note: "No bound on the relative error was found." } : { value };
}

function rootMeanSquare(error: Expr, comparison: Comparison, span: Ball, size: Ball): Measure {
  if (size.hasZero) return {};
  const { variable, from, to, samples } = comparison;
  const square = powNode(error, TWO);
  const options = { digits: SIDE_DIGITS + 1, milliseconds: slice(1000) };
  const integral = encloseIntegral(square, variable, from, to, options);
  const length = Ball.point(span.hi).sub(Ball.point(span.lo), BITS);
  const value =
    integral && agreedFigure(integral.ball.abs().div(length, 64).sqrt(64), SIDE_DIGITS, 3);
  if (value !== undefined) return { value };

  const squares = valuesAcross(square, variable, span, samples);
  if (squares.length === 0) return {};
  const mean = squares.reduce((a, b) => a.add(b, 64)).div(Ball.of(squares.length), 64);
  return {
    value: figure(rounded(mean.sqrt(64).lo, 3)),
    note: `rms_error is estimated from ${squares.length} samples.`,
  };
}
