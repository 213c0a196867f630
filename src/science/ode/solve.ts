// Answers a question about a differential equation: numbers, a closed form, or both.
import { millisecondsLeft, timeSlice } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import { type Question, residualOf } from "../../procedures/ode/index.ts";
import {
  type ClosedForm,
  findClosedForm,
  findOfHigherDegree,
  type ImplicitForm,
  isImplicit,
} from "../../solvers/ode/find.ts";
import { isOfHigherDegree } from "../../solvers/ode/higher-degree.ts";
import { type Problem, problemOf, type System } from "../../solvers/ode/problem.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Illustrated } from "../illustrated.ts";
import { solveBoundaryValue } from "./boundary-value.ts";
import { chartSolution } from "./chart.ts";
import { numberOf } from "./compiled.ts";
import { solveInitialValue } from "./initial-value.ts";
import { noteOn, numericalReport, OTHER_SOLUTIONS } from "./reports.ts";
import { hasNoStart } from "./singularity.ts";
import type { Solution } from "./solution.ts";

export interface Wanted {
  readonly at?: readonly Expr[] | undefined;
  readonly until?: Expr | undefined;
  readonly guess?: readonly Expr[] | undefined;
  readonly tolerance?: number | undefined;
  readonly plot?: boolean | undefined;
  /** Of the variable and the states. */
  readonly units?: ReadonlyMap<string, string> | undefined;
  /** One of many settings, for which no closed form is sought. */
  readonly isSwept?: boolean;
  progress(fraction: number): void;
}

interface Closed {
  readonly proof: ClosedForm | ImplicitForm;
  readonly note: string | undefined;
}

const USUAL_TOLERANCE = 1e-10;
/** How far a plot runs when nothing says where to stop. */
const USUAL_SPAN = 10;
/** Milliseconds to look for a closed form when numbers are what was asked for. */
const CLOSED_FORM_BESIDE_NUMBERS = 1500;

function unsolvable(why: string): Illustrated {
  const summary = "no solution meets these conditions";
  return { report: { exists: false, summary, checks: [], evidence: tested(why) } };
}

export function answerQuestion(question: Question, wanted: Wanted): Illustrated | Closed {
  const isAsked = Boolean(wanted.at?.length || wanted.until || wanted.plot);
  if (!isAsked && !wanted.isSwept && isOfHigherDegree(question)) {
    const proof = findOfHigherDegree(question, millisecondsLeft() / 2);
    if (proof) return { proof, note: OTHER_SOLUTIONS };
  }

  const problem = problemOf(question);
  const { system, initial, unset } = problem;
  const isDetermined = question.conditions.length === system.states.length;
  if (wanted.isSwept && initial && !isAsked)
    throw new InputError("a sweep needs at, until or plot");
  const closed = wanted.isSwept
    ? undefined
    : findClosedForm(
        problem,
        isAsked ? timeSlice(CLOSED_FORM_BESIDE_NUMBERS, 1 / 3) : millisecondsLeft() / 3,
        isAsked,
      );
  if (closed === "unsolvable")
    return unsolvable(
      "the general solution was checked, and no constants fit it to the conditions",
    );

  if (!isDetermined || unset.length > 0) {
    const lack = isDetermined
      ? `parameters for ${unset.join(", ")}`
      : `one condition for each of ${system.states.join(", ")}`;
    if (isAsked || wanted.isSwept) throw new InputError(`numerical values need ${lack}`);
    if (!closed)
      throw new Unsupported(`no closed form was found; for numbers, give at and ${lack}`);
  }
  if (closed && (!isAsked || closed.claim.constants.length > 0))
    return { proof: closed, note: noteOn(problem, closed) };
  if (initial && !isAsked) {
    throw new Unsupported("no closed form was found; for numbers, give at or until");
  }

  const tolerance = Math.min(1e-4, Math.max(1e-12, wanted.tolerance ?? USUAL_TOLERANCE));
  const solution = solveNumerically(problem, wanted, tolerance);
  if (!solution)
    return unsolvable("near these values a rate has a pole at the start, which has no integral");
  const { units = new Map<string, string>() } = wanted;
  const beside = closed && !isImplicit(closed) && isLegible(closed) ? closed : undefined;
  const isList = (wanted.at?.length ?? (initial ? 0 : 2)) > 1;
  return {
    report: numericalReport(problem, solution, beside, {
      tolerance,
      isList,
      units,
      hasEvent: wanted.until !== undefined,
    }),
    chart:
      wanted.plot && solution.trace.length > 0 ? chartSolution(system, solution, units) : undefined,
  };
}

/** Conversion factors can make fractions of sixty digits, which add nothing beside the numbers. */
function isLegible({ claim }: ClosedForm): boolean {
  return [...claim.forms.values()].every((form) => !/\d{40}/.test(toText(form)));
}

function solveNumerically(
  problem: Problem,
  wanted: Wanted,
  tolerance: number,
): Solution | undefined {
  const { system, initial } = problem;
  const { resolve } = problem.question;
  const points = (wanted.at ?? []).map((point) => numberOf(resolve(point), "at"));
  if (!initial) {
    if (wanted.until) throw new InputError("until needs all the conditions at one point");
    return solveBoundaryValue(problem, { points, guess: wanted.guess ?? [], tolerance });
  }

  const from = numberOf(initial.point, "the point of the conditions");
  const start = Float64Array.from(initial.values, (value, k) =>
    numberOf(value, at(system.states, k)),
  );
  const span = (points.find((t) => t !== from) ?? from + USUAL_SPAN) - from;
  if (hasNoStart(system, { t: from, state: start }, span)) return undefined;

  const event = wanted.until && eventOf(system, resolve(wanted.until));
  return solveInitialValue({
    system,
    from,
    start,
    points: points.length > 0 || event ? points : [from + USUAL_SPAN],
    event,
    tolerance,
    isTraced: wanted.plot === true,
    progress: wanted.progress,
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
