// A result in a shorter form, where one is quickly found and proved to be the same.
import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { infiniteSign, same } from "../expr/inspect.ts";
import { contains, nodeCount } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Rewrites, Theorem, Values } from "../kernel/index.ts";
import { toItself } from "../kernel/index.ts";
import { provedRewrite } from "../procedures/equality/index.ts";
import { isBeyondRational } from "./forms/search.ts";
import { simplify } from "./simplify.ts";
import { tidyForm } from "./tidy.ts";

export interface Shortening {
  readonly assume?: readonly Expr[] | undefined;
  /** Over what the variables range. */
  readonly over: Values;
  /** `real` allows rules that hold only where every part is real. */
  readonly values?: Values;
}

const ALREADY_SHORT = 3;
const LARGEST_SEARCHED = 150;
const MILLISECONDS = 2_000;

/** Give it a tidy tree. Where nothing shorter is proved, it rewrites to itself. */
export function shorten(value: Expr, options: Shortening): Theorem<Rewrites> {
  const { assume = [], over, values = "complex" } = options;
  const size = nodeCount(value);
  const shorter = (): Theorem<Rewrites> | undefined => {
    if (size <= LARGEST_SEARCHED && contains(value, isBeyondRational)) {
      return simplify(value, { assume, values, over }).evidence;
    }
    const form = tidyForm(value);
    return same(form, value) ? undefined : provedRewrite(value, form, assume, values, over);
  };
  const isShort = infiniteSign(value) !== 0 || size <= ALREADY_SHORT;
  const found = isShort
    ? undefined
    : attempt(timeSlice(MILLISECONDS, 1 / 4), () => withinLimits(shorter));
  return found?.level === "proved" ? found : toItself(value, values);
}
