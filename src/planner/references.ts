// `{{id.path}}` in a goal's arguments. A path starts with a letter, so `x^{{2.5}}` is still LaTeX.

import { InputError } from "../base/errors.ts";
import { isRecord, mapValues } from "../base/records.ts";
import type { Reply } from "../replies/reply.ts";
import { wasCut } from "../replies/shorten.ts";
import { isValue, quantityText, requirePartAt } from "./replies.ts";

export const REFERENCE = /\{\{\s*([\w-]+)\.([A-Za-z_][^{}]{0,200})\}\}/g;
const WITHOUT_PATH = /\{\{\s*([\w-]+)\s*\}\}/g;

type Arguments = Readonly<Record<string, unknown>>;

/** Every string and number in a value, at any depth. */
export function leavesOf(value: unknown): (string | number)[] {
  if (typeof value === "string" || typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(leavesOf) : [];
}

function idsMatching(pattern: RegExp, args: Arguments): string[] {
  const texts = leavesOf(args).filter((leaf) => typeof leaf === "string");
  return texts.flatMap((text) => [...text.matchAll(pattern)].map(([, id = ""]) => id));
}

export function idsReferredTo(args: Arguments): string[] {
  return idsMatching(REFERENCE, args);
}

/** Names in double braces, which are mistakes if they are those of goals. */
export function idsWithoutPath(args: Arguments): string[] {
  return idsMatching(WITHOUT_PATH, args);
}

export function fillIn(args: Arguments, replyOf: (id: string) => Reply): Arguments {
  function partFor(id: string, path: string): unknown {
    const part = requirePartAt(replyOf(id), path.trim(), id);
    if (!wasCut(part)) return part;
    throw new InputError(
      `${id}.${path.trim()} was too long for a reply and was cut, so it cannot be passed on`,
    );
  }

  function fill(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(fill);
    if (isRecord(value)) return mapValues(value, fill);
    if (typeof value !== "string") return value;

    const [whole, id = "", path = ""] = value.matchAll(REFERENCE).next().value ?? [];
    if (whole === value.trim()) return standingAlone(partFor(id, path));
    return value.replace(REFERENCE, (found, ...[id, path]) => inText(partFor(id, path), found));
  }
  return mapValues(args, fill);
}

/** A list or an object keeps its shape, so that a matrix or a set of givens passes whole. */
function standingAlone(part: unknown): unknown {
  if (isValue(part)) return quantityText(part);
  if (Array.isArray(part)) return part.map(standingAlone);
  return isRecord(part) ? mapValues(part, standingAlone) : part;
}

/** In brackets, so that `{{a.result}}^2` squares the whole. */
function inText(part: unknown, reference: string): string {
  if (isValue(part)) return `(${quantityText(part)})`;
  if (Array.isArray(part)) return `[${part.map((item) => inText(item, reference)).join(", ")}]`;
  if (!isRecord(part)) return `(${part})`;
  throw new InputError(`${reference} is an object; name one of ${Object.keys(part).join(", ")}`);
}
