import type { Expr } from "../expr/tree.ts";
import type { Evidence } from "../kernel/evidence.ts";

export type Status =
  "solved" | "unchanged" | "declined" | "suspect" | "timeout" | "failed" | "conflict";

/**
 * What an operation returns. On the way out, at any depth, trees, rationals and big integers become
 * text, maps become objects, and evidence becomes its level. At the top, evidence also gives
 * `method`, a tree in `result` also gives `latex`, and `parsed` is added.
 */
export interface Answer {
  readonly status: Status;
  readonly evidence?: Evidence | undefined;
  readonly result?: unknown;
  readonly conditions?: readonly Expr[] | undefined;
  /** Each starts with its code. The parser's warnings are added to these. */
  readonly warnings?: readonly string[] | undefined;
  readonly note?: string | undefined;
  /** A PNG, sent as an image block. */
  readonly picture?: Uint8Array | undefined;
  readonly [field: string]: unknown;
}

/** What a caller receives: plain JSON. */
export interface Reply {
  readonly status: Status;
  readonly [field: string]: unknown;
}

/** The fields in which a tool gives its verdict on a claim. */
export const VERDICTS = ["equal", "all_steps_valid", "consistent"];

export interface Outcome {
  readonly reply: Reply;
  /** A PNG, in base 64. */
  readonly picture?: string;
}
