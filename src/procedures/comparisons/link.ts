// The judge of one link between two lines. Each sort of line has its own comparison.

import { InputError, ifSupported } from "../../base/errors.ts";
import { complexParts } from "../../expr/complex-parts.ts";
import { integerValue, isEquation, isStatement, same } from "../../expr/inspect.ts";
import { and, notAmong } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import { hasImaginaryUnit, mapArgs } from "../../expr/traverse.ts";
import { type Expr, I, relationNode, ZERO } from "../../expr/tree.ts";
import { rawDifference } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decideMatrices } from "../algebra/index.ts";
import { judgeUnknowns } from "../functions/index.ts";
import type { Finder } from "../operators/index.ts";
import { decideSets } from "../sets/index.ts";
import { hasComplexNumber } from "../systems/index.ts";
import {
  type Decider,
  type Judgement,
  type Question,
  undecided,
  withComplexValues,
} from "./claims.ts";
import { judgeExpressions } from "./expressions.ts";
import { equatesParts } from "./formulas.ts";
import { judgeStatements } from "./statements.ts";

const { proved } = trust("comparisons");

/** The first that takes the question decides it, so those for scalars come last. */
const DECIDERS: readonly Decider[] = [decideSets, decideMatrices, judgeUnknowns];

export function judgeLink(question: Question, find: Finder): Judgement {
  const { left, right, assume = [] } = question;
  if (![left, right, ...assume].some(hasObjects)) return judgeNumbers(question, find);

  for (const decide of DECIDERS) {
    const judgement = decide(question, (simpler) => judgeLink(simpler, find), find);
    if (judgement) return judgement;
  }
  return undecided("Neither proved nor refuted: there are no rules for what is in it.");
}

function judgeNumbers(question: Question, find: Finder): Judgement {
  const { left, right, tolerance, domain, assume = [] } = question;
  if (isStatement(left) !== isStatement(right)) {
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );
  }
  const assumesI = domain !== "complex" && assume.some(hasImaginaryUnit);
  if (!isStatement(left))
    return assumesI ? inRealVariables(question, find) : judgeExpressions(question, find);
  if (tolerance)
    throw new InputError("a tolerance applies to expressions, not to equations or inequalities");
  if (assumesI)
    return undecided(
      'Neither proved nor refuted: an assumption has i in it, so give domain "complex".',
    );
  const isReal = domain
    ? domain === "real"
    : equatesParts([left, right]) || equatesParts([right, left]);
  const statesI = isReal && [left, right].some(hasComplexNumber);
  return statesI ? inRealVariables(question, find) : judgeStatements(question, find);
}

/** An equation of polynomials in real variables holds where its real and imaginary parts do. */
export function byParts(line: Expr): Expr {
  if (line.kind === "logic") return mapArgs(line, byParts);
  const isPolynomial = (part: Expr): boolean =>
    part.kind === "pow"
      ? (integerValue(part.args[1]) ?? 0n) > 0n && isPolynomial(part.args[0])
      : part.kind === "add" || part.kind === "mul"
        ? part.args.every(isPolynomial)
        : part.kind === "number" || part.kind === "symbol" || same(part, I);
  const isSplit = isEquation(line) && hasImaginaryUnit(line) && line.args.every(isPolynomial);
  const parts = isSplit && ifSupported(() => complexParts(rawDifference(...line.args)));
  return parts ? and(...parts.map((part) => relationNode(part, "=", ZERO))) : line;
}

function inRealVariables(question: Question, find: Finder): Judgement {
  const { left, right, assume = [] } = question;
  const sides = { left: byParts(left), right: byParts(right) };
  const setting = [sides.left, sides.right, ...assume].some(hasComplexNumber)
    ? withComplexValues(question, left, right)
    : { ...sides, assume };
  const judgement = judgeNumbers({ ...question, ...setting }, find);
  if (judgement.kind === "undecided") return judgement;
  const { claim, method } = judgement;
  const provided = [...assume, ...notAmong(judgement.provided, setting.assume)];
  return proved(
    { ...claim, question },
    { over: "real", method, provided, using: [judgement] },
  ) as Judgement;
}
