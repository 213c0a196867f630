import type { Tested } from "../base/evidence.ts";
import type { Expr } from "../expr/tree.ts";
import type { Stated } from "./stated.ts";

export type Status =
  "solved" | "unchanged" | "declined" | "suspect" | "timeout" | "failed" | "conflict";

/**
 * What an operation returns. On the way out, at any depth, trees, rationals and big integers become
 * text, maps become objects, and evidence becomes its level. At the top, evidence also gives
 * `method`, a tree in `result` also gives `latex`, and `parsed` is added.
 */
export interface Answer {
  readonly status: Status;
  readonly evidence?: Tested | Stated | undefined;
  readonly result?: unknown;
  readonly conditions?: readonly Expr[] | undefined;
  /** Each starts with its code. The parser's warnings are added to these. */
  readonly warnings?: readonly string[] | undefined;
  readonly note?: string | undefined;
  /** A PNG, sent as an image block. */
  readonly picture?: Uint8Array | undefined;
  readonly [field: string]: unknown;
}

/** What an operation returns when it has theorems. Its tool's `state` writes the reply from them. */
export interface Proven<Proof = unknown> {
  readonly proof: Proof;
  readonly status?: never;
  /** Further fields. The reply lists them as `unproved`, unless they are only words. */
  readonly beside?: Readonly<Record<string, unknown>> | undefined;
  readonly warnings?: readonly string[] | undefined;
  readonly note?: string | undefined;
  readonly picture?: Uint8Array | undefined;
}

/** What a caller receives: plain JSON. */
export interface Reply {
  readonly status: Status;
  readonly [field: string]: unknown;
}

/** The fields in which a tool gives its verdict on a claim. */
export const VERDICTS = ["equal", "holds", "all_steps_valid", "consistent"];

export interface Outcome {
  readonly reply: Reply;
  /** A PNG, in base 64. */
  readonly picture?: string;
}
