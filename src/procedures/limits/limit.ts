// Limits. Each side is worked out on its own, and the limit exists where they agree.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Evidence, proved } from "../../kernel/labels.ts";
import { unfold } from "../../kernel/unfold.ts";
import { type Approach, type Side, sortAssumptions } from "../series/approach.ts";
import { Parameters } from "../series/parameters.ts";
import { viewsOf } from "../series/sides.ts";
import { withKnownValues } from "../series/values.ts";
import { areSameLimit, limitFrom } from "./one-sided.ts";

/** With no `side`, the limit is from both. */
export type Target = Omit<Approach, "side"> & { readonly side?: Side | undefined };

export interface Limit {
  /** May be `inf` or `-inf`. Undefined if it is proved that there is no limit. */
  readonly value: Expr | undefined;
  /** The sides that were taken, the right one first, each with its own limit if it has one. */
  readonly sides: readonly { readonly side: Side; readonly value: Expr | undefined }[];
  /** No side is real, so principal complex values were taken. */
  readonly isComplex: boolean;
  /** What it needs of the parameters, beyond what was assumed. */
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

const METHODS = {
  value: "the leading term of an exact expansion, on each side",
  jump: "exact expansions give the two sides different limits",
  oscillation: "exact expansions give different limits along two sequences",
};

/**
 * Give it the parsed tree. Throws `Unsupported` if the limit could not be found, and of that kind
 * `SignMatters` if it hangs on the sign of a parameter.
 */
export function limitOf(expr: Expr, target: Target): Limit {
  const parameters = new Parameters(sortAssumptions(target).onParameters);
  const body = unfold(expr);
  const views = viewsOf(body, target, target.side, parameters);
  const sides = views.map((view) => {
    const value = limitFrom(body, view);
    return { side: view.approach.side, value: value && withKnownValues(value) };
  });

  const [first, last] = [at(sides, 0).value, at(sides, -1).value];
  const agree = !!first && !!last && (sides.length === 1 || areSameLimit(first, last, parameters));
  if (first && last && !agree && views.some(({ real }) => real === undefined)) {
    throw new Unsupported("the sides differ, but one could not be shown to be real");
  }
  const point = canonical(target.to);
  if (!infiniteSign(point) && !parameters.isReal(point) && (!agree || infiniteSign(first))) {
    throw new Unsupported("it has a pole at this complex point, so no finite limit");
  }
  for (const { value } of sides) if (value) parameters.requireValue(value);

  return {
    value: agree ? first : undefined,
    sides,
    isComplex: views.every(({ real }) => real === false),
    conditions: parameters.conditions,
    evidence: proved(agree ? METHODS.value : first && last ? METHODS.jump : METHODS.oscillation),
  };
}
