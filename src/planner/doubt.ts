// Doubt travels: an answer has the worst status and the weakest evidence of all that it rests on.
import { at, minBy } from "../base/lists.ts";
import type { Reply, Status } from "../replies/reply.ts";
import type { FinishedGoal } from "./proposal.ts";
import { checksIn, isAnswered, isSure, textsIn, troubleIn } from "./replies.ts";

export type PlannedBy = "caller" | "model" | "strategies";

/** The factors of `confidence`, as `docs/planner.md` states them. */
const FOR_EVIDENCE = new Map<unknown, number>([
  ["proved", 1],
  ["bounded", 0.99],
  ["tested", 0.9],
]);
const FOR_NO_EVIDENCE = 0.7;
const FOR_DOUBT = { suspect: 0.3, conflict: 0.1, caution: 0.9 };
const FOR_PLANNER: Record<PlannedBy, number> = { caller: 1, strategies: 0.95, model: 0.8 };

const SEVERITY: Record<Status, number> = {
  solved: 0,
  unchanged: 0,
  suspect: 1,
  conflict: 2,
  declined: 3,
  timeout: 4,
  failed: 5,
};

/** The reply of the last of these goals, carrying the doubts of them all. */
export function withDoubts(support: readonly FinishedGoal[]): Reply {
  const last = at(support, -1);
  const gathered = (field: string) =>
    unlessEmpty([...new Set(support.flatMap(({ reply }) => textsIn(reply[field])))]);
  const anyHas = (field: string, value: boolean) =>
    support.some(({ reply }) => reply[field] === value) && { [field]: value };

  const reply = {
    ...last.reply,
    ...anyHas("complete", false),
    ...anyHas("retry", true),
    conditions: gathered("conditions"),
    assumptions: gathered("assumptions"),
    warnings: gathered("warnings"),
  };

  const worst = minBy(support, (goal) => -SEVERITY[goal.reply.status]) ?? last;
  if (isSure(worst.reply)) return { ...reply, ...weakestEvidence(support) };

  const why = `${support.length > 1 ? `goal ${worst.id}: ` : ""}${troubleIn(worst.reply)}`;
  const { status } = worst.reply;
  const account = status === "failed" ? { error: why, note: undefined } : { note: why };
  return { ...reply, status, evidence: undefined, method: undefined, ...account };
}

function weakestEvidence(support: readonly FinishedGoal[]) {
  const claims = support.filter(({ reply }) => reply.evidence !== undefined).reverse();
  const weakest = minBy(claims, ({ reply }) => FOR_EVIDENCE.get(reply.evidence) ?? 0);
  const last = at(support, -1);
  // A last goal that makes no claim, such as a search, gains no evidence from its inputs.
  if (!weakest || weakest === last || last.reply.evidence === undefined) return {};

  const { evidence, method } = weakest.reply;
  return { evidence, method: `goal ${weakest.id}: ${method}` };
}

/** A verdict can only go down. */
export function lowered(reply: Reply, status: "suspect" | "conflict", why: string): Reply {
  if (SEVERITY[reply.status] > SEVERITY[status]) return reply;
  const note = reply.note ? `${why}. ${reply.note}` : why;
  return { ...reply, status, evidence: undefined, method: undefined, note };
}

export function withWarnings(reply: Reply, warnings: readonly string[]): Reply {
  return {
    ...reply,
    warnings: unlessEmpty([...new Set([...textsIn(reply.warnings), ...warnings])]),
  };
}

export function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}

export function confidenceIn(reply: Reply, plannedBy: PlannedBy): number {
  if (!isAnswered(reply)) return 0;

  const { status, evidence, warnings, complete } = reply;
  const isCautioned =
    textsIn(warnings).some((warning) => !warning.startsWith("model-")) ||
    complete === false ||
    checksIn(reply).some(({ verdict }) => verdict === "warn");
  const base =
    status === "suspect" || status === "conflict"
      ? FOR_DOUBT[status]
      : (FOR_EVIDENCE.get(evidence) ?? FOR_NO_EVIDENCE);

  const product = base * FOR_PLANNER[plannedBy] * (isCautioned ? FOR_DOUBT.caution : 1);
  return Math.round(100 * product) / 100;
}
