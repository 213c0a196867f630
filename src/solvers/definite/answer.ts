// The reply to a request for a definite integral.

import { InputError, Unsupported } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { isStatement } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, freeVariables, hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import { binderNode, type Expr } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { ballToDecimal, boundToDecimal } from "../../kernel/ball/decimal.ts";
import { approximate } from "../../kernel/enclosure/approximate.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { requireSomePoint } from "../../procedures/equality/compare.ts";
import type { Divergent } from "../../procedures/integrals/findings.ts";
import type { Integral } from "../../procedures/integrals/pieces.ts";
import { toText } from "../../syntax/print-text.ts";
import { movingVariable } from "../limits/moving-variable.ts";
import { resolve } from "../operators/resolve.ts";
import { definiteIntegral } from "./integrate.ts";
import type { Doubted, Result } from "./result.ts";

const DIGITS = 15;
const NOT_REAL =
  "The integrand is not real on some of the range, so principal complex values were taken. For real cube roots, write cbrt.";

interface Request extends Pick<Integral, "from" | "to" | "assume"> {
  readonly variable: string | undefined;
}

export function definiteAnswer(integrand: Expr, request: Request) {
  const { from, to, assume } = request;
  const [only, other] = freeVariables(integrand);
  const variable = movingVariable(
    request.variable ?? (other ? undefined : only),
    integrand,
    from,
    to,
  );
  const integral = { integrand, variable, from, to, assume };
  if ([integrand, from, to].some(isStatement)) {
    throw new InputError("the integrand and the bounds must be expressions, not statements");
  }
  requireSomePoint({ assume });
  const isNested = [integrand, from, to].some((part) => contains(part, isUnworked));
  const result = isNested ? nested(integral) : definiteIntegral(integral, DIGITS);
  const conditions = tidyConditions(result.conditions, assume);
  if (result.kind === "doubted") return { ...doubt(result), conditions };

  const { evidence } = result;
  const common = {
    status: "solved",
    conditions,
    evidence,
    note: noteOn(result, integral),
  } as const;
  if (result.kind === "diverges") return { ...common, converges: false };
  if (result.kind === "enclosed")
    return { ...common, ...numericFields(result.ball, result.imaginary) };
  return { ...common, definite_value: result.value, ...decimalFields(result.value) };
}

function isUnworked(part: Expr): boolean {
  return part.kind === "binder" && part.name !== "rootof";
}

/** With other integrals, sums, limits or derivatives inside, which go first. */
function nested({ integrand, variable, from, to, assume }: Integral): Result {
  const found = resolve(binderNode("integral", variable, [integrand, from, to]), { assume });
  if (found.kind !== "resolved") return { ...found, kind: "diverges", places: [] };

  const { expr, evidence, conditions, unresolved, enclosures, integratedBy } = found;
  if (integratedBy.length > 0)
    throw new InputError("an integral inside the integrand needs bounds");
  if (unresolved.length > 0 || !evidence) throw new Unsupported(unresolved.join("; "));
  const ball = expr.kind === "symbol" ? enclosures.get(expr.name) : undefined;
  return ball
    ? { kind: "enclosed", ball, conditions, evidence }
    : { kind: "value", value: expr, conditions, evidence };
}

function doubt({ value, disagreement }: Doubted) {
  if (!disagreement) {
    const note = "quadrature could neither confirm nor refute this closed form";
    return { status: "suspect", definite_value: value, note } as const;
  }
  const where = [...disagreement.at]
    .map(([name, sample]) => `${name} = ${toText(sample)}`)
    .join(", ");
  return {
    status: "conflict",
    definite_value: value,
    ...numericFields(disagreement.numeric.ball),
    note: `the closed form and an independent quadrature disagree${where && ` at ${where}`}`,
  } as const;
}

function decimalFields(value: Expr) {
  const decimal = isConstant(value) ? approximate(value, DIGITS) : undefined;
  if (decimal?.kind !== "digits") return {};
  const error = roundingOf(decimal.ball.re, DIGITS).add(roundingOf(decimal.ball.im, DIGITS), 64);
  return {
    numeric_definite_value: decimal.text,
    numeric_definite_error_bound: boundToDecimal(error),
  };
}

function numericFields(real: Ball, imaginary = Ball.ZERO) {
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

function noteOn(result: Result, { integrand, variable }: Integral): string {
  const notes = [
    result.kind === "diverges" && noteOnDivergence(result, variable),
    result.isComplex && !hasImaginaryUnit(integrand) && NOT_REAL,
    ...(result.asides ?? []).map(({ when, verdict }) => `It ${verdict} if ${toText(when)}.`),
  ];
  return notes.filter(Boolean).join(" ");
}

function noteOnDivergence({ places, to, principalValue }: Divergent, variable: string): string {
  const points = uniqueBy(places, ({ key }) => key)
    .slice(0, 4)
    .map(toText);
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
