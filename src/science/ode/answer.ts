// Answers a question about a differential equation: numbers, a closed form, or both.
import { millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import { tested } from "../../kernel/evidence.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Illustrated } from "../illustrated.ts";
import { formatNumber, measured, type Report, roundToError, type Value } from "../report.ts";
import { solveBoundaryValue } from "./boundary-value.ts";
import { chartSolution } from "./chart.ts";
import { checkClosedForm, checkResiduals, checkSecondSolve } from "./checks.ts";
import { type ClosedForm, findClosedForm } from "./closed/find.ts";
import { solveInitialValue } from "./initial-value.ts";
import { numberOf, type Problem } from "./problem.ts";
import { type Estimate, errorOnceRounded, type Solution } from "./solution.ts";
import { isLinear, residualOf, type System } from "./system.ts";

export interface Question {
  readonly at?: readonly Expr[] | undefined;
  readonly until?: Expr | undefined;
  readonly guess?: readonly Expr[] | undefined;
  readonly tolerance?: number | undefined;
  readonly plot?: boolean | undefined;
  progress(fraction: number): void;
}

const USUAL_TOLERANCE = 1e-10;
/** How far a plot runs when nothing says where to stop. */
const USUAL_SPAN = 10;
/** Milliseconds to look for a closed form when numbers are what was asked for. */
const CLOSED_FORM_BESIDE_NUMBERS = 1500;

const UNSOLVABLE: Report = {
  exists: false,
  summary: "no solution meets these conditions",
  checks: [],
  evidence: tested("the general solution was checked, and no constants fit it to the conditions"),
};

export function answerProblem(problem: Problem, question: Question): Illustrated {
  const { system, conditions, initial, unset } = problem;
  const isDetermined = conditions.length === system.states.length;
  const isAsked = Boolean(question.at?.length || question.until || question.plot);
  const closed = findClosedForm(
    problem,
    isAsked ? CLOSED_FORM_BESIDE_NUMBERS : millisecondsLeft() / 3,
  );
  if (closed === "unsolvable") return { report: UNSOLVABLE };

  if (!isDetermined || unset.length > 0) {
    const lack = isDetermined
      ? `parameters for ${unset.join(", ")}`
      : `one condition for each of ${system.states.join(", ")}`;
    if (isAsked) throw new InputError(`numerical values need ${lack}`);
    if (!closed)
      throw new Unsupported(`no closed form was found; for numbers, give at and ${lack}`);
  }
  if (closed && (!isAsked || closed.constants.length > 0))
    return { report: closedReport(system, closed) };
  if (initial && !isAsked) {
    throw new Unsupported("no closed form was found; for numbers, give at or until");
  }

  const tolerance = Math.min(1e-4, Math.max(1e-12, question.tolerance ?? USUAL_TOLERANCE));
  const solution = solveNumerically(problem, question, tolerance);
  const isList = (question.at?.length ?? (initial ? 0 : 2)) > 1;
  return {
    report: numericalReport(problem, solution, closed, {
      tolerance,
      isList,
      hasEvent: question.until !== undefined,
    }),
    chart: question.plot && solution.trace.length > 0 ? chartSolution(system, solution) : undefined,
  };
}

function solveNumerically(problem: Problem, question: Question, tolerance: number): Solution {
  const { system, initial, resolve } = problem;
  const points = (question.at ?? []).map((point) => numberOf(resolve(point), "at"));
  if (!initial) {
    if (question.until) throw new InputError("until needs all the conditions at one point");
    return solveBoundaryValue(problem, { points, guess: question.guess ?? [], tolerance });
  }

  const from = numberOf(initial.point, "the point of the conditions");
  const event = question.until && eventOf(system, resolve(question.until));
  return solveInitialValue({
    system,
    from,
    start: Float64Array.from(initial.values, (value, k) => numberOf(value, at(system.states, k))),
    points: points.length > 0 || event ? points : [from + USUAL_SPAN],
    event,
    tolerance,
    isTraced: question.plot === true,
    progress: question.progress,
  });
}

/** An inequality stands for the moment at which it changes. */
function eventOf({ variable, states, rates }: System, until: Expr): Expr {
  const equation =
    until.kind === "relation" ? relationNode(until.args[0], "=", until.args[1]) : until;
  const highest = states.map((state, k) => [`${state}'`, at(rates, k)] as const);
  const event = substitute(residualOf(equation), new Map(highest));

  const names = freeVariables(event);
  if (names.length > 0 && names.every((name) => name === variable || states.includes(name))) {
    return event;
  }
  throw new InputError(`until must be an equation in ${[variable, ...states].join(", ")}`);
}

function closedReport(system: System, closed: ClosedForm): Report {
  const { forms, constants, conditions, evidence } = closed;
  return {
    closed_form: forms,
    summary: [...forms]
      .map(([name, form]) => `${name}(${system.variable}) = ${toText(form)}`)
      .join("; "),
    constants: constants.length > 0 ? constants : undefined,
    conditions,
    checks: [],
    evidence,
    note: noteOn(system, closed),
  };
}

function noteOn(system: System, { constants, conditions }: ClosedForm): string | undefined {
  if (constants.length > 0 && !isLinear(system)) {
    return "The equation is nonlinear: other branches and constant solutions may lie outside this family.";
  }
  return conditions.some((condition) => dependsOn(condition, system.variable))
    ? "The closed form holds on one interval where its conditions do, and not across a gap in them."
    : undefined;
}

function numericalReport(
  { system, initial }: Problem,
  solution: Solution,
  closed: ClosedForm | undefined,
  { tolerance, isList, hasEvent }: { tolerance: number; isList: boolean; hasEvent: boolean },
): Report {
  const { estimates, blowUp, atEvent } = solution;
  const values = valuesOf(system, estimates, isList);
  const end = blowUp && roundToError(blowUp.t, blowUp.error);
  if (end !== undefined) values.set("blows_up_at", measured(end));

  const last = estimates.at(-1);
  const sentences = [
    ...(last ? [describe(system, last, atEvent)] : []),
    ...(end === undefined ? [] : [`the solution blows up at ${system.variable} = ${end}`]),
    ...(hasEvent && !atEvent ? ["the event has not happened by then"] : []),
  ];
  return {
    values: Object.fromEntries(values),
    closed_form: closed?.forms,
    conditions: closed?.conditions,
    event_reached: hasEvent ? atEvent : undefined,
    summary: sentences.join("; "),
    checks: [
      checkSecondSolve(solution, tolerance),
      checkResiduals(system, solution, tolerance),
      ...solution.checks,
      ...(closed ? [checkClosedForm(system, closed, solution)] : []),
    ],
    assumptions:
      initial || isLinear(system)
        ? []
        : ["A nonlinear problem may have other solutions: guess selects."],
    evidence: tested(solution.method + (closed ? "; the closed form by substitution" : "")),
    note: closed && noteOn(system, closed),
  };
}

/** Each figure keeps only the digits that the two solves agree on. */
function valuesOf({ variable, states }: System, estimates: readonly Estimate[], isList: boolean) {
  const values = new Map<string, Value>();
  if (estimates.length === 0) return values;

  const add = (name: string, figure: (estimate: Estimate) => number) => {
    const figures = estimates.map(figure);
    values.set(name, measured(isList ? figures : at(figures, -1)));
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

function describe({ variable, unknowns, states }: System, estimate: Estimate, atEvent = false) {
  const figures = unknowns.map((name) => {
    const k = states.indexOf(name);
    return `${name} = ${formatNumber(roundToError(at(estimate.state, k), at(estimate.errors, k)), 6)}`;
  });
  const place = `${atEvent ? "the event, " : ""}${variable} = ${formatNumber(estimate.t, 6)}`;
  return `${figures.join(", ")} at ${place}`;
}
