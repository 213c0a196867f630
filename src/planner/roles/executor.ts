import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Execution } from "../execute.ts";
import type { Goal } from "../proposal.ts";
import { isAnswered, troubleIn } from "../replies.ts";
import { callTo, manualFor, toolsNamed } from "./catalogue.ts";
import { faultInGoals } from "./planner.ts";
import { digestOf, type Team } from "./team.ts";

/** The goals with the first that failed put right, or undefined if it takes a new plan. */
export async function mend(
  team: Team,
  goals: readonly Goal[],
  execution: Execution,
): Promise<Goal[] | undefined> {
  const step = execution.support().find(({ reply }) => !isAnswered(reply));
  const failed = goals.find(({ id }) => id === step?.id);
  if (!step || !failed) return undefined;

  const replacing = (call: Pick<Goal, "tool" | "arguments">) =>
    goals.map((goal) => (goal === failed ? { ...goal, ...call } : goal));

  const tools = toolsNamed([failed.tool], team.run);
  const { call } = await team.ask("executor", {
    material: {
      ...(await manualFor(tools, team.run, String(failed.arguments.law ?? ""))),
      goal: failed,
      error: troubleIn(step.reply),
      finished: execution.steps.filter(({ reply }) => isAnswered(reply)).map(digestOf),
    },
    schema: z.object({ call: callTo(tools, {}).nullable() }),
    faultIn: (reply) => (reply.call ? faultInGoals(replacing(reply.call), team) : undefined),
  });

  const isNew = !isDeepStrictEqual(call, { tool: failed.tool, arguments: failed.arguments });
  return call && isNew ? replacing(call) : undefined;
}
