// Real solutions with no closed form: Newton's method from many starts, a Krawczyk certificate for
// each, and then an attempt to rule out the rest of space.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { decide } from "../../kernel/enclosure/enclose.ts";
import { decideConstant, rawDifference } from "../../kernel/equality/constants.ts";
import { described, type Evidence, weakest } from "../../kernel/evidence.ts";
import { RealAlgebraic } from "../../kernel/roots/real.ts";
import { simplestBetween } from "../../kernel/roots/sign-table.ts";
import { compileStatement } from "../../numeric/compile.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { type CertifiedSolution, certifySolution } from "../../procedures/analysis/krawczyk.ts";
import { type Box, coverage, type RealSystem } from "../../procedures/systems/box-search.ts";
import type { Row } from "../../procedures/systems/system.ts";
import { newtonSearch } from "./newton.ts";
import type { Problem } from "./problem.ts";
import { bindingsOf } from "./rows.ts";

export interface NumericSolutions {
  /** Each holds exactly one solution. */
  readonly boxes: readonly Box[];
  readonly complete: boolean;
  readonly evidence: Evidence;
}

const BITS = 160;
const RANDOM_STARTS = 100;
const LARGEST_DENOMINATOR = 1_000_000n;
const MOST_SOLUTIONS = 40;
/** How far out to start, and how many boxes may then be examined. Those left over give more starts. */
const ROUNDS = [
  { reaches: [1, 3, 10], mostBoxes: 400 },
  { reaches: [10, 30], mostBoxes: 2000 },
  { reaches: [1e-3, 100, 1e3, 1e6], mostBoxes: 8000 },
];

/** For a square real system without parameters. Undefined if nothing was shown. */
export function solveNumerically({
  equations,
  requirements,
  unknowns,
  domain,
}: Problem): NumericSolutions | undefined {
  const residuals = equations.map(({ args }) => rawDifference(...args));
  const hasParameters = freeVariables(...residuals, ...requirements).some(
    (name) => !unknowns.includes(name),
  );
  if (domain !== "real" || hasParameters || residuals.length !== unknowns.length) return undefined;

  const system = { residuals, requirements, unknowns };
  const collection = new Collection(system);
  for (const { reaches, mostBoxes } of ROUNDS) {
    collection.searchFrom(randomStarts(unknowns.length, reaches));
    if (collection.isFull) break;
    const outcome = attempt(millisecondsLeft() / 3, () =>
      coverage(system, collection.boxes, mostBoxes),
    );
    if (!outcome) break;
    if (outcome.kind === "complete") return collection.result(outcome.evidence);
    collection.searchFrom(
      outcome.points.filter((_, k) => k % Math.ceil(outcome.points.length / RANDOM_STARTS) === 0),
    );
  }
  return collection.result(undefined);
}

function randomStarts(size: number, reaches: readonly number[]): number[][] {
  const random = seededRandom(size);
  return range(RANDOM_STARTS).map((k) => {
    const reach = at(reaches, k % reaches.length);
    const low = k % 5 === 0 ? 0 : -reach;
    return range(size).map(() => low + random() * (reach - low));
  });
}

/** The solution in a box exactly, if it is a point with simple rational coordinates. */
export function rationalPointIn(box: Box, { equations, unknowns }: Problem): Row | undefined {
  const values = box.map(({ lo, hi }) => {
    const [low, high] = [lo.toRational(), hi.toRational()];
    return low.equals(high) ? low : simplestBetween(RealAlgebraic.of(low), RealAlgebraic.of(high));
  });
  if (values.some(({ den }) => den > LARGEST_DENOMINATOR)) return undefined;
  const row = values.map((value) => num(value));
  const holds = (equation: Expr) =>
    decideConstant(replaceVariables(equation, bindingsOf(row, unknowns)));
  return equations.every(holds) ? row : undefined;
}

class Collection {
  readonly #system: RealSystem;
  readonly #search: (start: readonly number[]) => number[] | undefined;
  readonly #tried: number[][] = [];
  readonly #found: CertifiedSolution[] = [];

  constructor(system: RealSystem) {
    this.#system = system;
    this.#search = newtonSearch(system.residuals, system.unknowns);
  }

  get boxes(): Box[] {
    return this.#found.map(({ box }) => box);
  }

  get isFull(): boolean {
    return this.#found.length >= MOST_SOLUTIONS;
  }

  /** Those nearest the origin go first, since there may be no end of them. */
  searchFrom(starts: readonly number[][]): void {
    const tests = this.#system.requirements.map((statement) =>
      compileStatement(statement, this.#system.unknowns),
    );
    const guesses = starts
      .map(this.#search)
      .filter((guess): guess is number[] => !!guess && tests.every((holds) => holds(guess)))
      .sort((a, b) => maxNorm(a) - maxNorm(b));
    for (const guess of guesses) {
      const isNear = (old: number[]): boolean =>
        old.every((value, k) => Math.abs(value - at(guess, k)) <= 1e-9 * maxNorm(guess) + 1e-18);
      if (this.isFull || this.#tried.some(isNear)) continue;
      this.#tried.push(guess);
      this.#certify(guess);
    }
  }

  #certify(guess: readonly number[]): void {
    const { residuals, requirements, unknowns } = this.#system;
    const solution = certifySolution(residuals, unknowns, guess, BITS);
    if (!solution) return;
    const point = new Map(unknowns.map((name, k) => [name, at(solution.box, k)]));
    const isKnown = this.boxes.some((box) =>
      box.every((ball, k) => ball.overlaps(at(solution.box, k))),
    );
    if (!isKnown && requirements.every((statement) => decide(statement, point, BITS)))
      this.#found.push(solution);
  }

  result(completeness: Evidence | undefined): NumericSolutions | undefined {
    const [first, ...others] = [
      ...this.#found.map(({ evidence }) => evidence),
      ...(completeness ? [completeness] : []),
    ];
    if (!first) return undefined;
    const method = [...new Set([first, ...others].map((evidence) => evidence.method))].join("; ");
    return {
      boxes: this.boxes,
      complete: !!completeness,
      evidence: described(weakest(first, ...others), method),
    };
  }
}
