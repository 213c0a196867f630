import { defineTool } from "../define.ts";
import { expression } from "../fields.ts";

export const domainCheck = defineTool({
  name: "am_domain_check",
  description:
    "Where an expression is real, and which parts can fail: division by zero, roots and logarithms of negatives, poles. Call before cancelling a factor or putting a formula into code.",
  arguments: { expression },
  example: { expression: "sqrt((x - 1)/(x + 2))" },
  respell: ({ expression }, { unlabelled }) => ({ expression: unlabelled(expression) }),
  async run(args) {
    const { domainOf } = await import("../../procedures/solutions/index.ts");
    const { tidyConditions } = await import("../../present/conditions.ts");
    const { hasOperator } = await import("../../procedures/solutions/index.ts");
    const operators = hasOperator(args.expression)
      ? await import("../../solvers/operators/resolve.ts")
      : undefined;
    return { proof: domainOf(args.expression, tidyConditions, operators?.workedOut) };
  },
  replies: () => import("../../replies/domain.ts"),
});
