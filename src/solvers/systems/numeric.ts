// Guesses at real solutions with no closed form: Newton's method from many starts, and then from
// the regions that could not be ruled out.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import type { Theorem } from "../../kernel/index.ts";
import { compileStatement } from "../../numeric/compile.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { Problem, SystemSolutions } from "../../procedures/systems/index.ts";
import { Isolated } from "../../procedures/systems/index.ts";
import { newtonSearch } from "./newton.ts";

const RANDOM_STARTS = 100;
const MOST_SOLUTIONS = 40;
/** How far out to start, and how many boxes may then be examined. Those left over give more starts. */
const ROUNDS = [
  { reaches: [1, 3, 10], mostBoxes: 400 },
  { reaches: [10, 30], mostBoxes: 2000 },
  { reaches: [1e-3, 100, 1e3, 1e6], mostBoxes: 8000 },
];

export function byNewton(problem: Problem): Theorem<SystemSolutions> | undefined {
  const isolated = Isolated.of(problem);
  if (!isolated) return undefined;

  const searchFrom = searcher(isolated);
  for (const { reaches, mostBoxes } of ROUNDS) {
    searchFrom(randomStarts(problem.unknowns.length, reaches));
    if (isolated.count >= MOST_SOLUTIONS) break;
    const left = attempt(millisecondsLeft() / 3, () => isolated.cover(mostBoxes));
    if (!left?.length) break;
    searchFrom(left.filter((_, k) => k % Math.ceil(left.length / RANDOM_STARTS) === 0));
  }
  return isolated.theorem();
}

function randomStarts(size: number, reaches: readonly number[]): number[][] {
  const random = seededRandom(size);
  return range(RANDOM_STARTS).map((k) => {
    const reach = at(reaches, k % reaches.length);
    const low = k % 5 === 0 ? 0 : -reach;
    return range(size).map(() => low + random() * (reach - low));
  });
}

/** Those nearest the origin go first, since there may be no end of them. */
function searcher(isolated: Isolated): (starts: readonly number[][]) => void {
  const { residuals, requirements, unknowns } = isolated.system;
  const search = newtonSearch(residuals, unknowns);
  const tests = requirements.map((statement) => compileStatement(statement, unknowns));
  const tried: number[][] = [];
  return (starts) => {
    const guesses = starts
      .map(search)
      .filter((guess): guess is number[] => !!guess && tests.every((holds) => holds(guess)))
      .sort((a, b) => maxNorm(a) - maxNorm(b));
    for (const guess of guesses) {
      const isNear = (old: number[]): boolean =>
        old.every((value, k) => Math.abs(value - at(guess, k)) <= 1e-9 * maxNorm(guess) + 1e-18);
      if (isolated.count >= MOST_SOLUTIONS || tried.some(isNear)) continue;
      tried.push(guess);
      isolated.add(guess);
    }
  };
}
