import type { Theorem } from "../kernel/index.ts";
import { type Check, type Report, toAnswer } from "../science/report.ts";
import { type Fields, Stated } from "./stated.ts";

export type Findings = Fields &
  Pick<Report, "values" | "summary" | "assumptions"> & { readonly checks?: readonly Check[] };

/** A science report written from theorems. As in any other, a failed check makes it `suspect`. */
export function statedFindings(
  theorems: readonly [Theorem, ...Theorem[]],
  findings: Findings,
): Stated {
  const answer = toAnswer({ checks: [], ...findings });
  return new Stated(theorems, { ...answer });
}
