// A real function that is written through complex numbers, as the gain |1/(1 + i·x)| is.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { add, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { complexParts } from "../../expr/complex-parts.ts";
import { integerValue, isCall, isInequation } from "../../expr/inspect.ts";
import { hasImaginaryUnit, isConstant, mapArgs } from "../../expr/traverse.ts";
import {
  addNode,
  callNode,
  type Expr,
  HALF,
  MINUS_ONE,
  mulNode,
  powNode,
  ZERO,
} from "../../expr/tree.ts";
import { decideConstant, rawDifference, realConditions } from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";

/** The same function, with the same holes. Throws `Unsupported` if a part of it stays non-real. */
export function realForm(parsed: Expr): Expr {
  const form = withoutI(parsed);
  if (realConditions(form).some((need) => isConstant(need) && decideConstant(need) === false))
    throw new Unsupported(`a part of ${toText(parsed)} is not real: write it in real terms`);
  return form;
}

function withoutI(parsed: Expr): Expr {
  if (!hasImaginaryUnit(parsed)) return parsed;
  const expr = mapArgs(parsed, withoutI);
  if (!isCall(expr, "abs", "re", "im")) return expr;

  const [u] = expr.args;
  const size = (part: Expr): Expr => withoutI(callNode("abs", [part]));
  if (expr.name === "abs" && u.kind === "mul") return mulNode(u.args.map(size));
  if (expr.name === "abs" && u.kind === "pow" && integerValue(canonical(u.args[1])) !== undefined)
    return powNode(size(u.args[0]), u.args[1]);

  // A root or a logarithm may itself leave the real line, so the only needs allowed are divisors.
  const needs = realConditions(u).filter((need) => need.kind !== "truth");
  const divisors = needs.flatMap((need) => (isInequation(need) ? rawDifference(...need.args) : []));
  const parts = divisors.length === needs.length && ifSupported(() => complexParts(u));
  if (!parts) return expr;
  const [re, im] = parts;
  const value =
    expr.name === "abs" ? pow(add(pow(re, 2), pow(im, 2)), HALF) : expr.name === "re" ? re : im;
  return addNode([
    value,
    ...divisors.map((part) => mulNode([ZERO, powNode(size(part), MINUS_ONE)])),
  ]);
}
