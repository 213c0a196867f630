// Closed forms: each method proposes, and substitution decides.

import { attempt, timeSlice } from "../../../base/deadline.ts";
import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { addAll, mul, neg } from "../../../expr/arithmetic.ts";
import { rebuild, rewrite, substitute } from "../../../expr/canonical.ts";
import { isCall, isRadical, isZero } from "../../../expr/inspect.ts";
import { conjunctsOf, relate } from "../../../expr/logic.ts";
import { contains, dependsOn, isConstant } from "../../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../../expr/tree.ts";
import { realConditions } from "../../../kernel/domain.ts";
import { decideConstant } from "../../../kernel/equality/constants.ts";
import { described, type Evidence } from "../../../kernel/evidence.ts";
import { expand } from "../../../kernel/poly/expansion.ts";
import { Facts } from "../../../kernel/signs/facts.ts";
import { simplify } from "../../../present/simplify.ts";
import { linearParts } from "../isolate.ts";
import type { Problem } from "../problem.ts";
import { gathered, reduceRows, vanishes } from "./algebra.ts";
import { constantsFor, type Family } from "./family.ts";
import { proposeFirstOrder } from "./first-order.ts";
import { generalLinear } from "./linear.ts";
import { conditionResiduals, verifyFamily } from "./verify.ts";

export interface ClosedForm {
  readonly forms: ReadonlyMap<string, Expr>;
  /** The arbitrary constants that the conditions leave in it. */
  readonly constants: readonly string[];
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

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
  if (system.rates.some((rate) => contains(rate, switches))) return undefined;

  const linear = attempt(milliseconds, () => solveLinear(problem));
  if (linear || system.states.length > 1) return linear;
  return attempt(milliseconds, () => {
    for (const family of proposeFirstOrder(problem, at(constantsFor(problem), 0))) {
      const checked = check(problem, family);
      if (checked)
        return attempt(timeSlice(POLISH), () => check(problem, polished(family))) ?? checked;
    }
    return undefined;
  });
}

function polished({ forms, provided }: Family): Family {
  const shortest = (form: Expr) =>
    simplify(expandInside(form), { assume: provided, milliseconds: POLISH / 2 }).result;
  return { forms: new Map([...forms].map(([name, form]) => [name, shortest(form)])), provided };
}

/** Inverting leaves multiples of sums under roots, such as sqrt(2·(x/2 + 1)). */
function expandInside(form: Expr): Expr {
  return rewrite(form, (node) =>
    isRadical(node) || node.kind === "call" ? rebuild(node, node.args.map(expand)) : undefined,
  );
}

/** At the edge of a root's domain the form has no derivative, or its constants lose their freedom. */
function strict(condition: Expr): Expr {
  if (condition.kind !== "relation") return condition;
  const [left, right] = condition.args;
  if (isCall(left, "abs") && condition.op === ">" && isZero(right))
    return relate(left.args[0], "!=", ZERO);
  return condition.op === ">=" ? relate(left, ">", right) : condition;
}

function switches(part: Expr): boolean {
  return (
    part.kind === "piecewise" ||
    isCall(part, "abs", "sign", "floor", "ceil", "round", "mod", "min", "max")
  );
}

function solveLinear(problem: Problem): ClosedForm | Unsolvable | undefined {
  const { system, references } = problem;
  const constants = constantsFor(problem);
  const general = generalLinear(system, constants, references[0]?.point ?? ZERO);
  if (!general) return undefined;

  const forms = new Map(system.unknowns.map((name, k) => [name, at(general, k)]));
  const parts = conditionResiduals(problem, forms).map((residual) =>
    linearParts(residual, constants),
  );
  if (!parts.every((part) => part !== undefined)) return undefined;

  const matrix = parts.map(({ coefficients, rest }) => [...coefficients, rest]);
  const { rows, pivots } = reduceRows(matrix, constants.length);
  if (!rows.slice(pivots.length).every((row) => vanishes(at(row, -1)))) {
    const unconditioned = { ...problem, conditions: [], references: [] };
    const isSure =
      matrix.flat().every(isConstant) && verifyFamily(unconditioned, { forms, provided: [] });
    return isSure ? "unsolvable" : undefined;
  }

  const values = pivots.map(({ column }, k) => {
    const terms = at(rows, k).map((entry, j) =>
      j < constants.length ? mul(entry, sym(at(constants, j))) : entry,
    );
    return [at(constants, column), neg(addAll(terms.toSpliced(column, 1)))] as const;
  });
  for (const [name, form] of forms) {
    forms.set(name, gathered(substitute(form, new Map(values)), system.variable));
  }
  const provided = pivots.flatMap(({ divisor }) =>
    isConstant(divisor) ? [] : relate(divisor, "!=", ZERO),
  );
  return check(problem, { forms, provided });
}

function check(problem: Problem, family: Family): ClosedForm | undefined {
  const { system, initial } = problem;
  const forms = [...family.forms.values()];
  const facts = new Facts({ given: [] });
  const needed = [...family.provided, ...forms.flatMap(realConditions).flatMap(conjunctsOf)];
  const conditions = uniqueBy(needed.map(strict), ({ key }) => key).filter(
    (one) => !facts.decide(one),
  );

  const failsAtStart = (condition: Expr): boolean => {
    const there = ifSupported(() =>
      initial ? substitute(condition, system.variable, initial.point) : condition,
    );
    return !there || (isConstant(there) && decideConstant(there) === false);
  };
  const evidence = conditions.some(failsAtStart) ? undefined : verifyFamily(problem, family);
  if (!evidence) return undefined;

  return {
    forms: family.forms,
    constants: constantsFor(problem).filter((name) => forms.some((form) => dependsOn(form, name))),
    conditions,
    evidence: described(evidence, `put back into the equations and conditions: ${evidence.method}`),
  };
}
