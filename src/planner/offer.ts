import type { OfferedTool } from "../guard/offer.ts";
import { solveProblem } from "./declaration.ts";
import { Conversations } from "./memory.ts";
import type { Means } from "./run.ts";

export function offerPlanner(means: Means): OfferedTool {
  const conversations = new Conversations();
  return {
    declaration: solveProblem,
    isOpenWorld: means.model !== undefined || means.tools.some((tool) => tool.isOpenWorld),
    async call(args, options = {}) {
      const { solve } = await import("./solve.ts");
      return solve(args, options, means, conversations);
    },
  };
}
