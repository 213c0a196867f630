// Works out the operators that need no search: derivatives, and sums and products of few terms.
import { checkDeadline } from "../base/deadline.ts";
import { ifSupported } from "../base/errors.ts";
import { canonical } from "../expr/canonical.ts";
import { integerValue } from "../expr/inspect.ts";
import { contains, mapArgs, replaceVariables } from "../expr/traverse.ts";
import { addNode, type BinderExpr, type Expr, mulNode, num } from "../expr/tree.ts";
import { derivativeOf } from "./derivative.ts";

const MOST_TERMS = 2_000n;

/** Terms are written out untidied, so that each keeps its own domain. What it cannot do stays. */
export function unfold(expr: Expr, mostTerms: bigint = MOST_TERMS): Expr {
  if (!contains(expr, ({ kind }) => kind === "binder")) return expr;
  const node = mapArgs(expr, (arg) => unfold(arg, mostTerms));
  if (node.kind !== "binder") return node;

  if (node.name === "derivative") return ifSupported(() => derivativeOf(node)) ?? node;
  const terms =
    node.name === "sum" || node.name === "product" ? termsOf(node, mostTerms) : undefined;
  if (!terms) return node;
  return node.name === "sum" ? addNode(terms) : mulNode(terms);
}

/** None when the upper end is below the lower. */
function termsOf({ args: [body, ...ends], variable }: BinderExpr, mostTerms: bigint) {
  const [first, last] = ends.map((end) => ifSupported(() => integerValue(canonical(end))));
  if (first === undefined || last === undefined || last - first >= mostTerms) return undefined;

  const terms: Expr[] = [];
  for (let index = first; index <= last; index++) {
    checkDeadline();
    const term = ifSupported(() => replaceVariables(body, new Map([[variable, num(index)]])));
    if (!term) return undefined;
    terms.push(unfold(term, mostTerms));
  }
  return terms;
}
