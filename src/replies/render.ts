// From what an operation returns to the JSON that a caller receives.

import { Tested } from "../base/evidence.ts";
import { setOwn } from "../base/records.ts";
import { isExpr } from "../expr/inspect.ts";
import { Rational } from "../expr/rational.ts";
import { matrixNode } from "../expr/tree.ts";
import { toLatex } from "../syntax/print-latex.ts";
import { toText } from "../syntax/print-text.ts";
import type { Answer, Outcome, Reply } from "./reply.ts";
import { shortenReply } from "./shorten.ts";
import { Stated } from "./stated.ts";

/** Nobody typesets a longer result, and its LaTeX would double the reply. */
const LONGEST_TYPESET = 4_000;

const NOT_A_NUMBER = "part of the computation had no numerical value, and is shown as null";

/** What reading the arguments gave. */
export interface Understanding {
  readonly parsed: Readonly<Record<string, unknown>>;
  readonly warnings: readonly string[];
}

/** A value as JSON. `onNaN` hears of each number that is none, which becomes null. */
export function toPlain(value: unknown, onNaN?: () => void): unknown {
  if (typeof value === "number") {
    if (Number.isFinite(value)) return value === 0 ? 0 : value;
    if (!Number.isNaN(value)) return value > 0 ? "inf" : "-inf";
    onNaN?.();
    return null;
  }
  if (typeof value === "bigint" || value instanceof Rational) return value.toString();
  if (typeof value !== "object" || value === null) return value ?? null;
  if (isExpr(value)) return toText(value);
  if (value instanceof Tested || value instanceof Stated) return value.level;

  if (Symbol.iterator in value && !(value instanceof Map)) {
    return Array.from(value as Iterable<unknown>, (item) => toPlain(item, onNaN));
  }
  const fields = (value instanceof Map ? Object.fromEntries(value) : value) as Record<
    string,
    unknown
  >;
  const plain: Record<string, unknown> = {};
  for (const key of Object.keys(fields)) {
    if (fields[key] !== undefined) setOwn(plain, key, toPlain(fields[key], onNaN));
  }
  return plain;
}

export function render(answer: Answer, understanding: Understanding): Outcome {
  const { status, evidence, result, conditions, warnings, note, picture, ...others } = answer;
  let hasNaN = false;
  const plain = (value: unknown) => toPlain(value, () => (hasNaN = true));

  const shown = result === undefined ? undefined : plain(result);
  const isShort = String(shown ?? plain(others.definite_value)).length <= LONGEST_TYPESET;
  const allWarnings = [...new Set([...understanding.warnings, ...(warnings ?? [])])];
  const reply = plain({
    status,
    parsed: Object.keys(understanding.parsed).length > 0 ? understanding.parsed : undefined,
    result: shown,
    latex: isShort ? latexOf(result ?? others.definite_value) : undefined,
    ...others,
    conditions: conditions?.length ? [...new Set(conditions.map(plain))] : undefined,
    evidence,
    method: others.method ?? (evidence instanceof Tested ? evidence.method : undefined),
    warnings: allWarnings.length > 0 ? allWarnings : undefined,
    note: note || undefined,
  }) as Reply;

  return {
    reply: shortenReply(hasNaN ? doubted(reply, NOT_A_NUMBER) : reply),
    ...(picture && { picture: Buffer.from(picture).toString("base64") }),
  };
}

/** Of a tree, or of rows of trees. */
function latexOf(value: unknown): string | undefined {
  const rows = Array.isArray(value) && value.every(Array.isArray) ? value : [];
  const [entries, columns] = [rows.flat(), rows[0]?.length];
  const isMatrix = columns && rows.every((row) => row.length === columns) && entries.every(isExpr);
  const tree = isMatrix ? matrixNode(entries, columns) : value;
  return isExpr(tree) ? toLatex(tree) : undefined;
}

/** An answer that cannot be vouched for: it loses its evidence and says why. */
export function doubted<Given extends Answer | Reply>(answer: Given, why: string): Given {
  if (answer.status !== "solved" && answer.status !== "unchanged") return answer;
  const { evidence: _evidence, method: _method, note, ...rest } = answer;
  return { ...rest, status: "suspect", note: note ? `${why}. ${note}` : why } as Given;
}
