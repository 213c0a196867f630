// How long a call may take, and the replies for one that ends without an answer of its own.

import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../base/records.ts";
import type { Answer } from "../replies/reply.ts";

export const DEFAULT_SECONDS = 20;

/** The seconds that the arguments ask for. A value out of range is left for validation to refuse. */
export function budgetOf(given: unknown, defaultSeconds: number): number {
  const asked = isRecord(given) ? given.timeout_seconds : undefined;
  const seconds = typeof asked === "string" || typeof asked === "number" ? Number(asked) : 0;
  return isBudget(seconds) ? seconds : defaultSeconds;
}

export function isBudget(seconds: number): boolean {
  return seconds > 0 && seconds <= LIMITS.timeoutSeconds;
}

export function outOfTime(seconds: number) {
  const note = `the time budget of ${seconds} s ran out; try a smaller problem, or allow more time`;
  return { status: "timeout", note } as const;
}

const CUT_SHORT =
  "out-of-time: a search was cut short, so more time may give a fuller or shorter answer";

/** What a call says when the clock stopped one of its methods: finding nothing then shows nothing. */
export function cutShort(answer: Answer, seconds: number): Answer {
  const { status, warnings = [] } = answer;
  if (status === "failed" || status === "timeout" || answer.retry) return answer;
  if (status !== "declined" && status !== "unchanged") {
    return { ...answer, warnings: [...warnings, CUT_SHORT] };
  }
  const undecided = Object.entries(answer).filter(([, value]) => value === null);
  const note = `a method used up its share of the ${seconds} s budget before it could finish; allow more time, or try a smaller problem`;
  return { ...Object.fromEntries(undecided), status: "timeout", note };
}

export function outOfMemory() {
  return { status: "timeout", note: "the memory budget ran out; try a smaller problem" } as const;
}

export const INTERNAL_FAULT = {
  status: "declined",
  note: "Assay could not finish this call, through a fault of its own; its log has the details",
} as const;
