// The columns that an operation works on, with what is missing left out and said to be.
import { InputError } from "../../base/errors.ts";
import { range, sum } from "../../base/lists.ts";
import type { Column, Table } from "../tables.ts";

export interface Sample {
  readonly name: string;
  readonly unit: string;
  readonly values: readonly number[];
}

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
