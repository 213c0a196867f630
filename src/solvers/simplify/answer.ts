// A simplification as the caller gets it.
import { Unsupported } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { isConstant, withArgs } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { exactValueOf } from "../../kernel/evaluation.ts";
import { weakest } from "../../kernel/evidence.ts";
import { requireSomePoint } from "../../procedures/equality/compare.ts";
import { hiddenConditions } from "../../procedures/equality/conditions.ts";
import { onlyReordered } from "../../syntax/reordering.ts";
import { simplifyWithEngines } from "./with-engines.ts";

const ALTERNATIVES = 4;

export async function simplifyAnswer(
  parsed: Expr,
  assume: readonly Expr[],
  wantsAlternatives: boolean,
) {
  requireSomePoint({ assume });
  const constant = isConstant(parsed) ? exactValueOf(parsed) : undefined;
  if (constant?.kind === "undefined") {
    return {
      status: "solved",
      defined: false,
      evidence: constant.evidence,
      note: "It has no value.",
    } as const;
  }

  const options = { assume, alternatives: wantsAlternatives ? ALTERNATIVES : 0 };
  const { result, evidence, alternatives } = isStatement(parsed)
    ? await simplifySides(parsed, assume)
    : await simplifyWithEngines(parsed, options);
  if (!evidence)
    throw new Unsupported(
      "no point was found at which it has a value, so no form of it could be checked",
    );

  const changed = !onlyReordered(parsed, result);
  return {
    status: changed ? "solved" : "unchanged",
    result,
    alternatives: alternatives.length > 0 ? alternatives.map(({ claim }) => claim.to) : undefined,
    conditions: hiddenConditions(parsed, result, assume),
    evidence: changed ? evidence : undefined,
  } as const;
}

/** A relation keeps its shape, and each side is simplified. */
async function simplifySides(statement: Expr, assume: readonly Expr[]) {
  if (statement.kind !== "relation") {
    throw new Unsupported(
      "only an expression, or one equation or inequality, is simplified; try am_solve or am_truth_table",
    );
  }
  const left = await simplifyWithEngines(statement.args[0], { assume });
  const right = await simplifyWithEngines(statement.args[1], { assume });
  const evidence = left.evidence && right.evidence && weakest(left.evidence, right.evidence);
  return { result: withArgs(statement, [left.result, right.result]), evidence, alternatives: [] };
}
