// A formula of propositional logic under every assignment at once: a column of the table is one
// big integer, whose bit r is its value in row r.

import { checkDeadline } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { isOne, isZero } from "../../expr/inspect.ts";
import { collect } from "../../expr/traverse.ts";
import type { Expr, LogicOp } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";

const { proved } = trust("logic");

const MOST_VARIABLES = 20;

export interface TruthTable {
  readonly kind: "truth table";
  readonly of: Expr;
  readonly variables: readonly string[];
  /** The formula's value in each row, counting up from all false. */
  readonly values: readonly boolean[];
}

/** Among propositions, `e` and `i` are letters like any other. */
function propositionName(expr: Expr): string | undefined {
  const isLetter = expr.kind === "constant" && (expr.name === "e" || expr.name === "i");
  return isLetter || expr.kind === "symbol" ? expr.name : undefined;
}

/** In alphabetical order. */
export function propositionsOf(formula: Expr): string[] {
  const leaves = collect(formula, ({ args }) => args.length === 0);
  return leaves.flatMap((leaf) => propositionName(leaf) ?? []).sort();
}

/** The values of the variables in one row. */
export function assignmentOfRow(row: number, variableCount: number): boolean[] {
  return range(variableCount).map((k) => ((row >> (variableCount - 1 - k)) & 1) === 1);
}

export function truthTable(formula: Expr, variables: readonly string[]): Theorem<TruthTable> {
  if (variables.length > MOST_VARIABLES) {
    throw new InputError(`${variables.length} variables pass the limit of ${MOST_VARIABLES}`);
  }
  if (new Set(variables).size < variables.length) {
    throw new InputError("variables lists a name twice");
  }

  const rows = 2 ** variables.length;
  const all = (1n << BigInt(rows)) - 1n;
  const columns = new Map(variables.map((name, k) => [name, alternating(rows >> (k + 1), rows)]));
  const bits = columnOf(formula, columns, all).toString(2).padStart(rows, "0");
  const values = range(rows).map((row) => bits[rows - 1 - row] === "1");
  return proved(
    { kind: "truth table", of: formula, variables, values },
    { over: "real", method: `evaluated under all ${rows} assignments` },
  );
}

/** `run` rows of false, then as many of true, and so on. */
function alternating(run: number, rows: number): bigint {
  let column = ((1n << BigInt(run)) - 1n) << BigInt(run);
  for (let filled = 2 * run; filled < rows; filled *= 2) column |= column << BigInt(filled);
  return column;
}

function columnOf(formula: Expr, columns: ReadonlyMap<string, bigint>, all: bigint): bigint {
  checkDeadline();
  if (formula.kind === "logic") {
    const parts = formula.args.map((part) => columnOf(part, columns, all));
    return connectColumns(formula.op, parts, all);
  }
  if (formula.kind === "truth") return formula.value ? all : 0n;
  if (isZero(formula)) return 0n;
  if (isOne(formula)) return all;

  const name = propositionName(formula);
  if (name === undefined) {
    throw new InputError(
      "a truth table takes names joined by and, or, not, xor, implies and iff; " +
        "give each comparison a name, or use am_solve for statements about numbers",
    );
  }
  const column = columns.get(name);
  if (column === undefined) throw new InputError(`${name} is missing from variables`);
  return column;
}

function connectColumns(op: LogicOp, parts: readonly bigint[], all: bigint): bigint {
  switch (op) {
    case "and":
      return parts.reduce((a, b) => a & b);
    case "or":
      return parts.reduce((a, b) => a | b);
    case "xor":
      return parts.reduce((a, b) => a ^ b);
    case "not":
      return all ^ at(parts, 0);
    case "implies":
      return (all ^ at(parts, 0)) | at(parts, 1);
    case "iff":
      return all ^ at(parts, 0) ^ at(parts, 1);
  }
}
