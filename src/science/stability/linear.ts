// The report on a linear system: its verdict, or the range of its parameters in which it is stable.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range, uniqueBy } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { and, relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, truth, ZERO } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/domain.ts";
import { decideConstant, isZeroOrNot } from "../../kernel/equality/constants.ts";
import { weakest } from "../../kernel/evidence.ts";
import { shortQuotient } from "../../present/forms/rational.ts";
import { countersBeside, statementOf } from "../../procedures/solutions/describe.ts";
import { solutionSet } from "../../procedures/solutions/solution-set.ts";
import type { RootCount } from "../../procedures/stability/root-count.ts";
import {
  hurwitzQuantities,
  judge,
  type LinearSystem,
  type Verdict,
} from "../../procedures/stability/verdict.ts";
import { inFallingPowers } from "../../solvers/matrices/eigenvalues.ts";
import { conditionsFor } from "../../solvers/matrices/readable.ts";
import { toText } from "../../syntax/print-text.ts";
import { type Check, check, type Report } from "../report.ts";
import { checkPoles, numericPoles, type Pole } from "./poles.ts";

export interface Finding {
  readonly report: Report & { readonly verdict?: Verdict | undefined };
  readonly poles?: readonly Pole[] | undefined;
  /** Some pole lies strictly outside the stable region. */
  readonly grows?: boolean;
}

const POLE_MILLISECONDS = 3_000;
const SAMPLES = [1.0625, 7.125, -1.0625, 0.09375, 101.5, -0.28125, 2.5625];

/** `parsed` are the trees as they were given, and `name` is the polynomial's variable. */
export function findingOn(system: LinearSystem, parsed: readonly Expr[], name: string): Finding {
  if (freeVariables(...parsed).includes("t") && name !== "t") throw changesWithTime();
  const finding = system.coefficients.every(isConstant)
    ? verdictOn(system, parsed)
    : rangeOf(system, parsed);
  return {
    ...finding,
    report: {
      ...finding.report,
      characteristic_polynomial: inFallingPowers(system.coefficients, name),
    },
  };
}

export function changesWithTime(): Unsupported {
  return new Unsupported(
    "t is read as time, and poles do not decide the stability of a system that changes with time",
  );
}

function verdictOn(system: LinearSystem, parsed: readonly Expr[]): Finding {
  const { value, nonZero, evidence } = judge(system);
  const { verdict, inside, boundary, outside } = value;
  const poles = attempt(timeSlice(POLE_MILLISECONDS), () => numericPoles(system));
  const report = {
    verdict,
    summary: `${verdict}: ${reasonFor(value, system)}`,
    poles: poles?.map(({ text }) => text),
    pole_counts: { stable: inside, boundary, unstable: outside },
    checks: poles ? [checkPoles(poles, value)] : [],
    conditions: conditionsFor(parsed, nonZero),
    evidence,
  };
  return { report, poles, grows: outside > 0 };
}

export function polesLie(count: number, where: string): string {
  return `${count} ${count === 1 ? "pole lies" : "poles lie"} ${where}`;
}

function reasonFor(
  { verdict, ...count }: RootCount & { verdict: Verdict },
  { discrete, matrix }: LinearSystem,
): string {
  const edge = discrete ? "the unit circle" : "the imaginary axis";
  if (verdict === "stable") return `every pole lies ${discrete ? "inside" : "left of"} ${edge}`;
  if (count.outside > 0)
    return polesLie(count.outside, `${discrete ? "outside" : "right of"} ${edge}`);
  if (verdict === "unstable")
    return `a pole on ${edge} is ${matrix ? "a defective eigenvalue" : "repeated"}, so solutions grow as a power of time`;
  const repeats = count.isRepeatedOnBoundary ? ", repeated but not defective," : "";
  return `${polesLie(count.boundary, `on ${edge}`)}${repeats} and none beyond it; solutions stay bounded, but not all decay`;
}

function rangeOf(system: LinearSystem, parsed: readonly Expr[]): Finding {
  const parameters = freeVariables(...system.coefficients);

  const { value: quantities, nonZero, evidence } = hurwitzQuantities(system);
  const own = (condition: Expr) =>
    !isConstant(condition) && freeVariables(condition).every((name) => parameters.includes(name));
  const positive = uniqueBy(quantities, ({ key }) => key).map((quantity) => {
    const statement = relate(isConstant(quantity) ? quantity : shortQuotient(quantity), ">", ZERO);
    const known = isConstant(quantity) ? decideConstant(statement) : undefined;
    return known === undefined ? statement : truth(known);
  });
  const needed = [...conditionsFor([], nonZero), ...parsed.flatMap(realConditions).filter(own)];
  const inequalities = and(...positive, ...uniqueBy(needed, ({ key }) => key));

  const variable = at(parameters, 0);
  const solved =
    parameters.length === 1 ? ifSupported(() => solutionSet(inequalities, variable)) : undefined;
  const statement = solved?.parts.every(({ repeat }) => !repeat)
    ? statementOf(solved.parts, variable, countersBeside(inequalities))
    : inequalities;
  const edges =
    solved?.parts.flatMap(({ from, to }) =>
      [from, to].flatMap((end) => end?.at.ball().toNumber() ?? []),
    ) ?? [];

  const isAlways = statement.kind === "truth" && statement.value;
  const summary =
    statement.kind === "truth"
      ? `stable for ${isAlways ? "every" : "no"} value of ${parameters.join(", ")}`
      : `stable when ${toText(statement)}`;
  return {
    report: {
      verdict: isAlways ? "stable" : undefined,
      stable_when: statement,
      summary,
      checks: [checkRange(statement, system, edges)],
      assumptions: [`${parameters.join(", ")}: real and constant in time`],
      // Where the leading coefficient vanishes, the polynomial is another, of which nothing is said.
      conditions: conditionsFor([], system.coefficients.slice(-1)),
      evidence: solved ? weakest(evidence, solved.evidence) : evidence,
    },
  };
}

/** Counts the roots afresh, by Sturm's method, on both sides of each edge and at some other points. */
export function checkRange(statement: Expr, system: LinearSystem, edges: readonly number[]): Check {
  const parameters = freeVariables(...system.coefficients);
  const values = [
    ...edges.flatMap((edge) => [-1, 1].map((side) => edge + side * 1e-3 * (Math.abs(edge) || 1))),
    ...SAMPLES,
  ].filter(Number.isFinite);
  const outcomes = range(values.length).flatMap((k) => {
    const valueAt = (j: number) =>
      num(Rational.fromDouble(at(values, (k + j * (k + 1)) % values.length)));
    const point = new Map(parameters.map((name, j) => [name, valueAt(j)]));
    const agrees = ifSupported(() => {
      const coefficients = system.coefficients.map((value) => substitute(value, point));
      const claimed = decideConstant(replaceVariables(statement, point));
      if (claimed === undefined || isZeroOrNot(at(coefficients, -1)) !== false) return undefined;
      const isStable =
        judge({ coefficients, discrete: system.discrete }).value.verdict === "stable";
      return claimed === isStable;
    });
    return agrees ?? [];
  });
  return check(
    "range",
    outcomes.every(Boolean),
    `a direct count of the poles agrees at ${outcomes.filter(Boolean).length} of ${outcomes.length} trial values`,
  );
}
