// A range of integration, cut into pieces on each of which the integrand is one continuous formula.

import { checkDeadline } from "../../base/deadline.ts";
import { InputError, ifSupported, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { apply } from "../../expr/apply.ts";
import { div, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, rebuild } from "../../expr/canonical.ts";
import { infiniteSign, isCall, piecesOf } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { collect, dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, num, type PowExpr, relationNode, ZERO } from "../../expr/tree.ts";
import { encloseReal, examine, NO_VARIABLES, realConditions } from "../../kernel/index.ts";
import { Parameters } from "../series/index.ts";
import { partsByCases } from "../solutions/index.ts";
import { cutsIn } from "./cuts.ts";
import type { Integral } from "./integral.ts";
import { compareEnds, Span } from "./span.ts";

export interface Piece {
  readonly span: Span;
  /** Tidy, with the branch that applies in the place of each part given by cases. */
  readonly integrand: Expr;
  readonly isReal: boolean;
}

export interface Dissection {
  /** −1 if the range runs downwards, and 0 if it is a point. */
  readonly direction: Sign;
  /** Upwards. */
  readonly pieces: readonly Piece[];
  /** What the parameters must satisfy for the integral to be posed. */
  readonly conditions: readonly Expr[];
}

/** Throws `Unsupported` if the cuts cannot be listed, and `SignMatters` if they hang on a parameter. */
export const dissect = once((integral: Integral): Dissection => {
  const { span, direction } = rangeOf(integral);
  const spans = direction === 0 ? [] : span.cutAt(cutsIn(integral.integrand, span));
  const pieces = spans.map((part) => pieceOn(integral.integrand, part));
  return { direction, pieces, conditions: span.parameters.conditions };
});

/** The whole range, upwards. */
export function rangeOf(integral: Integral): { span: Span; direction: Sign } {
  const { variable, from, to } = integral;
  const parameters = parametersOf(integral);
  const direction = compareEnds(to, from, parameters);
  const [low, high] = direction < 0 ? [to, from] : [from, to];
  return { span: new Span(variable, low, high, parameters), direction };
}

/** With the conditions that make the ends real, and the constants in the integrand too. */
export function parametersOf({ integrand, variable, from, to, assume }: Integral): Parameters {
  const parameters = new Parameters(assume);
  for (const need of [from, to].flatMap(realConditions)) {
    if (parameters.decide(need) === false) throw new InputError("the bounds must be real");
    parameters.require(need);
  }
  for (const need of realConditions(integrand)) {
    if (!dependsOn(need, variable) && parameters.decide(need) !== false) parameters.require(need);
  }
  return parameters;
}

/** For a span with no cut in it. */
export function pieceOn(expr: Expr, span: Span): Piece {
  checkDeadline();
  const isReal = realConditions(expr).every((need) => span.holds(need));
  const there = span.put(expr, span.sample);
  if (!isReal && isConstant(there) && examine(there).defined === "nowhere") {
    throw new UndefinedValue("the integrand has no value on a part of the range");
  }
  return { span, integrand: onBranch(canonical(expr), span), isReal };
}

function onBranch(expr: Expr, span: Span): Expr {
  if (partsByCases(expr, span.variable).length === 0) return expr;
  if (expr.kind === "piecewise") {
    const chosen = piecesOf(expr).find(({ condition }) => span.holds(condition));
    if (!chosen) throw new UndefinedValue("no piece applies on a part of the range");
    return onBranch(chosen.value, span);
  }

  const args = expr.args.map((arg) => onBranch(arg, span));
  const isChoice = isCall(expr, "abs", "sign", "min", "max", "floor", "ceil", "round", "mod");
  if (!isChoice) return rebuild(expr, args);
  if (!args.flatMap(realConditions).every((need) => span.holds(need))) {
    throw new Unsupported(`${expr.name} is taken of a value that is not real`);
  }

  const u = at(args, 0);
  if (expr.name === "abs") return scale(span.signOf(u), u);
  if (expr.name === "sign") return num(span.signOf(u));
  if (expr.name === "mod") {
    const divisor = at(args, 1);
    return sub(u, mul(divisor, stepOn(apply("floor", div(u, divisor)), span)));
  }
  if (expr.name !== "min" && expr.name !== "max") return stepOn(rebuild(expr, args), span);
  const better = expr.name === "max" ? 1 : -1;
  return args.reduce((best, other) => (span.signOf(sub(other, best)) === better ? other : best));
}

function stepOn(step: Expr, span: Span): Expr {
  const there = span.put(step, span.sample);
  const whole = isConstant(there)
    ? encloseReal(there, NO_VARIABLES, 256).ball.toBigInt()
    : undefined;
  return whole === undefined ? canonical(there) : num(whole);
}

/**
 * The value at a finite end, where that is plainly the limit too: a formula without jumps is
 * continuous on its domain, unless a varying power comes to 0^0.
 */
export function plainValueAt(formula: Expr, point: Expr, span: Span): Expr | undefined {
  const { variable, parameters } = span;
  if (infiniteSign(point) || partsByCases(formula, variable).length > 0) return undefined;

  const bases = collect(formula, (part): part is PowExpr => part.kind === "pow")
    .filter(({ args }) => dependsOn(args[1], variable))
    .map(({ args }) => relationNode(args[0], ">", ZERO));
  const isPlain = [...realConditions(formula), ...bases].every((need) =>
    ifSupported(() => parameters.decide(span.put(need, point))),
  );
  return isPlain ? ifSupported(() => canonical(span.put(formula, point))) : undefined;
}
