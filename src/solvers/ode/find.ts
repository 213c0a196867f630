// Closed forms: each method proposes, and substitution decides.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, zipMap } from "../../base/lists.ts";
import { add, neg } from "../../expr/arithmetic.ts";
import { rebuild, rewrite, substitute } from "../../expr/canonical.ts";
import { isRadical } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { contains, dependsOn, freshName, isConstant } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { expand, hasCases, type Theorem } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";
import {
  conditionResiduals,
  derivativesOf,
  type Question,
  type Solves,
  type SolvesImplicitly,
  verifyImplicit,
  verifySolution,
} from "../../procedures/ode/index.ts";
import { gathered, simplifiedQuickly } from "./algebra.ts";
import type { Curve } from "./first-order.ts";
import { ofHigherDegree } from "./higher-degree.ts";
import { seriesConditions } from "./hypergeometric.ts";
import { combine } from "./isolate.ts";
import { generalLinear } from "./linear.ts";
import { nearTo } from "./near.ts";
import type { Problem } from "./problem.ts";
import { constantsFor } from "./problem.ts";
import { secondOrder } from "./second-order.ts";
import { firstOrder } from "./substitutions.ts";
import { generalSolutions } from "./varying.ts";

export type ClosedForm = Theorem<Solves>;
export type ImplicitForm = Theorem<SolvesImplicitly>;

/** The general solution of a linear equation cannot be made to meet the conditions. */
export type Unsolvable = "unsolvable";

/** Milliseconds for making a form that has been checked read better. */
const POLISH = 600;

/** Milliseconds for which an explicit form is still sought once an implicit one is in hand. */
const PATIENCE = 500;

export function findClosedForm(
  problem: Problem,
  milliseconds: number,
  isBesideNumbers: boolean,
): ClosedForm | ImplicitForm | Unsolvable | undefined {
  const { system, question, initial } = problem;
  // Substitution says nothing of what happens across a jump.
  if (system.rates.some((rate) => contains(rate, (part) => hasCases(part)))) return undefined;

  const curves = proposeCurves(problem);
  return attempt(
    milliseconds,
    () =>
      solveLinear(problem) ??
      solveVarying(problem) ??
      firstToHold(question, isBesideNumbers ? explicitOnly(curves) : curves, initial),
  );
}

export function findOfHigherDegree(question: Question, milliseconds: number) {
  if (question.residuals.some((residual) => contains(residual, (part) => hasCases(part))))
    return undefined;
  const searches = ofHigherDegree(question, sym(at(constantsFor(question), 0)));
  for (const curves of searches) {
    const found = attempt(milliseconds / searches.length, () =>
      firstToHold(question, curves, undefined),
    );
    if (found) return found;
  }
  return undefined;
}

function* proposeCurves({ system, initial, question }: Problem): Generator<Curve> {
  const { variable, unknowns, states, rates, residuals } = system;
  const [first = ZERO, second = ZERO] = constantsFor(question).map(sym);
  if (unknowns.length > 1 || states.length > 2 || (!initial && question.conditions.length > 0))
    return;

  const unknown = at(unknowns, 0);
  const [value = ZERO, speed = ZERO] = initial?.values ?? [];
  if (initial) yield { form: value, provided: [] };
  if (states.length === 1) {
    const denominator = linearIn(at(residuals, 0), [`${unknown}'`])?.coefficients[0];
    const start = initial && ([initial.point, value] as const);
    return yield* firstOrder({
      variable,
      unknown,
      rate: at(rates, 0),
      denominator,
      start,
      constant: first,
    });
  }
  const slope = freshName("p", ...residuals, sym(variable));
  const rate = substitute(at(rates, 1), `${unknown}'`, sym(slope));
  const start = initial && ([initial.point, value, speed] as const);
  yield* secondOrder({ variable, unknown, slope, rate, start, constants: [first, second] });
}

/** An implicit solution adds nothing to numbers. */
function* explicitOnly(curves: Iterable<Curve>): Generator<Curve> {
  for (const curve of curves) if ("form" in curve) yield curve;
}

/** An explicit form if one holds, and otherwise an implicit one. */
function firstToHold(question: Question, curves: Iterator<Curve>, initial: Problem["initial"]) {
  const tried = new Set<string>();
  let implicit: ImplicitForm | undefined;
  const search = (): ClosedForm | ImplicitForm | undefined => {
    for (let next = curves.next(); !next.done; next = curves.next()) {
      const curve = next.value;
      const parts = "level" in curve ? [curve.level] : [curve.form, ...curve.provided];
      const key = parts.map((part) => part.key).join();
      if (tried.has(key) || ("level" in curve && implicit)) continue;
      tried.add(key);
      const found =
        "level" in curve ? checkLevel(question, curve.level, initial) : checkForm(question, curve);
      if (found) return found;
    }
    return undefined;
  };
  const found = search();
  if (!found || !isImplicit(found)) return found;
  implicit = found;
  return attempt(timeSlice(PATIENCE), search) ?? implicit;
}

