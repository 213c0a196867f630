// A sum's closed form is proved for real parameters. Where both it and the sum are analytic in one
// of them, on a disc or on the whole plane, the identity theorem carries it to complex values.

import { at } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { add, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  infiniteSign,
  integerValue,
  isCall,
  isExp,
  same,
} from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { member, relate } from "../../expr/logic.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, ONE, sym } from "../../expr/tree.ts";
import { Facts } from "../../kernel/index.ts";

/** Whether the infinite sum of c(k)·z^e(k) is `value` for complex z too, wherever the conditions hold. */
export function continuesIn(
  name: string,
  sum: BinderExpr,
  value: Expr,
  conditions: readonly Expr[],
): boolean {
  const z = sym(name);
  const ends = sum.args.slice(1);
  if (sum.name !== "sum" || !isConstant(at(ends, 0)) || `${ends.map(infiniteSign)}` !== "0,1")
    return false;
  const [power, another] = factorsOf(canonical(sum.args[0])).filter((factor) =>
    dependsOn(factor, name),
  );
  const [base, exponent] = asPower(power ?? ONE);
  const whole = new Facts({ given: [member(sym(sum.variable), "ZZ")] });
  if (another || !same(base, z) || dependsOn(exponent, name) || !whole.isInteger(exponent))
    return false;

  const own = conditions.filter((condition) => dependsOn(condition, name));
  const inDisc = own.some((condition) => same(condition, relate(abs(z), "<", ONE)));
  const keepsShape = (condition: Expr): boolean =>
    same(condition, relate(abs(z), "<", ONE)) ||
    (condition.kind === "relation" && condition.op === "!=" && condition.args.every(isMeromorphic));
  function isMeromorphic(part: Expr): boolean {
    if (part.kind === "symbol" || !dependsOn(part, name)) return true;
    if (isCall(part, "ln"))
      return inDisc && [sub(ONE, z), add(ONE, z)].some((one) => same(one, part.args[0]));
    if (isExp(part) || isCall(part, "sin", "cos", "sinh", "cosh"))
      return !!lineIn(at(part.args, -1), name);
    if (part.kind !== "pow")
      return (part.kind === "add" || part.kind === "mul") && part.args.every(isMeromorphic);
    return integerValue(part.args[1]) !== undefined && isMeromorphic(part.args[0]);
  }
  return own.every(keepsShape) && isMeromorphic(canonical(value));
}
