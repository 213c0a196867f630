// Solves one equation for one variable, whether the equation came from the table or from the caller.

import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import type { Expr, RelationExpr } from "../../expr/tree.ts";
import { compileStatement } from "../../numeric/compile.ts";
import { toText } from "../../syntax/print-text.ts";
import { type Check, check, type Report } from "../report.ts";
import { physicalBounds } from "../units/bounds.ts";
import { labelFor, readable, valueIn, valueText } from "../units/express.ts";
import { isGaugeScale, type Quantity, type Unit } from "../units/quantity.ts";
import { cycleFactor, mismatch, readUnit } from "../units/read.ts";
import { ATMOSPHERE } from "../units/table.ts";
import type { Range, Variable } from "./law.ts";
import { Residual } from "./residual.ts";
import { findRoots, type Root, type Roots, satisfies } from "./roots.ts";
import { DECADES } from "./scan.ts";

export interface Problem {
  readonly equation: RelationExpr;
  readonly known: ReadonlyMap<string, Quantity>;
  readonly unknown: {
    readonly name: string;
    /** What the caller called it. */
    readonly label: string;
    readonly si: string;
    readonly range: Range;
    readonly whole?: Variable["whole"] | undefined;
    readonly datum?: Variable["datum"] | undefined;
    /** Whether an angular frequency is also, or only, to be given in Hz. */
    readonly cycles?: "beside" | "instead" | undefined;
  };
  /** A statement that a root must satisfy to count. */
  readonly requires?: Expr | undefined;
  /** A statement outside which the model does not hold. */
  readonly holdsFor?: Expr | undefined;
  readonly checks: readonly Check[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

const PERIODIC = new Set(["sin", "cos", "tan", "cot", "sec", "csc"]);

export function isCircular(expr: Expr): boolean {
  return expr.kind === "call" && PERIODIC.has(expr.name);
}

export function isPeriodicIn(expr: Expr, name: string): boolean {
  return contains(expr, (part) => isCircular(part) && dependsOn(part, name));
}

export function isInRange(x: number, { low, high, open }: Range): boolean {
  const slack = 1e-12;
  const isAboveLow = open ? x > low : x >= low - Math.abs(low) * slack;
  return isAboveLow && x <= high + Math.abs(high) * slack;
}

export function describeRange({ low, high, open }: Range, si: string): string {
  if (si === "K" && low === 0) return "above absolute zero";
  if (high < Infinity) return `between ${readable(low, si)} and ${readable(high, si)}`;
  return `${open ? "greater than" : "at least"} ${low}`;
}

function holdsAt(statement: Expr | undefined, { unknown, known }: Problem, x: number): boolean {
  if (!statement) return true;
  const values = [...known.values()].map(({ value }) => value);
  return compileStatement(statement, [unknown.name, ...known.keys()])([x, ...values]);
}

function noRoot(problem: Problem, rejected: readonly Root[], inverted: boolean): Error {
  const { unknown, requires } = problem;
  const values = rejected.map(({ value }) => value);
  if (values.length > 0) {
    const isOutside = values.every((x) => !isInRange(x, unknown.range));
    const rule =
      requires && !isOutside
        ? `${toText(requires)} must hold`
        : `it must be ${describeRange(unknown.range, unknown.si)}`;
    const shown = values.map((x) => readable(x, unknown.si)).join(" or ");
    return new InputError(`these values give ${unknown.label} = ${shown}, but ${rule}`);
  }
  if (inverted)
    return new InputError(`no real ${unknown.label} satisfies the equation with these values`);
  return new Unsupported(
    `No isolated admissible ${unknown.label} was found at magnitudes from 1e-${DECADES} to 1e${DECADES} in SI.`,
  );
}

/** To first order, by the implicit function theorem. */
function uncertaintyAt(residual: Residual, { known }: Problem, x: number): number {
  const shifts = [...known]
    .filter(([, { uncertainty }]) => uncertainty > 0)
    .map(([name, { uncertainty }]) => residual.slope(name, x) * uncertainty);
  if (shifts.length === 0) return 0;
  return Math.hypot(...shifts) / Math.abs(residual.slope(residual.unknown, x));
}

export function checkSubstitution(residual: Residual, roots: readonly Root[]): Check {
  const holds = roots.every((root) => satisfies(residual, root));
  const outcome = holds ? "balances" : "does not balance";
  return check("substitution", holds, `in ball arithmetic, the equation ${outcome} at the answer`);
}

function validityChecks(problem: Problem, roots: readonly Root[]): Check[] {
  if (!problem.holdsFor) return [];
  const holds = roots.every(({ value }) => holdsAt(problem.holdsFor, problem, value));
  return [check("range of validity", holds, `the law needs ${toText(problem.holdsFor)}, in SI`)];
}

/** A count that is worked out from rounded data is only nearly whole. */
function wholeChecks({ unknown }: Problem, roots: readonly Root[]): Check[] {
  if (!unknown.whole) return [];
  const holds = roots.every(({ value }) => Math.abs(value - Math.round(value)) < 0.05);
  return [check("whole number", holds, `${unknown.label} must be a whole number`)];
}

/** The unit, with its zero measured from where the variable's own is. */
function fromDatum(unit: Unit, datum: Variable["datum"]): Unit {
  if (datum && isGaugeScale(unit)) return { ...unit, zero: 0 };
  return datum === "atmosphere" && unit.absolute ? { ...unit, zero: -ATMOSPHERE } : unit;
}

function noteOn({ equation, unknown }: Problem, count: number, { inverted, complete }: Roots) {
  const notes = [];
  if (count > 1) notes.push(`${complete ? "" : "At least "}${count} roots are admissible.`);
  if (
    (inverted || !complete) &&
    unknown.range.high === Infinity &&
    isPeriodicIn(equation, unknown.name)
  ) {
    notes.push("A periodic function may give more roots; those nearest zero are listed.");
  } else if (!complete) {
    notes.push("Roots were sought numerically, which cannot show that there are no others.");
  }
  return notes.join(" ") || undefined;
}

/** The roots in the unit that was asked for, and in one that suits their size. */
function present(
  roots: readonly Quantity[],
  { label, si, datum }: Problem["unknown"],
  digits: number,
  deserved: number,
  asked?: string,
) {
  const name = asked ?? si.replace("delta_", "");
  const unit = readUnit(name);
  const fault = mismatch(label, at(roots, 0), unit);
  if (fault) throw new InputError(`${fault} to express it in ${name}`);

  const [turns, warning] = cycleFactor(readUnit(si), unit);
  const inTurns = { ...fromDatum(unit, datum), factor: unit.factor / turns };
  const value = valueIn(roots, inTurns, labelFor(name, unit, at(roots, 0)), digits);

  const isPlain = asked === undefined && value.uncertainty === undefined;
  const shownTo = (count: number) =>
    roots.map((root) =>
      isPlain
        ? readable(root.value, name, count)
        : valueText(valueIn([root], inTurns, value.unit), count),
    );
  let few = Math.min(digits, si === "K" ? Math.max(4, deserved) : deserved);
  while (few < digits && new Set(shownTo(few)).size < roots.length) few++;
  const shown = shownTo(few);
  const warnings = warning ? [...unit.warnings, warning] : unit.warnings;
  return { values: { [label]: value }, summary: `${label} = ${shown.join(" or ")}`, warnings };
}

/** A frequency is in Hz unless an angular one was asked for; if neither was, it is given both ways. */
function presentAll(
  roots: readonly Quantity[],
  unknown: Problem["unknown"],
  digits: number,
  deserved: number,
  asked?: string,
) {
  const plain = present(roots, unknown, digits, deserved, asked);
  if (asked || !unknown.cycles) return plain;

  const turn = 2 * Math.PI;
  const inCycles = roots.map((root) => ({
    ...root,
    value: root.value / turn,
    uncertainty: root.uncertainty / turn,
  }));
  const label = unknown.cycles === "instead" ? unknown.label : unknown.name.replace("omega", "f");
  const hertz = present(inCycles, { ...unknown, label, si: "Hz" }, digits, deserved);
  if (unknown.cycles === "instead") return hertz;
  return {
    ...plain,
    values: { ...plain.values, ...hertz.values },
    summary: `${hertz.summary} (${plain.summary})`,
  };
}

/** The summary shows `deserved` digits. */
export function solve(problem: Problem, asked?: string, deserved = 5): Report {
  const { equation, known, unknown } = problem;
  const values = new Map([...known].map(([name, { value }]) => [name, value]));
  const residual = new Residual(equation, unknown.name, values);
  const { requires } = problem;
  if (requires && !dependsOn(requires, unknown.name) && !holdsAt(requires, problem, 0)) {
    throw new InputError(`these values are impossible: ${toText(requires)} must hold`);
  }

  const found = findRoots(residual, unknown.range);
  const roots = found.roots.filter(
    ({ value }) => isInRange(value, unknown.range) && holdsAt(requires, problem, value),
  );
  if (roots.length === 0) throw noRoot(problem, found.roots, found.inverted);

  const { dimension, angle, interval } = readUnit(unknown.si);
  const quantities = roots.map(
    ({ value }): Quantity => ({
      value,
      uncertainty: uncertaintyAt(residual, problem, value),
      dimension,
      angle,
      temperature: interval ? "interval" : undefined,
    }),
  );
  const digits = Math.min(...roots.map((root) => root.digits));
  const shown = presentAll(quantities, unknown, digits, deserved, asked);

  return {
    ...shown,
    checks: [
      checkSubstitution(residual, roots),
      ...validityChecks(problem, roots),
      ...wholeChecks(problem, roots),
      ...physicalBounds(quantities),
      ...problem.checks,
    ],
    assumptions: problem.assumptions,
    evidence: tested(`${found.inverted ? "inverted" : "solved numerically"}, and substituted back`),
    warnings: [...new Set([...problem.warnings, ...shown.warnings])],
    note: noteOn(problem, roots.length, found),
  };
}
