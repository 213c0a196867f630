import { z } from "zod";
import { isRecord } from "../../base/records.ts";
import { textOfAtMost } from "../../model/text.ts";
import type { Reply } from "../../replies/reply.ts";
import { headlineOf } from "../explain.ts";
import type { FinishedGoal } from "../proposal.ts";
import { leavesOf } from "../references.ts";
import { digestOf, type Team } from "./team.ts";

const schema = z.object({ explanation: textOfAtMost(12_000).min(1) });

/** Undefined if it has a number that no tool produced. The tools have the last line regardless. */
export async function explain(
  team: Team,
  reply: Reply,
  support: readonly FinishedGoal[],
): Promise<string | undefined> {
  const { assumptions, conditions, warnings } = reply;
  const answer = isRecord(reply.answer) ? reply.answer.as_asked : undefined;
  const facts = { goals: support.map(digestOf), answer, assumptions, conditions, warnings };

  const material = { detail: team.run.request.explanation_detail, ...facts };
  const { explanation } = await team.ask("explainer", { material, schema });

  const prose = team.ifFounded(explanation, leavesOf(facts).map(String));
  return prose && `${prose}\n\n${headlineOf(reply)}`;
}
