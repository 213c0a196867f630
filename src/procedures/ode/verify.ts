// Closed forms, put back into the equations and the conditions. That says nothing across a jump or
// a pole, so the forms must also be smooth on an interval that holds every point of the conditions.

import { ifSupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { isCall, isZero } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import {
  type Bindings,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  decideConstant,
  differentiate,
  encloseReal,
  Facts,
  NO_VARIABLES,
  realConditions,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { holdsThroughout } from "../analysis/index.ts";
import { solveLinearly } from "../matrices/index.ts";
import { Conditions, smoothness } from "./conditions.ts";
import type { Question } from "./question.ts";
import { holdSomewhere, vanishing } from "./vanishing.ts";

const { proved } = trust("ode");

/**
 * On an interval that holds the points of the conditions, and throughout which `provided` holds, the
 * forms are smooth and meet the equations and the conditions.
 */
export interface Solves {
  readonly kind: "solves";
  readonly question: Question;
  readonly forms: Bindings;
  /** Arbitrary, and with an independent one for each missing condition. */
  readonly constants: readonly string[];
}

export const ONE_INTERVAL =
  "The closed form holds on one interval where its conditions do, and not across a gap in them.";

const BITS = 64;

/** Undefined unless the forms, one for each unknown, are a solution wherever `assume` holds. */
export function verifySolution(
  question: Question,
  forms: Bindings,
  assume: readonly Expr[] = [],
): Theorem<Solves> | undefined {
  const { variable, unknowns, states, residuals, conditions, references } = question;
  const points = references.map(({ point }) => point);
  const names = freeVariables(...forms.values(), ...assume);
  const varying = [
    ...states,
    ...states.map((state) => `${state}'`),
    ...references.map(({ symbol }) => symbol),
  ];
  const isExplicit = !names.some((name) => varying.includes(name));
  if (!isExplicit || [...forms.keys()].join() !== unknowns.join()) return undefined;

  const own = [variable, ...freeVariables(...residuals, ...conditions, ...points)];
  const constants = freeVariables(...forms.values()).filter((name) => !own.includes(name));

  return ifSupported(() => {
    const derivatives = derivativesOf(question, forms);
    const misses = [
      ...conditionResiduals(question, derivatives),
      ...residuals.map((residual) => replaceVariables(residual, derivatives)),
    ];
    const provided = intervalFor(question, [...derivatives.values()], misses, assume);
    if (!provided || !isGeneral(question, derivatives, constants)) return undefined;

    const grounds = vanishing(misses, provided, assume);
    return (
      grounds && proved({ kind: "solves", question, forms, constants: constants.sort() }, grounds)
    );
  });
}

/** Every derivative that the equations mention, the unknowns themselves included. */
export function derivativesOf({ states, variable }: Question, forms: Bindings): Bindings {
  const derivatives = new Map(forms);
  for (const state of states) {
    const known = derivatives.get(state);
    if (known) derivatives.set(`${state}'`, differentiate(known, variable));
  }
  return derivatives;
}

/** What is left of each condition with the derivatives put in. */
export function conditionResiduals(question: Question, derivatives: Bindings): Expr[] {
  const values = question.references.map(({ symbol, state, point }) => {
    return [
      symbol,
      substitute(derivatives.get(state) ?? sym(state), question.variable, point),
    ] as const;
  });
  return question.conditions.map((condition) => substitute(condition, new Map(values)));
}

/** Whether the constants move the states in as many independent ways as conditions are missing. */
function isGeneral(question: Question, derivatives: Bindings, constants: readonly string[]) {
  const { variable, states, conditions } = question;
  const missing = states.length - conditions.length;
  const rankAt = (point: Expr): number => {
    const slopes = states.map((state) =>
      constants.map((name) =>
        substitute(differentiate(derivatives.get(state) ?? ZERO, name), variable, point),
      ),
    );
    return solveLinearly(
      slopes,
      slopes.map(() => [ZERO]),
    ).pivots.length;
  };
  const isEnough = (point: Expr) => (ifSupported(() => rankAt(point)) ?? 0) >= missing;
  return (
    missing === 0 || (constants.length >= missing && [ZERO, ONE, sym(variable)].some(isEnough))
  );
}

/**
 * Conditions under which the curves are smooth and the misses have values. Undefined unless the
 * curves' own hold from the first point of the problem's conditions to the last.
 */
function intervalFor(
  { variable, references }: Question,
  curves: readonly Expr[],
  misses: readonly Expr[],
  assume: readonly Expr[],
): Expr[] | undefined {
  const points = unique(references.map(({ point }) => point));
  const needed = new Conditions();
  const keep = (conditions: readonly Expr[]) =>
    needed.keep(conditions, (condition) => onSideOf(condition, variable, points[0]));

  const smooth = curves.flatMap((curve) => smoothness(curve, variable));
  const along = keep([...assume, ...smooth]).filter((one) => dependsOn(one, variable));
  if (points.length > 1 && !along.every((one) => holdsInside(one, variable, points)))
    return undefined;

  keep(along.flatMap((one) => points.map((point) => substitute(one, variable, point))));
  // The equations may be singular at a point of the conditions, where the curves are not.
  keep(misses.flatMap(realConditions));
  const given = needed.all;
  if (!given || new Facts({ given }).isEmpty) return undefined;
  // What holds at a point of the conditions holds near it.
  const open = points.length > 0 ? given.filter((one) => !dependsOn(one, variable)) : given;
  return holdSomewhere(open) ? given : undefined;
}

function holdsAt(condition: Expr, variable: string, point: Expr): boolean {
  const there = ifSupported(() => substitute(condition, variable, point));
  return !!there && isConstant(there) && decideConstant(there) === true;
}

/** What may not vanish keeps the sign that it has at the point, so `t != 1` becomes `t < 1`. */
function onSideOf(condition: Expr, variable: string, point: Expr | undefined): Expr {
  if (condition.kind !== "relation") return condition;
  const [left, right] = condition.args;
  if (isCall(left, "abs") && condition.op === ">" && isZero(right)) {
    return onSideOf(relate(left.args[0], "!=", ZERO), variable, point);
  }
  if (!point || condition.op !== "!=" || !dependsOn(condition, variable)) return condition;
  const holdsThere = (side: Expr) => holdsAt(side, variable, point);
  return [relate(left, ">", right), relate(left, "<", right)].find(holdsThere) ?? condition;
}

/** Whether a condition that holds at the points holds between them. */
function holdsInside(condition: Expr, variable: string, points: readonly Expr[]): boolean {
  const isHalfLine =
    condition.kind === "relation" &&
    condition.op !== "!=" &&
    condition.args.every((side) => linearIn(canonical(side), [variable]));
  if (isHalfLine) return true;
  if (!points.every(isConstant) || freeVariables(condition).length > 1) return false;
  const balls = points.map((point) => encloseReal(point, NO_VARIABLES, BITS).ball);
  return holdsThroughout(
    condition,
    variable,
    balls.reduce((all, ball) => all.hull(ball)),
  );
}
