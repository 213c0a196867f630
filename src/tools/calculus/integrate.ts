import { defineTool } from "../define.ts";
import { assume, expression, variable } from "../fields.ts";

export const integrate = defineTool({
  name: "am_integrate",
  description:
    "Integrate: an antiderivative, checked by differentiating it back, or with `from` and `to` a definite or improper integral. Call it even for one that you remember: signs, factors, absolute values and poles inside the range are where recall fails.",
  arguments: {
    expression,
    variable,
    from: expression.optional(),
    to: expression.optional(),
    assume,
  },
  canRunLong: true,
  example: { expression: "x*ln(x)" },
  async run({ expression, variable, from, to, assume = [] }, { services }) {
    if (from && to) {
      const { definiteAnswer } = await import("../../solvers/definite/answer.ts");
      return definiteAnswer(expression, { variable, from, to, assume });
    }
    if (from || to) {
      const { InputError } = await import("../../base/errors.ts");
      throw new InputError("give both `from` and `to`, or neither");
    }

    const { chooseVariable } = await import("../../solvers/variable.ts");
    const { indefiniteIntegral } = await import("../../solvers/antiderivative/answer.ts");
    const name = chooseVariable(variable, expression);
    return { ...(await indefiniteIntegral(expression, name, assume, services)) };
  },
});
