// The figures of a step response. It is monotonic between its turning points, so once those are
// found each crossing of a level is bracketed.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, minBy, sum } from "../../base/lists.ts";
import { mapValues } from "../../base/records.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Illustrated } from "../illustrated.ts";
import { checkWithin, measured } from "../report.ts";
import { boundFrom, slopeOf, stepResponse, type Term, valueAt } from "./response.ts";
import { simulation, type Transfer } from "./transfer.ts";

const BAND = 0.02;
/** Of the final value. A smaller overshoot is called none. */
const NEGLIGIBLE = 1e-9;
/** Radians of the fastest mode that is still alive, for each step of the search. */
const STRIDE = 0.05;
const MOST_STEPS = 3_000_000;

const speedOf = ({ growth, frequency }: Term): number => Math.hypot(growth, frequency);

/** From 0 to a time after which the error can neither leave the band nor set a new peak. */
function turningPoints(error: readonly Term[]): number[] {
  const slope = slopeOf(error);
  const times = [0];
  let [t, before, peak] = [0, valueAt(slope, 0), Math.max(NEGLIGIBLE, valueAt(error, 0))];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (steps % 1000 === 0) checkDeadline();
    const bounds = error.map((term) => boundFrom(term, t));
    if (sum(bounds) < Math.min(BAND, peak)) return [...times, t];

    const alive = error.filter((_, k) => at(bounds, k) > NEGLIGIBLE / 1000);
    const next = t + STRIDE / Math.max(...alive.map(speedOf));
    const after = valueAt(slope, next);
    if (before * after <= 0) {
      const turn = brentRoot((time) => valueAt(slope, time), t, next) ?? next;
      times.push(turn);
      peak = Math.max(peak, valueAt(error, turn));
    }
    [t, before] = [next, after];
  }
  throw new Unsupported("the response is too lightly damped to follow until it settles");
}

/** `error` is the response over its final value, less 1. */
function figuresOf(error: readonly Term[]): Record<string, number> {
  const times = turningPoints(error);
  const errors = times.map((t) => valueAt(error, t));
  const crossing = (level: number, end: number) =>
    end === 0
      ? 0
      : (brentRoot((t) => valueAt(error, t) - level, at(times, end - 1), at(times, end)) ??
        Number.NaN);
  const reaches = (level: number) =>
    crossing(
      level,
      errors.findIndex((value) => value >= level),
    );

  const outside = errors.findLastIndex((value) => Math.abs(value) > BAND);
  const top = minBy(errors.keys(), (k) => -at(errors, k)) ?? 0;
  const overshoots = at(errors, top) > NEGLIGIBLE;
  return {
    overshoot: overshoots ? at(errors, top) : 0,
    ...(overshoots && { peak_time: at(times, top) }),
    rise_time: reaches(-0.1) - reaches(-0.9),
    settling_time: crossing(BAND * Math.sign(errors[outside] ?? 0), outside + 1),
  };
}

function describe(final: number, figures: Record<string, number>): string {
  const words = Object.entries(figures).map(([name, value]) =>
    name === "overshoot"
      ? `overshoot ${formatNumber(100 * value)}%`
      : `${name.replace("_", " ")} ${formatNumber(value)} s`,
  );
  return [`final value ${formatNumber(final)}`, ...words].join(", ");
}

/** Long enough to show the slowest mode, unless one grows out of sight first. */
export function spanOf(terms: readonly Term[]): number {
  const spans = terms.map(({ growth, frequency, power }) =>
    growth < 0 ? (5 + 2 * power) / -growth : frequency ? 30 / frequency : 0,
  );
  const fastestGrowth = Math.max(0, ...terms.map(({ growth }) => growth));
  return Math.min(Math.max(...spans) || (fastestGrowth ? Infinity : 10), 5 / fastestGrowth);
}

function chartOf(terms: readonly Term[], span: number, final: number | undefined): Chart {
  const x = evenlySpaced(0, span, 2000);
  const band = (final ? [1 - BAND, 1 + BAND] : []).map((share, k) => ({
    x: [0, span],
    y: [0, span].map(() => share * (final ?? 0)),
    label: k === 0 ? "2% band" : undefined,
    style: "dashed" as const,
    color: 7,
  }));
  const series = [{ x, y: x.map((t) => valueAt(terms, t)) }, ...band];
  return {
    title: "Step response",
    panels: [{ x: { label: "t (s)" }, y: { label: "output" }, series }],
  };
}

export function step(transfer: Transfer, plot: boolean): Illustrated {
  const { terms, shown } = stepResponse(transfer);
  const transient = terms.slice(1);
  const final = transient.every(({ growth }) => growth < 0) ? at(terms, 0).multiple : undefined;
  const figures = final
    ? figuresOf(transient.map((term) => ({ ...term, multiple: term.multiple / final })))
    : {};

  const span = 1.5 * (figures.settling_time ?? 0) || spanOf(terms);
  const scales = transient.map((term) => Math.min(span, 1 / speedOf(term)));
  const times = [...evenlySpaced(0, span, 8), ...new Set(scales), figures.peak_time ?? 0];
  const simulated = times.map(simulation(transfer));
  const gap = maxNorm(times.map((t, k) => valueAt(terms, t) - at(simulated, k)));

  const lasting = transient.filter(({ growth }) => growth >= 0);
  const grows = lasting.some(({ growth, power }) => growth > 0 || power > 0);
  return {
    report: {
      result: shown,
      values: {
        ...(final !== undefined && { final_value: measured(final, "", 12) }),
        ...mapValues(figures, (value, name) => measured(value, name === "overshoot" ? "" : "s", 7)),
      },
      summary:
        final === undefined
          ? `no final value: the response ${grows ? "grows without bound" : "oscillates for ever"}`
          : describe(final, figures),
      checks: [
        checkWithin(
          "simulation",
          "relative gap from a simulation in state space",
          gap / maxNorm(simulated),
          1e-7,
        ),
      ],
      assumptions: [
        "a unit step at t = 0 into system as given, from rest, with s in 1/s",
        ...(final
          ? ["rise is from 10% to 90% of the final value, and settling to within 2% of it"]
          : []),
      ],
      evidence: tested("a sum of modes, compared with a matrix exponential"),
      note: transfer.note,
    },
    chart: plot ? chartOf(terms, Math.max(span, 1.2 * (figures.peak_time ?? 0)), final) : undefined,
  };
}
