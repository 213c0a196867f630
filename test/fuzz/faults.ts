// What no reply may show, whatever was asked.
import { leavesOf } from "../../src/planner/references.ts";
import { INTERNAL_FAULT } from "../../src/tools/budget.ts";

const STATUSES = ["solved", "unchanged", "declined", "suspect", "timeout", "failed", "conflict"];

const LEAKS = [
  // What code "gives" in floating point is a finding.
  /(?<!gives -?|a step of it is )\b(NaN|Infinity)\b|no numerical value, and is shown as null/,
  // As a word in a sentence it is mathematics: "is undefined at 0".
  /(?<!\b(is|are|be) )undefined|nearest is undefined/,
  /\[object \w+\]|native code/,
  /Cannot (read|convert)|is not (a function$|iterable)|Invalid (array|time|regular)|\w+Error\b/,
  /the worker stopped|too deeply for the stack/,
  new RegExp(INTERNAL_FAULT.note),
];

/** What is wrong with a reply, if anything. */
export function faultIn(reply): string | undefined {
  if (!STATUSES.includes(reply.status)) return "no status";
  if (reply.status === "failed" && !reply.error) return "a failure with no reason";
  if (JSON.stringify(reply.values ?? {}).includes("null")) return "a value that is no number";

  return leavesOf(reply)
    .map(String)
    .find((text) => LEAKS.some((leak) => leak.test(text)));
}
