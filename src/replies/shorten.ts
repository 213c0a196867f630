import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../base/records.ts";
import type { Reply } from "./reply.ts";

/** Characters that the echo of the input may take. */
const ECHO_LENGTH = 20_000;
/** Room for the warning that says what was cut. */
const WARNING_LENGTH = 500;
const MARK_LENGTH = 50;
/** The least room in which a failure can show its counterexample. */
const FAILURE_LENGTH = 450;
/** A record with more is a table, of which whole entries are worth more than the start of each. */
const MOST_FIELDS = 20;
const FAILING_VERDICTS: readonly unknown[] = ["broken", "gains", "loses", "wrong"];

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
    `so only part of ${names.join(", ")} is shown`;
  const earlier = Array.isArray(fitted.warnings) ? fitted.warnings : [];
  return { status, ...fitted, warnings: [...earlier, warning] };
}

export function wasCut(value: unknown): boolean {
  return /\[cut: \d+ \w+ in all\]/.test(JSON.stringify(value) ?? "");
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** Every field, each cut to its share of the room. */
function fit(fields: Record<string, unknown>, room: number): Record<string, unknown> {
  if (sizeOf(fields) <= room) return fields;
  const names = Object.keys(fields);
  const values = shared(Object.values(fields), room - sizeOf(names) - names.length);
  return Object.fromEntries(names.map((name, k) => [name, values[k]]));
}

/** Short values stay whole, and the long ones divide what is left equally. */
function shared(values: readonly unknown[], room: number): unknown[] {
  let [left, waiting] = [room, values.length];
  for (const size of values.map(sizeOf).sort((a, b) => a - b)) {
    if (size * waiting > left) break;
    [left, waiting] = [left - size, waiting - 1];
  }
  return values.map((value) => (waiting > 0 ? cut(value, Math.floor(left / waiting)) : value));
}

/** Part of a value, in `room` characters, with a mark that says how much there was. */
function cut(value: unknown, room: number): unknown {
  if (sizeOf(value) <= room) return value;
  const unmarked = Math.max(0, room - MARK_LENGTH);
  if (typeof value === "string") {
    return `${startOf(value, unmarked)}… [cut: ${value.length} characters in all]`;
  }
  if (Array.isArray(value)) {
    const kept = itemsThatFit(value, unmarked);
    return kept.length < value.length ? [...kept, `… [cut: ${value.length} items in all]`] : kept;
  }
  if (!isRecord(value)) return value;

  const entries = Object.entries(value);
  if (entries.length <= MOST_FIELDS) return fit(value, room);
  const written = entries.map(([key, item]) => sizeOf(key) + 1 + sizeOf(item));
  const kept = entries.slice(0, countThatFit(written, unmarked));
  return { ...Object.fromEntries(kept), "…": `[cut: ${entries.length} entries in all]` };
}

/** JSON writes some characters as several. */
function startOf(text: string, room: number): string {
  const start = text.slice(0, room);
  const size = sizeOf(start) - 2;
  return size <= room ? start : startOf(text.slice(0, (start.length * room) / size), room);
}

/** In their order. Those that report a failure have the room first, and the rest follow from the start. */
function itemsThatFit(items: readonly unknown[], room: number): unknown[] {
  const places = [...items.keys()];
  const failed = places.filter((k) => isFailure(items[k])).slice(0, room / FAILURE_LENGTH);
  const failures = shared(
    failed.map((k) => items[k]),
    room - failed.length,
  );
  const kept = new Map(failed.map((k, n) => [k, failures[n]]));

  const others = places.filter((k) => !kept.has(k));
  const count = countThatFit(
    others.map((k) => sizeOf(items[k])),
    room - sizeOf(failures),
  );
  for (const k of others.slice(0, count)) kept.set(k, items[k]);
  if (kept.size === 0) return [cut(items[0], room)];
  return places.filter((k) => kept.has(k)).map((k) => kept.get(k));
}

/** A step that does not follow, or a finding in a text. */
function isFailure(item: unknown): boolean {
  return isRecord(item) && ("severity" in item || FAILING_VERDICTS.includes(item.verdict));
}

function countThatFit(sizes: readonly number[], room: number): number {
  let used = 0;
  const firstOver = sizes.findIndex((size) => {
    used += size + 1;
    return used > room;
  });
  return firstOver < 0 ? sizes.length : firstOver;
}
