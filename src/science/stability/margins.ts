// Gain and phase margins: those of a delay, their check, their words and their picture.

import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { exp, mul } from "../../expr/arithmetic.ts";
import { Rational } from "../../expr/rational.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, I, num } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { hull } from "../../numeric/intervals.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart, Series } from "../../plot/chart.ts";
import { formatNumber } from "../../present/numbers.ts";
import { type Margin, type Margins, TURN } from "../../procedures/stability/index.ts";
import { type Check, checkWithin, measured, type Value } from "../report.ts";
import type { FrequencyResponse } from "./response.ts";

const DIGITS = 11;
const FAR_FREQUENCY = 1e200;
const POINTS_PER_DECADE = 120;
const SLIVER = 1e-13;
const TOO_WIDE = "its frequencies span too much for a double";

const degrees = (angle: number): number => (angle * 180) / Math.PI;
const decibels = (logGain: number): number => (20 * logGain) / Math.LN10;

export function delayedMargins(response: FrequencyResponse): Pick<Margins, "gain" | "phase"> {
  const atRest = response.gainMargins().filter(({ frequency }) => frequency === 0);
  const found = response.margins([...atRest, ...delayedGains(response)]);
  // The crossings never end, so the gain at high frequency is as near to one as one likes.
  const far = { size: 1 / Math.abs(response.farValue), frequency: Number.POSITIVE_INFINITY };
  const distance = ({ size }: Margin): number => Math.abs(Math.log(size));
  return found.gain && distance(far) < distance(found.gain) - 1e-12
    ? { ...found, gain: far }
    : found;
}

/** Evenly spaced in the logarithm, from well below every corner to well above, with the corners among them. */
function frequenciesOf(response: FrequencyResponse, margin: number): number[] {
  const corners = [...response.corners, ...(response.delay > 0 ? [1 / response.delay] : [])];
  const low = Math.min(...corners, corners.length > 0 ? Number.POSITIVE_INFINITY : 1) / margin;
  const high = response.discrete ? Math.PI * (1 - 1e-4) : (Math.max(0, ...corners) || 1) * margin;
  const steps = Math.ceil(POINTS_PER_DECADE * Math.log10(high / low));
  if (!Number.isFinite(steps)) throw new Unsupported(TOO_WIDE);
  const grid = evenlySpaced(Math.log(low), Math.log(high), steps).map(Math.exp);
  return [...grid, ...corners.filter((corner) => corner < high)].sort((a, b) => a - b);
}

/** A delay turns the phase for ever, but between turning points the first or the last crossing is the nearest to −1. */
function delayedGains(response: FrequencyResponse): Margin[] {
  const turns = (frequency: number): number => response.at(frequency).phase / TURN + 0.5;
  // The phase jumps at a root on the axis, so each point has a sliver of its own.
  const marks = response
    .turningPoints()
    .flatMap((mark) => [mark - SLIVER * mark, mark + SLIVER * mark]);
  const { zeros, poles } = response.roots;
  const wholeTurn = (TURN * (zeros.length + poles.length + 2)) / response.delay;
  const ends = [0, ...marks.sort((a, b) => a - b), 2 * (marks.at(-1) ?? 0) + wholeTurn];
  if (!ends.every(Number.isFinite)) throw new Unsupported(TOO_WIDE);
  return ends.slice(1).flatMap((to, k) => {
    const from = at(ends, k);
    const [least, most] = hull([turns(from), turns(to)]);
    const [low, high] = [Math.ceil(least), Math.floor(most)];
    return (low > high ? [] : [low, high]).flatMap((whole) => {
      const frequency = brentRoot((x) => turns(x) - whole, from, to);
      return frequency ? { size: Math.exp(-response.at(frequency).logGain), frequency } : [];
    });
  });
}

