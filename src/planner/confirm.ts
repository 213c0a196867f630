// The tools check each step, but not that a model's plan asks what the problem asks. So its answer
// stands only if the strategies reach it too, or if its verifier is seen to tell a bad plan.
import { isDeepStrictEqual } from "node:util";
import { ModelError } from "../model/errors.ts";
import type { Reply } from "../replies/reply.ts";
import { relativeDifference } from "../science/report.ts";
import type { Attempt } from "./attempt.ts";
import { withWarnings } from "./doubt.ts";
import { checksIn, findingsOf, isAnswered, isSure, isValue } from "./replies.ts";
import type { Team } from "./roles/team.ts";
import { spotsSpoiltPlan } from "./roles/verifier.ts";

const SAME_FIGURE = 1e-6;

/** The one to give, of the model's attempt and that of the strategies. */
export async function confirmed(first: Attempt, second: Attempt, team: Team): Promise<Attempt> {
  if (!isAnswered(first.reply)) {
    if (isAnswered(second.reply) && !team.run.exhaustion) return second;
    return { ...first, reply: { ...first.reply, suggestions: second.reply.suggestions } };
  }
  if (second.execution && isSure(second.reply)) {
    if (agree(first.reply, second.reply)) return first;
    const warning = "model-overruled: the built-in strategies read the problem otherwise";
    return { ...second, reply: withWarnings(second.reply, [warning]) };
  }

  const isReviewed = team.run.request.verification_level !== "minimal";
  const isComputed = first.execution && first.execution.last.tool !== "am_search";
  if (!isComputed || !isSure(first.reply) || !isReviewed) return first;
  const doubt = await doubtOfVerifier(first, team);
  if (doubt === undefined) return first;
  const { suggestions } = second.reply;
  const reply = { status: "declined", note: doubt, suggestions } as const;
  return { ...first, reply, explanation: undefined };
}

function agree(a: Reply, b: Reply): boolean {
  if (!isValue(a.answer) || !isValue(b.answer)) {
    return isDeepStrictEqual(findingsOf(a), findingsOf(b));
  }
  const gap = relativeDifference(Number(a.answer.value), Number(b.answer.value));
  return a.answer.unit === b.answer.unit && gap <= SAME_FIGURE;
}

async function doubtOfVerifier({ reply, execution }: Attempt, team: Team) {
  const unchecked = "nothing has checked that the model's plan answers the problem";
  const isApproved = checksIn(reply).some(({ name }) => name === "review");
  if (!isApproved || !execution) return unchecked;
  try {
    const isAlert = await spotsSpoiltPlan(team, reply, execution.support());
    return isAlert ? undefined : `${unchecked}: it approves the plan with a wrong figure too`;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return `${unchecked}: ${error.message}`;
  }
}
