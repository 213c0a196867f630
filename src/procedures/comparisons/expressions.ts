// Whether two expressions agree: their operators are worked out, and what is left is compared.
import { infiniteSign } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import type { ComplexBall } from "../../kernel/index.ts";
import { decide, enclose } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Doubt } from "../../numeric/samples/agreement.ts";
import { compareExpressions, proveEqual } from "../equality/index.ts";
import { byIdentities } from "../identities/index.ts";
import { byDivisors } from "../integers/index.ts";
import type { Finder } from "../operators/index.ts";
import {
  following,
  type Judgement,
  type Question,
  type Sides,
  type Undecided,
  undecided,
} from "./claims.ts";
import { differingInstance } from "./instances.ts";
import { type Comparable, sidesOf } from "./sides.ts";
import { compareWithin, withinTolerance } from "./tolerance.ts";

const DOUBTS: Record<Doubt, string> = {
  constants: "it rests on constants whose digits agree, which proves nothing",
  pieces: "the samples agree, but they may have missed a piece",
  "few points": "too few points were found at which both sides have a value that can be enclosed",
  "small term": "the samples agree, but one term was too small to be seen at any of them",
};

const BITS = 1024;

const { proved, bounded } = trust("comparisons");

export function judgeExpressions(question: Question, find: Finder): Judgement {
  const sides = sidesOf(question, find);
  if (sides.kind !== "comparable") return sides;

  const isEnclosed = sides.enclosures.size > 0;
  const judgement = isEnclosed ? byEnclosures(question, sides) : byClosedForms(question, sides);
  if (sides.differentiatedBy || question.tolerance) return judgement;

  const leavesGap = judgement.kind === "undecided" && (isEnclosed || sides.doubt);
  if (leavesGap) return differingInstance(question, find) ?? judgement;
  return (judgement.kind === "agree" && differingInstance(question, find, judgement)) || judgement;
}

function byClosedForms(question: Question, sides: Comparable): Judgement {
  const { left, right, given, grounds, doubt } = sides;
  const setting = { assume: given, domain: question.domain };
  const comparison = question.tolerance
    ? compareWithin(left, right, question.tolerance, setting)
    : compareExpressions(left, right, setting, (goal) => byDivisors(goal) ?? byIdentities(goal));
  if (comparison.kind === "unknown") return leftOpen(sides, doubt ?? DOUBTS[comparison.doubt]);

  const { values, evidence } = comparison;
  if (values === "complex" && sides.isForReals) return leftOpen(sides, DOUBTS["few points"]);
  const from = following(question, [evidence, ...grounds]);
  if (comparison.kind === "equal")
    return proved({ kind: "agree", question, sides, values }, { ...from, provided: given });
  if (doubt) return leftOpen(sides, doubt);
  return proved({ kind: "disagree", question, sides, values, at: comparison.at }, from);
}

/** Enclosures can tell two values apart, or show them close, but never make them equal. */
function byEnclosures(question: Question, sides: Comparable): Judgement {
  const { left, right, enclosures, given, grounds, doubt } = sides;
  const { tolerance, assume = [] } = question;
  const agreement = tolerance
    ? withinTolerance(left, right, tolerance)
    : relationNode(left, "=", right);
  const holds =
    !doubt && ballsOf(sides) ? decide(agreement, enclosures, BITS, "complex") : undefined;
  const claim = { question, sides, values: "complex" } as const;
  const from = { ...following(question, grounds), provided: given };
  if (holds) return bounded({ kind: "agree", ...claim }, from);
  if (holds === false) return bounded({ kind: "disagree", ...claim, at: new Map() }, from);

  // The same operator is the same symbol on both sides, and may cancel whatever its value is.
  const isReal = [...enclosures.values()].every((ball) => ball.isReal);
  const hasValue = ballsOf(sides) || freeVariables(left, right).length > enclosures.size;
  const domain = isReal ? question.domain : "complex";
  const cancels = hasValue && proveEqual(left, right, { assume: given, domain }, "complex");
  if (cancels)
    return proved({ kind: "agree", ...claim }, following(question, [cancels, ...grounds]));

  const proof = proveEqual(question.left, question.right, { assume, domain: question.domain });
  if (!proof) return leftOpen(sides, "a part of it has no closed form");
  const asWritten = { left: question.left, right: question.right, enclosures: new Map() };
  return proved(
    { kind: "agree", question, sides: asWritten, values: proof.claim.values },
    following(question, [proof]),
  );
}

/** Undefined unless both are numbers. */
function ballsOf({ left, right, enclosures }: Sides): [ComplexBall, ComplexBall] | undefined {
  const ballOf = (side: Expr): ComplexBall | undefined => {
    const isNumber =
      !infiniteSign(side) && freeVariables(side).every((name) => enclosures.has(name));
    const value = isNumber ? enclose(side, enclosures, BITS) : undefined;
    return value?.defined === "everywhere" && value.ball.isFinite ? value.ball : undefined;
  };
  const [a, b] = [ballOf(left), ballOf(right)];
  return a && b && [a, b];
}

function leftOpen(sides: Sides, reason: string): Undecided {
  const balls = ballsOf(sides);
  const digits = balls ? agreeingDigits(...balls) : 0;
  if (digits < 1) return undecided(`Neither proved nor refuted: ${reason}.`);

  const note = `They agree to at least ${digits} digits, but no proof was found, and digits alone are none.`;
  return { ...undecided(note), digits };
}

/** Significant digits, or decimal places where the sides are near zero. */
function agreeingDigits(a: ComplexBall, b: ComplexBall): number {
  const bits = (a.hasZero ? 0 : a.top - 2) - a.sub(b, BITS).top;
  return Math.floor(Math.min(bits, BITS) * Math.log10(2));
}
