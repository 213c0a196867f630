// The verdict on "left equals right", with everything that a reader needs beside it.

import { InputError } from "../base/errors.ts";
import { infiniteSign, isStatement } from "../expr/inspect.ts";
import { and } from "../expr/logic.ts";
import { Rational } from "../expr/rational.ts";
import { freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { ComplexBall } from "../kernel/ball/complex.ts";
import { enclose } from "../kernel/enclosure/enclose.ts";
import { weakest } from "../kernel/evidence.ts";
import type { Doubt } from "../procedures/equality/agreement.ts";
import {
  compareExpressions,
  proveEqual,
  requireSomePoint,
  type Setting,
} from "../procedures/equality/compare.ts";
import { hiddenConditions, necessary } from "../procedures/equality/conditions.ts";
import { compareWithin } from "../procedures/equality/tolerance.ts";
import { approximateAtMost } from "../solvers/operators/digits.ts";
import { toText } from "../syntax/print-text.ts";
import { type Comparable, comparable } from "./comparable.ts";
import { counterexampleAt, describeDifference } from "./difference.ts";
import { differingInstance } from "./instances.ts";
import { judgeStatements } from "./steps/statements.ts";

export interface VerifyOptions extends Setting {
  readonly tolerance?: number | undefined;
}

const DOUBTS: Record<Doubt, string> = {
  constants: "it rests on constants whose digits agree, which proves nothing",
  pieces: "the samples agree, but they may have missed a piece",
  "few points": "too few points were found at which both sides have a value that can be enclosed",
  "small term": "the samples agree, but one term was too small to be seen at any of them",
};

const BITS = 1024;

export function verifyEqual(left: Expr, right: Expr, options: VerifyOptions) {
  requireSomePoint(options);
  if (isStatement(left) !== isStatement(right)) {
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );
  }
  if (isStatement(left)) return verifyStatements(left, right, options);

  const sides = comparable(left, right, options);
  if (sides.kind === "incomparable") {
    const { evidence, note, conditions } = sides;
    return evidence
      ? ({ status: "solved", equal: false, conditions, evidence, note } as const)
      : declined(note);
  }
  const { assume = [], tolerance } = options;
  const isEnclosed = sides.enclosures.some(({ size }) => size > 0);
  const verdict = isEnclosed
    ? byEnclosures(sides, options)
    : verifyExpressions(sides, { ...options, assume: [...assume, ...sides.conditions] }, assume);

  const proof = isEnclosed && verdict.equal === null && proveEqual(left, right, options);
  if (proof) return { status: "solved", equal: true, evidence: proof } as const;

  const leavesGap = verdict.equal ? sides.conditions.length > 0 : isEnclosed || !!sides.doubt;
  const isOpen = verdict.equal !== false && leavesGap && !sides.differentiatedBy && !tolerance;
  const settled = verdict.equal ? sides.conditions : undefined;
  const witness = isOpen ? differingInstance(left, right, assume, settled) : undefined;
  if (!witness) return verdict;
  const note = settled && `They are equal where ${toText(and(...settled))}, but not everywhere.`;
  return { status: "solved", equal: false, ...witness, note } as const;
}

function verifyStatements(left: Expr, right: Expr, options: VerifyOptions) {
  if (options.tolerance)
    throw new InputError("a tolerance applies to expressions, not to equations or inequalities");
  const { verdict, ...report } = judgeStatements(left, right, options);
  if (verdict === "unknown") return { status: "declined", equal: null, note: report.note } as const;
  return { status: "solved", equal: verdict === "equivalent", ...report } as const;
}

function verifyExpressions(
  sides: Comparable,
  options: VerifyOptions,
  assumed: readonly Expr[] = [],
) {
  const { left, right, differentiatedBy } = sides;
  const tolerance = options.tolerance ? Rational.fromDecimal(String(options.tolerance)) : undefined;
  const comparison = tolerance
    ? compareWithin(left, right, tolerance, options)
    : compareExpressions(left, right, options);
  if (comparison.kind === "unknown")
    return undecided(sides, sides.doubt ?? DOUBTS[comparison.doubt]);

  const { values } = comparison;
  const evidence = weakest(comparison.evidence, ...sides.grounds);
  const remarks = [
    differentiatedBy &&
      `Antiderivatives agree up to a constant, so the derivatives by ${differentiatedBy} were compared.`,
    values === "complex" && options.domain !== "complex" && "Complex values were compared.",
  ];
  if (comparison.kind === "equal") {
    const conditions = [
      ...necessary(sides.conditions, assumed),
      ...hiddenConditions(left, right, options.assume, values),
      ...hiddenConditions(right, left, options.assume, values),
    ];
    return {
      status: "solved",
      equal: true,
      conditions,
      evidence,
      note: sentences(remarks),
    } as const;
  }
  if (sides.doubt) return undecided(sides, sides.doubt);

  const { difference, equalOnPositiveReals, note } = describeDifference(left, right, options);
  return {
    status: "solved",
    equal: false,
    difference,
    counterexample: counterexampleAt(left, right, comparison.at),
    equal_only_on_positive_reals: equalOnPositiveReals,
    evidence,
    note: sentences([...remarks, note]),
  } as const;
}

/** Enclosures can tell two values apart, but never make them equal. */
function byEnclosures(sides: Comparable, { tolerance }: VerifyOptions) {
  const [left, right] = [sides.left, sides.right].map((side, k) =>
    approximateAtMost(side, 15, sides.enclosures[k]),
  );
  if (left?.kind !== "digits" || right?.kind !== "digits" || tolerance) {
    return undecided(sides, "a part of it has no closed form");
  }
  if (left.ball.sub(right.ball, BITS).hasZero) return undecided(sides, DOUBTS.constants);
  return {
    status: "solved",
    equal: false,
    counterexample: { at: {}, left: left.text, right: right.text },
    evidence: weakest(left.evidence, ...sides.grounds),
  } as const;
}

function sentences(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function declined(note: string) {
  return { status: "declined", equal: null, note } as const;
}

function undecided({ left, right, enclosures }: Comparable, reason: string) {
  const [a, b] = [left, right].map((side, k) => {
    const known = enclosures[k] ?? new Map();
    const isNumber = !infiniteSign(side) && freeVariables(side).every((name) => known.has(name));
    const value = isNumber ? enclose(side, known, BITS) : undefined;
    return value?.defined === "everywhere" && value.ball.isFinite ? value.ball : undefined;
  });
  const digits = a && b ? agreeingDigits(a, b) : 0;
  if (digits < 1) return declined(`Neither proved nor refuted: ${reason}.`);

  const note = `They agree to at least ${digits} digits, but no proof was found, and digits alone are none.`;
  return { status: "suspect", equal: null, agreeing_digits: digits, note } as const;
}

/** Significant digits, or decimal places where the sides are near zero. */
function agreeingDigits(a: ComplexBall, b: ComplexBall): number {
  const bits = (a.hasZero ? 0 : a.top - 2) - a.sub(b, BITS).top;
  return Math.floor(Math.min(bits, BITS) * Math.log10(2));
}
