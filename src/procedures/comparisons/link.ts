// The judge of one link between two lines. Each sort of line has its own comparison.
import { InputError } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { notAmong } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import { trust } from "../../kernel/trust.ts";
import { decideMatrices } from "../algebra/index.ts";
import { judgeUnknowns } from "../functions/index.ts";
import type { Finder } from "../operators/index.ts";
import { decideSets } from "../sets/index.ts";
import {
  type Decider,
  type Judgement,
  type Question,
  undecided,
  withComplexValues,
} from "./claims.ts";
import { judgeExpressions } from "./expressions.ts";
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
  const statesI = domain === "real" && [left, right].some(hasImaginaryUnit);
  return statesI ? inRealVariables(question, find) : judgeStatements(question, find);
}

function inRealVariables(question: Question, find: Finder): Judgement {
  const { left, right, assume = [] } = question;
  const setting = withComplexValues(question, left, right);
  const judgement = judgeNumbers({ ...question, ...setting }, find);
  if (judgement.kind === "undecided") return judgement;
  const { claim, method } = judgement;
  const provided = [...assume, ...notAmong(judgement.provided, setting.assume)];
  return proved(
    { ...claim, question },
    { over: "real", method, provided, using: [judgement] },
  ) as Judgement;
}
