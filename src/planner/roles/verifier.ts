import { z } from "zod";
import type { Reply } from "../../replies/reply.ts";
import { check } from "../../science/report.ts";
import type { FinishedGoal } from "../proposal.ts";
import { leavesOf } from "../references.ts";
import { checksIn } from "../replies.ts";
import { withChecks } from "../verify.ts";
import { digestOf, type Team } from "./team.ts";

const schema = z.object({
  reason: z.string().max(1_000),
  unused: z.array(z.string().max(500)).default([]),
  verdict: z.enum(["sound", "doubtful"]),
});

/** Its approval changes nothing, so it can lower a verdict and never raise one. */
export async function review(
  team: Team,
  reply: Reply,
  support: readonly FinishedGoal[],
): Promise<{ reply: Reply; unused: readonly string[] }> {
  const material = materialFor(reply, support);
  const { verdict, reason, unused } = await team.ask("verifier", { material, schema });

  const isSound = verdict === "sound";
  const doubt = team.ifFounded(reason, leavesOf(material).map(String));
  const detail = isSound
    ? "the model sees no gap between the problem and the plan"
    : (doubt ?? "the model doubts that the plan answers the problem");
  return { reply: withChecks(reply, [check("review", isSound, detail)]), unused };
}

/** Shows it the same plan with a digit added to each goal. A weak model approves that as well. */
export async function spotsSpoiltPlan(
  team: Team,
  reply: Reply,
  support: readonly FinishedGoal[],
): Promise<boolean> {
  const sound = materialFor(reply, support);
  const goals = sound.goals.map((goal) => ({
    ...goal,
    arguments: goal.arguments.replace(/\b\d+|$/, "$&7"),
  }));
  const { verdict } = await team.ask("verifier", { material: { ...sound, goals }, schema });
  return verdict === "doubtful";
}

/** Without the checks that passed, which would only vouch for the plan. */
function materialFor(reply: Reply, support: readonly FinishedGoal[]) {
  const { answer, assumptions } = reply;
  const checks = checksIn(reply).filter(({ verdict }) => verdict !== "pass");
  return { goals: support.map(digestOf), answer, assumptions, checks };
}
