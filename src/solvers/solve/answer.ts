import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import type { Evidence } from "../../kernel/evidence.ts";

/** Statements to be solved together for one unknown. */
export interface Problem {
  readonly statement: Expr;
  readonly variable: string;
  readonly domain: Values;
}

export interface Solved {
  /** A statement with the same solutions, for some values of the integer parameters. */
  readonly result: Expr;
  readonly domain: Values;
  /** Present when the solutions are points or families of points. A root with no closed form is only for printing. */
  readonly solutions?: readonly Expr[] | undefined;
  /** Beside each solution, when all are numbers. */
  readonly approximate?: readonly string[] | undefined;
  readonly integerParameters?: readonly string[] | undefined;
  readonly conditions?: readonly Expr[] | undefined;
  readonly complete: boolean;
  readonly evidence: Evidence;
  readonly note?: string | undefined;
}
