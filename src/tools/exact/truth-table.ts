import { z } from "zod";
import { defineTool } from "../define.ts";
import { expression, variableName } from "../fields.ts";

/** With more, the rows would not fit in a reply. */
const MOST_TABULATED = 10;

export const truthTable = defineTool({
  name: "am_truth_table",
  description:
    "Truth table of a Boolean formula (and, or, not, xor, implies, iff), and whether it is satisfiable or a tautology. To check that two conditions agree, give (A) iff (B).",
  arguments: {
    expression,
    variables: z.array(variableName).optional().describe("Column order; else alphabetical"),
  },
  example: { expression: "(p implies q) iff (not q implies not p)" },
  async run({ expression, variables }) {
    const logic = await import("../../procedures/logic/truth-table.ts");
    const order = variables?.length ? variables : logic.propositionsOf(expression);
    const { values, evidence } = logic.truthTable(expression, order);

    const assignment = (row: number) => logic.assignmentOfRow(row, order.length);
    const first = (value: boolean) =>
      values.includes(value) ? assignment(values.indexOf(value)) : undefined;
    const rows =
      order.length > MOST_TABULATED
        ? {
            satisfying_example: first(true),
            falsifying_example: first(false),
            note: `The rows are listed only for up to ${MOST_TABULATED} variables.`,
          }
        : {
            truth_table: values.map((value, row) => [...assignment(row), value]),
            satisfying_assignments: values.flatMap((value, row) =>
              value ? [assignment(row)] : [],
            ),
          };
    return {
      status: "solved",
      variable_order: order,
      satisfiable: values.includes(true),
      tautology: !values.includes(false),
      satisfying_count: values.filter(Boolean).length,
      ...rows,
      evidence,
    };
  },
});
