// Answers that are matrices or sets, and answers about numbers that were found in their place.
import { at } from "../base/lists.ts";
import { isExpr, rowsOf } from "../expr/inspect.ts";
import { nodeCount, withArgs } from "../expr/traverse.ts";
import { type Expr, relationNode, sym, TRUE, truth, tupleNode } from "../expr/tree.ts";
import type { Theorem, Valueless } from "../kernel/index.ts";
import type { MatrixForm, MatrixSolution, WrittenOut } from "../procedures/algebra/index.ts";
import { isValid, type Verdict } from "../procedures/comparisons/index.ts";
import type { SetForm } from "../procedures/sets/index.ts";
import { toText } from "../syntax/print-text.ts";
import { answerFrom } from "./proven.ts";
import type { Answer } from "./reply.ts";
import { type Fields, insistAbout, Stated } from "./stated.ts";

function answer(theorems: readonly Theorem[], fields: Fields): Answer {
  return answerFrom(new Stated(theorems, fields), { proof: theorems });
}

export function stateValueless(asked: Expr, lack: Theorem<Valueless>): Answer {
  insistAbout(lack.claim.of, asked);
  return answer([lack], { defined: false, note: "It has no value." });
}

/** From the verdict on a statement with no variable, beside `true`. */
export function stateTruth(asked: Expr, verdict: Verdict): Answer {
  insistAbout(verdict.claim.question.left, asked);
  insistAbout(verdict.claim.question.right, TRUE);
  return answer([verdict], { result: truth(isValid(verdict)) });
}

/** With `isShortest`, a form that is no shorter gives way to what was asked. */
export function stateForm(
  asked: Expr,
  form: Theorem<MatrixForm> | Theorem<SetForm>,
  isShortest = false,
): Answer {
  const { from, to } = form.claim;
  insistAbout(from, asked);
  if (isShortest && nodeCount(to) > nodeCount(from))
    return answer([form], { status: "unchanged", result: from, alternatives: [to] });
  const status = toText(from) === toText(to) ? "unchanged" : "solved";
  return answer([form], { status, result: to, conditions: form.provided });
}

export function stateSolution(asked: Expr, solution: Theorem<MatrixSolution>): Answer {
  const { of, unknown, value } = solution.claim;
  insistAbout(of, asked);
  const fields = {
    result: relationNode(sym(unknown), "=", value),
    solutions: [value],
    complete: true,
  };
  return answer([solution], { ...fields, conditions: solution.provided });
}

/** The tool's answer for each entry, put together. The first that is no value speaks for the whole. */
export async function stateEntries(
  asked: Expr,
  written: Theorem<WrittenOut>,
  answerFor: (entry: Expr) => Promise<Answer>,
): Promise<Answer> {
  const { from, to, entries } = written.claim;
  insistAbout(from, asked);
  const [answers, theorems]: [Answer[], Theorem[]] = [[], []];
  for (const entry of to.kind === "matrix" ? to.args : [to]) {
    const own = await answerFor(entry);
    if (!(own.evidence instanceof Stated) || !(own.result ?? own.approximate)) return own;
    answers.push(own);
    theorems.push(...own.evidence.theorems);
  }
  const conditions = [...written.provided, ...answers.flatMap((own) => own.conditions ?? [])];
  const named = [...entries].map(
    ([name, parts]) => `${name} has the entries ${parts.map(toText).join(", ")}.`,
  );
  const note = [...new Set([...named, ...answers.map((own) => own.note)])]
    .filter(Boolean)
    .join(" ");
  if (to.kind !== "matrix") {
    const { evidence: _evidence, rests_on: _restsOn, ...fields } = at(answers, 0);
    return answer([...theorems, written], { ...fields, status: "solved", conditions, note });
  }

  const results = answers.map(({ result }) => result);
  const matrix = results.every(isExpr) ? withArgs(to, results) : undefined;
  const digits = answers.map(({ approximate }) => approximate);
  const rows = rowsOf(to).map((_, k) => digits.slice(k * to.columns, (k + 1) * to.columns));
  return answer([...theorems, written], {
    status:
      matrix && toText(matrix) === toText(from) && !digits.some(Boolean) ? "unchanged" : "solved",
    result: matrix && from.kind === "tuple" ? tupleNode(matrix.args) : matrix,
    approximate: digits.every(Boolean) ? (to.columns === 1 ? digits : rows) : undefined,
    conditions,
    note,
  });
}
