// The model in its roles, for one problem: what each may spend, and what all of them may cite.
import type { ChatModel, Question, TokenBudget } from "../../model/client.ts";
import { clipped, inWords } from "../explain.ts";
import type { Mention } from "../figures.ts";
import type { FinishedGoal, WorkingMemory } from "../proposal.ts";
import { sourcesIn, unfoundedIn } from "../provenance.ts";
import { findingsOf, isAnswered, troubleIn } from "../replies.ts";
import type { Run } from "../run.ts";

/** What each role may generate for one problem, over all its turns. Reasoning counts. */
const TOKENS = {
  interpreter: 4_000,
  planner: 16_000,
  executor: 6_000,
  verifier: 4_000,
  explainer: 4_000,
  reader: 4_000,
};

const TURNS_SHOWN = 6;
const LONGEST_SHOWN = 1_200;

type Role = keyof typeof TOKENS;

export class Team {
  readonly problem: string;
  readonly memory: WorkingMemory;
  readonly run: Run;
  /** The figures that the user gave, in any turn, and those of the passages that were found. */
  readonly sources: Mention[];

  readonly #model: ChatModel;
  readonly #budgets = new Map<Role, TokenBudget>();

  constructor(model: ChatModel, problem: string, memory: WorkingMemory, run: Run) {
    this.#model = model;
    this.problem = problem;
    this.memory = memory;
    this.run = run;
    this.sources = sourcesIn([problem, ...memory.turns.map((turn) => turn.problem ?? "")]);
  }

  /** Every role is shown the problem and the latest turns. */
  ask<T>(role: Role, question: Pick<Question<T>, "material" | "schema" | "faultIn">): Promise<T> {
    const budget = this.#budgets.get(role) ?? { left: TOKENS[role] };
    this.#budgets.set(role, budget);

    const turns = this.memory.turns.slice(-TURNS_SHOWN).map(({ problem, goals }) => ({
      problem: problem && clipped(problem, LONGEST_SHOWN),
      goals: goals.slice(-TURNS_SHOWN).map(digestOf),
    }));
    // What varies comes last: a local server then reads the tools' manuals only once.
    const material = { ...question.material, earlier_turns: turns, problem: this.problem };

    this.run.tell(`asking the ${role}`);
    return this.#model.ask({ ...question, role, material, budget, signal: this.run.modelSignal });
  }

  /** The model's own words, unless they have a number that is neither the user's nor in `texts`. */
  ifFounded(prose: string | undefined, texts: readonly string[] = []): string | undefined {
    if (!prose?.trim()) return undefined;
    const sources = [...this.sources, ...sourcesIn(texts)];
    return unfoundedIn(prose, sources).length === 0 ? prose.trim() : undefined;
  }
}

/** A goal that has been run, short enough to show to a model. */
export function digestOf({ id, tool, arguments: args, reply }: FinishedGoal) {
  return {
    id,
    tool,
    arguments: clipped(inWords(args), LONGEST_SHOWN),
    status: reply.status,
    found: clipped(
      isAnswered(reply) ? inWords(findingsOf(reply)) : troubleIn(reply),
      LONGEST_SHOWN,
    ),
    latex: typeof reply.latex === "string" ? clipped(reply.latex, LONGEST_SHOWN) : undefined,
  };
}
