// A request for a definite integral.

import { InputError, Unsupported } from "../../base/errors.ts";
import { isUnworked } from "../../expr/inspect.ts";
import { notAmong } from "../../expr/logic.ts";
import { contains } from "../../expr/traverse.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { posed } from "../../procedures/integrals/index.ts";
import { asEncloses, asRewrites, gapIn } from "../../procedures/operators/index.ts";
import { DIGITS, numericFields, type Proof } from "../../replies/integral.ts";
import type { Answer, Proven } from "../../replies/reply.ts";
import { Doubted, findIntegral } from "../../solvers/definite/integrate.ts";
import { workedOut } from "../../solvers/operators/resolve.ts";
import { toText } from "../../syntax/print-text.ts";

export function definiteAnswer(node: BinderExpr, assume: readonly Expr[]): Answer | Proven<Proof> {
  if (node.args.some((part) => contains(part, isUnworked))) return { proof: nested(node, assume) };
  try {
    return { proof: findIntegral(posed(node, assume), DIGITS) };
  } catch (error) {
    if (!(error instanceof Doubted)) throw error;
    return {
      ...doubt(error),
      conditions: tidyConditions(notAmong(error.closed.provided, assume), assume),
    };
  }
}

/** With other integrals, sums, limits or derivatives inside, which go first. */
function nested(node: BinderExpr, assume: readonly Expr[]): Proof {
  const worked = workedOut(node, { assume });
  if (worked.kind === "valueless") return worked;
  if (worked.claim.integratedBy.length > 0)
    throw new InputError("an integral inside the integrand needs bounds");
  const found = asRewrites(worked) ?? asEncloses(worked);
  if (!found) throw new Unsupported(gapIn(worked.claim));
  return found;
}

function doubt({ closed, disagreement }: Doubted) {
  const { value } = closed.claim;
  if (!disagreement) {
    const note = "quadrature could neither confirm nor refute this closed form";
    return { status: "suspect", definite_value: value, note } as const;
  }
  const where = [...disagreement.at]
    .map(([name, sample]) => `${name} = ${toText(sample)}`)
    .join(", ");
  return {
    status: "conflict",
    definite_value: value,
    ...numericFields(disagreement.numeric),
    note: `the closed form and an independent quadrature disagree${where && ` at ${where}`}`,
  } as const;
}
