// Limits. Each side is worked out on its own, and the limit exists where they agree.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isOne } from "../../expr/inspect.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import type { Rewrites, Theorem, Valueless } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { unfold } from "../derivatives/index.ts";
import {
  type Approach,
  Parameters,
  type Side,
  sortAssumptions,
  viewsOf,
  withKnownValues,
} from "../series/index.ts";
import { areSameLimit, limitFrom } from "./one-sided.ts";

/** With no `side`, the limit is from both. */
export type Target = Omit<Approach, "side"> & { readonly side?: Side | undefined };

/** Where a function goes, along the points that the target's assumptions allow. */
export interface Limit {
  readonly kind: "limit";
  readonly of: Expr;
  readonly target: Target;
  /** May be `inf` or `-inf`. Undefined if it is proved that there is no limit. */
  readonly value: Expr | undefined;
  /** The sides that were taken, the right one first, each with its own limit if it has one. */
  readonly sides: readonly { readonly side: Side; readonly value: Expr | undefined }[];
  /** No side is real, so principal complex values were taken. */
  readonly isComplex: boolean;
  /** What it needs of the parameters, beyond what was assumed. */
  readonly conditions: readonly Expr[];
}

const { proved } = trust("limits");

const METHODS = {
  value: "the leading term of an exact expansion, on each side",
  jump: "exact expansions give the two sides different limits",
  oscillation: "exact expansions give different limits along two sequences",
};

/**
 * Give it the parsed tree. Throws `Unsupported` if the limit could not be found, and of that kind
 * `SignMatters` if it hangs on the sign of a parameter.
 */
export function provedLimit(expr: Expr, target: Target): Theorem<Limit> {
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

  const method = agree ? METHODS.value : first && last ? METHODS.jump : METHODS.oscillation;
  return proved(
    {
      kind: "limit",
      of: expr,
      target,
      value: agree ? first : undefined,
      sides,
      isComplex: views.every(({ real }) => real === false),
      conditions: parameters.conditions,
    },
    { over: "real", method, provided: parameters.premises },
  );
}

/** Of a closed form that holds only under `needs`, which must not cut off a side that was asked for. */
export function conditionalLimit(
  expr: Expr,
  target: Target,
  needs: readonly Expr[],
): Theorem<Limit> {
  if (needs.length === 0) return provedLimit(expr, target);
  try {
    const limit = provedLimit(expr, { ...target, assume: [...(target.assume ?? []), ...needs] });
    if (target.side || limit.claim.sides.length === 2 || infiniteSign(canonical(target.to)))
      return limit;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new Unsupported("the closed form of a part does not hold all round the point");
}

/** What a `limit` node comes to. No assumption may mention its variable, and every need does. */
export function limitTheorem(
  node: BinderExpr,
  assume: readonly Expr[],
  needs: readonly Expr[] = [],
): Theorem<Rewrites> | Theorem<Valueless> {
  if (node.name !== "limit") throw new RangeError("this is no limit");
  const [body, to, written] = [node.args[0], at(node.args, 1), node.args[2]];
  const side = written && (isOne(canonical(written)) ? 1 : -1);
  const limit = conditionalLimit(body, { variable: node.variable, to, side, assume }, needs);

  const { value } = limit.claim;
  const grounds = { over: limit.over, method: limit.method, from: [limit] };
  return value
    ? proved({ kind: "rewrites", from: node, to: value, values: "complex" }, grounds)
    : proved({ kind: "valueless", of: node, why: "no limit" }, grounds);
}
