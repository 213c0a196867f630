// Integrals of unknown functions: substitution, and integration by parts, which takes derivatives
// off the highest one until none can go. The fundamental theorem is its simplest case.
import { ifSupported } from "../../base/errors.ts";
import { add, div, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { lineIn } from "../../expr/linear.ts";
import { collect, contains, dependsOn } from "../../expr/traverse.ts";
import { type BinderExpr, dummy, type Expr, sym } from "../../expr/tree.ts";
import { isUnknownCall } from "../../expr/unknowns.ts";
import { breaksOf, conditionsOf } from "../../kernel/index.ts";
import { byParts } from "../../proposers/parts.ts";
import { derivative } from "./derivative.ts";
import { normal } from "./normal.ts";
import { isEndless, isRanged, over, plain, put, type Range } from "./ranges.ts";
import type { Scope } from "./scope.ts";

const INNER = dummy("inner");

/** A finite sum, or an integral over a finite range of what has a value all along it. */
export function isProper(range: Range, body: Expr, scope: Scope): boolean {
  if (isEndless(range)) return false;
  if (range.kind !== "integral") return true;
  const inner = scope.within(range);
  const needs = conditionsOf(body, scope.work.values).filter((need) =>
    dependsOn(need, range.variable),
  );
  const isTame = (part: Expr): boolean => {
    if (part.kind !== "binder") return part.args.every(isTame);
    if (!isRanged(part)) return false;
    const [own, term] = inner.open(part);
    return isProper({ ...own, kind: "integral" }, term, inner);
  };
  return needs.every((need) => inner.holds(need)) && isTame(body);
}

/** Of a proper integral of one term. */
export function reducedIntegral(range: Range, term: Expr, scope: Scope): Expr | undefined {
  const calls = collect(term, isUnknownCall).filter((call) => dependsOn(call, range.variable));
  const isSmooth = (expr: Expr): boolean =>
    isProper(range, expr, scope) &&
    !contains(expr, (part) => part.kind === "binder") &&
    breaksOf(expr, range.variable, ["jump", "kink"]).length === 0;
  const slope = (expr: Expr): Expr => derivative(expr, sym(range.variable), scope.within(range));
  const between = (expr: Expr): [Expr, Expr] => [
    put(expr, range.variable, range.from),
    put(expr, range.variable, range.to),
  ];

  for (const inner of calls.flatMap(({ args }) => args)) {
    if (!dependsOn(inner, range.variable) || lineIn(inner, range.variable) || !isSmooth(inner))
      continue;
    const outer = ifSupported(() => replacePart(div(term, slope(inner)), inner, INNER));
    if (!outer || dependsOn(outer, range.variable) || conditionsOf(outer, "real").length > 0)
      continue;
    const [from, to] = between(inner);
    return normal(over({ ...range, variable: INNER.name, from, to }, outer), scope);
  }

  const integrate = (integral: BinderExpr) => {
    const { claim } = scope.work.find(integral, []);
    return claim.kind === "antiderivative" ? claim.is : undefined;
  };
  const whole = ifSupported(() => byParts(term, calls, range.variable, integrate));
  if (!whole || !isSmooth(whole)) return undefined;
  const rest = plain(sub(term, slope(whole)));
  if (!isProper(range, rest, scope)) return undefined;
  const [start, end] = between(whole);
  return normal(add(sub(canonical(end), canonical(start)), over(range, rest)), scope);
}
