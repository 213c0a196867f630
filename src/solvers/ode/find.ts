// Closed forms: each method proposes, and substitution decides.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, neg } from "../../expr/arithmetic.ts";
import { rebuild, rewrite, substitute } from "../../expr/canonical.ts";
import { isRadical } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { contains, dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { expand, hasCases, type Theorem } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";
import {
  conditionResiduals,
  derivativesOf,
  type Solves,
  verifySolution,
} from "../../procedures/ode/index.ts";
import { gathered, shortest } from "./algebra.ts";
import { constantsFor, type Family } from "./family.ts";
import { combine } from "./isolate.ts";
import { generalLinear } from "./linear.ts";
import { nearTo } from "./near.ts";
import type { Problem } from "./problem.ts";
import { proposeCurves } from "./proposals.ts";
import { basesOf, forcedSolution } from "./varying.ts";

export type ClosedForm = Theorem<Solves>;

/** The general solution of a linear equation cannot be made to meet the conditions. */
export type Unsolvable = "unsolvable";

/** Milliseconds for making a form that has been checked read better. */
const POLISH = 200;

export function findClosedForm(
  problem: Problem,
  milliseconds: number,
): ClosedForm | Unsolvable | undefined {
  const { system } = problem;
  // Substitution says nothing of what happens across a jump.
  if (system.rates.some((rate) => contains(rate, (part) => hasCases(part)))) return undefined;

  return attempt(
    milliseconds,
    () => solveLinear(problem) ?? solveVarying(problem) ?? solveOne(problem),
  );
}

function solveOne(problem: Problem): ClosedForm | undefined {
  const tried = new Set<string>();
  for (const { form, provided } of proposeCurves(problem)) {
    const key = [form, ...provided].map((part) => part.key).join();
    const familyOf = (one: Expr) => ({
      forms: new Map([[at(problem.system.unknowns, 0), one]]),
      provided,
    });
    const checked = !tried.has(key) && check(problem, familyOf(form));
    tried.add(key);
    const polished = () => check(problem, familyOf(shortest(expandInside(form), provided)));
    if (checked) return attempt(timeSlice(POLISH), polished) ?? checked;
  }
  return undefined;
}

/** Inverting leaves multiples of sums under roots, such as sqrt(2·(x/2 + 1)). */
function expandInside(form: Expr): Expr {
  return rewrite(form, (node) =>
    isRadical(node) || node.kind === "call" ? rebuild(node, node.args.map(expand)) : undefined,
  );
}

function solveLinear(problem: Problem): ClosedForm | Unsolvable | undefined {
  const { system, question } = problem;
  const constants = constantsFor(problem);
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
  const constants = constantsFor(problem).map(sym);
  for (const basis of basesOf(equation)) {
    const found = ifSupported(() =>
      fitted(problem, [
        add(combine(constants, basis), tidyForm(forcedSolution(equation, basis, parts.rest))),
      ]),
    );
    if (found && found !== "unsolvable") return found;
  }
  return undefined;
}

/** The general solution of linear equations, with its constants fitted to the conditions. */
function fitted(problem: Problem, general: readonly Expr[]): ClosedForm | Unsolvable | undefined {
  const { system, question } = problem;
  const constants = constantsFor(problem);
  const forms = new Map(system.unknowns.map((name, k) => [name, at(general, k)]));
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
  return check(problem, { forms, provided });
}

function check({ question }: Problem, { forms, provided }: Family): ClosedForm | undefined {
  return verifySolution(question, forms, provided);
}
