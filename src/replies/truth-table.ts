import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { assignmentOfRow, type TruthTable } from "../procedures/logic/index.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

/** With more, the rows would not fit in a reply. */
const MOST_TABULATED = 10;

export function state(
  question: { expression: Expr; variables?: readonly string[] | undefined },
  theorem: Theorem<TruthTable>,
): Stated {
  const { of, variables, values } = theorem.claim;
  insistAbout(of, question.expression);
  insist(
    (question.variables ?? []).every((name, k) => name === variables[k]),
    "its columns are in another order",
  );

  const assignment = (row: number) => assignmentOfRow(row, variables.length);
  const first = (value: boolean) =>
    values.includes(value) ? assignment(values.indexOf(value)) : undefined;
  const rows =
    variables.length > MOST_TABULATED
      ? {
          satisfying_example: first(true),
          falsifying_example: first(false),
          note: `The rows are listed only for up to ${MOST_TABULATED} variables.`,
        }
      : {
          truth_table: values.map((value, row) => [...assignment(row), value]),
          satisfying_assignments: values.flatMap((value, row) => (value ? [assignment(row)] : [])),
        };
  return new Stated([theorem], {
    variable_order: variables,
    satisfiable: values.includes(true),
    tautology: !values.includes(false),
    satisfying_count: values.filter(Boolean).length,
    ...rows,
  });
}
