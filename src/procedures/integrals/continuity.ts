// F' = f does not stop F from jumping. Where it does not, constants can be fitted to it.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { infiniteSign, isCall, same } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { INFINITY, MINUS_INFINITY } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { conditionsBeyond, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { partsByCases } from "../solutions/index.ts";
import type { Antiderivative, Unbroken } from "./claims.ts";
import { limitAt, stretchesOf } from "./fundamental.ts";
import type { Integral } from "./integral.ts";
import type { Piece } from "./pieces.ts";
import { dissect } from "./pieces.ts";

const { proved } = trust("integrals");

/** Undefined unless it is shown to have no jump between two points, which are given upwards. */
export function unbroken(
  theorem: Theorem<Antiderivative>,
  from: Expr = MINUS_INFINITY,
  to: Expr = INFINITY,
): Theorem<Unbroken> | undefined {
  const { of, variable, is } = theorem.claim;
  const assume = theorem.provided.filter((statement) => !dependsOn(statement, variable));
  const range = { integrand: of, variable, from, to, assume };
  const hasOnlyKinks = partsByCases(is, variable).every((part) =>
    isCall(part, "abs", "min", "max"),
  );
  const provided =
    hasOnlyKinks && conditionsBeyond(is, of, assume).length === 0
      ? []
      : ifSupported(() => whereSidesMeet(is, range));
  if (!provided) return undefined;
  return proved(
    { kind: "unbroken", of, variable, is, from, to },
    { over: "real", method: `${theorem.method}, and it has no jump`, provided, from: [theorem] },
  );
}

/** What the parameters must satisfy for the limits from both sides to agree at every cut. */
function whereSidesMeet(formula: Expr, range: Integral): Expr[] | undefined {
  const { pieces, conditions } = dissect(range);
  const parts = pieces.filter(({ isReal }) => isReal).map(({ span }) => stretchesOf(formula, span));
  if (!parts.every((part) => !!part)) return undefined;

  const needs = [...conditions];
  const meets = (left: Piece, right: Piece): boolean => {
    const { from: cut, parameters } = right.span;
    const fails = (need: Expr) =>
      ifSupported(() => parameters.decide(right.span.put(need, cut))) === false;
    if (!same(left.span.to, cut) || realConditions(range.integrand).some(fails)) return true;
    const below = limitAt(left, left.span.ends[1], needs);
    const above = limitAt(right, right.span.ends[0], needs);
    return (
      !!below &&
      !!above &&
      !infiniteSign(below) &&
      !infiniteSign(above) &&
      parameters.isZero(sub(above, below))
    );
  };
  const stretches = parts.flat();
  return stretches.slice(1).every((right, k) => meets(at(stretches, k), right)) ? needs : undefined;
}
