// Two statements compared by their solutions, once the operators in them are worked out.

import type { Expr } from "../../expr/tree.ts";
import { weakest } from "../../kernel/evidence.ts";
import type { Setting } from "../../procedures/equality/compare.ts";
import { compareStatements } from "../../procedures/solutions/statements/compare.ts";
import { resolve } from "../../solvers/operators/resolve.ts";
import { reportOn, type StatementReport } from "./solution-sets.ts";

export function judgeStatements(
  left: Expr,
  right: Expr,
  setting: Setting,
): StatementReport & { conditions?: readonly Expr[] } {
  const [first, second] = [left, right].map((side) => resolve(side, setting));
  if (first?.kind !== "resolved" || second?.kind !== "resolved") {
    return { verdict: "unknown", note: "A sum, an integral or a limit in it has no value." };
  }
  const sides = [first, second];
  if (
    sides.some(({ integratedBy, enclosures }) => integratedBy.length > 0 || enclosures.size > 0)
  ) {
    return {
      verdict: "unknown",
      note: "An integral in it has an arbitrary constant or no closed form: compare the sides as expressions.",
    };
  }

  const conditions = sides.flatMap((side) => side.conditions);
  const assume = [...(setting.assume ?? []), ...conditions];
  const report = reportOn(compareStatements(first.expr, second.expr, { ...setting, assume }));
  const grounds = sides.flatMap(({ evidence }) => evidence ?? []);
  return {
    ...report,
    conditions,
    ...(report.evidence && { evidence: weakest(report.evidence, ...grounds) }),
  };
}
