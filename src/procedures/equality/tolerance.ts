// Equality within a relative tolerance that the caller asks for. It is an exact question too:
// whether |left − right| ≤ tolerance·max(|left|, |right|).
import type { Rational } from "../../expr/rational.ts";
import type { Bindings } from "../../expr/traverse.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { callNode, type Expr, mulNode, num, relationNode } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { realConditions } from "../../kernel/domain.ts";
import { decideConstant, rawDifference } from "../../kernel/equality/constants.ts";
import { valuedAt } from "../../kernel/equality/probe.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { tested } from "../../kernel/evidence.ts";
import { proved } from "../../kernel/labels.ts";
import { unfold } from "../../kernel/unfold.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { genericPoints, searchingPoints } from "../../numeric/samples/points.ts";
import { type Comparison, compareExpressions, type Setting } from "./compare.ts";

type Closeness =
  | { readonly kind: "equal"; readonly evidence: Evidence; readonly values: Values }
  | {
      readonly kind: "different";
      readonly evidence: Evidence;
      readonly values: Values;
      readonly at: Bindings;
    };

const FEWEST_POINTS = 8;

export function compareWithin(
  left: Expr,
  right: Expr,
  tolerance: Rational,
  setting: Setting = {},
): Comparison | Closeness {
  const exact = compareExpressions(left, right, setting);
  if (exact.kind === "equal") return exact;

  const { values } = exact;
  const sides = [unfold(left), unfold(right)] as const;
  const { assume: given = [], domain: variables = "real" } = setting;
  const space = { names: freeVariables(left, right, ...given), variables, given };
  const guards = guardsOf([...sides, ...sides.flatMap(realConditions), ...given]);

  let count = 0;
  for (const at of [...genericPoints(space), ...searchingPoints(space, guards)]) {
    const [a, b] = sides.map((side) => valuedAt(side, at, values));
    const close = a && b && decideConstant(withinTolerance(a, b, tolerance), "complex");
    if (close === false) {
      return {
        kind: "different",
        evidence: proved("at an exact point, the sides are further apart than the tolerance"),
        values,
        at,
      };
    }
    if (close) count++;
  }

  if (space.names.length === 0 && count > 0) {
    return {
      kind: "equal",
      evidence: proved("rigorous enclosures of both sides lie within the tolerance"),
      values,
    };
  }
  if (count < FEWEST_POINTS) return { kind: "unknown", doubt: "few points", values };
  return {
    kind: "equal",
    evidence: tested(`within the tolerance at ${count} exact points of all sizes`),
    values,
  };
}

function withinTolerance(a: Expr, b: Expr, tolerance: Rational): Expr {
  const size = (value: Expr): Expr => callNode("abs", [value]);
  const allowed = mulNode([num(tolerance), callNode("max", [size(a), size(b)])]);
  return relationNode(size(rawDifference(a, b)), "<=", allowed);
}
