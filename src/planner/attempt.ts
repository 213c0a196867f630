// What came of a proposal, whoever made it.
import type { Reply } from "../replies/reply.ts";
import { answerOf } from "./answer.ts";
import { type PlannedBy, unlessEmpty, withDoubts, withWarnings } from "./doubt.ts";
import type { Execution } from "./execute.ts";
import type { Decline, Plan, SetUp, Wanted } from "./proposal.ts";
import { isAnswered, isSure, textsIn, troubleIn } from "./replies.ts";
import type { Run } from "./run.ts";
import { verified } from "./verify.ts";

export interface Attempt {
  readonly plannedBy: PlannedBy;
  /** The answer with its doubts, but with nothing yet about the plan. */
  readonly reply: Reply;
  readonly restatement?: string | undefined;
  readonly execution?: Execution | undefined;
  readonly wanted?: Wanted | undefined;
  /** In place of the plain trace. */
  readonly explanation?: string | undefined;
  readonly notes?: unknown;
}

/** The verified answer of a plan that has been run. */
export async function conclude(
  execution: Execution,
  { restatement, wanted, assumptions = [], notes }: Partial<Plan>,
  plannedBy: PlannedBy,
  run: Run,
): Promise<Attempt> {
  const support = execution.support();
  const asides = execution.steps.filter((step) => !support.includes(step) && !isSure(step.reply));
  const doubted = withWarnings(
    withDoubts(support),
    asides.map(({ id, reply }) => {
      return `other-goal: ${id}, on which the answer does not rest, is ${reply.status}: ${troubleIn(reply)}`;
    }),
  );

  const attempt = { plannedBy, restatement, execution, wanted, notes };
  if (!isAnswered(doubted)) return { ...attempt, reply: doubted };

  const answering = await answerOf(execution.last, wanted, run);
  const reply = {
    ...doubted,
    answer: answering.answer,
    assumptions: unlessEmpty([...assumptions, ...textsIn(doubted.assumptions)]),
  };
  return { ...attempt, reply: await verified(reply, support, answering, run) };
}

/** A turn with nothing to run. */
export function withoutGoals(proposal: SetUp | Decline, plannedBy: PlannedBy, run: Run): Attempt {
  const { restatement, notes } = proposal;
  if (proposal.kind === "decline") {
    return { plannedBy, restatement, notes, reply: run.interruption ?? declining(proposal) };
  }
  if (run.request.conversation === undefined) {
    const note = "nothing is asked; to set something up for later turns, give a conversation id";
    return { plannedBy, restatement, reply: { status: "declined", note } };
  }
  const reply = { status: "solved", assumptions: unlessEmpty(proposal.assumptions ?? []) } as const;
  return { plannedBy, restatement, notes, reply, explanation: `Noted: ${restatement}` };
}

function declining({ reason, missing = [], unused = [], suggestions = [] }: Decline): Reply {
  const sentences = [
    reason.replace(/\.$/, ""),
    missing.length > 0 && `It needs: ${missing.join("; ")}`,
    unused.length > 0 && `Not used: ${unused.map((part) => `"${part}"`).join(", ")}`,
  ];
  const note = `${sentences.filter(Boolean).join(". ")}.`;
  return {
    status: "declined",
    note,
    missing: unlessEmpty(missing),
    unused: unlessEmpty(unused),
    suggestions: suggestions.length > 0 ? suggestions : undefined,
  };
}
