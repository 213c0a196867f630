// The columns that an operation works on, with what is missing left out and said to be.
import { InputError } from "../../base/errors.ts";
import { partition, range } from "../../base/lists.ts";
import { type Column, type Table, TOTALS } from "../tables.ts";

export interface Sample {
  readonly name: string;
  readonly unit: string;
  readonly values: readonly number[];
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The second pass takes out the rounding of the first. */
export function mean(values: readonly number[]): number {
  const rough = sum(values) / values.length;
  return rough + sum(values.map((x) => x - rough)) / values.length;
}

export function deviations(values: readonly number[]): number[] {
  const centre = mean(values);
  return values.map((x) => x - centre);
}

export const squares = (values: readonly number[]): number => sum(values.map((x) => x * x));

export const variance = (values: readonly number[]): number =>
  squares(deviations(values)) / (values.length - 1);

const IDENTIFYING = /^(?:#|no\.|nr\.?|id|index|row|subject|participant)$|[ _]id$/i;
/** These head a sample too: "no" beside "yes", "patient" beside "control". */
const NUMBERING = /^(?:no|run|trial|obs|observation|sample|patient|part)$/i;
const GROUPING =
  /^(?:group|treatment|condition|arm|dose|level|factor|batch|lot|machine|operator|class|type|sex)\b/i;

const isYes = ({ name }: Column) => /^yes$/i.test(name);

function numbersRows({ name, cells }: Column, all: readonly Column[]): boolean {
  const areDistinct = cells.every(Number.isInteger) && new Set(cells).size === cells.length;
  if (!areDistinct || all.length < 2 || (all.some(isYes) && /^no$/i.test(name))) return false;
  if (!NUMBERING.test(name)) return IDENTIFYING.test(name);

  const steps = cells.slice(1).map((cell = 0, k) => cell - (cells[k] ?? 0));
  if (steps.every((step) => step === 1)) return true;
  if (steps.length < 2 || steps.some((step) => step < 0)) return false;
  throw new InputError(
    `${name} may be a sample or the numbers of the rows: head it "id", or give the samples as {name: numbers}`,
  );
}

/**
 * For an operation that sets whole columns against each other. One that numbers the rows, or adds
 * them up, is no sample, and one that numbers groups is a column of labels.
 */
export function withSamplesOnly({ columns, labels, remarks }: Table): Table {
  const isTotal = (column: Column) =>
    TOTALS.test(column.name) &&
    columns.length > 2 &&
    column.cells.every((total = 0, k) => {
      const whole = sum(columns.map(({ cells }) => cells[k] ?? 0));
      return Math.abs(whole - 2 * total) <= 1e-9 * Math.abs(whole);
    });
  const [dropped, kept] = partition(
    columns,
    (column) => isTotal(column) || numbersRows(column, columns),
  );

  const isGrouping = ({ name, cells }: Column) =>
    kept.length === 2 &&
    [GROUPING, IDENTIFYING, NUMBERING].some((heading) => heading.test(name)) &&
    !kept.some(isYes) &&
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

/** A column of 0s and 1s, or of 1, 2, 3, beside one that is off that scale, may number its groups. */
export function requireNoCodes({ columns }: Table): void {
  const areCodes = ({ cells }: Column, { cells: others }: Column) => {
    const codes = new Set(cells);
    const first = codes.has(0) ? 0 : 1;
    return (
      cells.length === others.length &&
      codes.size <= cells.length / 2 &&
      range(codes.size).every((k) => codes.has(first + k)) &&
      others.some((cell = first) => cell > first + codes.size || !Number.isInteger(cell))
    );
  };
  const coded = columns.find((one) => columns.some((other) => areCodes(one, other)));
  if (!coded || columns.length !== 2) return;
  throw new InputError(
    `${coded.name} may be a sample or the numbers of groups: head it "group", or give the samples as {name: numbers}`,
  );
}

export class Samples {
  readonly table: Table;
  readonly remarks: string[];

  constructor(table: Table) {
    if (table.columns.length === 0) throw new InputError("data has no column of numbers");
    this.table = table;
    this.remarks = [...table.remarks];
  }

  /** Each column by itself. */
  each(): Sample[] {
    return this.table.columns.flatMap((column) => this.rows([column]));
  }

  /** As `each`, in one unit; but one column of numbers beside one of repeated words is grouped by them. */
  groups(): Sample[] {
    const [{ columns, labels }, [column], [label]] = [
      this.table,
      this.table.columns,
      this.table.labels,
    ];
    const names = [...new Set(label?.cells)];
    if (
      !column ||
      !label ||
      columns.length > 1 ||
      labels.length > 1 ||
      names.length === label.cells.length
    ) {
      return inOneUnit(this.each());
    }
    this.remarks.push(`${column.name} was grouped by ${label.name}`);
    return names.flatMap((name) =>
      this.rows([
        { ...column, name, cells: column.cells.filter((_, k) => label.cells[k] === name) },
      ]),
    );
  }

  /** Only the rows in which all of the columns have a value. */
  rows(columns: readonly Column[] = this.table.columns): Sample[] {
    const [length, ...others] = columns.map(({ cells }) => cells.length);
    if (others.some((other) => other !== length)) {
      throw new InputError(
        "the columns differ in length, so their rows cannot be matched; write null for a missing value",
      );
    }
    const whole = range(length ?? 0).filter((k) =>
      columns.every(({ cells }) => cells[k] !== undefined),
    );
    const lost = (length ?? 0) - whole.length;
    if (whole.length === 0)
      throw new InputError(`${columns.map(({ name }) => name).join(" and ")}: there are no values`);
    if (lost > 0)
      this.remarks.push(
        `${columns.map(({ name }) => name).join(" and ")}: ${lost} of ${length} rows lack a value, and were left out`,
      );
    return columns.map(({ name, unit, cells }) => ({
      name,
      unit,
      values: whole.map((k) => cells[k] as number),
    }));
  }
}

export function inOneUnit(samples: Sample[]): Sample[] {
  const units = new Set(samples.map(({ unit }) => unit));
  if (units.size === 1) return samples;
  throw new InputError(
    `the columns are in different units (${[...units].map((unit) => unit || "none").join(", ")})`,
  );
}
