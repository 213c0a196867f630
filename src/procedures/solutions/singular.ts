// Where an expression may fail to be continuous, or change its formula.
import { canonical } from "../../expr/canonical.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, encloseReal, realConditions } from "../../kernel/index.ts";
import { unfold } from "../derivatives/index.ts";
import { inOrder, Point, padded } from "./point.ts";
import { quantitiesOf } from "./quantities.ts";
import { partsByCases, switchesOf } from "./zeros/cases.ts";
import { searchFor } from "./zeros/finder.ts";
import { pointsOf } from "./zeros/search.ts";

/**
 * The points from one constant to another, ends included, that may be poles, jumps, changes of piece
 * or edges of the domain, upwards. Between them the expression is real in every part and continuous,
 * or else real nowhere; its cusps are the singular points of its derivative. A missing end is
 * infinite. Throws `Unsupported` if it cannot list them.
 */
export function singularPoints(
  parsed: Expr,
  variable: string,
  from: Expr | undefined,
  to: Expr | undefined,
): Point[] {
  const expr = unfold(parsed);
  const [first, last] = [from, to].map((end) => end && Point.exact(canonical(end)));
  const window = new Ball(
    (first ? padded(first.ball(), 24) : Ball.ALL).lo,
    (last ? padded(last.ball(), 24) : Ball.ALL).hi,
  );
  const search = searchFor(variable, { window });

  const edges = realConditions(expr).flatMap((condition) => quantitiesOf(condition, search));
  const points = [
    ...edges.flatMap((quantity) =>
      pointsOf(search.zeros(quantity)).filter((point) => mayVanish(quantity, variable, point)),
    ),
    ...partsByCases(canonical(expr), variable).flatMap((part) => switchesOf(part, search)),
  ];
  return inOrder(points).filter(
    (point) => (!first || first.compare(point) <= 0) && (!last || last.compare(point) >= 0),
  );
}

function mayVanish(quantity: Expr, variable: string, point: Point): boolean {
  return encloseReal(quantity, new Map([[variable, padded(point.ball(), 48)]]), 64).ball.hasZero;
}
