// Branch and bound. A certificate cuts a box until, on each part, the target's enclosure is not
// negative. Where a slope keeps its sign, only one face is left to look at; that copes with
// equality at a corner or along a side, where the value is then found exactly. Around any other
// point of equality that the certificate names, a Taylor model shows the sign.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import { type Bindings, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, num, sym } from "../../expr/tree.ts";
import {
  Ball,
  differentiate,
  Evaluation,
  encloseReal,
  NEGATIVE,
  NO_VARIABLES,
  POSITIVE,
  signOfConstant,
  signSetOf,
  VANISHING,
} from "../../kernel/index.ts";
import { hasPieces } from "../analysis/index.ts";
import type { Goal } from "./goal.ts";
import { TaylorModel } from "./taylor.ts";

export type Box = ReadonlyMap<string, readonly [low: Rational, high: Rational]>;

/** 0 for a part that needs no cut. */
export type Boxes = 0 | readonly [name: string, below: Boxes, above: Boxes];

const BITS = 60;

export function coversBox(goal: Goal, boxes: Boxes, zeros: readonly Bindings[]): boolean {
  const surface = new Surface(goal, zeros);
  const covers = (box: Box, cuts: Boxes): boolean => {
    const left = surface.unsettled(box);
    if (!left || cuts === 0) return !left;
    return (
      left.has(cuts[0]) &&
      halvesOf(left, cuts[0]).every((half, k) => covers(half, k === 0 ? cuts[1] : cuts[2]))
    );
  };
  const box = boxOf(goal);
  return !!box && covers(box, boxes);
}

/** One that holds every point of the goal, from the bounds on each variable of its target. */
export function boxOf({ given, target }: Goal): Box | undefined {
  const box = new Map<string, readonly [Rational, Rational]>();
  for (const name of freeVariables(target)) {
    const facts = given.filter(({ signs }) => !(signs & NEGATIVE));
    const low = facts
      .map(({ expr }) => sub(sym(name), expr))
      .filter(isConstant)
      .flatMap(atMost);
    const high = facts
      .map(({ expr }) => neg(add(sym(name), expr)))
      .filter(isConstant)
      .flatMap(atMost);
    const [from, to] = [low, high].map((bounds) => bounds.sort((a, b) => b.compare(a))[0]);
    if (!from || !to || from.compare(to.neg()) > 0) return undefined;
    box.set(name, [from, to.neg()]);
  }
  return box;
}

export function halvesOf(box: Box, name: string): Box[] {
  return [...box].flatMap(([own, [low, high]]) => {
    const middle = low.add(high).mul(Rational.HALF);
    return own === name
      ? [new Map(box).set(name, [low, middle]), new Map(box).set(name, [middle, high])]
      : [];
  });
}

export class Surface {
  readonly #goal: Goal;
  readonly #slopes = new Map<string, Expr | undefined>();
  readonly #zeros: readonly Bindings[];
  readonly #models = new Map<string, TaylorModel[]>();

  constructor(goal: Goal, zeros: readonly Bindings[]) {
    this.#goal = goal;
    this.#zeros = goal.isStrict ? [] : zeros;
  }

  /** Undefined if the goal holds on the box; otherwise the box, or a face where the target is least. */
  unsettled(box: Box): Box | undefined {
    checkDeadline();
    const balls = ballsOf(box);
    const over = new Evaluation(balls, BITS, "real");
    // A face may lie outside the facts and still be where the least value is.
    const isWhole = [...box.values()].every(([low, high]) => !low.equals(high));
    const isOutside = this.#goal.given.some(
      ({ expr, signs }) => isWhole && !(signsIn(over.realValue(expr).ball) & signs),
    );
    if (isOutside) return undefined;

    const fixed = [...box].flatMap(([name, [low, high]]) =>
      low.equals(high) ? [[name, num(low)] as const] : [],
    );
    const target =
      fixed.length > 0
        ? ifSupported(() => substitute(this.#goal.target, new Map(fixed)))
        : this.#goal.target;
    if (!target) return box;
    const isEnough = (signs: number): boolean =>
      !(signs & (this.#goal.isStrict ? NEGATIVE | VANISHING : NEGATIVE));
    const { real, ball } = over.realValue(target);
    if (real === "nowhere" || isEnough(signsIn(ball))) return undefined;
    if (isConstant(target))
      return isEnough(signSetOf(signOfConstant(target) ?? -1)) ? undefined : box;
    if (real !== "everywhere" || hasPieces(target)) return box;

    const centre = new Map(
      [...box].map(([name, [low, high]]) => [name, low.add(high).mul(Rational.HALF)]),
    );
    let meanValue = encloseReal(target, centre, BITS).ball;
    for (const [name, [low, high]] of box) {
      if (low.equals(high)) continue;
      const formula = this.#slope(target, name);
      const slope = formula && over.realValue(formula);
      if (slope?.real !== "everywhere" || !slope.ball.isFinite) return box;
      const end = slope.ball.lo.sign >= 0 ? low : slope.ball.hi.sign <= 0 ? high : undefined;
      if (end) return this.unsettled(new Map(box).set(name, [end, end]));
      const radius = Ball.fromRational(high.sub(low).mul(Rational.HALF), BITS);
      meanValue = meanValue.add(slope.ball.mul(radius.hull(radius.neg()), BITS), BITS);
    }
    const holds =
      isEnough(signsIn(meanValue)) ||
      this.#modelsOf(target).some((model) => model.isNeverNegativeOn(balls));
    return holds ? undefined : box;
  }

  #modelsOf(target: Expr): TaylorModel[] {
    const models =
      this.#models.get(target.key) ??
      this.#zeros.flatMap((zero) => TaylorModel.at(target, zero) ?? []);
    this.#models.set(target.key, models);
    return models;
  }

  #slope(target: Expr, name: string): Expr | undefined {
    const key = `${name} ${target.key}`;
    if (!this.#slopes.has(key))
      this.#slopes.set(
        key,
        ifSupported(() => differentiate(target, name)),
      );
    return this.#slopes.get(key);
  }
}

function ballsOf(box: Box): Map<string, Ball> {
  const balls = [...box].map(
    ([name, [low, high]]) =>
      [name, Ball.fromRational(low, BITS).hull(Ball.fromRational(high, BITS))] as const,
  );
  return new Map(balls);
}

function signsIn({ lo, hi, hasZero }: Ball): number {
  return (lo.sign < 0 ? NEGATIVE : 0) | (hasZero ? VANISHING : 0) | (hi.sign > 0 ? POSITIVE : 0);
}

/** A fraction that the constant is not below. */
function atMost(constant: Expr): Rational[] {
  if (constant.kind === "number") return [constant.value];
  const low = at(encloseReal(constant, NO_VARIABLES, BITS).ball.toDoubles(), 0);
  return Number.isFinite(low) ? [Rational.fromDouble(low)] : [];
}
