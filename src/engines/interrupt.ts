import { createContext, Script } from "node:vm";
import { millisecondsLeft } from "../base/deadline.ts";
import { OutOfTime, Unsupported } from "../base/errors.ts";

const CALL = new Script("work()");
const caller = createContext({ work: undefined });

/** The longest that an engine runs when the call has no deadline. */
const LONGEST_MILLISECONDS = 60_000;

/** The whole milliseconds that an engine may have. */
export function engineMilliseconds(): number {
  return Math.max(1, Math.floor(Math.min(millisecondsLeft(), LONGEST_MILLISECONDS)));
}

/**
 * Runs an engine's code, which polls no deadline of ours, and stops it by force. Whatever else
 * goes wrong in it becomes `Unsupported`, once `discard` has let go of the state that it left behind.
 */
export function interruptible<T>(timeout: number, work: () => T, discard?: () => void): T {
  caller.work = work;
  try {
    return CALL.runInContext(caller, { timeout }) as T;
  } catch (error) {
    if (error instanceof OutOfTime) throw error;
    discard?.();
    if (Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      throw new OutOfTime("the engine was stopped");
    throw new Unsupported("the engine gave up");
  } finally {
    caller.work = undefined;
  }
}
