// Plans with no model. Each strategy reads the problem in its own way, and a plan stands only if it
// accounts for every number and every word.

import { wordsIn } from "../../base/words.ts";
import type { Proposal, Situation } from "../proposal.ts";
import { byAssignment } from "./assignment/assign.ts";
import { byContinuing, byDefinition, leansOnDefinition, mayBind } from "./conversation.ts";
import { saidIn, withTurn } from "./notes.ts";
import { firstOf, type Strategy, unclear } from "./outcome.ts";
import { byEarlierQuantities, byQuantities, bySettingUp } from "./physical/quantities.ts";
import { byConversion, byDimensions, byLookUp } from "./physical/units.ts";
import { normalise } from "./reading/normalise.ts";
import { bySymbols } from "./symbolic/symbols.ts";

/** Reading holds the main thread, for a time that grows as the square of these. */
const LONGEST = 2000;
const MOST_WORDS = 200;

const FOLLOWS = /^(and |now )?what if [^?.,]*[?.]?$/i;

/** A problem that stands alone opens a new subject, and the notes start again from it. */
function opening(strategy: Strategy): Strategy {
  return async (situation) => {
    const isFollowing = FOLLOWS.test(situation.problem) && saidIn(situation.memory).length > 0;
    if (isFollowing || leansOnDefinition(situation)) return undefined;
    const proposal = await strategy(situation);
    const isSequel = /\b(it|that)\b/.test(situation.problem) && !/\d/.test(situation.problem);
    return proposal?.kind === "plan" && !isSequel
      ? { ...proposal, notes: [situation.problem] }
      : proposal;
  };
}

const STRATEGIES: readonly Strategy[] = [
  opening(byAssignment),
  async ({ problem }) => byConversion(problem) ?? byDimensions(problem) ?? byLookUp(problem),
  opening(bySymbols),
  opening(byQuantities),
  byEarlierQuantities,
  async (situation) => byDefinition(situation),
  byContinuing,
  bySettingUp,
];

const UNRECOGNISED = unclear(
  "No built-in strategy recognises this problem. Name what is to be found, and give the data with their units.",
);

export async function proposeByStrategies(situation: Situation): Promise<Proposal> {
  if (situation.problem.length > LONGEST || wordsIn(situation.problem).length > MOST_WORDS)
    return unclear(
      `The built-in strategies read at most ${MOST_WORDS} words and ${LONGEST} characters.`,
    );

  const problem = normalise(situation.problem);
  const attempt = (strategy: Strategy) => strategy({ ...situation, problem });
  const proposal = (await firstOf(STRATEGIES, attempt)) ?? UNRECOGNISED;

  const isBinding = proposal.kind === "decline" && mayBind(problem);
  return isBinding ? { ...proposal, notes: withTurn(saidIn(situation.memory), problem) } : proposal;
}
