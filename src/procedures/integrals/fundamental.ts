// The fundamental theorem of calculus. F' = f is not enough, since F may jump: so the range is cut
// wherever f or F may fail to be continuous, and each stretch adds the difference of the one-sided
// limits of F at its ends. The integral converges exactly when all of those limits are finite.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, addAll, reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { infiniteSign, isCall, isRelation, same } from "../../expr/inspect.ts";
import { notAmong } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { dependsOn, freshName } from "../../expr/traverse.ts";
import { type Expr, INFINITY, MINUS_INFINITY, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { provedLimit } from "../limits/index.ts";
import { Parameters, SignMatters, withKnownValues } from "../series/index.ts";
import { checkAntiderivative } from "./antiderivative.ts";
import type { Antiderivative, Divergent, Exact } from "./claims.ts";
import { cutsIn } from "./cuts.ts";
import { EndSurvey } from "./end-survey.ts";
import type { Integral } from "./integral.ts";
import { groundsFor, nodeOf } from "./integral.ts";
import { dissect, type Piece, parametersOf, pieceOn, plainValueAt } from "./pieces.ts";
import { compareEnds, type End, Span } from "./span.ts";

/** Unchecked antiderivatives of a tidy integrand, for the points that the statements allow. */
export type Proposals = (
  integrand: Expr,
  assume: readonly Expr[],
) => Iterable<{ readonly antiderivative: Expr; readonly conditions: readonly Expr[] }>;

/** Stretches on which an antiderivative, their `integrand`, is continuous. */
interface Primitive {
  readonly stretches: readonly Piece[];
  readonly conditions: readonly Expr[];
  readonly check: Theorem<Antiderivative>;
}

const { proved } = trust("integrals");

const METHODS = {
  value:
    "a checked antiderivative, with one-sided limits wherever it or the integrand may be discontinuous",
  divergence: "a checked antiderivative has no finite one-sided limit",
};
const PRINCIPAL_VALUE_MILLISECONDS = 200;

/** Throws `Unsupported` if no proposal serves, and of that kind `SignMatters`. */
export function byAntiderivative(
  integral: Integral,
  propose: Proposals,
): Theorem<Exact> | Theorem<Divergent> {
  const unordered = hasOpenOrder(integral) && ifSupported(() => alongWholeLine(integral, propose));
  if (unordered) return unordered;

  const { direction, pieces, conditions } = dissect(integral);
  const primitives = pieces.map((piece) => primitiveOn(piece, propose));
  const stretches = primitives.flatMap((primitive) => primitive.stretches);
  const needs = [...conditions, ...primitives.flatMap((primitive) => primitive.conditions)];
  const checks = primitives.map(({ check }) => check);

  const survey = new EndSurvey();
  const terms: Expr[] = [];
  for (const stretch of stretches) {
    for (const end of stretch.span.ends) {
      survey.look(() => {
        const limit = limitAt(stretch, end, needs);
        const sign = (limit ? -end.side * infiniteSign(limit) : 0) as Sign;
        if (!limit || sign !== 0) return { place: end.to, sign };
        terms.push(scale(-end.side * direction, limit));
        return undefined;
      });
    }
  }

  const divergence = survey.divergence(direction);
  const of = nodeOf(integral);
  const grounds = groundsFor(integral, METHODS[divergence ? "divergence" : "value"], needs, checks);
  if (!divergence) return proved({ kind: "value", of, value: addAll(terms) }, grounds);

  // A proposal may have picked one sign of a parameter, and with the other it may converge.
  const picked = primitives
    .flatMap((own) => own.conditions)
    .find((one) => isRelation(one, "<", ">"));
  if (picked) throw new SignMatters(sub(...picked.args));
  const principal = divergence.to ? undefined : principalValue(stretches, divergence.places);
  return proved(
    { ...divergence, of, principalValue: principal && scale(direction, principal) },
    grounds,
  );
}

function hasOpenOrder(integral: Integral): boolean {
  const parameters = parametersOf(integral);
  return ifSupported(() => compareEnds(integral.from, integral.to, parameters)) === undefined;
}

/** Where nothing on the line is singular, it does not matter which bound is the greater. */
function alongWholeLine(integral: Integral, propose: Proposals): Theorem<Exact> | undefined {
  const { integrand, variable, from, to } = integral;
  const line = new Span(variable, MINUS_INFINITY, INFINITY, parametersOf(integral));
  if (cutsIn(integrand, line).length > 0) return undefined;
  const { stretches, conditions, check } = primitiveOn(pieceOn(integrand, line), propose);
  if (stretches.length > 1) return undefined;

  const valueAt = (end: Expr): Expr => substitute(at(stretches, 0).integrand, variable, end);
  return proved(
    {
      kind: "value",
      of: nodeOf(integral),
      value: withKnownValues(sub(valueAt(to), valueAt(from))),
    },
    groundsFor(integral, METHODS.value, [...line.parameters.conditions, ...conditions], [check]),
  );
}

function primitiveOn({ integrand, span, isReal }: Piece, propose: Proposals): Primitive {
  if (!isReal) throw new Unsupported("the integrand is not real on a part of the range");
  const { variable, from, to } = span;
  let trouble = new Unsupported("no antiderivative was found");

  for (const proposal of propose(integrand, [...span.parameters.premises, ...span.bounds])) {
    const { antiderivative } = proposal;
    try {
      const parameters = new Parameters(span.parameters.premises);
      for (const need of [...proposal.conditions, ...realConditions(antiderivative)]) {
        if (dependsOn(need, variable)) continue;
        if (parameters.decide(need) !== false) parameters.require(need);
      }
      const given = [...parameters.premises, ...span.bounds];
      const check = checkAntiderivative(antiderivative, integrand, variable, given);
      if (typeof check === "string") continue;
      for (const need of notAmong(check.provided, given)) parameters.require(need);

      const stretches = stretchesOf(antiderivative, new Span(variable, from, to, parameters));
      if (stretches) return { stretches, conditions: parameters.conditions, check };
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      if (!(trouble instanceof SignMatters)) trouble = error;
    }
  }
  throw trouble;
}

/** The pieces of a span on which a formula is continuous, if it is seen to be so on each. */
function stretchesOf(formula: Expr, span: Span): Piece[] | undefined {
  const stretches = span.cutAt(cutsIn(formula, span)).map((part) => pieceOn(formula, part));
  const isContinuous = (part: Piece) => part.isReal || staysOnCuts(part.integrand, part.span);
  return stretches.every(isContinuous) ? stretches : undefined;
}

/** A function of real arguments is continuous between its branch points, even along a branch cut. */
function staysOnCuts(expr: Expr, span: Span): boolean {
  if (!dependsOn(expr, span.variable)) return true;
  if (expr.kind === "add" || expr.kind === "mul") {
    return expr.args.every((arg) => staysOnCuts(arg, span));
  }
  // These have a branch point at 0 too, inside the stretch on which they are not real.
  const parts = isCall(expr, "arccoth", "arcsec", "arccsc") ? [expr] : expr.args;
  return parts.flatMap(realConditions).every((need) => span.holds(need));
}

/** Undefined if it is proved that there is none. What it needs of the parameters joins `needs`. */
function limitAt({ integrand, span }: Piece, end: End, needs: Expr[]): Expr | undefined {
  const plain = plainValueAt(integrand, end.to, span);
  if (plain) return withKnownValues(plain);

  const assume = span.parameters.premises;
  const { value, conditions } = provedLimit(integrand, {
    ...end,
    variable: span.variable,
    assume,
  }).claim;
  needs.push(...conditions);
  return value;
}

/** Every pole inside, and both infinities, approached at one rate. */
function principalValue(stretches: readonly Piece[], places: readonly Expr[]): Expr | undefined {
  const { from, variable, parameters } = at(stretches, 0).span;
  const outer = [from, at(stretches, -1).span.to];
  const isOuter = (place: Expr): boolean => outer.some((end) => same(end, place));
  if (!outer.every(infiniteSign) && places.some(isOuter)) return undefined;

  const gap = sym(freshName("gap", ...outer, ...stretches.map(({ integrand }) => integrand)));
  const near = ({ to, side }: End): Expr =>
    infiniteSign(to) ? scale(-side, reciprocal(gap)) : add(to, scale(side, gap));
  const limit = attempt(timeSlice(PRINCIPAL_VALUE_MILLISECONDS), () => {
    const terms = stretches.flatMap(({ integrand, span }) =>
      span.ends.map((end) => scale(-end.side, substitute(integrand, variable, near(end)))),
    );
    const assume = parameters.premises;
    return provedLimit(addAll(terms), { variable: gap.name, to: ZERO, side: 1, assume }).claim;
  });
  const value = limit?.conditions.length === 0 ? limit.value : undefined;
  return value && !infiniteSign(value) ? value : undefined;
}
