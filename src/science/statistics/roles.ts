// A pasted table has more in it than samples: numbers of rows and of groups, and columns worked out
// from the others. A heading suggests a role, the figures must bear it out, and a doubt is asked about.
import { InputError } from "../../base/errors.ts";
import { at, partition, range, sum } from "../../base/lists.ts";
import { type Column, type Table, TOTALS } from "../tables.ts";
import { choose } from "../units/choices.ts";

const IDENTIFYING = /^(?:#|no\.|nr\.?|id|index|row|subject|participant)$|[ _](?:id|no\.?|#)$/i;
/** Most of these can head a sample too: "no" beside "yes", "day" beside "night". */
const NUMBERING =
  /^(?:no|run|trial|obs|observation|sample|patient|part|student|person|pair|plot|block|rep|replicate|item|day|week|month|year)$/i;
const GROUPING =
  /^(?:group|treatment|condition|arm|dose|level|factor|batch|lot|machine|operator|class|type|sex)\b/i;
/** Small data that happen to count up are headed so. */
const SAMPLING = /^(?:.|.*[ _].|.*\d|before|pre|control|baseline|old)$/i;
/** Beside one of these, "treatment" is a sample. */
const UNTREATED = /^(?:control|ctrl|placebo|baseline|untreated|sham|vehicle|no[ _])/i;
const SPREAD = /^(?:s|sd|std|stdev|std?[ _.]*dev\w*|standard[ _]deviation)$/i;
const DIFFERENCE = /^(?:d|diff|difference|change|gain|delta|Δ)$/i;

const AS_COLUMNS = "give the samples as {name: numbers}";

/** For an operation that sets whole columns against each other. Lists that are named one by one are less in doubt. */
export function withSamplesOnly({ columns, labels, remarks }: Table, isPasted: boolean): Table {
  const [dropped, kept] = partition(
    columns,
    (column) =>
      (isPasted && isWorkedOut(column, columns)) ||
      ((isPasted || IDENTIFYING.test(column.name)) && numbersRows(column, columns)),
  );
  const isGrouping = ({ name, cells }: Column) =>
    kept.length === 2 &&
    kept.every(
      (other) => other.name === name || !(GROUPING.test(other.name) || UNTREATED.test(other.name)),
    ) &&
    kept.every((other) => other.cells.length === cells.length) &&
    [GROUPING, IDENTIFYING].some((heading) => heading.test(name)) &&
    new Set(cells).size <= cells.length / 2;
  const [groupings, samples] = partition(kept, isGrouping);
  const isLong = groupings.length === 1;
  return {
    columns: isLong ? samples : kept,
    labels: isLong
      ? groupings.map(({ name, cells }) => ({ name, cells: cells.map(String) }))
      : labels,
    remarks: [...remarks, ...dropped.map(({ name }) => `${name} is no sample, and was left out`)],
  };
}

/** The total or mean of the columns before it, or the difference of the last two. */
function isWorkedOut(column: Column, all: readonly Column[]): boolean {
  if (!TOTALS.test(column.name) && !DIFFERENCE.test(column.name)) return false;
  const others = all.filter((other) => other !== column && !countsUp(other));
  const rounding = column.cells.every(Number.isInteger) ? 0 : 0.051;

  return (
    others.length > 1 &&
    column.cells.every((cell = 0, k) => {
      const row = others.map(({ cells }) => cells[k] ?? 0);
      const [a = 0, b = 0] = row.slice(-2);
      const made = TOTALS.test(column.name) ? [sum(row), sum(row) / row.length] : [a - b, b - a];
      return made.some((x) => Math.abs(x - cell) <= rounding + 1e-9 * Math.abs(x));
    })
  );
}

const stepsOf = ({ cells }: Column) =>
  cells.slice(1).map((cell = NaN, k) => cell - (cells[k] ?? NaN));

function countsUp(column: Column): boolean {
  return column.cells.length > 2 && stepsOf(column).every((step) => step === 1);
}

function numbersRows(column: Column, all: readonly Column[]): boolean {
  const { name, cells } = column;
  const areDistinct = cells.every(Number.isInteger) && new Set(cells).size === cells.length;
  if (!areDistinct || all.length < 2) return false;
  if (IDENTIFYING.test(name)) return true;
  if (NUMBERING.test(name) && countsUp(column)) return true;

  const isRising = cells.length > 3 && stepsOf(column).every((step) => step > 0);
  const isDoubtful = NUMBERING.test(name) ? isRising : countsUp(column) && !SAMPLING.test(name);
  if (!isDoubtful || column !== all[0]) return false;
  throw new InputError(
    `${name} may be a sample or number the rows: head it "id", or ${AS_COLUMNS}`,
  );
}

/** For a test of means, which would take any column of numbers for a sample. */
export function requireSampleToAColumn(
  { columns, labels }: Table,
  isPaired: boolean,
  isPasted: boolean,
): void {
  if (columns.length < 2) return;
  const coded = columns.find((one) => columns.some((other) => areCodes(one, other)));
  const isPlainlySample = ({ name }: Column) => SAMPLING.test(name) || UNTREATED.test(name);
  if (coded && columns.length === 2 && (isPasted || !isPlainlySample(coded))) {
    throw new InputError(
      `${coded.name} may be a sample or the numbers of groups: head it "group", or ${AS_COLUMNS} and name them a and b`,
    );
  }
  if (columns.some(({ name }) => /^(?:sd|std|stdev|sem?|variance)$/i.test(name))) {
    throw new InputError(
      `a table of summaries needs the columns mean, sd and n, and cannot be paired; or ${AS_COLUMNS}`,
    );
  }
  const rows = labels.find(
    ({ name, cells }) => GROUPING.test(name) && new Set(cells).size === cells.length,
  );
  if (rows && !isPaired) {
    throw new InputError(
      `the samples may be the columns, or the rows of ${rows.name}: ${AS_COLUMNS}`,
    );
  }
}

/** A column of 0s and 1s, or of 1, 2, 3, beside one that is off that scale, may number its groups. */
function areCodes({ cells }: Column, { cells: others }: Column): boolean {
  const codes = new Set(cells);
  const first = codes.has(0) ? 0 : 1;
  return (
    cells.length === others.length &&
    codes.size <= cells.length / 2 &&
    range(codes.size).every((k) => codes.has(first + k)) &&
    others.some((cell = first) => cell > first + codes.size || !Number.isInteger(cell))
  );
}

const MOST_VALUES = 100_000;

const areCounts = ({ cells, unit }: Column) =>
  !unit &&
  cells.every((cell = -1) => Number.isInteger(cell) && cell >= 0) &&
  sum(cells.map(Number)) <= MOST_VALUES;

/** A test of means sees only each sample's mean, deviation and size, so any values that have them will do. */
export function fromSummaries(table: Table): Table | undefined {
  const [mean, spread, size] = [
    /^(?:mean|m|avg|average|x_?bar)$/i,
    SPREAD,
    /^(?:n|size|count)$/i,
  ].map((heading) => table.columns.find(({ name }) => heading.test(name)));
  if (!mean || !spread || !size || table.columns.length > 3) return undefined;
  const isWhole = [mean, spread].every(
    ({ cells }) => cells.length === size.cells.length && !cells.includes(undefined),
  );
  if (
    !isWhole ||
    !areCounts(size) ||
    mean.unit !== spread.unit ||
    spread.cells.some((x = 0) => x < 0)
  )
    throw new InputError(
      `each sample needs a mean, a deviation in the same unit, and a size up to ${MOST_VALUES}`,
    );
  const columns = size.cells.map((n = 0, k) => {
    const [centre = 0, deviation = 0] = [mean.cells[k], spread.cells[k]];
    const step = deviation / Math.sqrt((n * (n + 1)) / 12);
    const cells = range(n).map((j) => centre + step * (j - (n - 1) / 2));
    return { ...mean, name: table.labels[0]?.cells[k] ?? `sample ${k + 1}`, cells };
  });
  const remark = `each row sums up a sample, and ${spread.name} is over n − 1`;
  return { columns, labels: [], remarks: [...table.remarks, remark] };
}

/** Rising values beside their frequencies, as the values themselves. */
export function fromFrequencies(table: Table): Table {
  const [values, counts, other] = table.columns;
  const isHeaded = /^(?:f|freq|frequency|counts?|occurrences)$/i.test(counts?.name ?? "");
  if (!values || !counts || other || !isHeaded || !areCounts(counts)) return table;
  if (counts.cells.length !== values.cells.length || !stepsOf(values).every((step) => step > 0))
    return table;
  const meaning = choose({
    subject: counts.name,
    meanings: [`how often each ${values.name} occurs`, "a sample of its own"],
    likely:
      /^(?:values?|x|scores?|marks?)$/i.test(values.name) || /^o/i.test(counts.name)
        ? 0
        : undefined,
    remedy: 'head it "occurrences", or describe each column alone',
  });
  const cells = values.cells.flatMap((cell, k) =>
    range(Number(at(counts.cells, k))).map(() => cell),
  );
  return meaning === 0 ? { ...table, columns: [{ ...values, cells }] } : table;
}
