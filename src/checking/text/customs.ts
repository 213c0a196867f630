// What school mathematics may mean by an expression, beside its principal value in radians.
import { sub } from "../../expr/arithmetic.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { contains, mapArgs } from "../../expr/traverse.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, num, PI, powNode, TWO } from "../../expr/tree.ts";
import { exactly } from "./joints.ts";

/** `(-8)^(1/3)` is -2. */
function withRealRoots(expr: Expr): Expr {
  const node = mapArgs(expr, withRealRoots);
  if (node.kind !== "pow") return node;
  const [base, power] = node.args.map(exactly);
  if (base?.sign !== -1 || !power || power.den % 2n === 0n) return node;
  return mulNode([powNode(MINUS_ONE, num(power.num)), powNode(num(base.neg()), num(power))]);
}

function inDegrees(expr: Expr): Expr {
  const isPlain = isCall(expr, "sin", "cos", "tan") && !contains(expr, (part) => same(part, PI));
  return mapArgs(expr, isPlain ? (angle) => mulNode([angle, PI, num(1, 180)]) : inDegrees);
}

/** An angle may lie in another quadrant than its arc. */
export function otherValuesOf(value: Expr): Expr[] {
  const turn = mulNode([TWO, PI]);
  return [
    withRealRoots(value),
    inDegrees(value),
    ...(isCall(value, "arctan")
      ? [addNode([value, PI]), sub(value, PI), addNode([value, turn])]
      : []),
    ...(isCall(value, "arcsin") ? [sub(PI, value), addNode([value, turn])] : []),
    ...(isCall(value, "arccos") ? [sub(turn, value)] : []),
  ];
}
