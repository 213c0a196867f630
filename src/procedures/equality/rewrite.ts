// Other forms of a value. Anything may propose one, and it is taken only if it is proved.
import { canonical } from "../../expr/canonical.ts";
import { isUnworked, same } from "../../expr/inspect.ts";
import { collect } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Rewrites, Theorem, Values } from "../../kernel/index.ts";
import { chain, conditionsBeyond } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { unfold } from "../derivatives/index.ts";
import { type Further, proveEqual } from "./compare.ts";

const { proved } = trust("equality");

/** That a form is equal to the original, and has a value wherever the original has one. */
export function provedRewrite(
  original: Expr,
  form: Expr,
  assume: readonly Expr[],
  values: Values,
  over: Values = "real",
  further?: Further,
): Theorem<Rewrites> | undefined {
  const tidied = same(form, canonical(original));
  if (!tidied && !keepsDomain(unfold(original, values, over), form, assume, values, over))
    return undefined;
  const equal = proveEqual(original, form, { assume, domain: over }, values, further);
  return (
    equal &&
    proved(
      { kind: "rewrites", from: original, to: form, values },
      { over: equal.over, method: equal.method, from: [equal] },
    )
  );
}

/** What an operator needs is not among a tree's conditions, so the form may bring in no new one. */
function keepsDomain(
  from: Expr,
  form: Expr,
  assume: readonly Expr[],
  values: Values,
  over: Values,
) {
  const operatorsOf = (tree: Expr): string[] => collect(tree, isUnworked).map(({ key }) => key);
  const own = operatorsOf(form);
  const known = own.length > 0 ? [from, canonical(from)].flatMap(operatorsOf) : [];
  return (
    own.every((key) => known.includes(key)) &&
    conditionsBeyond(form, from, assume, values, over).length === 0
  );
}

/** The theorem with its result in another form, if that is proved, and otherwise as it was. */
export function rewrite(theorem: Theorem<Rewrites>, form: Expr, over: Values): Theorem<Rewrites> {
  const { to, values } = theorem.claim;
  const step = same(form, to) ? undefined : provedRewrite(to, form, theorem.provided, values, over);
  return step ? chain(theorem, step) : theorem;
}
