// How long a call may take, and the replies for one that ends without an answer of its own.
import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../base/records.ts";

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

export function outOfMemory() {
  return { status: "timeout", note: "the memory budget ran out; try a smaller problem" } as const;
}

export const INTERNAL_FAULT = {
  status: "declined",
  note: "Assay could not finish this call, through a fault of its own; its log has the details",
} as const;
