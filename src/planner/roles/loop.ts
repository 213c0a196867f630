// A problem in the model's hands: understand, plan, execute, verify, explain.
import { ModelError } from "../../model/errors.ts";
import type { Reply } from "../../replies/reply.ts";
import { check } from "../../science/report.ts";
import { type Attempt, conclude, withoutGoals } from "../attempt.ts";
import { unlessEmpty, withDoubts, withWarnings } from "../doubt.ts";
import { type Execution, execute } from "../execute.ts";
import { type Passage, searchPapers } from "../papers.ts";
import type { FinishedGoal, Goal } from "../proposal.ts";
import { inventedIn, sourcesIn, unusedIn } from "../provenance.ts";
import { isAnswered, isSure } from "../replies.ts";
import { withChecks } from "../verify.ts";
import { mend } from "./executor.ts";
import { explain } from "./explainer.ts";
import { type Interpretation, interpret } from "./interpreter.ts";
import { type Brief, type Draft, draftPlan, graphOf } from "./planner.ts";
import { readPapers } from "./reader.ts";
import type { Team } from "./team.ts";
import { review } from "./verifier.ts";

/** How often a plan that fails is mended or drafted anew. */
const MOST_REPLANS = 2;

/** Rejects with a `ModelError` if the model gives out before there is a plan. */
export async function attemptByModel(team: Team): Promise<Attempt> {
  const interpretation = await interpret(team);
  const { kind, missing, library_search: query } = interpretation;
  const restatement = team.ifFounded(interpretation.restatement) ?? team.problem;
  team.run.tell(`understood: ${restatement}`);

  if (kind === "papers") return { ...(await readPapers(team, query || team.problem)), restatement };
  if (kind === "set-up") return withoutGoals({ kind, restatement }, "model", team.run);
  if (kind === "decline") return declining(missing, restatement, team);

  const brief = { interpretation, passages: await passagesFor(interpretation, team) };
  const first = await draftPlan(team, brief);
  if (first.goals.length === 0) return declining(first.missing, restatement, team);

  const { draft, execution, warnings } = await pursue(first, brief, team);
  const concluded = await conclude(execution, { ...draft, restatement }, "model", team.run);
  const attempt = { ...concluded, reply: withWarnings(concluded.reply, warnings) };
  if (!isAnswered(attempt.reply)) return asModelsFailure(attempt);

  const citations = unlessEmpty(cited(brief.passages, execution, team));
  const reply = await verify({ ...attempt.reply, citations }, draft, execution, team);
  return { ...attempt, ...(await explained(reply, execution.support(), team)) };
}

function declining(needs: readonly string[], restatement: string, team: Team): Attempt {
  const missing = needs.filter((need) => team.ifFounded(need));
  const reason = "The model sees no way to answer this with Assay's tools and the data given";
  return withoutGoals({ kind: "decline", reason, missing, restatement }, "model", team.run);
}

/** The call that a tool refused was the model's, so the user's input is not what failed. */
function asModelsFailure(attempt: Attempt): Attempt {
  const { status, error, ...rest } = attempt.reply;
  if (status !== "failed") return attempt;
  return { ...attempt, reply: { status: "declined", ...rest, note: error } };
}

async function passagesFor({ library_search: query }: Interpretation, team: Team) {
  if (!query || !team.run.means.hasLibrary) return [];
  const { passages } = await searchPapers(query, team.run);
  team.sources.push(...sourcesIn(passages.map(({ text }) => text)));
  return passages;
}

/** The passages from which the plan took a figure. */
function cited(passages: readonly Passage[], { graph }: Execution, { problem }: Team): Passage[] {
  const lacking = (texts: readonly string[]) => inventedIn(graph.goals, sourcesIn(texts)).length;
  return passages.filter(({ text }) => lacking([problem, text]) < lacking([problem]));
}

/** Goals that were answered are kept through each repair, and come back if the model gives out. */
async function pursue(first: Draft, brief: Brief, team: Team) {
  let draft = first;
  let execution = await execute(graphOf(draft.goals, team), team.run);
  const warnings: string[] = [];

  for (let replans = 0; replans < MOST_REPLANS; replans++) {
    if (isAnswered(withDoubts(execution.support())) || team.run.exhaustion) break;

    const next = await unlessModelFails(replan(draft, execution, brief, team), warnings);
    if (!next?.goals.length) break;
    draft = next;
    execution = await execute(graphOf(draft.goals, team), team.run, execution.steps);
  }
  return { draft, execution, warnings };
}

async function replan(draft: Draft, failed: Execution, brief: Brief, team: Team): Promise<Draft> {
  const goals = await mend(team, draft.goals, failed);
  return goals ? { ...draft, goals } : draftPlan(team, brief, failed);
}

async function verify(given: Reply, draft: Draft, execution: Execution, team: Team) {
  const support = execution.support();
  const warnings: string[] = [];
  const isReviewed = team.run.request.verification_level !== "minimal";
  const reviewed = isReviewed
    ? await unlessModelFails(review(team, given, support), warnings)
    : undefined;

  const reported = [...draft.unused, ...(reviewed?.unused ?? [])];
  const unused = new Set([
    ...unusedIn(team.problem, planned(support, execution)),
    ...reported.map((part) => team.ifFounded(part) ?? "a part of the problem"),
  ]);
  const detail = `no goal behind the answer uses ${[...unused].join("; ")}`;
  if (unused.size > 0) warnings.push(`unused-data: ${detail}`);

  const use = check("data", unused.size === 0, unused.size > 0 ? detail : "every figure was used");
  return withWarnings(withChecks(reviewed?.reply ?? given, [use]), warnings);
}

/** The same goals as the model wrote them, with no figure that a reference brought in. */
function planned(steps: readonly FinishedGoal[], { graph }: Execution): Goal[] {
  return graph.goals.filter((goal) => steps.some(({ id }) => id === goal.id));
}

/** A doubtful answer keeps the plain trace, which cannot talk the doubt away. */
async function explained(reply: Reply, support: readonly FinishedGoal[], team: Team) {
  if (!isSure(reply)) return { reply };

  const warnings: string[] = [];
  const explanation = await unlessModelFails(explain(team, reply, support), warnings);
  if (!explanation && warnings.length === 0) {
    warnings.push("model-explanation: it had a number that no tool gave, so the trace is shown");
  }
  return { reply: withWarnings(reply, warnings), explanation };
}

async function unlessModelFails<T>(asking: Promise<T>, warnings: string[]): Promise<T | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    warnings.push(`model-unavailable: ${error.message}`);
    return undefined;
  }
}
