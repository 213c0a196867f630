// A worker runs one call at a time, so its deadline is ambient: long loops poll it
// without every function on the way having to carry it.
import { ifSupported, OutOfTime } from "./errors.ts";

/** The budget that the fixed slices of methods are chosen for. */
const USUAL_MILLISECONDS = 20_000;

let deadline = Number.POSITIVE_INFINITY;
let stretch = 1;
let overruns = 0;

/** Starts the clock of a call. */
export function startBudget(milliseconds: number): void {
  deadline = performance.now() + milliseconds;
  stretch = Number.isFinite(milliseconds) ? Math.max(1, milliseconds / USUAL_MILLISECONDS) : 1;
  overruns = 0;
}

export function millisecondsLeft(): number {
  return deadline - performance.now();
}

/** A method's slice: so long under the usual budget, more under a longer one, and at most a share of what is left. */
export function timeSlice(milliseconds: number, share = 1): number {
  return Math.min(milliseconds * stretch, millisecondsLeft() * share);
}

/** Throws `OutOfTime` once the budget is spent. */
export function checkDeadline(): void {
  if (performance.now() > deadline) throw new OutOfTime("the time budget ran out");
}

/** Whatever gives up by the clock calls this, so that the reply can say that time ran out. */
export function noteOverrun(): void {
  overruns++;
}

/** How often the clock has stopped a method in this call. While it is 0, a faster machine would answer the same. */
export function overrunCount(): number {
  return overruns;
}

/** For a loop that keeps its best so far: a test that turns true, and notes it, once the time is up. */
export function timer(milliseconds: number): () => boolean {
  const stop = performance.now() + milliseconds;
  return () => {
    const isUp = performance.now() > stop;
    if (isUp) noteOverrun();
    return isUp;
  };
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
    if (!(error instanceof OutOfTime) || performance.now() > outer) throw error;
    noteOverrun();
    return undefined;
  } finally {
    deadline = outer;
  }
}
