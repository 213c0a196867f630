// What is said of a place in the text.
import type { Expr } from "../../expr/tree.ts";
import type { Step } from "../../procedures/comparisons/index.ts";

export interface Place {
  readonly start: number;
  readonly end: number;
}

export interface Slip extends Place {
  readonly verdict: "wrong" | "doubtful";
  /** Where it is made, if that is not where the quotation starts. */
  readonly at?: number;
  readonly why: string;
  /** The theorem that it rests on. */
  readonly step?: Step;
  readonly shouldBe?: Expr | string | undefined;
}

export type Mark = Slip | (Place & { readonly verdict: "checked" | "given" | "unread" });

export function isSlip(mark: Mark | undefined): mark is Slip {
  return mark?.verdict === "wrong" || mark?.verdict === "doubtful";
}
