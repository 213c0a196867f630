// Initial value problems, solved twice: the second solve is a hundred times tighter and takes other
// steps, and the gap between the two is the error estimate.

import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { gaugesOf, watched } from "../../numeric/landmarks.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { System } from "../../solvers/ode/problem.ts";
import { toText } from "../../syntax/print-text.ts";
import { caution } from "../report.ts";
import { compileRates, ratesOf } from "./compiled.ts";
import { type Flight, fly } from "./flight.ts";
import { forkOn, leavesRest, radicandsOf } from "./forks.ts";
import { blowsUp, canStart, isSingular, steadinessOf } from "./singularity.ts";
import {
  compareSamples,
  type Estimate,
  raisePeaks,
  type Sample,
  type Solution,
} from "./solution.ts";

export interface InitialValueTask {
  readonly system: System;
  readonly from: number;
  readonly start: Float64Array;
  readonly points: readonly number[];
  /** Zero at the event. */
  readonly event: Expr | undefined;
  readonly tolerance: number;
  readonly isTraced: boolean;
  progress(fraction: number): void;
}

/** The part of a task that lies on one side of the start. */
interface Leg extends InitialValueTask {
  readonly to: number;
}

interface Comparison {
  readonly coarse: Flight;
  readonly fine: Flight;
  readonly estimates: readonly Estimate[];
}

const TIGHTEST = 1e-12;
/** With no end given, an event is looked for over this many steps. */
const STEPS_TO_AN_EVENT = 20_000;
/** Relative gaps above this are worth solving again for. */
const GOOD_ENOUGH = 1e-7;
const MOST_RESCALINGS = 5;
/** The share of the span within which a point cannot be told from a singularity. */
const BESIDE_SINGULARITY = 1e-8;

export function solveInitialValue(task: InitialValueTask): Solution {
  const { from, start, points, event } = task;
  const legs = [-1, 1].flatMap((direction): Leg[] => {
    const ahead = points.filter((t) => direction * (t - from) > 0);
    ahead.sort((a, b) => direction * (a - b));
    const to = ahead.at(-1) ?? (event && points.length === 0 && direction > 0 ? Infinity : from);
    return to === from ? [] : [{ ...task, points: ahead, to }];
  });
  if (event && legs.length > 1) {
    throw new InputError("with until, the points of at must lie on one side of the start");
  }

  const solved = legs.map(solveLeg);
  const flights = solved.map(({ fine }) => fine);
  for (const { tail } of flights) requireUnique(task, tail);
  const peaks = start.map(Math.abs);
  for (const flight of flights) raisePeaks(peaks, flight.peaks);

  const atStart = { t: from, state: start, tError: 0, errors: start.map(() => 0) };
  const reached = [atStart, ...solved.flatMap(({ estimates }) => estimates)];
  const atEvent = flights.some(({ arrival }) => arrival.ending === "event");
  const asked = points.flatMap((t) => reached.find((estimate) => estimate.t === t) ?? []);
  const isStiff = flights.some(({ arrival }) => arrival.stiff);
  return {
    estimates: atEvent ? [...asked, at(reached, -1)] : asked,
    probes: flights.flatMap(({ probes }) => probes),
    trace: flights.flatMap(({ trace }) => trace).sort((a, b) => a.t - b.t),
    peaks,
    blowUp: solved.findLast(({ blowUp }) => blowUp)?.blowUp,
    atEvent,
    method: `${isStiff ? "stiff, so Radau IIA of order 9" : "DOP853"}, at two tolerances`,
    checks: startCautions(task),
  };
}

