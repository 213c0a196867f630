// The search behind am_simplify.

import { Unsupported } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { hasObjects } from "../../expr/operations.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { chain } from "../../kernel/index.ts";
import { requireSomePoint } from "../../procedures/equality/index.ts";
import { asRewrites, exactValueOf, isOperator } from "../../procedures/operators/index.ts";
import { simplifyWithEngines } from "./with-engines.ts";

const ALTERNATIVES = 4;

/** A transform, or any integral or sum over an infinite range, has values only once it is worked out. */
async function inClosedForm(expr: Expr, assume: readonly Expr[]) {
  const { workedOut } = await import("../operators/resolve.ts");
  const worked = workedOut(expr, { assume });
  const closed = worked.kind === "worked out" ? asRewrites(worked) : undefined;
  if (!closed || contains(closed.claim.to, isOperator)) return undefined;
  const { evidence } = await simplifyWithEngines(closed.claim.to, { assume: closed.provided });
  return evidence && chain(closed, evidence);
}

/** The forms of an expression, the shortest first; or those of each side of a relation. */
export async function simplestForms(parsed: Expr, assume: readonly Expr[], wantsOthers: boolean) {
  requireSomePoint({ assume });
  if ([parsed, ...assume].some(hasObjects)) {
    const { simplestInAtoms } = await import("../operators/unknowns.ts");
    return simplestInAtoms(parsed, assume);
  }
  const constant = isConstant(parsed) ? exactValueOf(parsed) : undefined;
  if (constant?.kind === "undefined") return { valueless: constant.evidence };
  if (isStatement(parsed) && parsed.kind !== "relation") {
    throw new Unsupported(
      "only an expression, or one equation or inequality, is simplified; try am_solve or am_truth_table",
    );
  }

  const formsOf = async (expr: Expr, alternatives = 0) => {
    const found = await simplifyWithEngines(expr, { assume, alternatives });
    if (found.evidence) return [found.evidence, ...found.alternatives];
    const closed = contains(expr, isOperator) && (await inClosedForm(expr, assume));
    if (closed) return [closed];
    throw new Unsupported(
      "no point was found at which it has a value, so no form of it could be checked",
    );
  };
  return parsed.kind === "relation"
    ? { sides: [await formsOf(parsed.args[0]), await formsOf(parsed.args[1])] }
    : { sides: [await formsOf(parsed, wantsOthers ? ALTERNATIVES : 0)] };
}
