// What a sum, a product or a definite integral runs over.
import { at } from "../../base/lists.ts";
import { add, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue } from "../../expr/inspect.ts";
import { and, member, or, relate } from "../../expr/logic.ts";
import { collect, freeVariables, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, binderNode, dummy, type Expr, ONE, sym } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";

export interface Range {
  readonly kind: "sum" | "product" | "integral";
  readonly variable: string;
  readonly from: Expr;
  readonly to: Expr;
}

export type Ranged = BinderExpr & { readonly name: Range["kind"]; readonly scope: "body" };

const USUAL_NAMES = { sum: "ijklm", product: "ijklm", integral: "tsuvw" };

export function isRanged(expr: Expr): expr is Ranged {
  return (
    expr.kind === "binder" &&
    expr.scope === "body" &&
    ["sum", "product", "integral"].includes(expr.name)
  );
}

export function rangeOf({ name, variable, args }: Ranged): Range {
  return { kind: name, variable, from: at(args, 1), to: at(args, 2) };
}

export function over({ kind, variable, from, to }: Range, body: Expr): Expr {
  return binderNode(kind, variable, [body, from, to]);
}

export function isEndless({ from, to }: Range): boolean {
  return [from, to].some(infiniteSign);
}

export function lengthOf({ kind, from, to }: Range): Expr {
  return kind === "integral" ? sub(to, from) : add(sub(to, from), ONE);
}

/** That the variable, or another value, lies in the range. An integral may run either way. */
export function liesIn({ kind, variable, from, to }: Range, value: Expr = sym(variable)): Expr {
  const between = (low: Expr, high: Expr): Expr =>
    and(
      ...(infiniteSign(low) < 0 ? [] : [relate(value, ">=", low)]),
      ...(infiniteSign(high) > 0 ? [] : [relate(value, "<=", high)]),
    );
  if (kind !== "integral") return and(member(value, "ZZ"), between(from, to));
  const rises = infiniteSign(from) < 0 || infiniteSign(to) > 0;
  return rises ? between(from, to) : or(between(from, to), between(to, from));
}

export function put(expr: Expr, variable: string, value: Expr): Expr {
  return replaceVariables(expr, new Map([[variable, value]]));
}

export function plain(expr: Expr): Expr {
  return expand(canonical(expr));
}

/** `a - b`, if that is a whole number. */
export function offset(a: Expr, b: Expr): bigint | undefined {
  if ([a, b].some(infiniteSign)) return a.key === b.key ? 0n : undefined;
  return integerValue(plain(sub(canonical(a), canonical(b))));
}

function heightOf(expr: Expr): number {
  return Math.max(0, ...expr.args.map(heightOf)) + Number(isRanged(expr));
}

/** The variable is named by how deeply ranges nest in the body, so that the name tells nothing. */
export function closed(range: Range, body: Expr): Expr {
  const index = dummy("index", heightOf(body));
  return over({ ...range, variable: index.name }, canonical(put(body, range.variable, index)));
}

/** With names that a person would choose, those of `model` first, for the variables of `closed`. */
export function named(expr: Expr, model: readonly Expr[]): Expr {
  if (!isRanged(expr) || !sym(expr.variable).role) return mapArgs(expr, (arg) => named(arg, model));

  const own = model.flatMap((tree) => collect(tree, isRanged).toReversed());
  const taken = freeVariables(expr, ...model);
  const variable = [
    ...own.flatMap(({ name, variable }) => (name === expr.name ? variable : [])),
    ...USUAL_NAMES[expr.name],
  ].find((name) => !taken.includes(name));
  const name = variable ?? `k_${heightOf(expr)}`;
  const body = put(expr.args[0], expr.variable, sym(name));
  return mapArgs(over({ ...rangeOf(expr), variable: name }, body), (arg) => named(arg, model));
}
