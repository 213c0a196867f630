import type { Expr } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import type { Grid } from "../../procedures/matrices/grid.ts";
import type { Exact } from "../../procedures/matrices/operations.ts";
import { conditionsFor, readableRows, shown } from "./readable.ts";

/** The fields of a reply, before `nonZero` has joined the conditions. */
export interface Outcome {
  readonly status?: "declined";
  readonly evidence?: Evidence;
  readonly nonZero?: readonly Expr[];
  readonly conditions?: readonly Expr[];
  readonly note?: string | undefined;
  readonly [field: string]: unknown;
}

export function matrixOutcome({ value, nonZero, evidence }: Exact<Grid<Expr>>): Outcome {
  return { ...shown(readableRows(value), evidence), nonZero };
}

export function noSuchThing({ nonZero, evidence }: Exact<unknown>, reason: string): Outcome {
  return { exists: false, reason, nonZero, evidence };
}

/** `parsed` are the entries as they were given, whose own conditions the answer inherits. */
export function answerOf(
  { nonZero, conditions = [], status, ...fields }: Outcome,
  parsed: readonly Expr[],
) {
  return {
    status: status ?? ("solved" as const),
    ...fields,
    conditions: [...conditions, ...conditionsFor(parsed, nonZero)],
  };
}
