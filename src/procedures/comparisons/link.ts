// The judge of one link between two lines. Each sort of line has its own comparison.
import { InputError } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import type { Finder } from "../operators/index.ts";
import type { Judgement, Question } from "./claims.ts";
import { judgeExpressions } from "./expressions.ts";
import { judgeStatements } from "./statements.ts";

export function judgeLink(question: Question, find: Finder): Judgement {
  const { left, right, tolerance } = question;
  if (isStatement(left) !== isStatement(right)) {
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );
  }
  if (!isStatement(left)) return judgeExpressions(question, find);
  if (tolerance)
    throw new InputError("a tolerance applies to expressions, not to equations or inequalities");
  return judgeStatements(question, find);
}
