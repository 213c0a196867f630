import type { Service } from "../src/base/service.ts";

/** Whether two sides are equal, by mathjs's arithmetic. */
export const secondOpinion: Service<readonly string[], boolean> = {
  name: "second-opinion",
  memoryMegabytes: 512,
  stuckSeconds: 30,
  idleSeconds: 5,
  async start() {
    const { vanishesByMathjs } = await import("../src/engines/second-opinion.ts");
    const { addNode, MINUS_ONE, mulNode } = await import("../src/expr/tree.ts");
    const { readTogether } = await import("../src/syntax/read.ts");
    return async (sides) => {
      const { exprs } = await readTogether(sides, {});
      return vanishesByMathjs(
        addNode(exprs.map((side, k) => (k ? mulNode([MINUS_ONE, side]) : side))),
      );
    };
  },
};
