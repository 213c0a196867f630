// What a limit or a series is asked of: a parsed tree, or one whose operators have been worked out.
import { Unsupported } from "../../base/errors.ts";
import { notAmong } from "../../expr/logic.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { gapIn, type WorkedOut } from "../operators/index.ts";

export type Subject = Expr | Theorem<WorkedOut>;

interface Opened {
  readonly of: Expr;
  /** Where the needs are met, it has the same domain and values. */
  readonly form: Expr;
  readonly needs: readonly Expr[];
  readonly using: readonly Theorem[];
}

export function opened(subject: Subject, assume: readonly Expr[] = []): Opened {
  if (subject.kind !== "worked out") return { of: subject, form: subject, needs: [], using: [] };
  const gap = gapIn(subject.claim);
  if (gap) throw new Unsupported(gap);
  const needs = notAmong(subject.provided, assume);
  return { of: subject.claim.from, form: subject.claim.to, needs, using: [subject] };
}
