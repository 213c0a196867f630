// An antiderivative, or what a definite integral comes to.

import { InputError, Unsupported } from "../base/errors.ts";
import { unique } from "../base/lists.ts";
import { isStatement } from "../expr/inspect.ts";
import { notAmong } from "../expr/logic.ts";
import { Rational } from "../expr/rational.ts";
import { freeVariables, hasImaginaryUnit, isConstant } from "../expr/traverse.ts";
import type { BinderExpr, Expr } from "../expr/tree.ts";
import { binderNode } from "../expr/tree.ts";
import { chooseVariable } from "../expr/variable.ts";
import type { Encloses, Rewrites, Theorem, Valueless } from "../kernel/index.ts";
import { approximate, Ball, ballToDecimal, boundToDecimal } from "../kernel/index.ts";
import type { Antiderivative, Divergent, Finding } from "../procedures/integrals/index.ts";
import { nodeOf, posed } from "../procedures/integrals/index.ts";
import { movingVariable } from "../procedures/series/index.ts";
import { toText } from "../syntax/print-text.ts";
import { shownConditions } from "./conditions.ts";
import { conflict, disagreement } from "./gate.ts";
import type { Fields } from "./stated.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

export const DIGITS = 15;
const NOT_REAL =
  "The integrand is not real on some of the range, so principal complex values were taken. For real cube roots, write cbrt.";

export interface Question {
  readonly expression: Expr;
  readonly variable?: string | undefined;
  readonly from?: Expr | undefined;
  readonly to?: Expr | undefined;
  readonly assume?: readonly Expr[] | undefined;
}

/** An integral with other operators inside is stated in the terms that they all share. */
type Definite = Finding | Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless>;
export type Proof = Theorem<Antiderivative> | Definite;

export function state(question: Question, theorem: Proof): Stated {
  const { expression, assume = [] } = question;
  const needs = notAmong(theorem.provided, assume);
  if (theorem.kind !== "antiderivative") {
    const node = integralIn(question);
    insist(node, "it has bounds");
    const fields = definiteFields(node, assume, theorem);
    const { claim } = theorem;
    const to = claim.kind === "value" ? claim.value : claim.kind === "rewrites" && claim.to;
    const fault = to && disagreement({ from: node, to, values: "complex" }, [theorem]);
    if (fault) return conflict(theorem, fault);
    return new Stated([theorem], { ...fields, conditions: shownConditions(needs, assume, "real") });
  }

  const { of, variable, is } = theorem.claim;
  insistAbout(of, expression);
  insist(!integralIn(question), "it has no bounds");
  insist(variable === chooseVariable(question.variable, expression), "it is by another variable");
  return new Stated([theorem], { result: is, verified: true, conditions: needs });
}

/** Undefined if the question has no bounds. */
export function integralIn({ expression, variable, from, to }: Question): BinderExpr | undefined {
  if (!from && !to) return undefined;
  if (!from || !to) throw new InputError("give both `from` and `to`, or neither");
  if ([expression, from, to].some(isStatement)) {
    throw new InputError("the integrand and the bounds must be expressions, not statements");
  }
  const [only, other] = freeVariables(expression);
  const name = movingVariable(variable ?? (other ? undefined : only), expression, from, to);
  return binderNode("integral", name, [expression, from, to]);
}

function definiteFields(node: BinderExpr, assume: readonly Expr[], { claim }: Definite): Fields {
  if (claim.kind === "rewrites") {
    insistAbout(claim.from, node);
    return exactFields(claim.to);
  }
  if (claim.kind === "encloses" || claim.kind === "valueless") {
    insistAbout(claim.of, node);
    if (claim.kind === "encloses") return numericFields(claim.ball, claim.imaginary);
    return { converges: false, note: noteOnDivergence({ ...claim, places: [] }, node.variable) };
  }

  const integral = posed(node, assume);
  insistAbout(claim.of, nodeOf(integral));
  const note = [
    claim.kind === "diverges" && noteOnDivergence(claim, node.variable),
    claim.isComplex && !hasImaginaryUnit(integral.integrand) && NOT_REAL,
    claim.kind === "value" && claim.divergesIf && `It diverges if ${toText(claim.divergesIf)}.`,
    claim.kind === "value" && claim.openIf && `It was not found if ${toText(claim.openIf)}.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (claim.kind === "diverges") return { converges: false, note };
  if (claim.kind === "value") return { ...exactFields(claim.value), note };
  return { ...numericFields(claim.ball, claim.imaginary), note };
}

function exactFields(value: Expr) {
  const decimal = isConstant(value) ? approximate(value, DIGITS) : undefined;
  if (decimal?.kind !== "digits") return { definite_value: value };
  const error = roundingOf(decimal.ball.re, DIGITS).add(roundingOf(decimal.ball.im, DIGITS), 64);
  return {
    definite_value: value,
    numeric_definite_value: decimal.text,
    numeric_definite_error_bound: boundToDecimal(error),
  };
}

export function numericFields(real: Ball, imaginary = Ball.ZERO) {
  const [re, im] = [printed(real), printed(imaginary)];
  const signed = im.text.startsWith("-") ? `- ${im.text.slice(1)}` : `+ ${im.text}`;
  return {
    numeric_definite_value: im.text === "0" ? re.text : `${re.text} ${signed}*i`,
    numeric_definite_error_bound: boundToDecimal(re.error.add(im.error, 64)),
  };
}

/** The digits to which every member rounds, and how far from them a member can be. */
function printed(ball: Ball): { text: string; error: Ball } {
  if (ball.hasZero) return { text: "0", error: ball.abs() };
  for (let digits = DIGITS; digits > 0; digits--) {
    const text = ballToDecimal(ball, digits);
    if (text) return { text, error: roundingOf(ball, digits) };
  }
  throw new Unsupported("it converges, but not even its first digit could be fixed");
}

/** At least half a unit in the last place. */
function roundingOf(ball: Ball, digits: number): Ball {
  return ball.abs().mul(Ball.fromRational(Rational.of(5n, 10n ** BigInt(digits)), 64), 64);
}

function noteOnDivergence(
  { places, to, principalValue }: Pick<Divergent, "places" | "to" | "principalValue">,
  variable: string,
): string {
  const points = unique(places).slice(0, 4).map(toText);
  return [
    "It diverges",
    to && ` to ${toText(to)}`,
    points.length > 0 && `, at ${variable} = ${points.join(", ")}`,
    ".",
    principalValue && ` Its Cauchy principal value is ${toText(principalValue)}.`,
  ]
    .filter(Boolean)
    .join("");
}
