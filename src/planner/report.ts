// An attempt as the caller sees it, and as later turns remember it.
import type { Outcome, Reply } from "../replies/reply.ts";
import { shortenEcho, shortenReply } from "../replies/shorten.ts";
import type { Attempt } from "./attempt.ts";
import type { Request } from "./declaration.ts";
import { confidenceIn, withDoubts } from "./doubt.ts";
import type { Execution } from "./execute.ts";
import { traceOf } from "./explain.ts";
import type { Turn } from "./proposal.ts";
import { findingsOf, isAnswered, troubleIn } from "./replies.ts";

/** What a goal of a reply says besides its call. A plan may bring them back, and they are ignored. */
export const REPORTED_FIELDS = ["status", "evidence", "found", "note"];

export function outcomeOf(attempt: Attempt, request: Request): Outcome {
  const { plannedBy, restatement, execution } = attempt;
  const { status, parsed: _parsed, answer, ...fields } = attempt.reply;
  const steps = execution?.steps ?? [];

  const account = { restatement, reply: attempt.reply, steps };
  const readings = steps.map(({ id, reply }) => [id, reply.parsed]);
  const parsed = {
    problem: restatement ?? request.problem,
    plan: execution && Object.fromEntries(readings),
  };

  const reply = {
    status,
    parsed: shortenEcho(withoutGaps(parsed)),
    answer,
    ...fields,
    explanation: attempt.explanation ?? traceOf(account, request.explanation_detail),
    confidence: confidenceIn(attempt.reply, plannedBy),
    planned_by: plannedBy,
    goals: execution && goalsOf(execution),
  };
  const picture = execution?.support().findLast((step) => step.picture)?.picture;
  return { reply: shortenReply(withoutGaps(reply)), ...(picture && { picture }) };
}

/** With their references, so that doubt travels in a replay too. */
function goalsOf(execution: Execution) {
  return execution.graph.goals.map((goal) => {
    const { reply } = execution.stepOf(goal.id);
    const isLast = goal === execution.graph.last;
    return {
      ...goal,
      status: reply.status,
      evidence: reply.evidence,
      found: isAnswered(reply) && !isLast ? findingsOf(reply) : undefined,
      note: isAnswered(reply) ? undefined : troubleIn(reply),
    };
  });
}

/** Each goal is kept with the doubts of all that it rested on, and so can stand alone. */
export function turnOf({ restatement, execution, wanted, reply }: Attempt, request: Request): Turn {
  const goals = (execution?.steps ?? []).map(({ picture: _picture, ...step }) => {
    const isLast = step.id === execution?.last.id;
    return { ...step, reply: isLast ? reply : withDoubts(execution?.support(step.id) ?? []) };
  });
  const answered = goals.filter((goal) => isAnswered(goal.reply));
  return { problem: request.problem, restatement, wanted, goals: withoutGaps(answered) };
}

/** With no field left undefined. */
function withoutGaps<T extends Reply | object>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
