import { z } from "zod";
import type { Reply } from "../../replies/reply.ts";
import { check } from "../../science/report.ts";
import type { FinishedGoal } from "../proposal.ts";
import { leavesOf } from "../references.ts";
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
  const { answer, assumptions, checks } = reply;
  const material = { goals: support.map(digestOf), answer, assumptions, checks };
  const { verdict, reason, unused } = await team.ask("verifier", { material, schema });

  const isSound = verdict === "sound";
  const doubt = team.ifFounded(reason, leavesOf(material).map(String));
  const detail = isSound
    ? "the model sees no gap between the problem and the plan"
    : (doubt ?? "the model doubts that the plan answers the problem");
  return { reply: withChecks(reply, [check("review", isSound, detail)]), unused };
}
