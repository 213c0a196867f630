// The search for the minima of a fit. Starts are drawn from what the data suggest: a datum for a centre,
// and a size, a spacing or the reciprocal of one for a width or a rate. A frequency is scanned.
import { attempt, checkDeadline, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, minBy, range, sortedBy, sum } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import {
  damped,
  leastSquares,
  type Residuals,
  squaresBetween,
  sumOfSquares,
} from "./least-squares.ts";
import type { Observations } from "./observations.ts";
import {
  columnCentredOn,
  gapsOf,
  projectionOf,
  type Trial,
  type Wave,
  wavesOf,
} from "./projection.ts";
import type { Doubles } from "./smooth.ts";

const ROUNDS = 8;
const ROUNDS_WITH_SCANS = 4;
/** For each parameter in turn. A draw costs far less than a descent. */
const REDRAWS = 40;
const DATA_FOR_DRAWS = 1000;
const DATA_FOR_SCANS = 200;
const MOST_FREQUENCIES = 20_000;
const DIPS = 2;
/** Every start is taken a few steps down, and the best few to the bottom. */
const ROUGH_STEPS = 8;
const FINALISTS = 4;
/** A frequency that the spacing of the data does not resolve must be this much more likely. */
const ODDS_AGAINST_ALIAS = 1e4;
const SEARCH_MILLISECONDS = 5_000;
const TURN = 2 * Math.PI;

/**
 * The lowest minimum found. Within one standard error of it, one that the user chose is kept, and
 * otherwise a different curve leaves the fit undecided.
 */
export function bestFit(
  data: Observations,
  names: readonly string[],
  residuals: Residuals,
  first: Doubles,
  isChosen: boolean,
): Doubles {
  const [lowest, ...others] = minimaOf(data, names, residuals, first);
  if (!lowest) return first;
  const variance = Math.max(
    lowest.squares / freedomOf(data, names),
    data.sigmas ? 1 : 0,
    1e4 * roundingOf(data),
  );
  if (isChosen && sumOfSquares(residuals, first) < lowest.squares + variance) return first;

  const rival = others.find(
    ({ parameters, squares }) =>
      squares < lowest.squares + variance &&
      squaresBetween(residuals, parameters, lowest.parameters) > 4 * variance,
  );
  if (!rival) return lowest.parameters;
  const [one, other] = [lowest, rival].map(({ parameters }) =>
    names.map((name, k) => `${name} = ${formatNumber(at(parameters, k))}`).join(", "),
  );
  throw new Unsupported(
    `two different curves fit about equally well (${one}; and ${other}); give one as start to choose it`,
  );
}

const freedomOf = ({ observed }: Observations, names: readonly string[]) =>
  Math.max(1, observed.length - names.length);

/** A sum of squares below this is as good as 0. */
const roundingOf = ({ observed, sigmas }: Observations) =>
  1e-24 * sum(observed.map((y, k) => (y / (sigmas?.[k] ?? 1)) ** 2));

/** The best first. Of equally good ones, that is the smallest. */
function minimaOf(
  data: Observations,
  names: readonly string[],
  residuals: Residuals,
  first: Doubles,
): Trial[] {
  const draw = drawFrom(data, names);
  const waves = wavesOf(data, names);
  const { free, project } = projectionOf(data, names, DATA_FOR_DRAWS);
  const coarse = projectionOf(data, names, DATA_FOR_SCANS).project;
  const [rounding, df] = [roundingOf(data), freedomOf(data, names)];
  const handicap = ODDS_AGAINST_ALIAS ** (2 / df);

  const plain = (parameters: Doubles, slack: number) =>
    plainest(residuals, parameters, waves, slack * sumOfSquares(residuals, parameters) + rounding);

  const reached: Trial[] = [];
  function keep(parameters: Doubles): void {
    const isAlias = waves.some(({ sweep, nyquist }) => sweep(parameters) > nyquist);
    const squares = (sumOfSquares(residuals, parameters) + rounding) * (isAlias ? handicap : 1);
    if (squares < Infinity) reached.push({ parameters, squares });
  }
  function descend(start: Doubles): void {
    const step = (from: Trial): Trial => {
      const next = project(
        plain(damped(residuals, from.parameters, ROUGH_STEPS) ?? from.parameters, 1e-3),
      );
      return next.squares < from.squares ? next : from;
    };
    keep(step(step(project(start))).parameters);
  }
  const lowest = () => minBy(reached, ({ squares }) => squares) ?? project(first);
  const redrawn = (from: Doubles, slot = 0) => from.with(slot, draw(slot));
  // A narrow peak is seen only if its centre and its width are drawn together.
  const improved = (start: Doubles, slots = free): Doubles =>
    range(REDRAWS * slots.length).reduce((kept, k) => {
      checkDeadline();
      const [one, two] = [k, Math.floor(k / slots.length)].map((j) => slots[j % slots.length]);
      const other = project(redrawn(redrawn(kept.parameters, one), two));
      return other.squares < kept.squares ? other : kept;
    }, project(start)).parameters;

  keep(plain(first, 1e-3));
  attempt(timeSlice(SEARCH_MILLISECONDS, 1 / 2), () => {
    for (const round of range(ROUNDS)) {
      const start = improved(free.reduce(redrawn, first));
      descend(start);
      for (const wave of round < ROUNDS_WITH_SCANS ? waves : []) {
        const others = free.filter((slot) => slot !== wave.slot);
        for (const dip of dipsOf(wave, round % 2 ? lowest().parameters : start, coarse))
          descend(improved(dip, others));
      }
      // Improved starts tend to lie in one valley, so one stays as drawn, and one leaves the best so far.
      descend(free.reduce(redrawn, first));
      descend(improved(redrawn(lowest().parameters, free[round % free.length])));
    }
  });

  const ranked = (level = 0) =>
    sortedBy(reached, ({ parameters, squares }) => [Math.max(squares, level), sizeOf(parameters)]);
  const finalists: Doubles[] = [];
  for (const { parameters, squares } of ranked(1.001 * lowest().squares)) {
    const isNew = (other: Doubles) => squaresBetween(residuals, parameters, other) > squares / df;
    if (finalists.length < FINALISTS && finalists.every(isNew)) finalists.push(parameters);
  }
  reached.length = 0;
  for (const parameters of finalists) keep(plain(leastSquares(residuals, parameters), 1e-9));
  return ranked(lowest().squares * (1 + 1e-9));
}

