// The step response as a sum of modes. Its derivatives at 0 are the coefficients of the transfer
// function's series in 1/s, and they fix the multiple of each mode.
import { InputError } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { addAll, div, mul, sub } from "../../expr/arithmetic.ts";
import { polynomialOf } from "../../expr/shapes.ts";
import { type Expr, num, sym, ZERO } from "../../expr/tree.ts";
import { expand, factorExpression } from "../../kernel/index.ts";
import { formatNumber } from "../../present/numbers.ts";
import { nearestRational, polesOf, polynomialIn } from "../../procedures/stability/index.ts";
import { gathered } from "../../solvers/ode/algebra.ts";
import { combine } from "../../solvers/ode/isolate.ts";
import {
  basisOf,
  fitBasis,
  type Mode,
  mergeModes,
  modesOfPolynomial,
} from "../../solvers/ode/modes.ts";
import { decimalOf } from "../decimal.ts";
import { realOf, sumText, type Transfer } from "./transfer.ts";

/** multiple·t^power·e^(growth·t)·wave(frequency·t) */
export interface Term {
  readonly multiple: number;
  readonly power: number;
  readonly growth: number;
  readonly frequency: number;
  readonly wave: "cos" | "sin";
}

export interface Response {
  /** The system's own, without the step's. */
  readonly modes: readonly Mode[];
  readonly formula: Expr;
  readonly terms: readonly Term[];
  /** Exact if every pole is the root of a quadratic, and else in decimals. */
  readonly shown: Expr | string;
}

function roundedModes(denominator: readonly Expr[]): Mode[] {
  const coefficients = denominator.map((value) => num(nearestRational(value)));
  return polesOf({ coefficients, discrete: false }).claim.poles.flatMap(({ re, im }) => {
    // Rounding an irrational coefficient splits a repeated pole, and nudges one off the axis.
    const frequency = Math.abs(im) < 1e-12 * Math.abs(re) ? 0 : im;
    const growth = Math.abs(re) < 1e-30 * Math.abs(im) ? 0 : re;
    return frequency < 0
      ? []
      : { growth: decimalOf(growth), frequency: decimalOf(frequency), count: 1 };
  });
}

function seriesAtInfinity({ numerator, denominator }: Transfer): Expr[] {
  const order = denominator.length - 1;
  const series: Expr[] = [];
  for (const k of range(order + 1)) {
    const known = addAll(series.map((earlier, j) => mul(earlier, at(denominator, order - k + j))));
    series.push(expand(div(sub(numerator[order - k] ?? ZERO, known), at(denominator, order))));
  }
  return series;
}

function textOf({ power, growth, frequency, wave }: Term): string {
  const factors = [
    power > 0 && (power > 1 ? `t^${power}` : "t"),
    growth !== 0 && `exp(${formatNumber(growth, 15)}*t)`,
    frequency !== 0 && `${wave}(${formatNumber(frequency, 15)}*t)`,
  ];
  return factors.filter(Boolean).join("*");
}

export function stepResponse(transfer: Transfer): Response {
  const { numerator, denominator } = transfer;
  if (numerator.length > denominator.length)
    throw new InputError("system has more zeros than poles, so a step gives impulses");

  const polynomial = polynomialOf(denominator, sym("s"));
  const isExact =
    [...numerator, ...denominator].every(({ kind }) => kind === "number") &&
    factorExpression(polynomial).factors.every(
      ({ factor }) => polynomialIn(factor, "s").length <= 3,
    );
  const modes = isExact ? modesOfPolynomial(polynomial, "s") : roundedModes(denominator);
  const all = mergeModes([{ growth: ZERO, frequency: ZERO, count: 1 }, ...modes], (a, b) => a + b);

  const basis = basisOf(all, sym("t"));
  const series = seriesAtInfinity(transfer).map((value) => num(nearestRational(value)));
  const multiples = at(fitBasis(basis, "t", [series]), 0);
  const terms = all
    .flatMap((mode) => {
      const [growth, frequency] = [realOf(mode.growth), realOf(mode.frequency)];
      const waves = frequency === 0 ? (["cos"] as const) : (["cos", "sin"] as const);
      return range(mode.count).flatMap((power) =>
        waves.map((wave) => ({ power, growth, frequency, wave })),
      );
    })
    .map((shape, k) => ({ ...shape, multiple: realOf(at(multiples, k)) }));

  const formula = combine(multiples, basis);
  const isSettling = terms.slice(1).every(({ growth }) => growth < 0);
  // Rounded poles leave the constant term slightly off, which matters if it is 0.
  const gain = isSettling && realOf(div(at(numerator, 0), at(denominator, 0)));
  const final = gain === false ? terms : terms.with(0, { ...at(terms, 0), multiple: gain });
  const shown = isExact
    ? gathered(formula, "t")
    : sumText(final.map((term) => [term.multiple, textOf(term)]));
  return { modes, formula, terms: final, shown };
}

export function valueAt(terms: readonly Term[], t: number): number {
  let sum = 0;
  for (const { multiple, power, growth, frequency, wave } of terms) {
    sum += multiple * t ** power * Math.exp(growth * t) * Math[wave](frequency * t);
  }
  return sum;
}

export function slopeOf(terms: readonly Term[]): Term[] {
  const parts = terms.flatMap((term): Term[] => {
    const { multiple, power, growth, frequency, wave } = term;
    return [
      { ...term, multiple: multiple * power, power: power - 1 },
      { ...term, multiple: multiple * growth },
      wave === "sin"
        ? { ...term, multiple: multiple * frequency, wave: "cos" }
        : { ...term, multiple: -multiple * frequency, wave: "sin" },
    ];
  });
  return parts.filter(({ multiple }) => multiple !== 0);
}

/** The most that a decaying term can be from `t` on. */
export function boundFrom({ multiple, power, growth }: Term, t: number): number {
  const worst = Math.max(t, -power / growth);
  return Math.abs(multiple) * worst ** power * Math.exp(growth * worst);
}
