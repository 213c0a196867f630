// am_statistics: from a question to a report.
import { InputError } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { type Panel, withUnit } from "../../plot/chart.ts";
import { illustrated, illustratedUnderEachReading } from "../illustrated.ts";
import { measured } from "../report.ts";
import { readTable, type Table, type TableText } from "../tables.ts";
import { chiSquare, fisherExact, proportion } from "./counts.ts";
import { anova, describe, tTest } from "./means.ts";
import { correlation, regression } from "./regression.ts";
import type { Result } from "./result.ts";
import {
  fromFrequencies,
  fromSummaries,
  requireSampleToAColumn,
  withSamplesOnly,
} from "./roles.ts";
import { type Sample, Samples } from "./samples.ts";

const ON_TABLES = {
  describe,
  t_test: tTest,
  anova,
  chi_square: chiSquare,
  fisher_exact: fisherExact,
  correlation,
  regression,
};

type Question = Parameters<typeof tTest>[1] &
  Parameters<typeof regression>[1] &
  Parameters<typeof proportion>[0] & {
    readonly operation: keyof typeof ON_TABLES | "proportion";
    readonly data?: TableText | undefined;
    readonly plot?: boolean | undefined;
  };

/** Arguments that only some operations heed. To ignore one would answer another question. */
const HEEDED_BY = {
  mean: ["t_test"],
  paired: ["t_test"],
  model: ["regression"],
  successes: ["proportion"],
  trials: ["proportion"],
  p: ["proportion"],
} as const;

type Echo = (name: string, understood: unknown) => void;

const DIGITS = 12;

export function statistics(question: Question, echo: Echo) {
  const { operation, alternative } = question;
  for (const [name, operations] of Object.entries(HEEDED_BY)) {
    const given = question[name as keyof typeof HEEDED_BY];
    if (given !== undefined && given !== false && operations[0] !== operation)
      throw new InputError(`${name} is for ${operations[0]}, not ${operation}`);
  }
  if (alternative !== "two-sided" && ["describe", "anova", "chi_square"].includes(operation)) {
    throw new InputError(`${operation} has no one-sided alternative`);
  }
  if (operation === "proportion") return illustrated(answer(proportion(question), [], question));
  if (question.data === undefined) throw new InputError(`${operation} needs data`);

  const table = readTable(question.data);
  return illustratedUnderEachReading(() => onTable(operation, table, question, echo));
}

function samplesIn(table: Table, { operation, data, paired = false, plot }: Question): Table {
  if (operation === "describe") return fromFrequencies(table);
  const takesAll =
    operation === "regression" || (operation === "correlation" && table.columns.length < 3);
  if (takesAll) return table;

  const isPasted = typeof data === "string";
  if (operation !== "t_test" && operation !== "anova")
    return isPasted ? withSamplesOnly(table, isPasted) : table;
  const summed = paired ? undefined : fromSummaries(table);
  if (summed && plot) throw new InputError("summaries hold no values to plot");
  if (summed) return summed;
  const samples = withSamplesOnly(table, isPasted);
  requireSampleToAColumn(samples, paired, isPasted);
  return samples;
}

function onTable(operation: keyof typeof ON_TABLES, table: Table, question: Question, echo: Echo) {
  const data = new Samples(samplesIn(table, question));
  echo(
    "data",
    data.table.columns.map(
      ({ name, unit, cells }) =>
        `${withUnit(name, unit)}: ${cells.filter((cell) => cell !== undefined).length} values`,
    ),
  );
  return answer(ON_TABLES[operation](data, question), data.remarks, question);
}

function answer(
  result: Result,
  remarks: readonly string[],
  { plot, confidence, alternative }: Question,
) {
  const { measures = {}, numbers, unit = "", samples, terms, summary, checks = [] } = result;
  const entries = (figures: Result["numbers"], label: string) =>
    Object.entries(figures).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, measured(value, label, DIGITS)]],
    );
  const panel = result.panel ?? (samples && cumulative(samples));
  return {
    report: {
      values: Object.fromEntries([...entries(measures, unit), ...entries(numbers, "")]),
      columns: samples && samples.length > 1 ? samples.map(({ name }) => name) : undefined,
      terms,
      summary,
      checks,
      assumptions: [
        ...result.assumptions,
        `${alternative}, with confidence ${confidence}`,
        ...remarks,
      ],
      evidence: tested(
        "the statistic in floating point, and its probability by enclosure or exact summation",
      ),
    },
    chart: plot && panel ? { panels: [panel] } : undefined,
  };
}

/** Each sample's share of values up to each, which shows its place, its spread and its outliers. */
function cumulative(samples: readonly Sample[]): Panel {
  return {
    x: {
      label: withUnit(
        samples.length === 1 ? (samples[0]?.name ?? "") : "value",
        samples[0]?.unit ?? "",
      ),
    },
    y: { label: "share of values up to here", range: [0, 1] },
    series: samples.map(({ name, values }) => ({
      label: samples.length > 1 ? name : undefined,
      x: values.toSorted((a, b) => a - b).flatMap((x) => [x, x]),
      y: values.flatMap((_, k) => [k / values.length, (k + 1) / values.length]),
    })),
  };
}
