// An assignment problem as it is asked, checked and with its labels resolved.

import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { at, range } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import type { Costs } from "../../kernel/index.ts";

/** A label, or a position counted from 1. */
export type Name = string | number;

export interface Question {
  readonly costs: readonly (readonly (number | null)[])[];
  readonly rows?: readonly string[] | undefined;
  readonly columns?: readonly string[] | undefined;
  readonly maximize?: boolean | undefined;
  readonly forbidden?: readonly { readonly row: Name; readonly column: Name }[] | undefined;
  readonly allowed?:
    | readonly { readonly row: Name; readonly columns: readonly Name[] }[]
    | undefined;
}

/** Every name here is one of `rows` or `columns`, which are positions where no labels were given. */
export interface Problem {
  readonly costs: Question["costs"];
  readonly rows: readonly Name[];
  readonly columns: readonly Name[];
  readonly maximize: boolean;
  readonly forbidden: NonNullable<Question["forbidden"]>;
  /** One entry at most for a row. */
  readonly allowed: NonNullable<Question["allowed"]>;
}

/** Sums of costs must stay far from overflow. */
const LARGEST_COST = 1e150;

/** With the matrix to be minimised. The solver places all of its rows, so they are the shorter side. */
export const readProblem = once((question: Question) => {
  const problem = withLabels(question);
  const isTall = problem.rows.length > problem.columns.length;
  const matrix = matrixOf(problem);
  return { ...problem, isTall, matrix: isTall ? transposed(matrix) : matrix };
});

function withLabels(question: Question): Problem {
  const { costs } = question;
  requireTable(costs);
  const rows = labelsOf("rows", question.rows, costs.length);
  const columns = labelsOf("columns", question.columns, at(costs, 0).length);
  const [rowNamed, columnNamed] = [resolver("row", rows), resolver("column", columns)];

  const allowed = new Map<Name, Name[]>();
  for (const rule of question.allowed ?? []) {
    const row = rowNamed(rule.row);
    if (allowed.has(row)) throw new InputError(`allowed lists row ${row} twice; give it one entry`);
    allowed.set(row, rule.columns.map(columnNamed));
  }
  return {
    costs,
    rows,
    columns,
    maximize: question.maximize ?? false,
    forbidden: (question.forbidden ?? []).map(({ row, column }) => ({
      row: rowNamed(row),
      column: columnNamed(column),
    })),
    allowed: [...allowed].map(([row, permitted]) => ({ row, columns: permitted })),
  };
}

function requireTable(costs: Question["costs"]): void {
  const width = costs[0]?.length ?? 0;
  if (width === 0) throw new InputError("costs needs at least one row and one column");
  if (Math.max(width, costs.length) > LIMITS.matrixOrder) {
    throw new InputError(`costs passes the limit of ${LIMITS.matrixOrder} rows or columns`);
  }
  costs.forEach((row, i) => {
    if (row.length !== width) {
      throw new InputError(`row ${i + 1} of costs has ${row.length} entries, and row 1 ${width}`);
    }
    if (!row.every((cost) => cost === null || Math.abs(cost) <= LARGEST_COST)) {
      throw new InputError(`row ${i + 1} has a cost past ${LARGEST_COST}; null forbids a pair`);
    }
  });
}

function labelsOf(side: string, labels: readonly string[] | undefined, count: number) {
  if (!labels) return range(count).map((k) => k + 1);
  if (labels.length !== count) {
    throw new InputError(`${side} has ${labels.length} labels, but costs has ${count} ${side}`);
  }
  const repeated = labels.find((label, k) => labels.indexOf(label) !== k);
  if (repeated !== undefined) throw new InputError(`${side} has the label ${repeated} twice`);
  return labels;
}

/** A label wins over a position that is spelled alike. */
function resolver(side: string, labels: readonly Name[]): (name: Name) => Name {
  const byText = new Map<string, Name>([
    ...labels.map((label, k) => [`${k + 1}`, label] as const),
    ...labels.map((label) => [`${label}`, label] as const),
  ]);
  return (name) => {
    const label = byText.get(`${name}`);
    if (label !== undefined) return label;
    const shown = labels.slice(0, 12).join(", ") + (labels.length > 12 ? ", ..." : "");
    throw new InputError(`there is no ${side} ${name}; the ${side}s are ${shown}`);
  };
}

export function positionsOf(labels: readonly Name[]): (label: Name) => number {
  const positions = new Map(labels.map((label, k) => [label, k]));
  return (label) => positions.get(label) ?? -1;
}

function matrixOf({ costs, rows, columns, maximize, forbidden, allowed }: Problem): Costs {
  const matrix = costs.map((row) => signedRow(row, maximize ? -1 : 1));
  const [rowAt, columnAt] = [positionsOf(rows), positionsOf(columns)];
  for (const { row, column } of forbidden) at(matrix, rowAt(row))[columnAt(column)] = Infinity;
  for (const rule of allowed) {
    const permitted = new Set(rule.columns.map(columnAt));
    const row = rowAt(rule.row);
    matrix[row] = at(matrix, row).map((cost, j) => (permitted.has(j) ? cost : Infinity));
  }
  return matrix;
}

function signedRow(costs: readonly (number | null)[], sign: number): Float64Array {
  const row = new Float64Array(costs.length);
  for (let j = 0; j < row.length; j++) {
    const cost = costs[j] as number | null;
    row[j] = cost === null ? Infinity : sign * cost;
  }
  return row;
}

function transposed(matrix: Costs): Costs {
  return Array.from(at(matrix, 0), (_, j) =>
    new Float64Array(matrix.length).map((_, i) => (matrix[i] as Float64Array)[j] as number),
  );
}
