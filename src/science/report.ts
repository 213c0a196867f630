// What every science tool reports, and the one rule that turns a report into an answer.

import type { Tested } from "../base/evidence.ts";
import { DOUBLE_DIGITS, formatNumber, roundToDigits } from "../present/numbers.ts";

/** A number, a vector or a table. */
export type Figures = number | readonly Figures[];

export interface Value {
  readonly value: Figures;
  /** SI unless the caller asked otherwise: `rad` for an angle, `""` for a pure number. */
  readonly unit: string;
  /** One standard deviation, in the same unit. */
  readonly uncertainty?: Figures | undefined;
}

export interface Check {
  readonly name: string;
  readonly verdict: "pass" | "warn" | "fail";
  readonly detail: string;
}

/** What a report says, whatever it rests on. */
export interface Findings {
  readonly values?: Readonly<Record<string, Value>> | undefined;
  /** One line, in the units that people use. */
  readonly summary: string;
  readonly checks: readonly Check[];
  /** The model, and each figure that was filled in or looked up, with its source. */
  readonly assumptions?: readonly string[] | undefined;
  /** Each starts with its code. */
  readonly warnings?: readonly string[] | undefined;
  readonly note?: string | undefined;
  readonly picture?: Uint8Array | undefined;
  /** Whatever is not a number stands beside `values`: a verdict, a closed form. */
  readonly [field: string]: unknown;
}

export interface Report extends Findings {
  /** `tested(method)`. What is proved is stated by `replies/findings.ts`. */
  readonly evidence: Tested;
}

export interface ScienceAnswer extends Partial<Report> {
  readonly status: "solved" | "suspect";
}

export function check(name: string, holds: boolean, detail: string): Check {
  return { name, verdict: holds ? "pass" : "fail", detail };
}

/** A check whose failure casts doubt on the model but not on the arithmetic. */
export function caution(name: string, holds: boolean, detail: string): Check {
  return { name, verdict: holds ? "pass" : "warn", detail };
}

/** Passes when `error` is within `tolerance`, so NaN fails. `what` names the error in words. */
export function checkWithin(name: string, what: string, error: number, tolerance: number): Check {
  const size = Number.isFinite(error) ? formatNumber(Math.abs(error), 2) : "not finite";
  const detail = `${what}: ${size} (limit ${formatNumber(tolerance, 2)})`;
  return check(name, Math.abs(error) <= tolerance, detail);
}

/** |a − b| over the larger of the two, or over `floor` if that is larger still. */
export function relativeDifference(a: number, b: number, floor = 0): number {
  return a === b ? 0 : Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b), floor);
}

function mapFigures(figures: Figures, change: (x: number) => number): Figures {
  if (typeof figures === "number") return change(figures);
  return figures.map((item) => mapFigures(item, change));
}

/** Drops the decimal places that an absolute `error` leaves unknown. */
export function roundToError(x: number, error: number): number {
  if (x === 0 || !Number.isFinite(x) || !(error > 0)) return roundToDigits(x, DOUBLE_DIGITS);

  const lastPlace = Math.ceil(Math.log10(error));
  const digits = Math.floor(Math.log10(Math.abs(x))) + 1 - lastPlace;
  return Math.abs(x) <= error ? 0 : roundToDigits(x, digits);
}

/** An entry of `values`, to so many significant digits. */
export function measured(figures: Figures, unit = "", digits = DOUBLE_DIGITS): Value {
  return { value: mapFigures(figures, (x) => roundToDigits(x, digits)), unit };
}

/** An entry of `values` that is known to within an absolute `error`. */
export function measuredWithin(figures: Figures, unit: string, error: number): Value {
  return { value: mapFigures(figures, (x) => roundToError(x, error)), unit };
}

function allFinite(figures: Figures): boolean {
  return typeof figures === "number" ? Number.isFinite(figures) : figures.every(allFinite);
}

/** `solved`, unless a check failed or a value is not finite. Such a value is never shown. */
export function toAnswer(report: Findings & Partial<Report>): ScienceAnswer {
  const entries = Object.entries(report.values ?? {});
  const finite = entries.filter(([, entry]) => allFinite([entry.value, entry.uncertainty ?? 0]));
  const lost = entries.filter((entry) => !finite.includes(entry)).map(([name]) => name);

  const checks = [...report.checks];
  if (lost.length > 0) checks.push(check("finite", false, `no finite ${lost.join(", ")}`));

  const answer = {
    ...report,
    summary: lost.length > 0 ? `${lost.join(", ")} could not be computed` : report.summary,
    values: finite.length > 0 ? Object.fromEntries(finite) : undefined,
    checks: checks.length > 0 ? checks : undefined,
    assumptions: report.assumptions?.length ? report.assumptions : undefined,
  };

  const failed = checks.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);
  if (failed.length === 0) return { status: "solved", ...answer };

  const note = [`Failed checks: ${failed.join(", ")}.`, report.note ?? ""].join(" ").trim();
  return { status: "suspect", ...answer, evidence: undefined, note };
}
