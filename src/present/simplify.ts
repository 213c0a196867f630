// The shortest form that the kernel proves equal, and that has a value wherever the original has.

import { attempt, timeSlice } from "../base/deadline.ts";
import { keepingRecent } from "../base/recent.ts";
import { canonical } from "../expr/canonical.ts";
import { freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Rewrites, Theorem, Values, ZeroGoal } from "../kernel/index.ts";
import { conditionsBeyond, Facts, normalForm, prove, rawDifference } from "../kernel/index.ts";
import { genericPoints } from "../numeric/samples/points.ts";
import { unfold } from "../procedures/derivatives/index.ts";
import { provedRewrite, valuedAt, valuesOf } from "../procedures/equality/index.ts";
import { onlyReordered } from "../syntax/reordering.ts";
import { formsOf } from "./forms/search.ts";
import { tidyForm } from "./tidy.ts";

export interface Simplified {
  readonly result: Expr;
  /** Missing only if not even the tidied tree could be checked; the result is then the input. */
  readonly evidence: Theorem<Rewrites> | undefined;
  /** Other checked forms, the shortest first. */
  readonly alternatives: readonly Theorem<Rewrites>[];
}

export interface SimplifyOptions {
  readonly assume?: readonly Expr[] | undefined;
  /** How many other forms are wanted. */
  readonly alternatives?: number;
  /** The most that the search may take. */
  readonly milliseconds?: number;
  /** `complex` keeps to rules that hold where a part is not real. */
  readonly values?: Values;
  /** Over what the variables range. */
  readonly over?: Values;
}

/** Candidates past this many are seldom right where all the shorter ones were wrong. */
const MOST_REJECTED = 8;
/** By our own rewrites. Give it the parsed tree, whose domain the result must keep. */
export function simplify(parsed: Expr, options: SimplifyOptions = {}): Simplified {
  const { assume = [], alternatives = 0, milliseconds = 5_000, over = "real" } = options;
  const expr = unfold(parsed);
  const tidy = canonical(expr);
  const values = options.values ?? valuesOf(expr, assume);
  const real = values === "real" ? [expr] : [];
  const claimOn = (part: Expr): ZeroGoal => ({
    expr: part,
    given: assume,
    real,
    variables: "real",
    values,
  });
  let facts: Facts | undefined;
  const guide = {
    normal(part: Expr) {
      facts ??= new Facts({ given: assume, real, values });
      const { tower, value } = normalForm(part, facts.knowledge(values === "real"));
      return tower.toExpr(value);
    },
    mayReplace: (part: Expr, form: Expr) =>
      conditionsBeyond(form, expr, assume, values).length === 0 &&
      !!prove(claimOn(rawDifference(part, form))),
    sample(part: Expr) {
      const [point] = genericPoints({
        names: freeVariables(part, ...assume),
        variables: "real",
        given: assume,
      });
      return point && valuedAt(part, point, values);
    },
  };

  const slice = timeSlice(milliseconds, 1 / 2);
  const evidenceFor = keepingRecent((form: Expr) =>
    attempt(slice / 2, () => provedRewrite(parsed, form, assume, values, over)),
  );
  // An assumption can shorten what is otherwise settled, as `x = 0` does `sin(x)`.
  const willDo = (form: Expr) => alternatives === 0 && assume.length === 0 && !!evidenceFor(form);
  const forms = attempt(slice, () => formsOf(tidy, guide, willDo)) ?? [
    attempt(slice / 2, () => tidyForm(tidy)) ?? tidy,
  ];
  const held: { form: Expr; evidence: Theorem<Rewrites> }[] = [];
  let rejected = 0;
  for (const form of [...forms, tidy]) {
    if (held.length > alternatives || (rejected > MOST_REJECTED && form !== tidy)) continue;
    if (held.some((other) => onlyReordered(other.form, form))) continue;
    const evidence = evidenceFor(form);
    if (evidence) held.push({ form, evidence });
    else rejected++;
  }
  const [best, ...others] = held;
  return {
    result: best?.form ?? parsed,
    evidence: best?.evidence,
    alternatives: others.map(({ evidence }) => evidence),
  };
}
