// One turn from end to end: find a plan, run it, verify it, explain it, and remember it.
import { InputError } from "../base/errors.ts";
import { nearestWord } from "../base/spelling.ts";
import type { CallOptions } from "../guard/guard.ts";
import { ModelError } from "../model/errors.ts";
import type { Outcome, Reply } from "../replies/reply.ts";
import { INTERNAL_FAULT } from "../tools/budget.ts";
import { validate } from "../tools/validate.ts";
import { type Attempt, conclude, withoutGoals } from "./attempt.ts";
import { confirmed } from "./confirm.ts";
import { problemSchema, type Request } from "./declaration.ts";
import { withWarnings } from "./doubt.ts";
import { execute } from "./execute.ts";
import { Graph } from "./graph.ts";
import { type Conversations, remembering } from "./memory.ts";
import { quoteFromPapers } from "./papers.ts";
import type { Goal, Proposal, WorkingMemory } from "./proposal.ts";
import { unusedIn } from "./provenance.ts";
import { isAnswered } from "./replies.ts";
import { outcomeOf, REPORTED_FIELDS, turnOf } from "./report.ts";
import { attemptByModel } from "./roles/loop.ts";
import { Team } from "./roles/team.ts";
import { type Means, Run } from "./run.ts";

const GOAL_FIELDS = ["id", "tool", "arguments", "after", "purpose", ...REPORTED_FIELDS];

/** Never rejects: whatever goes wrong becomes a status. */
export async function solve(
  args: unknown,
  options: CallOptions,
  means: Means,
  conversations: Conversations,
): Promise<Outcome> {
  try {
    const request = validate(problemSchema, args);
    const taken = await conversations.takeTurn(request.conversation, async (memory) => {
      const run = new Run(request, options, means);
      const attempt = await attemptOn(memory, run).finally(() => run.end());
      const turn = turnOf(attempt, request);
      return { attempt, memory: remembering(memory, turn, attempt.notes) };
    });
    return outcomeOf(taken.attempt, request);
  } catch (error) {
    return { reply: replyForError(error) };
  }
}

function replyForError(error: unknown): Reply {
  if (error instanceof InputError) return { status: "failed", error: error.message };
  if (error instanceof RangeError && /call stack/.test(error.message)) {
    return { status: "failed", error: "the arguments are nested too deeply" };
  }
  console.error(error);
  return INTERNAL_FAULT;
}

async function attemptOn(memory: WorkingMemory, run: Run): Promise<Attempt> {
  const { problem, plan } = run.request;
  if (plan) return byCaller(plan.map(goalFrom), memory, run);
  if (!problem?.trim()) throw new InputError("give a problem in words, or a plan");

  const { model } = run.means;
  if (!model) return withoutModel(problem, memory, run);

  try {
    const team = new Team(model, problem, memory, run);
    const first = await attemptByModel(team);
    const second = await byStrategies(problem, memory, run);
    // The strategies follow a conversation that the model answers, in case they must take it over.
    // Where they cannot follow, their notes would be out of date, and are cleared.
    const isLost = isAnswered(first.reply) && !second.execution && !isAnswered(second.reply);
    return { ...(await confirmed(first, second, team)), notes: isLost ? null : second.notes };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    run.tell(`falling back on the strategies: ${error.message}`);

    const attempt = await withoutModel(problem, memory, run);
    const warning = `model-unavailable: ${error.message}; the built-in strategies were used`;
    return { ...attempt, reply: withWarnings(attempt.reply, [warning]) };
  }
}

function goalFrom(given: NonNullable<Request["plan"]>[number]): Goal {
  const { id, tool, arguments: args, after, purpose } = given;
  const stray = Object.keys(given).find((name) => !GOAL_FIELDS.includes(name));
  if (stray !== undefined) {
    const nearest = nearestWord(stray, GOAL_FIELDS);
    throw new InputError(`a goal has no field "${stray.slice(0, 80)}"; the nearest is ${nearest}`);
  }
  return { id, tool, arguments: args, after, ...(typeof purpose === "string" && { purpose }) };
}

async function byCaller(goals: readonly Goal[], memory: WorkingMemory, run: Run): Promise<Attempt> {
  const execution = await execute(new Graph(goals, [...run.tools.keys()], memory), run);
  const attempt = await conclude(execution, {}, "caller", run);

  const unused = unusedIn(run.request.problem ?? "", execution.graph.goals);
  if (unused.length === 0) return attempt;
  const warning = `unused-data: no goal uses ${unused.join(", ")}`;
  return { ...attempt, reply: withWarnings(attempt.reply, [warning]) };
}

async function withoutModel(problem: string, memory: WorkingMemory, run: Run): Promise<Attempt> {
  const attempt = await byStrategies(problem, memory, run);
  const isOpen = attempt.reply.status === "declined" && !attempt.execution && !run.exhaustion;
  return isOpen && run.means.hasLibrary ? quoteFromPapers(problem, attempt, run) : attempt;
}

async function byStrategies(problem: string, memory: WorkingMemory, run: Run): Promise<Attempt> {
  run.tell("planning with the built-in strategies");
  const proposal = await propose(problem, memory, run);
  if (proposal.kind === "set-up") return withoutGoals(proposal, "strategies", run);
  if (proposal.kind === "decline") {
    const { suggestionsFor } = await import("./suggest.ts");
    const offered = run.means.tools.map(({ declaration }) => declaration);
    const suggestions = suggestionsFor(problem, proposal.suggestions ?? [], offered);
    return withoutGoals({ ...proposal, suggestions }, "strategies", run);
  }

  const absent = proposal.goals.find(({ tool }) => !run.tools.has(tool));
  if (absent) {
    const reason = `This takes ${absent.tool}, which is not offered here`;
    return withoutGoals({ ...proposal, kind: "decline", reason }, "strategies", run);
  }
  run.tell(`understood: ${proposal.restatement}`);
  const graph = new Graph(proposal.goals, [...run.tools.keys()], memory);
  return conclude(await execute(graph, run), proposal, "strategies", run);
}

async function propose(problem: string, memory: WorkingMemory, run: Run): Promise<Proposal> {
  const { proposeByStrategies } = await import("./strategies/propose.ts");
  return proposeByStrategies({ problem, memory, call: (tool, args) => run.probe(tool, args) });
}
