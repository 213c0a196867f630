import { at } from "../../base/lists.ts";
import type { Rational } from "../../expr/rational.ts";
import { Ball } from "../ball/ball.ts";
import type { ComplexBall } from "../ball/complex.ts";
import type { Extent } from "./extent.ts";

/** Values for variables. A ball stands for all of its members; a fraction is kept exact. */
export type Point = ReadonlyMap<string, Rational | Ball | ComplexBall>;

export interface Enclosure {
  /** Where every part has a value. */
  readonly defined: Extent;
  /** Where every part has a real value. */
  readonly real: Extent;
  /** Holds the value wherever there is one. */
  readonly ball: ComplexBall;
  /** The value wherever there is one, if that is known to be one fraction. */
  readonly exact?: Rational | undefined;
}

export interface RealEnclosure {
  /** Where every part has a real value. */
  readonly real: Extent;
  /** Holds the value wherever every part is real. */
  readonly ball: Ball;
  readonly exact?: Rational | undefined;
}

export const NOT_REAL: RealEnclosure = { real: "nowhere", ball: Ball.ALL };

/** A value on a domain, worked out only if the domain may be met. */
export function within(domain: Extent, value: () => Ball): RealEnclosure {
  return domain === "nowhere" ? NOT_REAL : { real: domain, ball: value() };
}

export type Unary = (x: Ball, bits: number) => Ball;
export type RealRule = (args: readonly Ball[], bits: number) => RealEnclosure;

export function on(domain: (x: Ball) => Extent, value: Unary): RealRule {
  return (args, bits) => within(domain(at(args, 0)), () => value(at(args, 0), bits));
}

export function total(value: Unary): RealRule {
  return (args, bits) => ({ real: "everywhere", ball: value(at(args, 0), bits) });
}
