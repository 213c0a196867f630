// Arithmetic on written-out matrices. Only numbers are combined, so each entry keeps its domain.
import { checkDeadline } from "../../base/deadline.ts";
import { UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { addAll, mulAll } from "../../expr/arithmetic.ts";
import { isOne, isZero } from "../../expr/inspect.ts";
import { hasObjects } from "../../expr/operations.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import {
  addNode,
  dummy,
  type Expr,
  MINUS_ONE,
  matrixNode,
  mulNode,
  ZERO,
} from "../../expr/tree.ts";
import {
  computed,
  entryOf,
  type Grid,
  gridOf,
  mapGrid,
  type Question,
  Task,
  widthOf,
  zipGrids,
} from "../matrices/index.ts";

export type Entries = Grid<Expr>;

export class Singular extends UndefinedValue {}

const isLiteral = ({ kind }: Expr) => kind === "number";

export function sum(terms: readonly Expr[]): Expr {
  return terms.every(isLiteral) ? addAll(terms) : addNode(terms.filter((term) => !isZero(term)));
}

export function product(...factors: readonly Expr[]): Expr {
  if (factors.every(isLiteral)) return mulAll(factors);
  if (factors.some(isZero) && factors.every(({ args }) => args.length === 0)) return ZERO;
  return mulNode(factors.filter((factor) => !isOne(factor)));
}

export function difference(a: Expr, b: Expr): Expr {
  return sum([a, product(MINUS_ONE, b)]);
}

export function onlyEntry(grid: Entries): Expr | undefined {
  return grid.length === 1 && widthOf(grid) === 1 ? entryOf(grid, 0, 0) : undefined;
}

export function asTree(grid: Entries): Expr {
  return onlyEntry(grid) ?? matrixNode(grid.flat(), widthOf(grid));
}

export function column(entries: readonly Expr[]): Entries {
  return entries.map((entry) => [entry]);
}

export function haveOneShape(a: Entries, b: Entries): boolean {
  return a.length === b.length && widthOf(a) === widthOf(b);
}

export function zipped(a: Entries, b: Entries, join: (a: Expr, b: Expr) => Expr): Entries {
  if (!haveOneShape(a, b)) throw new Unsupported("the shapes do not fit");
  return zipGrids(a, b, join);
}

export function multiplied(a: Entries, b: Entries): Entries {
  checkDeadline();
  const [left, right] = [onlyEntry(a), onlyEntry(b)];
  if (left) return mapGrid(b, (entry) => product(left, entry));
  if (right) return mapGrid(a, (entry) => product(entry, right));
  if (widthOf(a) !== b.length) throw new Unsupported("the shapes do not fit");
  return gridOf(a.length, widthOf(b), (i, j) =>
    sum(range(b.length).map((k) => product(entryOf(a, i, k), entryOf(b, k, j)))),
  );
}

export function kronecker(a: Entries, b: Entries): Entries {
  return a.flatMap((outer) =>
    b.map((inner) => outer.flatMap((x) => inner.map((y) => product(x, y)))),
  );
}

/** With differentiation for `times`, it is the curl. */
export function crossed<T>(a: readonly T[], b: readonly Expr[], times: (a: T, b: Expr) => Expr) {
  const term = (i: number, j: number) => times(at(a, i % 3), at(b, j % 3));
  return column(range(3).map((k) => difference(term(k + 1, k + 2), term(k + 2, k + 1))));
}

interface Operated {
  readonly value: Entries;
  /** Where these hold, it has that value. */
  readonly needs: readonly Expr[];
}

/** An operation of `am_matrix`. An entry with an unknown function in it goes through as a variable. */
export function operated(question: Question): Operated {
  const hidden = new Map<string, Expr>();
  const matrix = mapGrid(question.matrix, (entry) => {
    if (!hasObjects(entry)) return entry;
    const variable = dummy("hidden", entry.key);
    hidden.set(variable.name, entry);
    return variable;
  });
  const { value, needs } = operatedOnNumbers({ ...question, matrix });
  const shown = (tree: Expr) => replaceVariables(tree, hidden);
  return { value: mapGrid(value, shown), needs: needs.map(shown) };
}

function operatedOnNumbers(question: Question): Operated {
  const { exponent } = question;
  const isWhole = exponent?.kind === "number" && exponent.value.isInteger;
  const { claim, provided: needs } = computed(new Task(question), isWhole ? "written" : "closed");
  const { result } = claim;
  if (result.kind === "scalar") return { value: [[result.value]], needs };
  if (result.kind === "rows") return { value: result.rows, needs };
  if (result.kind !== "modes")
    throw new Singular("a matrix in it is singular, and so has no inverse");
  const value = mapGrid(question.matrix, (_, i, j) =>
    addAll(result.modes.map(({ factor, matrix }) => mulAll([factor, entryOf(matrix, i, j)]))),
  );
  return { value, needs };
}
