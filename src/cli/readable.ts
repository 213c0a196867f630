// A reply laid out for a person: the answer first, then a field a line.
import { range } from "../base/lists.ts";
import { isRecord } from "../base/records.ts";
import type { Reply } from "../replies/reply.ts";

const INDENT = "  ";
const LONGEST_INLINE = 72;

export function toReadable(reply: Reply): string {
  const {
    status,
    evidence,
    method,
    summary,
    result,
    parsed,
    latex: _latex,
    rests_on: _procedures,
    ...others
  } = reply;
  const headlines = [summary, result].filter((value) => value !== undefined);
  const grounds = [evidence, method].filter(Boolean).join(": ");

  const lines = [
    ...headlines.flatMap((value) => linesOf(value)),
    ...fieldLines({ ...others, ...(isRecord(parsed) && { read_as: parsed }) }),
    grounds ? `${status} (${grounds})` : status,
  ];
  return harmless(lines.join("\n"));
}

/** Echoed input must not be able to drive the terminal. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

function fieldLines(fields: Record<string, unknown>): string[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const label = name.replace(/(?<=\w\w)_(?=\w\w)/g, " ");
    const short = inline(value);
    if (short !== undefined) return [`${label}: ${short}`];
    return [`${label}:`, ...linesOf(value).map((line) => INDENT + line)];
  });
}

function linesOf(value: unknown): string[] {
  if (isGrid(value)) return gridLines(value);
  const short = inline(value);
  if (short !== undefined) return [short];
  if (isRecord(value)) return fieldLines(value);
  return (Array.isArray(value) ? value : [value]).flatMap((item) =>
    (isScalar(item) ? [String(item)] : linesOf(item)).map((line, k) => (k ? INDENT : "- ") + line),
  );
}

/** The value on one line, where that reads well. */
function inline(value: unknown): string | undefined {
  if (isScalar(value))
    return typeof value === "string" && value.includes("\n") ? undefined : `${value}`;
  if (isRecord(value) && "value" in value && typeof value.unit === "string") {
    const spread = value.uncertainty === undefined ? "" : ` ± ${JSON.stringify(value.uncertainty)}`;
    return `${JSON.stringify(value.value).replaceAll(",", ", ")}${spread} ${value.unit}`.trim();
  }
  if (!Array.isArray(value) || !value.every(isScalar)) return undefined;
  const text = value.length > 0 ? value.join(", ") : "none";
  return text.length <= LONGEST_INLINE ? text : undefined;
}

function isScalar(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

function isGrid(value: unknown): value is unknown[][] {
  const isRow = (row: unknown) => Array.isArray(row) && row.every(isScalar);
  return Array.isArray(value) && value.length > 0 && value.every(isRow);
}

function gridLines(rows: readonly unknown[][]): string[] {
  const widths = range(rows[0]?.length ?? 0).map((column) =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0),
  );
  const aligned = (cell: unknown, column: number) => String(cell).padStart(widths[column] ?? 0);
  return rows.map((row) => `[ ${row.map(aligned).join("  ")} ]`);
}
