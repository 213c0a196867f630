// The zero test, for code that has one expression in hand.
import { ifSupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { isZero } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { isFormallyZero, prove } from "../../kernel/index.ts";
import { genericPoints } from "../../numeric/samples/points.ts";
import { compareExpressions } from "./compare.ts";
import { meets, probe } from "./probe.ts";

/**
 * For pivots and coefficients: true if proved zero at every real point where it has
 * a value, false if certainly non-zero at one, and otherwise undefined. It never rests on samples.
 */
export function decideIdenticallyZero(
  expr: Expr,
  assume: readonly Expr[] = [],
  values: Values = "complex",
): boolean | undefined {
  const tidy = ifSupported(() => canonical(expr));
  if (!tidy || tidy.kind === "number") return tidy && isZero(tidy);

  const pair = { left: expr, right: ZERO, values, residuals: [] };
  const space = {
    names: freeVariables(expr, ...assume),
    variables: "real",
    given: assume,
  } as const;
  for (const point of genericPoints(space)) {
    const { kind } = probe(pair, point, 64);
    if (kind === "different" && meets(space, point)) return false;
    if (kind === "close") break;
  }
  if (isFormallyZero(tidy) || prove({ expr, given: assume, variables: "real", values }))
    return true;
  return compareExpressions(expr, ZERO, { assume }).kind === "different" ? false : undefined;
}
