// The fields that tell the verdict on one step of working.

import { ifSupported } from "../base/errors.ts";
import type { Explanation } from "../checking/difference.ts";
import { canonical } from "../expr/canonical.ts";
import { isExpr } from "../expr/inspect.ts";
import { type Bindings, freeVariables, replaceVariables } from "../expr/traverse.ts";
import { type Expr, ONE } from "../expr/tree.ts";
import { isComparison, isRefutation, type Step } from "../procedures/comparisons/index.ts";
import { Point, shown } from "../procedures/solutions/index.ts";
import { type Told, told } from "./link.ts";

export function toldFinding({ judgement, values }: Step, explanation?: Explanation): Told {
  if (judgement.kind === "undecided")
    return { verdict: "unknown", agreeing_digits: judgement.digits, remarks: [judgement.note] };

  const evidence = judgement.level;
  if (isComparison(judgement)) {
    const fields = told(judgement, explanation);
    if (judgement.kind !== "disagree" || !values?.size) return { ...fields, evidence };
    const at = completed(judgement.claim.at, values);
    return { ...fields, counterexample: { ...(fields.counterexample as object), at }, evidence };
  }
  if (judgement.kind === "given") return { verdict: "given" };
  if (judgement.kind === "conditional")
    return { verdict: "conditional", holds_if: judgement.claim.statement };
  if (!isRefutation(judgement)) return { verdict: judgement.kind, evidence };

  const point = [...judgement.claim.at].map(
    ([name, value]) => [name, value instanceof Point ? shown(value) : value] as const,
  );
  return {
    verdict: "broken",
    counterexample: { at: completed(new Map(point), values) },
    evidence,
    remarks: [
      point.length > 0 ? "What was given holds at that point, and this does not." : "It is false.",
    ],
  };
}

/** A point, with the values that it gives to defined names. A name that dropped out may be anything. */
function completed(point: ReadonlyMap<string, Expr | string>, values: Bindings = new Map()) {
  const all = new Map<string, Expr>();
  for (const [name, value] of point) if (isExpr(value)) all.set(name, value);
  for (const [name, value] of values) {
    const rest = freeVariables(value).filter((free) => !all.has(free));
    const put = new Map([...all, ...rest.map((free) => [free, ONE] as const)]);
    const found = ifSupported(() => canonical(replaceVariables(value, put)));
    if (isExpr(found)) for (const [key, one] of put.set(name, found)) all.set(key, one);
  }
  return new Map([...point, ...all]);
}
