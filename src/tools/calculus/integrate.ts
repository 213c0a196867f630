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
  respell: (args, { asIntegral }) => asIntegral(args),
  async run(args, { services }) {
    const { expression, variable, assume = [] } = args;
    const { integralIn } = await import("../../replies/integral.ts");
    const { requireSomePoint } = await import("../../procedures/equality/index.ts");
    const node = integralIn(args);
    requireSomePoint({ assume });
    if (node) return (await import("./definite-integral.ts")).definiteAnswer(node, assume);

    const { indefiniteAnswer } = await import("./indefinite-integral.ts");
    return indefiniteAnswer(expression, variable, assume, services);
  },
  replies: () => import("../../replies/integral.ts"),
});