function requireUnique(task: InitialValueTask, steps: readonly Sample[]): void {
  const { system, from, start } = task;
  const rests = steps.every(({ state }) => state.every((y, k) => y === start[k]));
  const span = (steps.at(-1)?.t ?? from) - from;
  if (
    rests &&
    startCautions(task).length > 0 &&
    leavesRest(system, { t: from, state: start }, span)
  )
    throw new Unsupported(
      "there are many solutions: one stays at the start, where the equations are singular, and others leave it",
    );
  for (const radicand of radicandsOf(system)) {
    const fork = ifSupported(() => forkOn(system, radicand, [{ t: from, state: start }, ...steps]));
    if (!fork) continue;
    const place = `${system.variable} = ${formatNumber(fork.t, 2)}`;
    throw new Unsupported(
      `there are many solutions past about ${place}: ${toText(radicand)} is 0 there, and may stay so for any time before it leaves`,
    );
  }
}

function solveLeg(leg: Leg): Comparison & Pick<Solution, "blowUp"> {
  const { system, from, to, start } = leg;
  let floor: Float64Array = start.map(() => 1e-3 * (maxNorm(start) || 1));
  let best = compare(leg, leg.tolerance, floor);

  // What is far smaller than the start is lost in the absolute tolerance, until that is lowered.
  for (const _ of range(MOST_RESCALINGS)) {
    const lowered = lowerFloor(floor, best.estimates, isEventLoose(leg, best));
    if (lowered.every((size, k) => size === floor[k])) break;
    const next = compare(leg, leg.tolerance, lowered, 5 * best.fine.arrival.steps + 1000);
    if (next.estimates.length !== best.estimates.length) break;
    const gained = worstGap(next, lowered) < worstGap(best, lowered) / 10;
    if (!gained && !isEventLoose(leg, best)) break;
    [floor, best] = [lowered, next];
  }

  const isLoose = worstGap(best, best.fine.peaks) > Math.max(GOOD_ENOUGH, 1e3 * leg.tolerance);
  if (isLoose && leg.tolerance > TIGHTEST) best = compare(leg, TIGHTEST, floor);

  const stalls = [best.coarse, best.fine].some(({ arrival }) => arrival.ending === "stalled");
  if (stalls || worstGap(best, best.fine.peaks) > 0.1) {
    // The last point may be the singularity itself, which only going past it can show.
    const longer = { ...leg, to: to + 100 * BESIDE_SINGULARITY * (to - from) };
    const past = compare(longer, Math.min(leg.tolerance, 1e-10), floor);
    if (stalls || past.fine.arrival.ending === "stalled") {
      // Rounding in the variable stops a tight solve well short of a pole of the equations.
      return endInSingularity(
        leg,
        past,
        compare(longer, 1e-5, floor, 2 * past.fine.arrival.steps).fine,
      );
    }
  }

  const { ending, t } = best.fine.arrival;
  const isCrossedOnce = (best.coarse.arrival.ending === "event") !== (ending === "event");
  if (ending === "out of steps") {
    const end = `${system.variable} = ${formatNumber(t)}`;
    throw new Unsupported(`the event had not happened by ${end}; give at to look further`);
  }
  if (ending === "grazed" || isCrossedOnce || isEventLoose(leg, best, 1e-3)) {
    throw new Unsupported(
      "the event is within the error of the solution: it seems to be approached or touched, not crossed",
    );
  }
  return best;
}