/** Puts each crossing into the loop as it was given: scaled or turned by its margin, it must come to −1. */
export function checkMargins(
  { gain, phase, discrete }: Margins,
  loop: Expr,
  name: string,
): Check[] {
  const miss = ({ frequency }: Margin, scale: number, turn: number): number => {
    const point = mul(num(Rational.fromDouble(Math.min(frequency, FAR_FREQUENCY))), I);
    const there = replaceVariables(loop, new Map([[name, discrete ? exp(point) : point]]));
    const { ball } = enclose(there, NO_VARIABLES, frequency < FAR_FREQUENCY ? 96 : 1024);
    const [re, im] = [scale * ball.re.toNumber(), scale * ball.im.toNumber()];
    // With a delay, the phase has no limit.
    if (frequency > FAR_FREQUENCY) return Math.hypot(re, im) - 1;
    return Math.hypot(re + Math.cos(turn), im + Math.sin(turn));
  };
  const within = (margin: string, how: string, distance: number): Check =>
    checkWithin(`${margin} margin`, `distance of the ${how} loop from -1`, distance, 1e-7);
  return [
    gain ? within("gain", "scaled", miss(gain, gain.size, 0)) : [],
    phase ? within("phase", "turned", miss(phase, 1, phase.size)) : [],
  ].flat();
}

export function describeMargins({ gain, phase, discrete }: Margins): {
  values: Record<string, Value>;
  words: string;
} {
  const unit = discrete ? "rad/sample" : "rad/s";
  const values = {
    ...(gain && {
      gain_margin: measured(gain.size, "", DIGITS),
      ...(Number.isFinite(gain.frequency) && {
        gain_margin_frequency: measured(gain.frequency, unit, DIGITS),
      }),
    }),
    ...(phase && {
      phase_margin: measured(phase.size, "rad", DIGITS),
      phase_margin_frequency: measured(phase.frequency, unit, DIGITS),
    }),
  };
  const where = ({ frequency }: Margin): string => `at ${formatNumber(frequency)} ${unit}`;
  const ofGain = gain
    ? `${formatNumber(gain.size)} (${formatNumber(decibels(Math.log(gain.size)), 3)} dB) ${where(gain)}`
    : "none (the phase never crosses -180 degrees)";
  const ofPhase = phase
    ? `${formatNumber(degrees(phase.size), 3)} degrees ${where(phase)}`
    : "none (the gain never crosses 1)";
  return { values, words: `gain margin ${ofGain}, phase margin ${ofPhase}` };
}

export function bodeChart(response: FrequencyResponse, { gain, phase }: Margins): Chart {
  const isDrawn = (margin: Margin | undefined): margin is Margin =>
    !!margin && margin.frequency > 0 && Number.isFinite(margin.frequency);
  const limit = Math.max(
    response.delay > 0 ? TURN / response.delay : Number.POSITIVE_INFINITY,
    ...[gain, phase].filter(isDrawn).map(({ frequency }) => 2 * frequency),
  );
  const x = frequenciesOf(response, 30).filter((frequency) => frequency <= limit);
  // The curve starts within a turn below 90 degrees, as it is usually drawn.
  const shift = TURN * Math.ceil((response.at(at(x, 0)).phase - 0.75 * Math.PI) / TURN);
  const gainAt = (frequency: number): number => decibels(response.at(frequency).logGain);
  const phaseAt = (frequency: number): number => degrees(response.at(frequency).phase - shift);

  const level = (y: number): Series => ({
    x: [at(x, 0), at(x, -1)],
    y: [y, y],
    style: "dashed",
    color: 7,
  });
  const bar = (
    margin: Margin | undefined,
    ends: (margin: Margin) => number[],
    label: string,
  ): Series[] =>
    isDrawn(margin)
      ? [{ x: [margin.frequency, margin.frequency], y: ends(margin), label, color: 1 }]
      : [];
  const gainBar = bar(
    gain,
    ({ frequency }) => [gainAt(frequency), 0],
    `gain margin ${formatNumber(decibels(Math.log(gain?.size ?? 1)), 3)} dB`,
  );
  const phaseBar = bar(
    phase,
    ({ frequency, size }) => [phaseAt(frequency), phaseAt(frequency) - degrees(size)],
    `phase margin ${formatNumber(degrees(phase?.size ?? 0), 3)}°`,
  );

  const axis = { label: `frequency (${response.discrete ? "rad/sample" : "rad/s"})`, log: true };
  return {
    title: "Bode plot of the open loop",
    panels: [
      {
        x: axis,
        y: { label: "gain (dB)" },
        series: [{ x, y: x.map(gainAt) }, level(0), ...gainBar],
      },
      {
        x: axis,
        y: { label: "phase (degrees)" },
        series: [{ x, y: x.map(phaseAt) }, level(-180), ...phaseBar],
      },
    ],
  };
}
