import { InputError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { chooseVariable } from "../expr/variable.ts";
import type { Theorem } from "../kernel/index.ts";
import { hiddenConditions } from "../procedures/equality/index.ts";
import type { Derivative } from "../procedures/operators/index.ts";
import { shownConditions } from "./conditions.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

export interface Asked {
  readonly expression: Expr | readonly Expr[];
  readonly variable?: string | undefined;
  readonly variables?: readonly string[] | undefined;
  readonly order?: number | undefined;
}

/** The derivatives that a call asks for, row by row. `names` heads the columns of a matrix. */
export function entriesOf({ expression, variable, variables, order = 1 }: Asked) {
  const functions = [expression].flat();
  if (!Array.isArray(expression) && !variables) {
    const of = at(functions, 0);
    return { rows: [[{ of, by: new Array<string>(order).fill(chooseVariable(variable, of)) }]] };
  }
  const names = variables ?? (variable ? [variable] : freeVariables(...functions));
  if (order !== 1 && order !== 2)
    throw new InputError('with several variables, "order" is 1 (Jacobian) or 2 (Hessian)');
  if (order === 2 && functions.length > 1)
    throw new InputError("a Hessian is of one function: give one expression");
  if (names.length === 0) throw new InputError('there is no variable: name some in "variables"');

  const rows =
    order === 1
      ? functions.map((of) => names.map((name) => ({ of, by: [name] })))
      : names.map((first) =>
          names.map((name) => ({ of: at(functions, 0), by: [first, name].sort() })),
        );
  return { rows, names };
}

export function state(asked: Asked, theorems: readonly (readonly Theorem<Derivative>[])[]): Stated {
  const { rows, names } = entriesOf(asked);
  const entries = rows.map((row, j) =>
    row.map(({ of, by }, k) => {
      const theorem = at(at(theorems, j), k);
      insistAbout(theorem.claim.of, of);
      insist(`${theorem.claim.by}` === `${by}`, "it is by other variables");
      return theorem;
    }),
  );
  const matrix = entries.map((row) => row.map(({ claim }) => claim.is));
  return new Stated(entries.flat(), {
    ...(names ? { matrix, variable_order: names } : { result: at(matrix.flat(), 0) }),
    conditions: entries.flat().flatMap(conditionsOf),
  });
}

/** What only one of the function and its derivative needs, and what the rules need. */
function conditionsOf({ claim: { body, is, values }, provided }: Theorem<Derivative>): Expr[] {
  const hidden = [...hiddenConditions(body, is), ...hiddenConditions(is, body)];
  if (provided.length === 0) return hidden;
  if (values === "complex") return [...hidden, ...provided];
  return shownConditions([...hidden, ...provided], [], "real");
}
