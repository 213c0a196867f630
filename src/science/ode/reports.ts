import { ifSupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, unique } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import { ONE_INTERVAL } from "../../procedures/ode/index.ts";
import type { ClosedForm, ImplicitForm } from "../../solvers/ode/find.ts";
import { isLinear, type Problem, type System } from "../../solvers/ode/problem.ts";
import { toText } from "../../syntax/print-text.ts";
import { measured, type Report, roundToError, type Value } from "../report.ts";
import { checkClosedForm, checkResiduals, checkSecondSolve } from "./checks.ts";
import { radicandsOf } from "./forks.ts";
import { type Estimate, errorOnceRounded, type Solution } from "./solution.ts";

type Units = ReadonlyMap<string, string>;

/** What other solutions there may be. */
export const OTHER_SOLUTIONS =
  "The equation is nonlinear: other branches, and constant or singular solutions, may lie outside this family.";

export function noteOn(
  { system, initial, unset }: Problem,
  { claim }: ClosedForm | ImplicitForm,
): string | undefined {
  const { constants } = claim;
  const { variable, states, rates } = system;
  const start = [initial?.point, ...(initial?.values ?? [])];
  const place = new Map([variable, ...states].map((name, k) => [name, start[k] ?? sym(name)]));
  const isRegular = (rate: Expr): boolean =>
    states.every((state) => ifSupported(() => substitute(differentiate(rate, state), place)));
  if (initial && !rates.every(isRegular))
    return "The equations are singular at the start, so other solutions may begin there too.";
  const zeros = unique(radicandsOf(system)).map((radicand) => `${toText(radicand)} = 0`);
  if (initial && zeros.length > 0)
    return `It is the only solution until it reaches ${zeros.join(" or ")}, where others may branch off.`;
  if (constants.length > 0 && isLinear(system) && unset.length > 0) {
    return "At special values of the parameters, such as where two rates coincide, there are further solutions.";
  }
  return constants.length > 0 && !isLinear(system) ? OTHER_SOLUTIONS : undefined;
}

export function numericalReport(
  problem: Problem,
  solution: Solution,
  closed: ClosedForm | undefined,
  {
    tolerance,
    isList,
    hasEvent,
    units,
  }: { tolerance: number; isList: boolean; hasEvent: boolean; units: Units },
): Report {
  const { system, initial } = problem;
  const { estimates, blowUp, atEvent } = solution;
  const values = valuesOf(system, estimates, isList, units);
  const end = blowUp && roundToError(blowUp.t, blowUp.error);
  if (end !== undefined) values.set("blows_up_at", measured(end, units.get(system.variable)));

  const last = estimates.at(-1);
  const sentences = [
    ...(last ? [describe(system, last, units, atEvent)] : []),
    ...(end === undefined ? [] : [`the solution blows up at ${system.variable} = ${end}`]),
    ...(hasEvent && !atEvent ? ["the event has not happened by then"] : []),
  ];
  return {
    values: Object.fromEntries(values),
    closed_form: closed?.claim.forms,
    conditions: closed?.provided,
    event_reached: hasEvent ? atEvent : undefined,
    summary: sentences.join("; "),
    checks: [
      checkSecondSolve(solution, tolerance),
      checkResiduals(system, solution, tolerance),
      ...solution.checks,
      ...(closed ? [checkClosedForm(closed, solution)] : []),
    ],
    assumptions:
      initial || isLinear(system)
        ? []
        : ["A nonlinear problem may have other solutions: guess selects."],
    evidence: tested(solution.method + (closed ? "; the closed form by substitution" : "")),
    note: closed && (closed.provided.length > 0 ? ONE_INTERVAL : noteOn(problem, closed)),
  };
}

/** Each figure keeps only the digits that the two solves agree on. */
function valuesOf(
  { variable, states }: System,
  estimates: readonly Estimate[],
  isList: boolean,
  units: Units,
) {
  const values = new Map<string, Value>();
  if (estimates.length === 0) return values;

  const add = (name: string, figure: (estimate: Estimate) => number) => {
    const figures = estimates.map(figure);
    values.set(name, measured(isList ? figures : at(figures, -1), units.get(name)));
  };
  add(variable, ({ t, tError }) => roundToError(t, tError));
  for (const [k, name] of states.entries()) {
    add(name, ({ state, errors }) => roundToError(at(state, k), at(errors, k)));
  }
  const error = maxNorm(
    estimates.map(({ state, errors }) =>
      maxNorm(errors.map((gap, k) => errorOnceRounded(at(state, k), gap))),
    ),
  );
  return values.set("error_estimate", measured(error, "", 2));
}

function describe(
  { variable, unknowns, states }: System,
  estimate: Estimate,
  units: Units,
  atEvent = false,
) {
  const stated = (name: string, x: number) =>
    `${name} = ${formatNumber(x, 6)} ${units.get(name) ?? ""}`.trim();
  const figures = unknowns.map((name) => {
    const k = states.indexOf(name);
    return stated(name, roundToError(at(estimate.state, k), at(estimate.errors, k)));
  });
  const place = `${atEvent ? "the event, " : ""}${stated(variable, estimate.t)}`;
  return `${figures.join(", ")} at ${place}`;
}
