// A worker runs one call at a time, so its deadline is ambient: long loops poll it
// without every function on the way having to carry it.
import { ifSupported, OutOfTime } from "./errors.ts";

let deadline = Number.POSITIVE_INFINITY;

/** Starts the clock of a call. */
export function startBudget(milliseconds: number): void {
  deadline = performance.now() + milliseconds;
}

export function millisecondsLeft(): number {
  return deadline - performance.now();
}

/** Throws `OutOfTime` once the budget is spent. */
export function checkDeadline(): void {
  if (performance.now() > deadline) throw new OutOfTime("the time budget ran out");
}

/**
 * Gives one synchronous method a slice of the budget, so that the next still gets a turn.
 * Undefined when it overruns its slice or does not apply.
 */
export function attempt<T>(milliseconds: number, work: () => T): T | undefined {
  const outer = deadline;
  deadline = Math.min(outer, performance.now() + milliseconds);
  try {
    return ifSupported(work);
  } catch (error) {
    if (error instanceof OutOfTime && performance.now() <= outer) return undefined;
    throw error;
  } finally {
    deadline = outer;
  }
}
