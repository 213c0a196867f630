// Tests on counts.
import { checkDeadline } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at, partition, range, sum } from "../../base/lists.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { formatNumber } from "../../present/numbers.ts";
import { caution } from "../report.ts";
import type { Column } from "../tables.ts";
import type { Result } from "./result.ts";
import type { Samples } from "./samples.ts";
import { type Alternative, distribution, type Options, tailOf } from "./tails.ts";

const MOST_OUTCOMES = 2_000_000;

const EXPECTED =
  /^(?:e|exp|expected.*|predicted|theoretical|ratios?|p|prob\w*|proportions?|shares?|null)$/i;
const WHOLE =
  /^(?:n|total|trials|(?:sample|group)[ _]size|visitors|visits|users|sent|tested|at[ _]risk)$/i;

/** Of two columns, one headed "n" or "visitors" counts the other's cases too. */
function countsIn(data: Samples, columns = data.table.columns): (readonly number[])[] {
  if (
    columns
      .flatMap(({ cells }) => cells)
      .some((count) => !Number.isInteger(count) || (count as number) < 0)
  ) {
    throw new InputError("every cell must be a count: a whole number from 0, and none missing");
  }
  const samples = data.rows(columns);
  const [[whole], [part]] = partition(samples, ({ name }) => WHOLE.test(name));
  const rest = whole?.values.map((count, k) => count - (part?.values[k] ?? 0));
  if (samples.length !== 2 || !whole || !part || !rest?.every((count) => count >= 0)) {
    return samples.map(({ values }) => values);
  }
  data.remarks.push(`${part.name} was set against the rest of ${whole.name}`);
  return [part.values, rest];
}

/** They may be given as counts, shares, percentages or a ratio such as 9, 3, 3, 1. */
function expectedShares(data: Samples): { observed: Column[]; shares?: readonly number[] } {
  const { columns } = data.table;
  const [[expected], observed] = partition(columns, ({ name }) => EXPECTED.test(name));
  if (expected && /^(?:expected|theoretical)/i.test(expected.name) && columns.length > 2)
    throw new InputError(`beside ${expected.name}, give only the one column of observed counts`);
  if (!expected || columns.length !== 2) return { observed: [...columns] };
  const { values } = at(data.rows([expected, ...observed]), 0);
  return { observed, shares: values.map((value) => value / sum(values)) };
}

export function chiSquare(data: Samples): Result {
  const { observed, shares } = expectedShares(data);
  const columns = countsIn(data, observed);
  const [rows, total] = [at(columns, 0).length, sum(columns.flat())];
  const isOneWay = columns.length === 1 || rows === 1;
  const rowTotals = range(rows).map((k) => sum(columns.map((column) => at(column, k))));
  const expected = columns.flatMap((column) =>
    rowTotals.map((rowTotal, k) =>
      isOneWay
        ? total * (shares?.[k] ?? 1 / (rows * columns.length))
        : (rowTotal * sum(column)) / total,
    ),
  );
  const df = isOneWay ? expected.length - 1 : (rows - 1) * (columns.length - 1);
  if (df < 1 || !expected.every((count) => count > 0))
    throw new InputError("it needs at least two cells, and no row or column of zeros");

  const statistic = sum(
    columns.flat().map((count, k) => (count - at(expected, k)) ** 2 / at(expected, k)),
  );
  const [p, least] = [
    distribution("chi2.sf", statistic, df),
    expected.reduce((a, b) => Math.min(a, b)),
  ];
  const narrowest = isOneWay ? 1 : Math.min(rows, columns.length) - 1;
  return {
    numbers: { statistic, df, p_value: p, effect_size: Math.sqrt(statistic / total / narrowest) },
    summary: `χ²(${df}) = ${formatNumber(statistic)}, p = ${formatNumber(p, 3)}`,
    checks: [
      caution(
        "expected counts",
        least >= 5,
        `the least is ${formatNumber(least, 3)}; under 5, prefer fisher_exact`,
      ),
    ],
    assumptions: [
      isOneWay
        ? `Pearson's test that the cells are ${shares ? "in the expected proportions, which were not fitted to them" : "all equally likely"}`
        : "Pearson's test that rows and columns are independent, with no continuity correction",
      `effect_size is ${isOneWay ? "Cohen's w" : "Cramér's V"}`,
    ],
  };
}