function compare(leg: Leg, tolerance: number, floor: Float64Array, most?: number): Comparison {
  const { system, from, to, start, points } = leg;
  const span = Number.isFinite(to) ? to - from : 1000;
  const variables = [...system.states, system.variable];
  const equations = {
    rates: compileRates(system),
    isSteady: steadinessOf(system),
    gauges: gaugesOf([...system.rates, ...(leg.event ? [leg.event] : [])], variables),
    event: leg.event && watched(leg.event, variables),
  };
  // Where the equations are singular at the start, as Lane and Emden's is, begin just beside it.
  const isShifted = isSingular(system, { t: from, state: start });
  if (isShifted && !canStart(system, { t: from, state: start }, span)) {
    throw new Unsupported(
      "the equations are singular at the start, and no solution was found that leaves it with these values",
    );
  }
  const maxSteps = most ?? (Number.isFinite(to) ? undefined : STEPS_TO_AN_EVENT);

  const solve = (relative: number, done: number, share: number): Flight => {
    const onStep = ({ to: t }: { to: number }) =>
      leg.progress(done + (share * (t - from)) / (to - from));
    const problem = { ...equations, to, start, floor, maxSteps, onStep };
    const offset = isShifted ? relative * span : 0;
    const settings = { from: from + offset, tolerance: relative };
    return fly({ ...problem, ...settings }, points, leg.isTraced && done > 0);
  };

  const [coarse, fine] = [solve(tolerance, 0, 0.4), solve(tolerance / 100, 0.4, 0.6)];
  const count = Math.min(coarse.samples.length, fine.samples.length);
  const estimates = fine.samples.slice(0, count).map((sample, k) => {
    const stepBefore = fine.tail.findLast(({ t }) => (sample.t - t) * span > 0);
    return compareSamples(sample, at(coarse.samples, k), stepBefore?.state);
  });
  return { coarse, fine, estimates };
}

/** The largest gap between the solves, in units of each value or of `scale` if that is larger. */
function worstGap({ estimates }: Comparison, scale: Float64Array): number {
  return maxNorm(
    estimates.map(({ state, errors }) =>
      maxNorm(errors.map((gap, k) => gap && gap / Math.max(Math.abs(at(state, k)), at(scale, k)))),
    ),
  );
}

function isEventLoose({ from, tolerance }: Leg, { estimates }: Comparison, share = GOOD_ENOUGH) {
  return estimates.some(
    ({ t, tError }) => tError > Math.max(share, 1e2 * tolerance) * Math.abs(t - from),
  );
}

function lowerFloor(floor: Float64Array, estimates: readonly Estimate[], regardless: boolean) {
  return floor.map((size, k) => {
    const lost = estimates
      .map(({ state, errors }) => [Math.abs(at(state, k)), at(errors, k)] as const)
      .filter(
        ([value, error]) => (regardless || error > GOOD_ENOUGH * value) && value < 1e-2 * size,
      );
    return Math.min(size, ...lost.map(([value]) => Math.max(value, 1e-16 * size)));
  });
}

function endInSingularity(
  { system, from }: Leg,
  { coarse, fine, estimates }: Comparison,
  rough: Flight,
) {
  const { t, state } = fine.arrival;
  if (fine.arrival.steps === 0)
    throw new InputError("the equations have no real value at the start");

  const span = Math.abs(t - from);
  const error = 10 * Math.abs(t - coarse.arrival.t) + 1e-13 * Math.abs(t);

  if (!(error < 1e-4 * span) || !blowsUp(system, rough, from)) {
    const cause =
      maxNorm(state) > 1e290
        ? "it passes the largest double"
        : "a derivative becomes infinite, stops being real, or switches without end";
    const place = `${system.variable} = ${formatNumber(t, 7)}`;
    throw new Unsupported(`the solution cannot be followed past ${place}, where ${cause}`);
  }
  const before = estimates.filter(
    (point) => Math.abs(point.t - t) > BESIDE_SINGULARITY * span + error,
  );
  return { coarse, fine, estimates: before, blowUp: { t, error } };
}

/** Uniqueness needs rates that exist at the start, and that change no faster than the state. */
function startCautions({ system, from, start }: InitialValueTask) {
  const ratesAt = ratesOf(system);
  const base = ratesAt({ t: from, state: start });
  const steepness = (shift: number) => {
    const moved = start.map((value) => value + shift * (Math.abs(value) || 1));
    return maxNorm(ratesAt({ t: from, state: moved }).map((rate, k) => rate - at(base, k))) / shift;
  };
  const isSteep = steepness(1e-12) > 30 * steepness(1e-6) + 1e-2 * maxNorm(base);
  if (base.every(Number.isFinite) && !isSteep) return [];
  const detail = "the equations are singular at the start, so other solutions may begin there too";
  return [caution("uniqueness", false, detail)];
}
