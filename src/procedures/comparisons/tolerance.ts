// Equality within a relative tolerance that the caller asks for. It is an exact question too:
// whether |left − right| ≤ tolerance·max(|left|, |right|).
import { Rational } from "../../expr/rational.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import { callNode, type Expr, mulNode, num, relationNode } from "../../expr/tree.ts";
import {
  byTest,
  decideConstant,
  rawDifference,
  realConditions,
  type Theorem,
  type Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { genericPoints, searchingPoints } from "../../numeric/samples/points.ts";
import {
  type Comparison,
  compareExpressions,
  meets,
  type Setting,
  valuedAt,
} from "../equality/index.ts";

type Closeness = { readonly evidence: Theorem; readonly values: Values } & (
  | { readonly kind: "equal" }
  | { readonly kind: "different"; readonly at: Bindings }
);

const FEWEST_POINTS = 8;

const { proved } = trust("comparisons");

/** For sides whose operators are worked out. */
export function compareWithin(
  left: Expr,
  right: Expr,
  tolerance: number,
  setting: Setting,
): Comparison | Closeness {
  const exact = compareExpressions(left, right, setting);
  if (exact.kind === "equal") return exact;

  const { values } = exact;
  const { assume: given = [], domain: variables = "real" } = setting;
  const space = { names: freeVariables(left, right, ...given), variables, given };
  const guards = guardsOf([left, right, ...[left, right].flatMap(realConditions), ...given]);
  const claim = { left, right, tolerance, values };
  const grounds = (method: string) => ({ over: variables, provided: given, method });

  let count = 0;
  for (const at of [...genericPoints(space), ...searchingPoints(space, guards)]) {
    const [a, b] = [left, right].map((side) => valuedAt(side, at, values));
    const close = a && b && decideConstant(withinTolerance(a, b, tolerance), "complex");
    if (close === false && meets(space, at)) {
      const method = "at an exact point, the sides are further apart than the tolerance";
      const evidence = proved({ kind: "apart", ...claim, at }, grounds(method));
      return { kind: "different", evidence, values, at };
    }
    if (close) count++;
  }

  const isConstant = space.names.length === 0;
  if (count < (isConstant ? 1 : FEWEST_POINTS))
    return { kind: "unknown", doubt: "few points", values };
  const close = { kind: "close", ...claim };
  const evidence = isConstant
    ? proved(close, grounds("rigorous enclosures of both sides lie within the tolerance"))
    : byTest(close, grounds(`within the tolerance at ${count} exact points of all sizes`));
  return { kind: "equal", evidence, values };
}

export function withinTolerance(a: Expr, b: Expr, tolerance: number): Expr {
  const size = (value: Expr): Expr => callNode("abs", [value]);
  const share = num(Rational.fromDecimal(String(tolerance)) ?? 0);
  const allowed = mulNode([share, callNode("max", [size(a), size(b)])]);
  return relationNode(size(rawDifference(a, b)), "<=", allowed);
}
