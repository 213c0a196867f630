// What can be said of an integral. Its variable and its parameters are real.

import type { Expr } from "../../expr/tree.ts";
import type { Ball, Theorem } from "../../kernel/index.ts";
import type { Integral } from "./integral.ts";

/** The slope of `is` is `of` wherever that is real, isolated points aside. It may be complex, and may jump. */
export interface Antiderivative {
  readonly kind: "antiderivative";
  readonly of: Expr;
  readonly variable: string;
  readonly is: Expr;
}

interface OfIntegral {
  /** The integral, as `nodeOf` writes it. */
  readonly of: Expr;
  /** The integrand is not real somewhere, so principal values were taken. */
  readonly isComplex?: boolean;
}

export interface Convergent extends OfIntegral {
  readonly kind: "converges";
}

/** It converges to this. */
export interface Exact extends OfIntegral {
  readonly kind: "value";
  readonly value: Expr;
  /** Values of the parameters that the theorem leaves out, at which it diverges. */
  readonly divergesIf?: Expr | undefined;
  /** And those of which nothing is known. */
  readonly openIf?: Expr | undefined;
}

/** It converges to a member of `ball + i·imaginary`. */
export interface Enclosed extends OfIntegral {
  readonly kind: "enclosed";
  readonly ball: Ball;
  readonly imaginary?: Ball;
}

export interface Divergent extends OfIntegral {
  readonly kind: "diverges";
  /** Points at which it does, among those that have a closed form. */
  readonly places: readonly Expr[];
  /** `inf` or `-inf`, if the whole integral is known to run off that way. */
  readonly to?: Expr | undefined;
  readonly principalValue?: Expr | undefined;
}

export type Finding = Theorem<Exact> | Theorem<Enclosed> | Theorem<Divergent>;

/** Finds an integral by any means, or throws `Unsupported`. The rules look at what it found. */
export type Integrator = (integral: Integral) => Finding;
