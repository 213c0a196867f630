// A set of real numbers in its plainest form: separate intervals upwards, and then single points.
import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { combined, numberSet } from "../../expr/sets.ts";
import { freeVariables } from "../../expr/traverse.ts";
import {
  type Expr,
  INFINITY,
  intervalNode,
  MINUS_INFINITY,
  setNode,
  sym,
} from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { type End, onlyPoint, realSolutions } from "../solutions/index.ts";
import { arityOf, mayBeComplex, statementOf } from "./lowering.ts";

const { proved } = trust("sets");

/** The two sets have the same members. */
export interface SetForm {
  readonly kind: "set form";
  readonly from: Expr;
  readonly to: Expr;
}

export function setForm(from: Expr): Theorem<SetForm> {
  if (freeVariables(from).length > 0 || arityOf(from) > 1 || mayBeComplex(from))
    throw new Unsupported(
      "only a set of given real numbers is worked out: compare others with am_verify_equal",
    );
  const solutions = realSolutions(statementOf(sym("x"), from), "x");
  const { parts } = solutions.claim;
  if (parts.some(({ repeat }) => repeat))
    throw new Unsupported("the set has infinitely many parts");

  const place = (end: End | undefined, otherwise: Expr): Expr => {
    if (end && !end.at.value) throw new Unsupported("an end of the set has no closed form");
    return end?.at.value ?? otherwise;
  };
  const [points, spans] = partition(parts, (part) => !!onlyPoint(part));
  const pieces = spans.map(({ from, to }) =>
    from || to
      ? intervalNode(place(from, MINUS_INFINITY), place(to, INFINITY), [
          !!from?.included,
          !!to?.included,
        ])
      : numberSet("RR"),
  );
  if (points.length > 0 || spans.length === 0)
    pieces.push(setNode(points.map((point) => place(point.from, INFINITY))));
  const to = pieces.reduce((a, b) => combined("union", a, b));
  const { over, method } = solutions;
  return proved({ kind: "set form", from, to }, { over, method, from: [solutions] });
}
