// What the strategies share: how a plan is drafted, and how one is refused.
import type { Decline, Goal, Plan, Proposal, Situation, Suggestion } from "../proposal.ts";

/** Gives nothing when the problem is not of its kind. The problem has been normalised. */
export type Strategy = (situation: Situation) => Promise<Proposal | undefined>;

export function goal(id: string, tool: string, args: Record<string, unknown>): Goal {
  const given = Object.entries(args).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return { id, tool, arguments: Object.fromEntries(given) };
}

export function plan(
  restatement: string,
  goals: readonly Goal[],
  path?: string,
  unit?: string,
): Plan {
  return { kind: "plan", restatement, goals, wanted: path ? { path, unit } : undefined };
}

export function lacking(...missing: string[]): Decline {
  return { kind: "decline", reason: "The problem does not give all that is needed.", missing };
}

export function unclear(reason: string): Decline {
  return { kind: "decline", reason };
}

export function ambiguous(one: Plan, other: Plan): Decline {
  const ways = `"${one.restatement}" or "${other.restatement}"`;
  return unclear(`The problem can be read in two ways: ${ways}. Say which is meant.`);
}

export function notUnderstood(unused: readonly string[], suggestions?: Suggestion[]): Decline {
  const reason = "A part of the problem was not understood, and an answer would ignore it.";
  return { kind: "decline", reason, unused, suggestions };
}

/** The proposal, unless a part of the problem played no part in it. */
export function accounted(proposal: Proposal, unused: readonly string[]): Proposal {
  if (unused.length === 0) return proposal;
  if (proposal.kind === "decline") return { ...proposal, unused };

  const [first] = proposal.kind === "plan" ? proposal.goals : [];
  const suggestions = first && [{ tool: first.tool, arguments: first.arguments, needs: [] }];
  return { ...notUnderstood(unused, suggestions), restatement: proposal.restatement };
}

/** The decline that came nearest to a plan. */
function nearest(declines: readonly Decline[]): Decline | undefined {
  const distance = ({ unused = [], missing = [] }: Decline) => unused.length + 1.5 * missing.length;
  return declines.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The first attempt that is no decline; failing that, the nearest decline. */
export async function firstOf<Way>(
  ways: readonly Way[],
  attempt: (way: Way) => Promise<Proposal | undefined>,
): Promise<Proposal | undefined> {
  const declines: Decline[] = [];
  for (const way of ways) {
    const proposal = await attempt(way);
    if (proposal?.kind === "decline") declines.push(proposal);
    else if (proposal) return proposal;
  }
  return nearest(declines);
}
