// Runs a graph of goals. Each starts as soon as its own inputs are ready and a place is free.
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/errors.ts";
import type { Outcome } from "../replies/reply.ts";
import type { Graph } from "./graph.ts";
import type { FinishedGoal, Goal } from "./proposal.ts";
import { fillIn } from "./references.ts";
import { isAnswered, troubleIn } from "./replies.ts";
import type { Run } from "./run.ts";

/** A goal as it was run: its arguments have their references filled in. */
export interface Step extends FinishedGoal, Outcome {}

export class Execution {
  readonly graph: Graph;
  readonly #steps: ReadonlyMap<string, Step>;

  constructor(graph: Graph, steps: ReadonlyMap<string, Step>) {
    this.graph = graph;
    this.#steps = steps;
  }

  /** In the order of the plan. */
  get steps(): Step[] {
    return this.graph.goals.map(({ id }) => this.stepOf(id));
  }

  get last(): Step {
    return this.stepOf(this.graph.last.id);
  }

  stepOf(id: string): Step {
    const step = this.#steps.get(id);
    if (!step) throw new RangeError(`goal ${id} has not been run`);
    return step;
  }

  /** What a goal rests on, in an order in which it can be read, and the goal itself last. */
  support(id = this.graph.last.id): Step[] {
    return [...this.graph.supportOf(id)].map((each) => this.stepOf(each));
  }
}

/** A call that is among the `earlier` steps, and was answered, is not made again. */
export async function execute(
  graph: Graph,
  run: Run,
  earlier: readonly Step[] = [],
): Promise<Execution> {
  const steps = new Map<string, Step>();
  const execution = new Execution(graph, steps);
  const known = [...graph.recalled, ...earlier].filter(({ reply }) => isAnswered(reply));

  const waiting = new Set(graph.goals);
  const running = new Set<Promise<void>>();
  while (waiting.size + running.size > 0) {
    const ready = [...waiting].filter(({ id }) => graph.needsOf(id).every((n) => steps.has(n)));

    for (const goal of ready.slice(0, run.request.max_concurrent_goals - running.size)) {
      waiting.delete(goal);
      const task: Promise<void> = pursue(goal, execution, known, run).then((step) => {
        steps.set(goal.id, step);
        running.delete(task);
        const trouble = isAnswered(step.reply) ? "" : `: ${troubleIn(step.reply)}`;
        run.tell(`${goal.id}: ${step.reply.status}${trouble}`);
      });
      running.add(task);
    }
    await Promise.race(running);
  }
  return execution;
}

async function pursue(
  goal: Goal,
  execution: Execution,
  known: readonly Step[],
  run: Run,
): Promise<Step> {
  const replyOf = (id: string) => execution.stepOf(id).reply;
  const lacking = execution.graph.needsOf(goal.id).find((id) => !isAnswered(replyOf(id)));
  if (lacking) {
    return { ...goal, reply: { status: "declined", note: `not run, since it needs ${lacking}` } };
  }

  let filled: Goal;
  try {
    filled = { ...goal, after: undefined, arguments: fillIn(goal.arguments, replyOf) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...goal, reply: { status: "failed", error: error.message } };
  }

  const same = known.find(
    ({ id, tool, arguments: args }) =>
      id === goal.id && tool === goal.tool && isDeepStrictEqual(args, filled.arguments),
  );
  if (same) return { ...same, ...filled };

  run.tell(`${goal.id}: ${goal.purpose ?? `calling ${goal.tool}`}`);
  return { ...filled, ...(await run.call(goal.tool, filled.arguments)) };
}
