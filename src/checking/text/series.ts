// `sin x = x - x^3/6 + O(x^5)`: what the terms leave over must vanish faster than the last of them.
import { sub } from "../../expr/arithmetic.ts";
import { termsOf } from "../../expr/inspect.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { addNode, binderNode, mulNode, num, powNode, sym, ZERO } from "../../expr/tree.ts";
import {
  degreeOf,
  fails,
  holds,
  judgeChainLink,
  type Scene,
} from "../../procedures/comparisons/index.ts";
import { exprOf, type Joint } from "./joints.ts";
import type { Mark } from "./marks.ts";

export function asExpansion({ left, right, sign, place }: Joint, scene: Scene): Mark | undefined {
  const terms = termsOf(exprOf(right));
  const [rest, whole] = [terms.at(-1), scene.givens.unfolded(exprOf(left))];
  if (sign !== "=" || !rest || !isOperation(rest, "O") || terms.length < 2) return undefined;
  const [start, size] = [addNode(terms.slice(0, -1)), rest.args[0]];
  const [name, other] = freeVariables(whole, start, size);
  const [last, order] = [degreeOf(start), degreeOf(size)];
  // Terms that outgrow the remainder are about infinity.
  if (
    !name ||
    other ||
    hasObjects(whole) ||
    last === undefined ||
    !order ||
    last >= order ||
    /^[nN]$/.test(name)
  )
    return undefined;

  const gap = mulNode([sub(whole, start), powNode(sym(name), num(1 - order))]);
  const limit = {
    ...left,
    readings: [binderNode("limit", name, [gap, ZERO, num(1)])],
    decimals: [],
  };
  const step = judgeChainLink({ left: limit, sign, right: { ...limit, readings: [ZERO] } }, scene);
  if (holds(step.judgement)) return { ...place, verdict: "checked" };
  if (!fails(step.judgement) || right.decimals.length > 0) return undefined;
  const why = `Near 0, the two sides differ by more than ${name}^${order}.`;
  return { ...place, verdict: "doubtful", why, step };
}