export function isImplicit(found: ClosedForm | ImplicitForm): found is ImplicitForm {
  return found.claim.kind === "solves implicitly";
}

function checkForm(question: Question, { form, provided }: Exclude<Curve, { level: Expr }>) {
  const checked = (one: Expr) =>
    verifySolution(question, zipMap(question.unknowns, [one]), provided);
  const found = checked(form);
  const polished = () => checked(simplifiedQuickly(expandInside(form), provided));
  return found && (attempt(timeSlice(POLISH), polished) ?? found);
}

function checkLevel(question: Question, rough: Expr, initial: Problem["initial"]) {
  const { variable, unknowns } = question;
  const start = initial && at(initial.values, 0);
  const place = start && zipMap([variable, ...unknowns], [initial.point, start]);
  return ifSupported(() => {
    const level = tidyForm(rough);
    const height = place ? tidyForm(substitute(level, place)) : sym(at(constantsFor(question), -1));
    return verifyImplicit(question, [level, height], start);
  });
}

/** Inverting leaves multiples of sums under roots, such as sqrt(2·(x/2 + 1)). */
function expandInside(form: Expr): Expr {
  return rewrite(form, (node) =>
    isRadical(node) || node.kind === "call" ? rebuild(node, node.args.map(expand)) : undefined,
  );
}

function solveLinear(problem: Problem): ClosedForm | Unsolvable | undefined {
  const { system, question } = problem;
  const constants = constantsFor(problem.question);
  const general = generalLinear(system, constants, question.references[0]?.point ?? ZERO);
  return general && fitted(problem, general);
}

/** Such an equation may have singular points, so a basis that does not fit rules nothing out. */
function solveVarying(problem: Problem): ClosedForm | undefined {
  const { variable, unknowns, states, rates } = problem.system;
  const isOne = unknowns.length === 1 && states.length > 1;
  const parts = isOne ? linearIn(at(rates, -1), states) : undefined;
  if (!parts?.coefficients.some((one) => dependsOn(one, variable))) return undefined;

  const point = problem.question.references.at(-1)?.point;
  const near = nearTo(point && new Map([[variable, point]]));
  const equation = { variable, coefficients: parts.coefficients.map((one) => neg(one)), near };
  const constants = constantsFor(problem.question).map(sym);
  for (const general of generalSolutions(equation, parts.rest, constants)) {
    const found = ifSupported(() => fitted(problem, [general]));
    if (found && found !== "unsolvable") return found;
  }
  return undefined;
}

/** The general solution of linear equations, with its constants fitted to the conditions. */
function fitted(problem: Problem, general: readonly Expr[]): ClosedForm | Unsolvable | undefined {
  const { system, question } = problem;
  const constants = constantsFor(problem.question);
  const forms = zipMap(system.unknowns, general);
  const parts = conditionResiduals(question, derivativesOf(question, forms)).map((residual) =>
    linearIn(residual, constants),
  );
  if (!parts.every((part) => part !== undefined)) return undefined;

  // A row of zeros keeps the shape where there is no condition.
  const rows = [...parts, { coefficients: constants.map(() => ZERO), rest: ZERO }];
  const { particular, nullspace, pivots, nonZero } = solveLinearly(
    rows.map(({ coefficients }) => coefficients),
    rows.map(({ rest }) => [neg(rest)]),
  );
  if (!particular) {
    // Every solution is among the forms only if they are smooth from one point to the other.
    const all = verifySolution({ ...question, conditions: [] }, forms);
    const isNumeric = rows.every(({ coefficients, rest }) =>
      [...coefficients, rest].every(isConstant),
    );
    return all && isNumeric && problem.unset.length === 0 ? "unsolvable" : undefined;
  }

  const free = constants.filter((_, k) => !pivots.includes(k)).map(sym);
  const values = constants.map((name, k) => {
    const multiples = nullspace.map((row) => at(row, k));
    return [name, add(at(at(particular, k), 0), combine(multiples, free))] as const;
  });
  for (const [name, form] of forms) {
    forms.set(name, gathered(substitute(form, new Map(values)), system.variable));
  }
  const provided = nonZero.flatMap((part) => (isConstant(part) ? [] : relate(part, "!=", ZERO)));
  const forSeries = [...forms.values()].flatMap((form) => seriesConditions(form));
  return verifySolution(question, forms, [...forSeries, ...provided]);
}
