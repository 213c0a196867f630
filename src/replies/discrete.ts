// Solutions in integers, and closed forms of recurrences.
import { at, range, sharedBy, sortedBy } from "../base/lists.ts";
import { ln } from "../expr/apply.ts";
import { div, mul, pow } from "../expr/arithmetic.ts";
import { rewrite, substitute } from "../expr/canonical.ts";
import { lineIn } from "../expr/linear.ts";
import { and, member, notAmong, or } from "../expr/logic.ts";
import { freeVariables } from "../expr/traverse.ts";
import { type Expr, num, piecewiseNode, relationNode, sym } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { ClosedForms, IntegerSolutions, Solution } from "../procedures/integers/index.ts";
import { shownConditions } from "./conditions.ts";
import { insist, Stated } from "./stated.ts";

export type Discrete = Theorem<IntegerSolutions> | Theorem<ClosedForms>;

/** `asRows` lists each solution as a row, even for one unknown. */
export function stateDiscrete(
  statements: readonly Expr[],
  theorem: Discrete,
  asRows: boolean,
): Stated {
  const keyOf = (trees: readonly Expr[]) => trees.map(({ key }) => key).join();
  insist(keyOf(theorem.claim.of) === keyOf(statements), "it is about other statements");
  return theorem.kind === "closed forms" ? ofRecurrence(theorem) : ofIntegers(theorem, asRows);
}

function ofIntegers(theorem: Theorem<IntegerSolutions>, asRows: boolean): Stated {
  const { unknowns } = theorem.claim;
  const solutions = sortedBy(theorem.claim.solutions, ({ row }) => row.map(firstMember));
  const shared = sharedBy(solutions.map(({ conditions }) => conditions));
  const own = ({ conditions }: Solution) => notAmong(conditions, shared);
  const rows = solutions.map((one) => rowProvided(one.row, own(one)));
  const parameters = freeVariables(...rows.flat());
  const equations = (one: Solution) =>
    and(...unknowns.map((name, k) => relationNode(sym(name), "=", at(one.row, k))), ...own(one));
  return new Stated([theorem], {
    ...(asRows || unknowns.length > 1
      ? { variable_order: unknowns, solutions: rows }
      : { result: or(...solutions.map(equations)), solutions: rows.flat() }),
    integer_parameters: parameters.length > 0 ? parameters : undefined,
    domain: "real",
    conditions: [...theorem.provided, ...shared.filter(({ kind }) => kind !== "truth")],
    complete: true,
  });
}

function firstMember(entry: Expr): number {
  const first = substitute(entry, new Map(freeVariables(entry).map((name) => [name, num(0)])));
  return first.kind === "number" ? first.value.toNumber() : 0;
}

/** A condition of one row alone is written on its last entry. */
export function rowProvided(row: readonly Expr[], conditions: readonly Expr[]): readonly Expr[] {
  if (conditions.length === 0) return row;
  return row.with(-1, piecewiseNode([{ value: at(row, -1), condition: and(...conditions) }]));
}

function ofRecurrence(theorem: Theorem<ClosedForms>): Stated {
  const { index, rules, constants, base } = theorem.claim.recurrence;
  const n = sym(index);
  const { from, first } = at(rules, 0);
  const start = num(from - BigInt(first.length));
  const count = base ? div(ln(n), ln(num(base))) : n;
  // With n = base^k, c^k is n^(ln c/ln base).
  const inIndex = (form: Expr) => {
    if (!base) return form;
    const k = sym(`${index} steps`);
    const powers = rewrite(substitute(form, index, k), (part) => {
      const [c, exponent] = part.kind === "pow" ? part.args : [];
      const line = exponent && lineIn(exponent, k.name);
      if (!line || c?.kind !== "number" || c.value.sign <= 0) return undefined;
      const whole = range(13).find((power) => pow(num(base), power).key === c.key);
      return mul(
        pow(c, line.intercept),
        pow(n, mul(line.slope, whole ? num(whole) : div(ln(c), ln(num(base))))),
      );
    });
    return substitute(powers, k.name, count);
  };
  return new Stated([theorem], {
    closed_form: new Map([...theorem.claim.forms].map(([name, form]) => [name, inIndex(form)])),
    conditions: [
      member(count, "ZZ"),
      relationNode(n, ">=", base ? pow(num(base), start) : start),
      ...shownConditions(theorem.provided, [], "real"),
    ],
    note:
      constants.length > 0
        ? `${freeVariables(...constants).join(", ")}: the first values that were not given, in order.`
        : undefined,
  });
}
