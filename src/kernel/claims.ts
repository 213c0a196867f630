// What theorems say. Each claim is made at every point that meets its theorem's `provided`.
// `values` says what having a value means: to be real in every part, or to have a complex value.
import type { Bindings } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Ball } from "./ball/ball.ts";
import type { Values } from "./domain.ts";
import type { Point } from "./enclosure/enclosure.ts";

/** The two are equal wherever both have a value. This is not transitive: `Rewrites` is. */
export interface Equal {
  readonly kind: "equal";
  readonly left: Expr;
  readonly right: Expr;
  readonly values: Values;
}

/** At this point, which meets the conditions, both have a value and the two differ. */
export interface Differ {
  readonly kind: "differ";
  readonly left: Expr;
  readonly right: Expr;
  readonly values: Values;
  readonly at: Bindings;
}

/** Wherever `from` has a value, `to` has the same. That of a limit may be `inf` or `-inf`. */
export interface Rewrites {
  readonly kind: "rewrites";
  readonly from: Expr;
  readonly to: Expr;
  readonly values: Values;
}

/** A constant has a value, which lies in the ball, or in `ball + i·imaginary`. */
export interface Encloses {
  readonly kind: "encloses";
  readonly of: Expr;
  readonly ball: Ball;
  readonly imaginary?: Ball | undefined;
}

/** Every digit of the text is right, whichever members of their balls the variables are. */
export interface HasDigits {
  readonly kind: "digits";
  readonly of: Expr;
  readonly at: Point;
  /** Such as `-1.5e-30` or `0.5 + 0.866*i`. */
  readonly text: string;
}

/** It has no value, not even a complex one. */
export interface Valueless {
  readonly kind: "valueless";
  readonly of: Expr;
  readonly why: "diverges" | "no limit" | "undefined";
  /** `inf` or `-inf`, if that is where the whole of it goes. */
  readonly to?: Expr | undefined;
}