/** The best frequencies, in steps of a quarter of a turn over the data. Uneven data can show higher ones. */
function dipsOf(wave: Wave, from: Doubles, project: (parameters: Doubles) => Trial): Doubles[] {
  const { slot, phaseSlot, power, period } = wave;
  const unit = wave.sweep(from.with(slot, 1));
  const count = Math.floor((wave.nyquist * (wave.isEven ? 4 : 12)) / TURN);
  const trials = range(Math.min(count, MOST_FREQUENCIES)).map((step) => {
    checkDeadline();
    const tuned = from.with(slot, (((step + 0.5) * TURN) / 4 / unit) ** (1 / power));
    if (phaseSlot === undefined) return project(tuned);
    const third = period(tuned) / 3;
    const shifted = [-third, 0, third].map((phase) => project(tuned.with(phaseSlot, phase)));
    return minBy(shifted, ({ squares }) => squares) as Trial;
  });
  const dips = trials.filter(({ squares }, k) =>
    trials.slice(Math.max(0, k - 2), k + 3).every((near) => squares <= near.squares),
  );
  return sortedBy(dips, ({ squares }) => [squares])
    .slice(0, DIPS)
    .map(({ parameters }) => parameters);
}

/** Each parameter loses the whole turns and the minus sign that make no difference to the fit. */
function plainest(
  residuals: Residuals,
  found: Doubles,
  waves: readonly Wave[],
  slack: number,
): Doubles {
  const squares = sumOfSquares(residuals, found);
  const isAsGood = (other: Doubles) => Math.abs(sumOfSquares(residuals, other) - squares) < slack;
  return found.reduce<Doubles>((kept, value, k) => {
    const period = waves.find(({ phaseSlot }) => phaseSlot === k)?.period(kept) ?? TURN;
    const values = [value - period * Math.round(value / period), Math.abs(value)];
    return (
      values
        .filter((other) => other !== value)
        .map((other) => kept.with(k, other))
        .find(isAsGood) ?? kept
    );
  }, found);
}

/** A negative parameter counts for a little more, so that a width comes out positive. */
function sizeOf(parameters: Doubles): number {
  return parameters.reduce(
    (size, value) => size * (1 + Math.abs(value)) * (value < 0 ? 1.01 : 1),
    1,
  );
}

function drawFrom(data: Observations, names: readonly string[]): (slot: number) => number {
  const { inputs, observed } = data;
  const random = seededRandom(1);
  const pick = <T>(items: readonly T[]): T => at(items, Math.floor(random() * items.length));
  const columns = [...inputs.values(), ...inputs.values(), observed];
  const scales = columns.map((column) => {
    const gaps = gapsOf(column);
    return [gaps[Math.floor(gaps.length / 8)] ?? 1, sum(gaps) || 1, maxNorm(column) || 1] as const;
  });

  const centred = names.map((name) => columnCentredOn(data, name));
  const mean = sum(observed) / observed.length;
  const outstanding = sortedBy(range(observed.length), (row) => [
    -Math.abs(at(observed, row) - mean),
  ]);

  return (slot) => {
    const places = centred[slot];
    if (places && random() < 0.8)
      return at(places, at(outstanding, Math.floor(random() ** 2 * observed.length)));
    if (random() < 0.1) return pick(pick(columns));
    const [gap, spread, size] = pick(scales);
    const between = gap * (spread / gap) ** random();
    const scale = pick([between, between, between, size, 1]) ** pick([1, 1, -1, -1, 2, -2]);
    return scale * 10 ** (1.5 * random() - 0.75) * (random() < 0.25 ? -1 : 1);
  };
}
