// Reading the replies of tools, which reach the planner as plain JSON.
import { InputError } from "../base/errors.ts";
import { isRecord } from "../base/records.ts";
import type { Reply } from "../replies/reply.ts";
import type { Check, Value } from "../science/report.ts";

/** The fields that say how an answer came about, and not what it is. */
const COMMON_FIELDS = new Set(
  "status parsed evidence method rests_on unproved latex conditions warnings checks assumptions note error".split(
    " ",
  ),
);

export function isSure({ status }: Pick<Reply, "status">): boolean {
  return status === "solved" || status === "unchanged";
}

/** Whether it holds an answer at all, even a doubtful one. */
export function isAnswered(reply: Pick<Reply, "status">): boolean {
  return isSure(reply) || reply.status === "suspect" || reply.status === "conflict";
}

export function findingsOf(reply: Reply): Record<string, unknown> {
  return Object.fromEntries(Object.entries(reply).filter(([name]) => !COMMON_FIELDS.has(name)));
}

export function troubleIn({ status, error, note }: Reply): string {
  return String(error ?? note ?? status);
}

export function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

export function checksIn({ checks }: Reply): Check[] {
  return Array.isArray(checks) ? (checks.filter(isRecord) as unknown as Check[]) : [];
}

export function isValue(part: unknown): part is Value {
  return isRecord(part) && "value" in part && typeof part.unit === "string";
}

/** The part at `values.delta_v.0` or `solutions[1]`, counting from 0. */
export function partAt(reply: Reply, path: string): unknown {
  return stepsOf(path).reduce(descend, reply);
}

/** As `partAt`, with an error that says what there is instead. */
export function requirePartAt(reply: Reply, path: string, owner: string): unknown {
  let part: unknown = reply;
  for (const step of stepsOf(path)) {
    const next = descend(part, step);
    if (next === undefined || next === null) {
      throw new InputError(`the reply of ${owner} has no ${path}; ${contentsOf(part)}`);
    }
    part = next;
  }
  return part;
}

function stepsOf(path: string): string[] {
  return path.replace(/\[(\d+)\]/g, ".$1").split(".");
}

function descend(part: unknown, step: string): unknown {
  const isIndex = /^\d+$/.test(step);
  if (isValue(part) && isIndex) {
    // An item of a list of quantities keeps its unit.
    const [value, uncertainty] = [descend(part.value, step), descend(part.uncertainty, step)];
    return value === undefined ? undefined : { value, unit: part.unit, uncertainty };
  }
  if (Array.isArray(part)) return isIndex ? part[Number(step)] : undefined;
  return isRecord(part) && Object.hasOwn(part, step) ? part[step] : undefined;
}

function contentsOf(part: unknown): string {
  if (Array.isArray(part)) return `the list there has ${part.length} items, counted from 0`;
  return isRecord(part) ? `there is ${Object.keys(part).join(", ")}` : "that part has no parts";
}

/** With every digit, as a tool reads it back: `9.81 ± 0.02 m/s^2`, `[1, 2, 3] m`. */
export function quantityText({ value, unit, uncertainty }: Value): string {
  const write = (figures: unknown, spread: unknown): string => {
    if (!Array.isArray(figures)) return spread ? `${figures} ± ${spread}` : String(figures);
    return `[${figures.map((figure, k) => write(figure, descend(spread, `${k}`))).join(", ")}]`;
  };
  return `${write(value, uncertainty)} ${unit}`.trim();
}
