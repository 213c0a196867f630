// Real solutions with no closed form. Anything may guess at one; the Krawczyk test certifies it.
import { at, zipMap } from "../../base/lists.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { num, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  Ball,
  decide,
  decideConstant,
  RealAlgebraic,
  rawDifference,
  simplestBetween,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { certifySolution } from "../analysis/index.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { type Box, type RealSystem, uncovered } from "./box-search.ts";
import type { Problem } from "./problem.ts";
import { bindingsOf } from "./rows.ts";
import type { SystemSolutions } from "./solutions.ts";
import type { Row } from "./system.ts";

const { bounded } = trust("systems");

const BITS = 160;
/** For a solution with a coordinate that cannot be told from zero. */
const MORE_BITS = 1200;
const LARGEST_DENOMINATOR = 1_000_000n;

export class Isolated {
  readonly system: RealSystem;
  readonly #problem: Problem;
  readonly #boxes: Box[] = [];
  #isComplete = false;

  private constructor(problem: Problem) {
    const { equations, requirements, unknowns } = problem;
    const residuals = equations.map(({ args }) => rawDifference(...args));
    this.system = { residuals, requirements, unknowns };
    this.#problem = problem;
  }

  /** For a square real system without parameters. */
  static of(problem: Problem): Isolated | undefined {
    const { equations, requirements, unknowns, domain } = problem;
    const names = freeVariables(...equations, ...requirements);
    const suits = domain === "real" && equations.length === unknowns.length;
    return suits && names.every((name) => unknowns.includes(name))
      ? new Isolated(problem)
      : undefined;
  }

  get count(): number {
    return this.#boxes.length;
  }

  /** Takes the solution near a guess, if there is a new one. */
  add(guess: readonly number[]): void {
    const { residuals, requirements, unknowns } = this.system;
    const box = certifySolution(residuals, unknowns, guess, BITS);
    if (!box || this.#boxes.some((old) => old.every((ball, k) => ball.overlaps(at(box, k)))))
      return;
    const point = zipMap(unknowns, box);
    if (requirements.every((statement) => decide(statement, point, BITS))) this.#boxes.push(box);
  }

  /** Tries to rule out the rest of space, and returns a point in each region that is left. */
  cover(mostBoxes: number): number[][] {
    const points = uncovered(this.system, this.#boxes, mostBoxes);
    this.#isComplete ||= points.length === 0;
    return points;
  }

  /** Undefined if nothing was shown. */
  theorem(): Theorem<SystemSolutions> | undefined {
    const complete = this.#isComplete;
    if (this.count === 0 && !complete) return undefined;
    const exact = this.#boxes.map((box) => this.#rationalPointIn(box));
    const rows = exact.flatMap((row) => (row ? { row, evident: [], required: [] } : []));
    const boxes = this.#boxes.filter((_, k) => !exact[k]).map((box) => this.#sharpened(box));
    const steps = [
      this.count > 0 && "the Krawczyk test in ball arithmetic",
      complete && "ball arithmetic rules out every other region",
    ];
    return bounded(
      { kind: "system solutions", of: this.#problem, rows, boxes, complete },
      { over: "real", method: steps.filter(Boolean).join("; ") },
    );
  }

  #rationalPointIn(box: Box): Row | undefined {
    const { equations, unknowns } = this.#problem;
    const values = box.map(({ lo, hi }) => {
      const [low, high] = [lo.toRational(), hi.toRational()];
      return low.equals(high)
        ? low
        : simplestBetween(RealAlgebraic.of(low), RealAlgebraic.of(high));
    });
    if (values.some(({ den }) => den > LARGEST_DENOMINATOR)) return undefined;
    const row = values.map((value) => num(value));
    const point = bindingsOf(row, unknowns);
    return equations.every((own) => decideConstant(replaceVariables(own, point))) ? row : undefined;
  }

  /**
   * With more bits for a tiny coordinate. Those that hold zero are exactly zero if the equations
   * that then remain have a solution in the box.
   */
  #sharpened(box: Box): Box {
    const { residuals, unknowns } = this.system;
    if (box.every((ball) => ball.isZero || (!ball.hasZero && ball.accuracy > BITS / 2))) return box;

    const others = unknowns.filter((_, k) => !at(box, k).hasZero);
    const zeros = new Map(
      unknowns.flatMap((name) => (others.includes(name) ? [] : [[name, ZERO]])),
    );
    const rest = residuals
      .map((residual) => replaceVariables(residual, zeros))
      .filter((residual) => !decideIdenticallyZero(residual));
    const guess = (balls: Box): number[] =>
      balls.map((ball) => (ball.hasZero ? 0 : ball.toNumber()));
    const part = certifySolution(
      rest,
      others,
      guess(box.filter(({ hasZero }) => !hasZero)),
      MORE_BITS,
    );
    const finer = [
      part && unknowns.map((name) => part[others.indexOf(name)] ?? Ball.ZERO),
      certifySolution(residuals, unknowns, guess(box), MORE_BITS),
    ];
    return finer.find((own) => own?.every((ball, k) => at(box, k).contains(ball))) ?? box;
  }
}
