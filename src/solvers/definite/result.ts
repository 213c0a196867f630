import type { Expr } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/ball/ball.ts";
import type { Divergent, Exact, Grounds } from "../../procedures/integrals/findings.ts";
import type { Disagreement } from "./confirm.ts";

export interface Enclosed extends Grounds {
  readonly kind: "enclosed";
  /** Rigorous unless the evidence is `tested`. */
  readonly ball: Ball;
  readonly imaginary?: Ball;
}

/** A closed form that quadrature contradicts or, if it rests on no proof, fails to confirm. */
export interface Doubted {
  readonly kind: "doubted";
  readonly value: Expr;
  readonly conditions: readonly Expr[];
  readonly disagreement?: Disagreement;
}

/** Values of the parameters that the answer leaves out, and what is known of them. */
export interface Aside {
  readonly when: Expr;
  readonly verdict: "diverges" | "was not found";
}

export type Result = (Exact | Divergent | Enclosed | Doubted) & {
  readonly asides?: readonly Aside[];
  /** The integrand is not real somewhere, so principal values were taken. */
  readonly isComplex?: boolean;
};
