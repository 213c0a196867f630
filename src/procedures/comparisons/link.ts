// The judge of one link between two lines. Each sort of line has its own comparison.
import { InputError } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { member, notAmong } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import { freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { sym } from "../../expr/tree.ts";
import { trust } from "../../kernel/trust.ts";
import { decideMatrices } from "../algebra/index.ts";
import { judgeUnknowns } from "../functions/index.ts";
import type { Finder } from "../operators/index.ts";
import { decideSets } from "../sets/index.ts";
import { type Decider, type Judgement, type Question, undecided } from "./claims.ts";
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
  const { left, right, tolerance } = question;
  if (isStatement(left) !== isStatement(right)) {
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );
  }
  if (question.domain !== "complex" && question.assume?.some(hasImaginaryUnit))
    return withComplexValues(question, find);
  if (!isStatement(left)) return judgeExpressions(question, find);
  if (tolerance)
    throw new InputError("a tolerance applies to expressions, not to equations or inequalities");
  return judgeStatements(question, find);
}

/** Among real values an assumption with i in it holds nowhere, and anything would follow from it. */
function withComplexValues(question: Question, find: Finder): Judgement {
  const { left, right, assume = [] } = question;
  if (isStatement(left))
    return undecided(
      'Neither proved nor refuted: an assumption has i in it, so give domain "complex".',
    );
  const reals = freeVariables(left, right, ...assume).map((name) => member(sym(name), "RR"));
  const given = [...reals, ...assume];
  const judgement = judgeExpressions({ ...question, domain: "complex", assume: given }, find);
  if (judgement.kind === "undecided") return judgement;
  const { claim, method } = judgement;
  const provided = [...assume, ...notAmong(judgement.provided, given)];
  return proved(
    { ...claim, question },
    { over: "real", method, provided, using: [judgement] },
  ) as Judgement;
}
