// Where the rules of differentiation fail at a point, the difference quotient decides.
import { Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isDerivative, isOne } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, powNode, sym, ZERO } from "../../expr/tree.ts";
import { examine, rawDifference, type Theorem } from "../../kernel/index.ts";
import { Parameters } from "../series/index.ts";
import { provedLimit } from "./limit.ts";
import { areSameLimit } from "./one-sided.ts";

const NO_VALUE = powNode(ZERO, MINUS_ONE);

/** The tree at a real point, with its first derivatives worked out. The limits for that join `using`. */
export function withSlopesAt(expr: Expr, point: Bindings, using: Theorem[]): Expr {
  if (!contains(expr, isDerivative)) return replaceVariables(expr, point);
  if (expr.kind !== "binder") return mapArgs(expr, (arg) => withSlopesAt(arg, point, using));

  const { variable } = expr;
  const [written, order] = expr.args;
  const to = point.get(variable);
  const isFirst =
    isDerivative(expr) && (!order || isOne(order)) && !contains(written, isDerivative);
  if (!isFirst || !to || ![...point.values()].every(isConstant)) throw undecided();

  const height = replaceVariables(written, point);
  if (isConstant(height) && examine(height).defined === "nowhere") return NO_VALUE;
  const body = replaceVariables(written, new Map(point).set(variable, sym(variable)));
  const finiteLimit = (f: Expr): Expr | undefined => {
    const limit = provedLimit(f, { variable, to });
    if (limit.provided.length > 0) throw undecided();
    using.push(limit);
    const { value } = limit.claim;
    return value && !infiniteSign(value) ? value : undefined;
  };

  const [near, parameters] = [finiteLimit(body), new Parameters([])];
  const isContinuous = near && areSameLimit(near, canonical(height), parameters);
  if (parameters.conditions.length > 0) throw undecided();
  const run = powNode(rawDifference(sym(variable), to), MINUS_ONE);
  return (isContinuous && finiteLimit(mulNode([rawDifference(body, height), run]))) || NO_VALUE;
}

function undecided(): Unsupported {
  return new Unsupported("it could not be told whether a derivative exists there");
}
