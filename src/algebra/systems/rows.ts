// Rows of solutions: which repeat others, their order, and how they are best written.
import { ifSupported } from "../../base/errors.ts";
import { at, minBy, uniqueBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { type Bindings, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { isZeroOrNot } from "../../kernel/equality/constants.ts";
import { isFormallyZero } from "../../kernel/equality/prove.ts";
import { normalForm } from "../../kernel/normal/normal-form.ts";
import { expand } from "../../kernel/poly/expansion.ts";
import type { Row } from "../../kernel/systems/system.ts";

const LARGEST_TIDIED = 400;

export function bindingsOf(row: Row, unknowns: readonly string[]): Bindings {
  return new Map(unknowns.map((name, k) => [name, at(row, k)]));
}

export function freeUnknowns(row: Row, unknowns: readonly string[]): string[] {
  return unknowns.filter((name, k) => same(at(row, k), sym(name)));
}

/** Without the rows that are instances of others. */
export function distinctRows(rows: readonly Row[], unknowns: readonly string[]): Row[] {
  const freedom = (row: Row): number => freeUnknowns(row, unknowns).length;
  const kept: Row[] = [];
  for (const row of uniqueBy(rows, (own) => own.map(({ key }) => key).join()).sort(
    (a, b) => freedom(b) - freedom(a),
  )) {
    if (!kept.some((general) => ifSupported(() => isInstance(row, general, unknowns))))
      kept.push(row);
  }
  return kept;
}

function isInstance(row: Row, general: Row, unknowns: readonly string[]): boolean {
  const values = bindingsOf(row, unknowns);
  return general.every((entry, k) => {
    const difference = sub(substitute(entry, values), at(row, k));
    if (isConstant(difference)) return isZeroOrNot(difference) === true;
    return isFormallyZero(difference);
  });
}

/** Real points first, then the other points, each by their coordinates; families last. */
export function sortedRows<Item extends { row: Row }>(items: readonly Item[]): Item[] {
  const keyed = items.map((item) => {
    if (items.length < 2 || !item.row.every(isConstant)) return { item, key: [2] };
    const balls = item.row.map((entry) => enclose(entry, NO_VARIABLES, 64).ball);
    const parts = balls.flatMap(({ re, im }) =>
      [re, im].map((part) => (part.hasZero ? 0 : Math.fround(part.toNumber()))),
    );
    return { item, key: [Number(!balls.every(({ isReal }) => isReal)), ...parts] };
  });
  return keyed
    .sort((a, b) => a.key.map((part, k) => part - (b.key[k] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** The shortest of a few forms of a value. */
export function tidied(value: Expr): Expr {
  if (value.args.length === 0 || nodeCount(value) > LARGEST_TIDIED) return value;
  const forms = [() => expand(value), () => reduced(value)];
  return minBy([value, ...forms.flatMap((form) => ifSupported(form) ?? [])], nodeCount) ?? value;
}

function reduced(value: Expr): Expr {
  const { tower, value: fraction } = normalForm(value);
  return tower.takenNonZero.length > 0 ? value : tower.toExpr(fraction);
}
