// Where the steps of an integration shrink to nothing. That alone shows nothing: an ignition is over
// in less time than a double can tell, and then the solution goes on.
import { at, range } from "../../base/lists.ts";
import { scale } from "../../expr/arithmetic.ts";
import { relate } from "../../expr/logic.ts";
import { collect, contains, dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { Ball, decide, differentiate } from "../../kernel/index.ts";
import { toDouble } from "../../numeric/compile.ts";
import { compileRange, hull, type Interval } from "../../numeric/intervals.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { System } from "../../solvers/ode/problem.ts";
import { ratesOf } from "./compiled.ts";
import type { Flight } from "./flight.ts";
import type { Sample } from "./solution.ts";

/** A solution is followed until its rates are this large. */
const RUNAWAY = 1e150;
/** A place is known to about this share of itself. */
const BLUR = 1e-13;
const DEEPEST_SLOPE = 4;

function around(value: number, share: number): Interval {
  return hull([value * (1 - share), value * (1 + share)]);
}

/** Whether the rates at a point are not moved by rounding in the variable, and have no pole near. */
export function steadinessOf({ rates, states, variable }: System) {
  const ranges = rates.map((rate) => compileRange(rate, [...states, variable]));
  return (t: number, state: Float64Array): boolean =>
    ranges.every((range) => {
      const over = (share: number) =>
        range([...[...state].map((y) => around(y, share)), around(t, BLUR)]);
      const [low, high] = over(0);
      return high - low <= 1e-6 * Math.abs(high) && maxNorm(over(BLUR)) < RUNAWAY;
    });
}

/**
 * Whether an unknown becomes infinite where the flight stalled. The rates must be without bound
 * there, the unknown must keep up its growth as they rise, and nothing further out may turn it back.
 */
export function blowsUp(system: System, { arrival, tail }: Flight, from: number): boolean {
  const { states, unknowns, variable, rates } = system;
  const ratesAt = ratesOf(system);
  const lastRates = ratesAt(arrival);
  const atEnd = [...[...arrival.state].map((y) => around(y, 0)), around(arrival.t, 10 * BLUR)];
  const isRunaway = maxNorm(lastRates) > RUNAWAY / 10;
  const isAtPole = rates.some(
    (rate) => maxNorm(compileRange(rate, [...states, variable])(atEnd)) === Infinity,
  );
  if (arrival.ending !== "stalled" || !(isRunaway || isAtPole)) return false;

  const direction = Math.sign(arrival.t - from);
  const trends = trendsOf(tail, (sample) => Math.log(maxNorm(ratesAt(sample))));
  const growing = range(states.length).filter((k) => {
    const leads = isRunaway && Math.abs(at(lastRates, k)) === maxNorm(lastRates);
    const isOutward = direction * at(lastRates, k) * at(arrival.state, k) > 0;
    return isOutward && (leads || trends(k) > 0.995);
  });
  if (!growing.some((k) => unknowns.includes(at(states, k)))) return false;

  // An exponential overflows too, but the time in which it doubles does not shrink to nothing.
  const doubling = (sample: Sample) => maxNorm(sample.state) / maxNorm(ratesAt(sample));
  const earlier = tail.findLast((sample) => maxNorm(ratesAt(sample)) < maxNorm(lastRates) ** 0.7);
  const limit = Math.min(1e-3 * doubling(earlier ?? arrival), 1e-10 * Math.abs(arrival.t - from));
  if (!isAtPole && !(doubling(arrival) < limit)) return false;

  const sizes = growing.map((k) => Math.abs(at(arrival.state, k)));
  if (isPastEveryTurn(system, Math.min(...sizes))) return true;

  const before = (share: number) => arrival.t - share * (arrival.t - from);
  const held = new Map([[variable, Ball.between(...hull([before(1e-9), before(1e-8)]))]]);
  const ends = new Map(growing.map((k) => [at(states, k), at(arrival.state, k)]));
  for (const [k, name] of states.entries()) {
    const settles = !(Math.abs(trends(k)) > 0.5);
    held.set(name, settles ? Ball.between(...around(at(arrival.state, k), 1e-3)) : Ball.ALL);
  }
  return growing.every((k) =>
    staysPositive(scale(direction * Math.sign(at(arrival.state, k)), at(rates, k)), ends, held),
  );
}

/**
 * For each state, what its size gains for each unit of the clock late in the run, over what it gained
 * earlier. That is at least 1 even for a logarithm, and less for whatever tends to a limit.
 */
function trendsOf(tail: readonly Sample[], clock: (sample: Sample) => number) {
  const [first, last] = hull(tail.map(clock).filter(Number.isFinite));
  const stages = [0.5, 0.65, 0.8].flatMap(
    (share) => tail.findLast((sample) => clock(sample) <= first + share * (last - first)) ?? [],
  );
  return (k: number): number => {
    if (stages.length < 3) return Number.NaN;
    const size = (stage: number) => Math.abs(at(at(stages, stage).state, k));
    const gain = (stage: number) =>
      (size(stage) - size(stage - 1)) / (clock(at(stages, stage)) - clock(at(stages, stage - 1)));
    return Math.abs(size(1) - size(0)) > 1e-13 * size(1) ? gain(2) / Math.abs(gain(1)) : 0;
  };
}

/** Sums of powers of the states follow their leading terms, far enough beyond their coefficients. */
function isPastEveryTurn({ rates, states }: System, size: number): boolean {
  const varies = (part: Expr) => states.some((state) => dependsOn(part, state));
  const isTranscendental = (part: Expr) =>
    part.kind === "pow" ? varies(part.args[1]) : varies(part) && !SUMS_OF_POWERS.has(part.kind);
  const orders = rates
    .flatMap((rate) => collect(rate, isConstant))
    .map((part) => Math.abs(Math.log(Math.abs(toDouble(part)) || 1)));
  return (
    !rates.some((rate) => contains(rate, isTranscendental)) &&
    Math.log(size) > 14 + 2 * maxNorm(orders)
  );
}

const SUMS_OF_POWERS = new Set(["symbol", "add", "mul"]);

/** On the rays outwards from the ends: by its range there, or as it starts so and never falls. */
function staysPositive(
  expr: Expr,
  ends: ReadonlyMap<string, number>,
  held: ReadonlyMap<string, Ball>,
  depth = 0,
): boolean {
  const holdsAs = (reach: number): boolean => {
    const rays = [...ends].map(
      ([name, end]) => [name, Ball.between(...hull([end, end * reach]))] as const,
    );
    return (
      decide(relate(expr, depth > 0 ? ">=" : ">", ZERO), new Map([...held, ...rays]), 64) === true
    );
  };
  if (holdsAs(Infinity)) return true;
  return (
    depth < DEEPEST_SLOPE &&
    holdsAs(1) &&
    [...ends].every(([name, end]) =>
      staysPositive(scale(Math.sign(end), differentiate(expr, name)), ends, held, depth + 1),
    )
  );
}

/** How far the rates would carry each state, at a distance from the sample and over that distance. */
function driftOf(system: System, { t, state }: Sample, distance: number): Float64Array {
  return ratesOf(system)({ t: t + distance, state }).map((rate) => rate * (t + distance - t));
}

export function isSingular(system: System, sample: Sample): boolean {
  return !ratesOf(system)(sample).every(Number.isFinite);
}

/** A solution may be started just beside a singular point if the drift vanishes towards it. */
export function canStart(system: System, start: Sample, span: number): boolean {
  const [far, near] = [driftOf(system, start, 1e-6 * span), driftOf(system, start, 1e-12 * span)];
  const allowed = (k: number) => 0.1 * Math.abs(at(far, k)) + 1e-10 * Math.abs(at(start.state, k));
  return near.every((drift, k) => !(Math.abs(drift) > allowed(k)));
}

/**
 * Whether a rate is c/(t − t₀) for all states near the start, as in t·y' = −y from y = 1. That has
 * no integral, so no solution begins there.
 */
export function hasNoStart(system: System, start: Sample, span: number): boolean {
  const nudged = range(start.state.length).map((k) => {
    const value = at(start.state, k);
    return { ...start, state: start.state.with(k, value + 1e-9 * (Math.abs(value) || 1)) };
  });
  const nearest = (sample: Sample) =>
    driftOf(system, sample, 1e-100 * span + BLUR * Math.abs(start.t) * Math.sign(span));
  const others = [start, ...nudged].map(nearest);
  return (
    isSingular(system, start) &&
    driftOf(system, start, 1e-8 * span).some((residue, k) =>
      others.every((drift) => Math.abs(at(drift, k) - residue) < 1e-4 * Math.abs(residue)),
    )
  );
}