/** The probabilities of 0 to `last`, given the ratio of each to the one before. */
function massesBy(last: number, ratio: (k: number) => number): number[] {
  if (last > MOST_OUTCOMES)
    throw new InputError(`an exact test takes at most ${MOST_OUTCOMES} outcomes`);
  checkDeadline();
  // Outwards from the mode, so that nothing overflows.
  let mode = 0;
  while (mode < last && ratio(mode + 1) >= 1) mode++;
  const weights = new Array<number>(last + 1).fill(1);
  for (let k = mode + 1; k <= last; k++) weights[k] = at(weights, k - 1) * ratio(k);
  for (let k = mode; k > 0; k--) weights[k - 1] = at(weights, k) / ratio(k);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Two sides take every outcome that is no likelier than the one seen. */
function exactP(masses: readonly number[], seen: number, alternative: Alternative): number {
  const counts = (mass: number, k: number): boolean => {
    if (alternative === "two-sided") return mass <= at(masses, seen) * (1 + 1e-7);
    return alternative === "less" ? k <= seen : k >= seen;
  };
  return Math.min(1, sum(masses.filter(counts)));
}

export function fisherExact(data: Samples, { alternative }: Options): Result {
  const columns = countsIn(data);
  if (columns.length !== 2 || at(columns, 0).length !== 2)
    throw new InputError("fisher_exact takes two columns of two counts");
  const [a = 0, c = 0, b = 0, d = 0] = columns.flat();

  const [seen, room] = [Math.min(a, d), Math.min(b, c)];
  const ratio = (k: number): number =>
    ((b + seen - k + 1) * (c + seen - k + 1)) / ((a - seen + k) * (d - seen + k));
  const p = exactP(massesBy(seen + room, ratio), seen, alternative);
  const odds = b * c > 0 ? (a * d) / (b * c) : undefined;
  return {
    numbers: { p_value: p, statistic: odds, effect_size: odds },
    summary: `${odds === undefined ? "the odds ratio is not finite" : `odds ratio ${formatNumber(odds)}`}, p = ${formatNumber(p, 3)}`,
    assumptions: [
      "Fisher's exact test, with both margins fixed",
      "statistic and effect_size are the sample odds ratio",
    ],
  };
}

interface Trials extends Options {
  readonly successes?: number | undefined;
  readonly trials?: number | undefined;
  readonly p?: number | undefined;
}

export function proportion({ successes: seen, trials: n, p = 0.5, ...options }: Trials): Result {
  if (seen === undefined || !n || seen > n)
    throw new InputError("proportion needs `successes`, and `trials`, which is no fewer");
  const pValue = (chance: number, alternative: Alternative): number =>
    exactP(
      massesBy(n, (k) => ((n - k + 1) * chance) / (k * (1 - chance))),
      seen,
      alternative,
    );

  /** The chance at which what was seen is just in the tail. */
  const end = (alternative: "less" | "greater"): number =>
    brentRoot((chance) => pValue(chance, alternative) - tailOf(options), 0, 1) ?? Number.NaN;
  const interval = [seen === 0 ? 0 : end("greater"), seen === n ? 1 : end("less")] as const;
  const found = pValue(p, options.alternative);
  return {
    numbers: {
      statistic: seen / n,
      p_value: found,
      interval: [
        options.alternative === "less" ? 0 : interval[0],
        options.alternative === "greater" ? 1 : interval[1],
      ],
    },
    summary: `${seen} of ${n} against a chance of ${p}: p = ${formatNumber(found, 3)}`,
    assumptions: [
      "the exact binomial test, for independent trials of one chance",
      "the interval is Clopper and Pearson's",
    ],
  };
}
