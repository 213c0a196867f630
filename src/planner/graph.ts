// A plan as a graph: what each goal waits for, and whether the whole can be run.
import { InputError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { nearestWord } from "../base/spelling.ts";
import type { FinishedGoal, Goal, WorkingMemory } from "./proposal.ts";
import { idsReferredTo, idsWithoutPath } from "./references.ts";

const ID = /^[\w-]{1,64}$/;

export class Graph {
  /** Those recalled from earlier turns come first, and the answer last. */
  readonly goals: readonly Goal[];
  readonly recalled: readonly FinishedGoal[];
  readonly #needs = new Map<string, readonly string[]>();

  /** Throws an `InputError` for a plan that cannot be run. */
  constructor(planned: readonly Goal[], tools: readonly string[], memory: WorkingMemory) {
    if (planned.length === 0) throw new InputError("a plan needs at least one goal");
    for (const goal of planned) {
      requireWellFormed(goal, tools);
      if (this.#needs.has(goal.id)) throw new InputError(`two goals have the id "${goal.id}"`);
      const needs = [...(goal.after ?? []), ...idsReferredTo(goal.arguments)];
      this.#needs.set(goal.id, [...new Set(needs)]);
    }

    this.recalled = this.#recall(memory);
    for (const { id } of this.recalled) this.#needs.set(id, []);
    this.goals = [...this.recalled.map(({ reply: _reply, ...goal }) => goal), ...planned];

    for (const goal of planned) this.#requirePaths(goal);
    this.#requireNoCycle();
  }

  get last(): Goal {
    return at(this.goals, -1);
  }

  needsOf(id: string): readonly string[] {
    return this.#needs.get(id) ?? [];
  }

  /** A goal and all that it rests on, each after those that it needs. */
  supportOf(id: string, found = new Set<string>()): Set<string> {
    if (found.has(id)) return found;
    for (const need of this.needsOf(id)) this.supportOf(need, found);
    return found.add(id);
  }

  /** An id that the plan does not have is that of the latest such goal in the conversation. */
  #recall({ turns }: WorkingMemory): FinishedGoal[] {
    const earlier = new Map(turns.flatMap(({ goals }) => goals.map((goal) => [goal.id, goal])));
    const outside = [...this.#needs.values()].flat().filter((id) => !this.#needs.has(id));

    return [...new Set(outside)].map((id) => {
      const goal = earlier.get(id);
      if (goal) return goal;
      const known = [...new Set([...this.#needs.keys(), ...earlier.keys()])].join(", ");
      throw new InputError(`no goal has the id "${id.slice(0, 80)}"; there is ${known}`);
    });
  }

  #requirePaths(goal: Goal): void {
    const id = idsWithoutPath(goal.arguments).find((name) => this.#needs.has(name));
    if (id) throw new InputError(`goal ${goal.id}: {{${id}}} needs a path, as in {{${id}.result}}`);
  }

  #requireNoCycle(): void {
    const cleared = new Set<string>();
    const visit = (id: string, trail: readonly string[]): void => {
      if (cleared.has(id)) return;
      if (trail.includes(id)) {
        const cycle = [...trail.slice(trail.indexOf(id)), id].join(" needs ");
        throw new InputError(`the goals wait for each other in a cycle: ${cycle}`);
      }
      for (const need of this.needsOf(id)) visit(need, [...trail, id]);
      cleared.add(id);
    };
    for (const { id } of this.goals) visit(id, []);
  }
}

function requireWellFormed({ id, tool }: Goal, tools: readonly string[]): void {
  if (!ID.test(id)) {
    throw new InputError(`"${id.slice(0, 80)}" is no id: use up to 64 letters, digits, _ and -`);
  }
  if (tools.includes(tool)) return;
  const nearest = nearestWord(tool, tools);
  throw new InputError(`goal ${id}: no plan can use "${tool.slice(0, 80)}"; nearest is ${nearest}`);
}
