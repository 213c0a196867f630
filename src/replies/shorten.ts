import { LIMITS } from "../base/limits.ts";
import { isRecord, mapValues } from "../base/records.ts";
import type { Reply } from "./reply.ts";

/** Characters that the echo of the input may take. */
const ECHO_LENGTH = 20_000;
/** Room for the warning that says what was cut. */
const WARNING_LENGTH = 500;

export function shortenEcho(parsed: Record<string, unknown>): Record<string, unknown> {
  return fit(parsed, ECHO_LENGTH);
}

/** The reply within the limit on its length, with a warning that names the fields that were cut. */
export function shortenReply(reply: Reply): Reply {
  const { status, ...fields } = reply;
  const fitted = fit(fields, LIMITS.replyLength - WARNING_LENGTH);
  if (fitted === fields) return reply;

  const names = Object.keys(fields).filter((name) => sizeOf(fields[name]) !== sizeOf(fitted[name]));
  const warning =
    `truncated: the reply passed ${LIMITS.replyLength} characters, ` +
    `so only the start of ${names.join(", ")} is shown`;
  const earlier = Array.isArray(fitted.warnings) ? fitted.warnings : [];
  return { status, ...fitted, warnings: [...earlier, warning] };
}

export function wasCut(value: unknown): boolean {
  return /\[cut: \d+ \w+ in all\]/.test(JSON.stringify(value) ?? "");
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** Halves the room of each field until all of them fit. */
function fit(fields: Record<string, unknown>, length: number): Record<string, unknown> {
  let fitted = fields;
  for (let room = length; room >= 1 && sizeOf(fitted) > length; room /= 2) {
    fitted = mapValues(fields, (value) => cut(value, Math.floor(room)));
  }
  return fitted;
}

/** The start of a value, in about `room` characters. Each cut is marked where it was made. */
function cut(value: unknown, room: number): unknown {
  if (sizeOf(value) <= room) return value;
  if (typeof value === "string") {
    return `${value.slice(0, room)}… [cut: ${value.length} characters in all]`;
  }
  if (Array.isArray(value)) {
    const kept = firstThatFit(value, room).map((item) => cut(item, room));
    return kept.length < value.length ? [...kept, `… [cut: ${value.length} items in all]`] : kept;
  }
  if (!isRecord(value)) return value;

  const entries = Object.entries(value);
  const kept = firstThatFit(entries, room).map(([key, item]) => [key, cut(item, room)]);
  if (kept.length < entries.length) kept.push(["…", `[cut: ${entries.length} entries in all]`]);
  return Object.fromEntries(kept);
}

/** At least one. */
function firstThatFit<T>(items: readonly T[], room: number): T[] {
  let used = 0;
  const firstOver = items.findIndex((item) => {
    used += sizeOf(item) + 1;
    return used > room;
  });
  return items.slice(0, firstOver < 0 ? items.length : Math.max(firstOver, 1));
}
