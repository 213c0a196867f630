import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import type { Declaration } from "../../tools/define.ts";
import { schemaOf } from "../../tools/schema.ts";
import { validate } from "../../tools/validate.ts";
import type { Execution } from "../execute.ts";
import { Graph } from "../graph.ts";
import type { Passage } from "../papers.ts";
import type { Goal, Wanted } from "../proposal.ts";
import { inventedIn } from "../provenance.ts";
import { idsReferredTo } from "../references.ts";
import { callTo, manualFor, toolsNamed } from "./catalogue.ts";
import type { Interpretation } from "./interpreter.ts";
import { digestOf, type Team } from "./team.ts";

const MOST_PLANNED = 30;

const GOAL = { id: z.string(), purpose: z.string().max(300).optional() };

const schemaFor = (tools: readonly Declaration[]) =>
  z.object({
    goals: z.array(callTo(tools, GOAL)).max(MOST_PLANNED),
    answer: z.object({ path: z.string(), unit: z.string().nullish() }).nullish(),
    unused: z.array(z.string().max(500)).default([]),
    missing: z.array(z.string().max(500)).default([]),
  });

export interface Draft {
  /** None, if the planner sees no way. */
  readonly goals: readonly Goal[];
  readonly wanted: Wanted | undefined;
  /** The data and constraints that it says it has left out. */
  readonly unused: readonly string[];
  readonly missing: readonly string[];
}

export interface Brief {
  readonly interpretation: Interpretation;
  readonly passages: readonly Passage[];
}

export async function draftPlan(team: Team, brief: Brief, failed?: Execution): Promise<Draft> {
  const { restatement, data, constraints, tools, law_search: laws } = brief.interpretation;
  const used = failed?.steps.map(({ tool }) => tool) ?? [];
  // A small model takes am_evaluate for everything, so only a second draft has it unasked.
  const spare = failed ? ["am_units", "am_evaluate"] : ["am_units"];
  const shown = toolsNamed([...spare, ...used, ...tools], team.run);

  const { goals, answer, unused, missing } = await team.ask("planner", {
    material: {
      ...(await manualFor(shown, team.run, laws || restatement)),
      understood: { restatement, data, constraints },
      passages: brief.passages,
      failed_plan: failed?.steps.map(digestOf),
    },
    schema: schemaFor(shown),
    faultIn: (draft) => (draft.goals.length > 0 ? faultInGoals(draft.goals, team) : undefined),
  });

  return {
    goals: goals.map((goal) => ({ ...goal, purpose: team.ifFounded(goal.purpose) })),
    wanted: answer ? { path: answer.path, unit: answer.unit ?? undefined } : undefined,
    unused,
    missing,
  };
}

export function graphOf(goals: readonly Goal[], { run, memory }: Team): Graph {
  return new Graph(goals, [...run.tools.keys()], memory);
}

/** All that can be seen to be wrong before any tool is called. */
export function faultInGoals(goals: readonly Goal[], team: Team): string | undefined {
  try {
    graphOf(goals, team);
    for (const goal of goals) requireFittingArguments(goal, team);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }

  const invented = inventedIn(goals, team.sources);
  if (invented.length === 0) return undefined;
  // The figures are not named, since this may reach the user.
  const ids = goals.filter((goal) => inventedIn([goal], team.sources).length > 0);
  return (
    `goal ${ids.map(({ id }) => id).join(", ")} has a figure that the problem does not give; ` +
    "copy figures with their units, look constants up, and refer to results as {{id.path}}"
  );
}

/** What a reference will stand for is not known yet, so goals that have one wait for their run. */
function requireFittingArguments({ id, tool, arguments: args }: Goal, { run }: Team): void {
  const declaration = run.tools.get(tool)?.declaration;
  if (!declaration || idsReferredTo(args).length > 0) return;
  try {
    validate(schemaOf(declaration), args);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`goal ${id}: ${error.message}`) : error;
  }
}
