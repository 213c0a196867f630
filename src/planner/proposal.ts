// What a source of plans is given, and what it gives back.
import type { Reply } from "../replies/reply.ts";

export interface Goal {
  /** Letters, digits, `_` and `-`. */
  readonly id: string;
  readonly tool: string;
  /** `{{id.path}}` in any text stands for that part of an earlier goal's reply. */
  readonly arguments: Readonly<Record<string, unknown>>;
  /** Goals to wait for, besides those that the arguments refer to. */
  readonly after?: readonly string[] | undefined;
  /** A few words for the explanation, such as "Find the cost of the transfer". */
  readonly purpose?: string | undefined;
}

/** The one number that was asked for. */
export interface Wanted {
  /** Where it is in the last goal's reply, such as `values.propellant_mass` or `result`. */
  readonly path: string;
  /** The unit that the user asked for or wrote in. The answer is in SI and, as text, in this. */
  readonly unit?: string | undefined;
}

interface Understood {
  /** The problem as it was understood, in a sentence. */
  readonly restatement: string;
  /** What was taken for granted. They join the goals' own. */
  readonly assumptions?: readonly string[] | undefined;
  /** Small JSON for later turns. It replaces the earlier notes; left out, those stay. */
  readonly notes?: unknown;
}

/** The last goal is the answer. */
export interface Plan extends Understood {
  readonly kind: "plan";
  readonly goals: readonly Goal[];
  /** Left out, the answer is a number only if the last reply has just one. */
  readonly wanted?: Wanted | undefined;
}

/** A turn that asks nothing, and only gives data for later ones. */
export interface SetUp extends Understood {
  readonly kind: "set-up";
}

/** A call that is likely to help, filled in as far as is certain. */
export interface Suggestion {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** The arguments that are still to be given. */
  readonly needs: readonly string[];
}

export interface Decline {
  readonly kind: "decline";
  /** A sentence for the user. The two lists are added to it. */
  readonly reason: string;
  /** Data that the problem would have to give. */
  readonly missing?: readonly string[] | undefined;
  /** The numbers, negations and clauses that nothing could use, as they were written. */
  readonly unused?: readonly string[] | undefined;
  readonly restatement?: string | undefined;
  readonly suggestions?: readonly Suggestion[] | undefined;
  /** As for a plan, so that the next turn can supply just what is missing. */
  readonly notes?: unknown;
}

export type Proposal = Plan | SetUp | Decline;

export interface FinishedGoal extends Goal {
  readonly reply: Reply;
}

export interface Turn {
  readonly problem: string | undefined;
  readonly restatement: string | undefined;
  /** Those that were answered, the answer last. A later plan may refer to them by their ids. */
  readonly goals: readonly FinishedGoal[];
  readonly wanted: Wanted | undefined;
}

/** What a conversation carries from turn to turn. A call without one gets an empty memory. */
export interface WorkingMemory {
  /** Oldest first. */
  readonly turns: readonly Turn[];
  /** What a proposal last left. */
  readonly notes: unknown;
}

export interface Situation {
  readonly problem: string;
  readonly memory: WorkingMemory;
  /** Calls a tool through the guard, and never rejects. All but `am_parse` count towards the cap. */
  call(tool: string, args: Readonly<Record<string, unknown>>): Promise<Reply>;
}
