// A pasted table has more in it than samples: numbers of rows and of groups, and columns worked out
// from the others. A heading suggests a role, the figures must bear it out, and a doubt is asked about.
import { InputError } from "../../base/errors.ts";
import { partition, range, sum } from "../../base/lists.ts";
import { type Column, type Table, TOTALS } from "../tables.ts";

const IDENTIFYING = /^(?:#|no\.|nr\.?|id|index|row|subject|participant)$|[ _](?:id|no\.?|#)$/i;
/** Most of these can head a sample too: "no" beside "yes", "day" beside "night". */
const NUMBERING =
  /^(?:no|run|trial|obs|observation|sample|patient|part|student|person|pair|plot|block|rep|replicate|item|day|week|month|year)$/i;
const GROUPING =
  /^(?:group|treatment|condition|arm|dose|level|factor|batch|lot|machine|operator|class|type|sex)\b/i;
/** Small data that happen to count up are headed so. */
const SAMPLING = /^(?:.|.*[ _].|.*\d|before|pre|control|baseline|old)$/i;
const DIFFERENCE = /^(?:d|diff|difference|change|gain|delta|Δ)$/i;

const AS_COLUMNS = "give the samples as {name: numbers}";

/** For an operation that sets whole columns against each other. */
export function withSamplesOnly({ columns, labels, remarks }: Table): Table {
  const [dropped, kept] = partition(
    columns,
    (column) => isWorkedOut(column, columns) || numbersRows(column, columns),
  );
  const isGrouping = ({ name, cells }: Column) =>
    kept.length === 2 &&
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
export function requireSampleToAColumn({ columns, labels }: Table, isPaired: boolean): void {
  if (columns.length < 2) return;
  const coded = columns.find((one) => columns.some((other) => areCodes(one, other)));
  if (coded && columns.length === 2) {
    throw new InputError(
      `${coded.name} may be a sample or the numbers of groups: head it "group", or ${AS_COLUMNS}`,
    );
  }
  if (columns.some(({ name }) => /^(?:sd|std|stdev|sem?|variance)$/i.test(name))) {
    throw new InputError(
      `this is a table of summaries, and the test needs the values: ${AS_COLUMNS}`,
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
