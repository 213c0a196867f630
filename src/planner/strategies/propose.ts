// Plans with no model. Each strategy reads the problem in its own way, and a plan stands only if it
// accounts for every number and every word that could matter.
import type { Proposal, Situation } from "../proposal.ts";
import { byAssignment } from "./assignment.ts";
import { firstOf, type Strategy, unclear } from "./outcome.ts";
import { byQuantities } from "./physical/conversation.ts";
import { byDate, byFrames } from "./physical/sky.ts";
import { byConversion } from "./physical/units.ts";
import { normalise } from "./reading/normalise.ts";
import { ALGEBRA } from "./symbolic/algebra.ts";
import { CALCULUS } from "./symbolic/calculus.ts";
import { INTEGERS } from "./symbolic/integers.ts";
import { strategyOf } from "./symbolic/intent.ts";
import { MATRICES } from "./symbolic/matrices.ts";
import { OPTIMISATION } from "./symbolic/optimisation.ts";
import { SIMULATION } from "./symbolic/simulation.ts";
import { stability } from "./symbolic/stability.ts";

const LONGEST = 2000;

const STRATEGIES: readonly Strategy[] = [
  byAssignment,
  async ({ problem }) => byConversion(problem) ?? byFrames(problem) ?? byDate(problem),
  strategyOf([
    stability,
    ...SIMULATION,
    ...MATRICES,
    ...INTEGERS,
    ...CALCULUS,
    ...OPTIMISATION,
    ...ALGEBRA,
  ]),
  byQuantities,
];

export async function proposeByStrategies(situation: Situation): Promise<Proposal> {
  if (situation.problem.length > LONGEST)
    return unclear(`The built-in strategies read at most ${LONGEST} characters.`);

  const read = { ...situation, problem: normalise(situation.problem) };
  const proposal = await firstOf(STRATEGIES, (strategy) => strategy(read));
  return (
    proposal ??
    unclear(
      "No built-in strategy recognises this problem. Name what is to be found, and give the data with their units.",
    )
  );
}
