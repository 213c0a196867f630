// The points of a span between which an expression is continuous and keeps to one branch, or else
// is real nowhere. With parameters, each quantity whose sign matters is either seen to keep it, or
// has its zeros written down and placed among the ends.

import { Unsupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { div, neg } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { baseOf, factorsOf, infiniteSign, isCall, isRelation } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { collect, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { dummy, type Expr, MINUS_ONE, ONE, powNode, ZERO } from "../../expr/tree.ts";
import {
  breaksOf,
  expand,
  factorExpression,
  NON_ZERO,
  ownRealConditions,
  pseudoRemainder,
  Ring,
  realConditions,
  vanishingAt,
  within,
} from "../../kernel/index.ts";
import { holdsThroughout } from "../analysis/index.ts";
import { CIRCLE, formulasFor, Point, partsByCases, singularPoints } from "../solutions/index.ts";
import { compareEnds, type Span } from "./span.ts";

const CELLS = 16;

/** Strictly inside, upwards. Throws `SignMatters` where a parameter decides a point's place. */
export function cutsIn(expr: Expr, span: Span): Expr[] {
  const compare = (a: Expr, b: Expr) => compareEnds(a, b, span.parameters);
  const points =
    span.isFixed && lacksParameters(expr, span)
      ? fixedCuts(expr, span)
      : guardsOf(expr, span).flatMap((guard) => zerosOf(guard, span));

  return points
    .filter((point) => compare(point, span.from) > 0 && compare(point, span.to) < 0)
    .sort(compare)
    .filter((point, k, all) => k === 0 || compare(at(all, k - 1), point) !== 0);
}

function lacksParameters(expr: Expr, { variable }: Span): boolean {
  return freeVariables(expr).every((name) => name === variable);
}

function fixedCuts(expr: Expr, { variable, from, to }: Span): Expr[] {
  const [first, last] = [from, to].map((end) =>
    isConstant(end) && !infiniteSign(end) ? end : undefined,
  );
  if (first && last && plainlyLacksPoles(expr, variable, first, last)) return [];
  return singularPoints(expr, variable, first, last).map(({ value }) => {
    if (!value) throw new Unsupported("a singular point in the range has no closed form");
    return value;
  });
}

/** Where poles are the only danger, balls may rule them out far sooner than they can be solved for. */
function plainlyLacksPoles(expr: Expr, variable: string, from: Expr, to: Expr): boolean {
  const needs = realConditions(expr);
  const span = Point.exact(from).ball().hull(Point.exact(to).ball());
  return (
    needs.every((need) => isRelation(need, "!=")) &&
    partsByCases(expr, variable).length === 0 &&
    needs.every((need) => holdsThroughout(need, variable, span, CELLS))
  );
}

/** The quantities at whose zeros something may change. */
function guardsOf(expr: Expr, { variable, facts }: Span): Expr[] {
  const edges = breaksOf(expr, variable, ["edge"]).filter(({ part }) =>
    ownRealConditions(part).some((need) => facts.decide(need) === undefined),
  );
  const switches = breaksOf(canonical(expr), variable, ["jump", "kink"]).filter(
    ({ part }) => part.kind !== "pow" || partsByCases(part, variable).length > 0,
  );
  return unique([...edges, ...switches].map(vanishingAt));
}

/** Every zero in the span is among these. */
function zerosOf(quantity: Expr, span: Span, isFactored = false): Expr[] {
  const { facts, variable } = span;
  if (!dependsOn(quantity, variable)) return [];
  if (facts.isReal(quantity) && within(facts.signsOf(quantity), NON_ZERO)) return [];
  if (lacksParameters(quantity, span)) return fixedCuts(powNode(quantity, MINUS_ONE), span);

  const line = lineIn(quantity, variable);
  if (line?.slope.kind === "number") return [neg(div(line.intercept, line.slope))];
  if (isFactored) return swingsClear(quantity, span) ? [] : byFormulas(quantity, span);
  return factorsOf(factorExpression(quantity).result).flatMap((factor) =>
    zerosOf(baseOf(canonical(factor)), span, true),
  );
}

/** Linear in a sine, a cosine or the square of one, and of one sign at both extremes. */
function swingsClear(quantity: Expr, { variable, parameters }: Span): boolean {
  const [wave] = collect(
    quantity,
    (part) => isCall(part, "sin", "cos") && dependsOn(part, variable),
  );
  if (!wave || !isCall(wave, "sin", "cos")) return false;
  const ring = new Ring([wave, apply(wave.name === "sin" ? "cos" : "sin", wave.args[0])]);
  const { num: top, den } = ring.toFraction(quantity);
  const poly = pseudoRemainder(top, CIRCLE, 1);
  const isLinear = poly.degree(0) <= 1;
  const isPlain =
    den.isConstant &&
    poly.variables.every((k) => k === 0 || !dependsOn(ring.atom(k), variable)) &&
    (isLinear || (poly.degree(0) === 2 && poly.coefficient(0, 1).isZero));
  const signAt = (value: Expr) =>
    parameters.sign(expand(replacePart(ring.toExpr(poly), wave, value)));
  return isPlain && signAt(ONE) * signAt(isLinear ? MINUS_ONE : ZERO) > 0;
}

/** Whether a formula applies may hang on the sign of a parameter. */
function byFormulas(quantity: Expr, span: Span): Expr[] {
  const setting = {
    given: span.parameters.premises,
    values: "real",
    turns: dummy("turns"),
  } as const;
  const { values, assumed } = formulasFor(quantity, span.variable, setting);
  const isSettled = (need: Expr): boolean => !dependsOn(need, span.variable) && span.holds(need);
  if (!assumed.every(isSettled) || values.some((value) => dependsOn(value, setting.turns.name)))
    throw new Unsupported("the singular points depend on a parameter in a way that was not solved");
  return values.filter((value) => realConditions(value).every((need) => span.holds(need)));
}
