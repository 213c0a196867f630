// Where less is better, max(a, b) may be replaced by a new variable t with t ≥ a and t ≥ b, and abs(a)
// is max(a, −a). That makes linear programmes of minimax and least-absolute problems.
import { addAll, neg, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import type { Limit, Problem } from "./problem.ts";

/** A problem with the same optimum. Its own variables come first. */
export function withoutKinks(problem: Problem): Problem {
  if (realConditions(problem.cost).length > 0) return problem;
  const helpers: string[] = [];
  const added: Limit[] = [];

  /** Never less than `expr`, and equal to it where each helper is as small as it may be. */
  function upperBound(expr: Expr): Expr {
    return addAll(
      termsOf(expr).map((term) => {
        const [coefficient, rest] = splitCoefficient(term);
        if (rest.kind === "add")
          return upperBound(addAll(rest.args.map((part) => scale(coefficient, part))));

        const branches = branchesOf(rest, coefficient.sign > 0);
        if (!branches) return term;
        const helper = `#${helpers.length}`;
        helpers.push(helper);
        for (const branch of branches) {
          const slack = sub(sym(helper), upperBound(branch));
          added.push({ slack, kind: "at least", source: -1, tightening: 1 });
        }
        return scale(coefficient.abs(), sym(helper));
      }),
    );
  }

  const cost = upperBound(canonical(problem.cost));
  const limits = problem.limits.map((limit) =>
    limit.kind === "equal" ? limit : { ...limit, slack: neg(upperBound(neg(limit.slack))) },
  );
  const names = [...problem.names, ...helpers];
  return { ...problem, cost, names, helpers, limits: [...limits, ...added] };
}

/** The expressions of which `call`, or else its negative, is the greatest. */
function branchesOf(call: Expr, isPositive: boolean): readonly Expr[] | undefined {
  if (!isPositive) return isCall(call, "min") ? call.args.map(neg) : undefined;
  if (isCall(call, "abs")) return call.args.flatMap((part) => [part, neg(part)]);
  return isCall(call, "max") ? call.args : undefined;
}
