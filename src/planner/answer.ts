// The one number that was asked for, in SI and in the user's unit. Tools do the converting.
import { isRecord } from "../base/records.ts";
import type { Check, Value } from "../science/report.ts";
import { readable, valueText } from "../science/units/express.ts";
import type { FinishedGoal, Wanted } from "./proposal.ts";
import { isSure, isValue, partAt, quantityText, troubleIn } from "./replies.ts";
import type { Run } from "./run.ts";

const DECIMAL = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i;
const DIGITS_SHOWN = 6;

/** Where a tool's answer is, if that can be one number. Others' digits may be in any base. */
const NUMERIC_FIELDS = new Map([
  ["am_evaluate", "result"],
  ["am_limit", "result"],
  ["am_integrate", "definite_value"],
]);

export interface Figure {
  readonly value: number;
  readonly unit: string;
  readonly uncertainty?: unknown;
  readonly as_asked: string;
}

export interface Answering {
  readonly answer?: Figure;
  /** Whether the answer fits the unit that was asked for. */
  readonly unitCheck?: Check;
}

export async function answerOf(
  last: FinishedGoal,
  wanted: Wanted | undefined,
  run: Run,
): Promise<Answering> {
  const path = wanted?.path ?? onlyPathIn(last);
  const part = path === undefined ? undefined : partFor(last, path);
  const found = isValue(part) ? part : await constantIn(part, run);
  if (typeof found?.value !== "number") return {};

  const convert = (unit?: string) =>
    run.consult("am_units", { operation: "convert", quantity: quantityText(found), unit });
  const si = found.unit ? partAt(await convert(), "values.value") : found;
  const { value, ...rest } = isValue(si) ? si : found;
  if (typeof value !== "number") return {};

  const isPlain = !found.unit || found.uncertainty !== undefined || last.arguments.unit;
  const text = isPlain ? figureText(found) : readable(value, rest.unit, DIGITS_SHOWN);
  const answer = { value, ...rest, as_asked: text };
  const unit = wanted?.unit;
  if (!unit) return { answer };

  const converted = await convert(unit);
  const asked = partAt(converted, "values.value");
  if (isSure(converted) && isValue(asked)) {
    const unitCheck = { name: "units", verdict: "pass", detail: `it fits ${unit}` } as const;
    return { answer: { ...answer, as_asked: figureText(asked) }, unitCheck };
  }
  // A tool that works in pure numbers can neither confirm a unit nor contradict it.
  const verdict = found.unit && converted.status === "failed" ? "fail" : "warn";
  const detail = `it cannot be given in ${unit}: ${troubleIn(converted)}`;
  return { answer, unitCheck: { name: "units", verdict, detail } };
}

/** A whole number keeps all its digits. */
function figureText(found: Value): string {
  const isWhole = Number.isSafeInteger(found.value) && found.uncertainty === undefined;
  return isWhole ? quantityText(found) : valueText(found, DIGITS_SHOWN);
}

function onlyPathIn({ tool, reply }: FinishedGoal): string | undefined {
  if (tool === "am_solve") {
    const isSole = Array.isArray(reply.solutions) && reply.solutions.length === 1;
    return isSole && reply.complete && !reply.integer_parameters ? "solutions.0" : undefined;
  }
  const [name, ...others] = isRecord(reply.values) ? Object.keys(reply.values) : [];
  return name !== undefined && others.length === 0 ? `values.${name}` : NUMERIC_FIELDS.get(tool);
}

function partFor({ reply }: FinishedGoal, path: string): unknown {
  // A path to the bare figure of a quantity must not shed its unit.
  const whole = partAt(reply, path.replace(/\.value(?=$|\.\d|\[)(?<!^values\.value)/, ""));
  if (isValue(whole)) return whole;

  const part = partAt(reply, path);
  if (path === "definite_value") return part ?? reply.numeric_definite_value;
  return path === "result" && typeof reply.approximate === "string" ? reply.approximate : part;
}

/** The value of an exact constant such as `1 - 3*exp(-2)`, if it is real and a double holds it. */
async function constantIn(part: unknown, run: Run): Promise<Value | undefined> {
  if (typeof part === "number") return { value: part, unit: "" };
  if (typeof part !== "string") return undefined;

  const evaluated = DECIMAL.test(part)
    ? undefined
    : await run.consult("am_evaluate", { expression: part });
  if (evaluated && !isSure(evaluated)) return undefined;

  const text = String(evaluated?.approximate ?? evaluated?.result ?? part);
  const value = Number(text);
  const isHeld = Number.isFinite(value) && (value !== 0 || !/^[^e]*[1-9]/i.test(text));
  return DECIMAL.test(text) && isHeld ? { value, unit: "" } : undefined;
}
