// Real numbers that can be enclosed as tightly as wanted, and put in order.
import { Unsupported } from "../../base/errors.ts";
import { at, minBy, uniqueBy } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { add, scale, sub } from "../../expr/arithmetic.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import { nodeCount, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, relationNode, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  decideConstant,
  decideConstantZero,
  encloseReal,
  NO_VARIABLES,
  PRECISIONS,
  RealAlgebraic,
  simplestBetween,
} from "../../kernel/index.ts";
import { realRootToExpr } from "../roots/index.ts";

/** A root with no closed form: the only zero of an expression in an interval. */
export interface Isolated {
  readonly expr: Expr;
  readonly variable: string;
  readonly within: Ball;
}

interface Description {
  readonly enclose: (bits: number) => Ball;
  readonly write?: () => Expr;
  readonly algebraic?: RealAlgebraic;
  readonly isolated?: Isolated;
}

/** Beyond 2^±this, a number is too long to write as a fraction. */
const LARGEST_SIZE = 4000;

export class Point {
  readonly #description: Description;
  readonly #balls = new Map<number, Ball>();
  #value: Expr | undefined;

  private constructor(description: Description) {
    this.#description = description;
  }

  /** For a tidy tree that is real in every part. */
  static exact(value: Expr): Point {
    if (value.kind === "number") return Point.rational(value.value);
    return new Point({
      enclose: (bits) => encloseReal(value, NO_VARIABLES, bits).ball,
      write: () => value,
    });
  }

  static rational(value: Rational): Point {
    return Point.algebraic(RealAlgebraic.of(value));
  }

  static algebraic(root: RealAlgebraic, name = "x"): Point {
    const enclose = (bits: number): Ball => {
      const { low, high } = root.interval(bits);
      return Ball.fromRational(low, bits).hull(Ball.fromRational(high, bits));
    };
    return new Point({ enclose, write: () => realRootToExpr(root, name), algebraic: root });
  }

  /** Known only by its enclosures, so never proved equal to another. */
  static enclosed(enclose: (bits: number) => Ball): Point {
    return new Point({ enclose });
  }

  static isolated(isolated: Isolated, enclose: (bits: number) => Ball): Point {
    return new Point({ enclose, isolated });
  }

  /** None where there is no closed form. */
  get value(): Expr | undefined {
    this.#value ??= this.#description.write?.();
    return this.#value;
  }

  get algebraic(): RealAlgebraic | undefined {
    return this.#description.algebraic;
  }

  get rational(): Rational | undefined {
    return this.algebraic?.rational;
  }

  ball(bits = 64): Ball {
    const ball = this.#balls.get(bits) ?? this.#description.enclose(bits);
    this.#balls.set(bits, ball);
    return ball;
  }

  plus(step: Expr): Point {
    if (this.value) return Point.exact(add(this.value, step));
    const shift = Point.exact(step);
    return new Point({ enclose: (bits) => this.ball(bits).add(shift.ball(bits), bits) });
  }

  /** Throws `Unsupported` if the two can be neither told apart nor proved equal. */
  compare(other: Point): Sign {
    if (this === other) return 0;
    if (this.algebraic && other.algebraic) return this.algebraic.compare(other.algebraic);

    for (const bits of PRECISIONS) {
      const [own, others] = [this.ball(bits), other.ball(bits)];
      if (!own.overlaps(others)) return own.isBelow(others) ? -1 : 1;
      if (bits === PRECISIONS[0] && (this.#isAlso(other) || other.#isAlso(this))) return 0;
      if (!(this.value && other.value) && bits > 64) break;
    }
    throw new Unsupported("two points could be neither told apart nor proved equal");
  }

  #isAlso(other: Point): boolean {
    const { isolated } = this.#description;
    if (!isolated) {
      return !!this.value && !!other.value && !!decideConstantZero(sub(this.value, other.value));
    }
    if (!isolated.within.contains(other.ball(256))) return false;
    if (!other.value) return other.#description.isolated?.expr.key === isolated.expr.key;
    return isRootAt(isolated.expr, isolated.variable, other.value);
  }
}

/** Proved real in every part and zero, at a constant. */
export function isRootAt(expr: Expr, variable: string, value: Expr): boolean {
  const there = replaceVariables(expr, new Map([[variable, value]]));
  return decideConstant(relationNode(there, "=", ZERO)) === true;
}

/** Upwards, and each once, in its shortest form. */
export function inOrder(points: readonly Point[]): Point[] {
  const sorted = uniqueBy(points, (point) =>
    point.algebraic ? point : (point.value?.key ?? point),
  );
  const groups: Point[][] = [];
  for (const point of sorted.sort((a, b) => a.compare(b))) {
    const last = groups.at(-1);
    if (last && at(last, 0).compare(point) === 0) last.push(point);
    else groups.push([point]);
  }
  return groups.flatMap((group) => (group.length === 1 ? group : (minBy(group, lengthOf) ?? [])));
}

function lengthOf({ value }: Point): number {
  return value ? nodeCount(value) : Number.POSITIVE_INFINITY;
}

/** A simple number strictly between two in order: the integer nearest 0, if there is one. */
export function between(from: Point | undefined, to: Point | undefined): Point {
  if ((!from || from.algebraic) && (!to || to.algebraic)) {
    return Point.rational(simplestBetween(from?.algebraic, to?.algebraic));
  }
  for (const bits of PRECISIONS) {
    const [low, high] = [from?.ball(bits), to?.ball(bits)];
    if ([low, high].some((ball) => ball && !isModerate(ball))) break;
    if (low && high && !low.isBelow(high)) continue;
    const [above, below] = [low?.hi, high?.lo].map(
      (end) => end && RealAlgebraic.of(end.toRational()),
    );
    return Point.rational(simplestBetween(above, below));
  }

  const [low, high] = [from?.value, to?.value];
  if (low && high) return Point.exact(scale(Rational.HALF, add(low, high)));
  if (low && !to) return Point.exact(add(scale(2, abs(low)), ONE));
  if (high && !from) return Point.exact(sub(num(-1), scale(2, abs(high))));
  throw new Unsupported("no point could be placed between two roots");
}

function isModerate(ball: Ball): boolean {
  return ball.isZero || (ball.isFinite && Math.abs(ball.top) < LARGEST_SIZE);
}

/** A little wider on both sides: by 2^-bits of its size, or of 1 if that is more. */
export function padded(ball: Ball, bits: number): Ball {
  return ball.widen(Ball.ONE.scaled(Math.max(ball.top, 0) - bits), 2 * bits + 16);
}
