// Descriptions of samples, and tests of their means.
import { InputError } from "../../base/errors.ts";
import { at, sum } from "../../base/lists.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Unit } from "../units/quantity.ts";
import { readInSi, readUnit } from "../units/read.ts";
import type { Result } from "./result.ts";
import {
  deviations,
  inOneUnit,
  mean,
  type Sample,
  type Samples,
  squares,
  variance,
} from "./samples.ts";
import { distribution, noVariation, type Options, sided, studentP, tailOf } from "./tails.ts";

/** By linear interpolation, as NumPy's default is. */
function quantile(sorted: readonly number[], share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [at(sorted, Math.floor(place)), at(sorted, Math.ceil(place))];
  return below + (place % 1) * (above - below);
}

export function describe(data: Samples, options: Options): Result {
  const samples = data.each();
  const rows = samples.map(({ values }) => {
    const [n, sorted, centre] = [values.length, values.toSorted((a, b) => a - b), mean(values)];
    const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      quantile(sorted, share),
    );
    const places = { mean: centre, median, min, q1, q3, max };
    if (samples.some((sample) => sample.values.length < 2)) return places;

    const std = Math.sqrt(variance(values));
    const reach = (distribution("t.ppf", (1 + options.confidence) / 2, n - 1) * std) / Math.sqrt(n);
    return {
      ...places,
      std,
      standard_error: std / Math.sqrt(n),
      interval: [centre - reach, centre + reach],
    };
  });

  const each = <T>(figures: readonly T[]) => (figures.length === 1 ? at(figures, 0) : figures);
  const names = Object.keys(at(rows, 0)) as (keyof (typeof rows)[number])[];
  const units = new Set(samples.map(({ unit }) => unit));
  return {
    samples,
    unit: units.size === 1 ? at(samples, 0).unit : "",
    measures: Object.fromEntries(
      names.map((name) => [name, each(rows.map((row) => row[name] ?? Number.NaN))]),
    ),
    numbers: { n: each(samples.map(({ values }) => values.length)) },
    summary: samples
      .map(
        ({ name, unit, values }) =>
          `${name}: mean ${`${formatNumber(mean(values), 6)} ${unit}`.trim()} of ${values.length}`,
      )
      .join("; "),
    assumptions: [
      "std is over n − 1, and the interval is Student's, for the mean of independent values",
    ],
  };
}

/** `mean` in the unit of the cells. */
function hypothesis(mean: number | string, { table }: Samples, isDifference: boolean): number {
  const { columns } = table;
  if (typeof mean === "number" || Number.isFinite(Number(mean))) {
    const isShifted = ({ factor, zero }: Unit) =>
      (Number(mean) !== 0 && factor !== 1) || (!!zero && !isDifference);
    if (!columns.some(({ written }) => written && isShifted(written))) return Number(mean);
    throw new InputError(
      `the data are taken in SI, so give mean with its unit, as in "${mean} mm"`,
    );
  }
  const { unit } = at(columns, 0);
  const { value, written } = at(readInSi("mean", mean, unit).components, 0);
  const { factor, zero = 0 } = readUnit(unit);
  return (value - (isDifference ? (written?.zero ?? 0) : zero)) / factor;
}

export function tTest(
  data: Samples,
  options: Options & { mean?: number | string | undefined; paired?: boolean | undefined },
): Result {
  const samples = options.paired ? inOneUnit(data.rows()) : data.groups();
  const [first, second] = [at(samples, 0), samples[1]];
  if (samples.length > 2 || (options.paired && !second)) {
    throw new InputError(
      `a t-test takes one column or two, and a paired one two; there are ${samples.length}. For more, use anova`,
    );
  }
  if (!second && options.mean === undefined)
    throw new InputError("a t-test of one column needs `mean`, the value to test against");

  const isWelch = !!second && !options.paired;
  const differences = first.values.map((x, k) => x - (second?.values[k] ?? 0));
  const groups = isWelch ? [first.values, second.values] : [differences];
  if (groups.some(({ length }) => length < 2))
    throw new InputError("a t-test needs at least two values in each column");

  const estimate = mean(at(groups, 0)) - (isWelch ? mean(second.values) : 0);
  const shares = groups.map((values) => variance(values) / values.length);
  const df =
    sum(shares) ** 2 / sum(shares.map((share, k) => share ** 2 / (at(groups, k).length - 1)));
  const [error, excess] = [
    Math.sqrt(sum(shares)),
    estimate - hypothesis(options.mean ?? 0, data, !!second),
  ];
  // The differences of 1.1 and 1, and of 2.2 and 2.1, vary only by rounding.
  const noise = Number.EPSILON * maxNorm(samples.flatMap(({ values }) => values));
  if (groups.every((values) => variance(values) <= noise ** 2)) throw noVariation();
  const statistic = excess / error;
  const p = studentP(statistic, df, options.alternative);
  const reach = error * distribution("t.ppf", 1 - tailOf(options), df);
  const pooled = squares(groups.flatMap(deviations)) / (groups.flat().length - groups.length);

  const subject = second ? `${first.name} − ${second.name}` : first.name;
  return {
    samples,
    unit: first.unit,
    measures: {
      [second ? "difference" : "mean"]: estimate,
      ...sided([estimate - reach, estimate + reach], options.alternative),
    },
    numbers: { statistic, df, p_value: p, effect_size: excess / Math.sqrt(pooled) },
    summary: `${subject} has mean ${formatNumber(estimate)}: t = ${formatNumber(statistic)}, p = ${formatNumber(p, 3)}`,
    assumptions: [
      isWelch
        ? "Welch's test: independent samples from normal populations, whose variances may differ"
        : `${second ? "the pairs' differences" : "the values"} are independent, and from a normal population`,
      `effect_size is Cohen's d${isWelch ? ", by the pooled deviation" : ""}`,
    ],
  };
}

export function anova(data: Samples): Result {
  const samples: Sample[] = data.groups();
  const all = samples.flatMap(({ values }) => values);
  const df = [samples.length - 1, all.length - samples.length] as const;
  if (df.some((count) => count < 1))
    throw new InputError("anova needs at least two columns, and more values than columns");

  const centre = mean(all);
  const between = sum(samples.map(({ values }) => values.length * (mean(values) - centre) ** 2));
  const within = squares(samples.flatMap(({ values }) => deviations(values)));
  const statistic = between / df[0] / (within / df[1]);
  const p = distribution("f.sf", statistic, ...df);
  return {
    samples,
    numbers: { statistic, df, p_value: p, effect_size: between / (between + within) },
    summary: `F(${df.join(", ")}) = ${formatNumber(statistic)}, p = ${formatNumber(p, 3)}`,
    assumptions: [
      "one-way: independent samples from normal populations of one variance",
      "effect_size is η²",
    ],
  };
}
