// The points of a span between which an expression is continuous and keeps to one branch, or else
// is real nowhere. With parameters, each quantity whose sign matters is either seen to keep it, or
// has its zeros written down and placed among the ends.

import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, neg, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart, substitute } from "../../expr/canonical.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  infiniteSign,
  isCall,
  isZero,
  piecesOf,
} from "../../expr/inspect.ts";
import { collect, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ONE, powNode, ZERO } from "../../expr/tree.ts";
import {
  breaksOf,
  differentiate,
  encloseReal,
  expand,
  factorExpression,
  NO_VARIABLES,
  NON_ZERO,
  pseudoRemainder,
  Ring,
  realConditions,
  vanishingAt,
  within,
} from "../../kernel/index.ts";
import {
  CIRCLE,
  isContinuousOn,
  partsByCases,
  premisesOf,
  quantityOf,
  singularPoints,
} from "../solutions/index.ts";
import { compareEnds, type Span } from "./span.ts";

const CELLS = 8;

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
  const isExclusion = (need: Expr): boolean => need.kind === "relation" && need.op === "!=";
  if (!realConditions(expr).every(isExclusion) || partsByCases(expr, variable).length > 0)
    return false;

  const marks = range(CELLS + 1).map((k) => add(from, mul(num(k, CELLS), sub(to, from))));
  const balls = marks.map((mark) => encloseReal(mark, NO_VARIABLES, 64).ball);
  return range(CELLS).every((k) =>
    isContinuousOn(expr, variable, at(balls, k).hull(at(balls, k + 1))),
  );
}

/** The quantities at whose zeros something may change. */
function guardsOf(expr: Expr, span: Span): Expr[] {
  const inStatement = (statement: Expr): Expr[] => {
    if (!dependsOn(statement, span.variable) || span.facts.decide(statement) !== undefined)
      return [];
    const own = quantityOf(statement);
    return [...premisesOf(statement).flatMap(inStatement), ...(own ? [own] : [])];
  };
  const inPart = (part: Expr): readonly Expr[] =>
    part.kind === "piecewise"
      ? piecesOf(part).flatMap(({ condition, value }) => [
          ...inStatement(condition),
          ...guardsOf(value, span),
        ])
      : breaksOf(part, span.variable, ["jump", "kink"]).flatMap((own) =>
          own.part === part ? vanishingAt(own) : [],
        );

  return [
    ...realConditions(expr).flatMap(inStatement),
    ...partsByCases(canonical(expr), span.variable).flatMap(inPart),
  ];
}

/** Every zero in the span is among these. */
function zerosOf(quantity: Expr, span: Span, isFactored = false): Expr[] {
  const { facts, variable } = span;
  if (!dependsOn(quantity, variable)) return [];
  if (facts.isReal(quantity) && within(facts.signsOf(quantity), NON_ZERO)) return [];
  if (lacksParameters(quantity, span)) return fixedCuts(powNode(quantity, MINUS_ONE), span);

  if (quantity.kind === "mul") return factorsOf(quantity).flatMap((part) => zerosOf(part, span));
  if (quantity.kind === "pow") return zerosOf(baseOf(quantity), span);
  if (isCall(quantity, "abs")) return zerosOf(quantity.args[0], span);
  if (isFactored) return swingsClear(quantity, span) ? [] : lowDegreeZeros(quantity, span);
  return factorsOf(factorExpression(quantity).result).flatMap((factor) =>
    zerosOf(asPower(canonical(factor))[0], span, true),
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

function lowDegreeZeros(polynomial: Expr, { variable, parameters }: Span): Expr[] {
  const slope = expand(differentiate(polynomial, variable));
  const bend = expand(differentiate(slope, variable));
  if (dependsOn(bend, variable) || partsByCases(polynomial, variable).length > 0) {
    throw new Unsupported("the singular points depend on a parameter in a way that was not solved");
  }
  const [c, b] = [substitute(polynomial, variable, ZERO), substitute(slope, variable, ZERO)];
  if (isZero(bend) || parameters.sign(bend) === 0) {
    return parameters.sign(b) === 0 ? [] : [neg(div(c, b))];
  }

  const discriminant = expand(sub(pow(b, 2), scale(2, mul(bend, c))));
  if (parameters.sign(discriminant) < 0) return [];
  return [-1, 1].map((side) => div(sub(scale(side, sqrt(discriminant)), b), bend));
}
