// Zeros with no closed form, isolated in interval arithmetic.

import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { add, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isRelation } from "../../../expr/inspect.ts";
import { conjunctsOf, SIGNS_OF } from "../../../expr/logic.ts";
import { type Expr, num, sym } from "../../../expr/tree.ts";
import { rawDifference, realConditions } from "../../../kernel/index.ts";
import {
  GrowthBounds,
  isolatedZeros,
  landmarksIn,
  withSumsExpanded,
} from "../../analysis/index.ts";
import { Point } from "../point.ts";
import { plainValuesIn } from "./root-forms.ts";
import type { Candidates, ZeroFinder } from "./search.ts";

/** In a bounded window. */
export function isolateZeros(expr: Expr, search: ZeroFinder): Candidates {
  const { variable, window } = search;
  const [from, to] = [num(window.lo.toRational()), num(window.hi.toRational())];
  const { zeros, undecided } = isolatedZeros(expr, variable, from, to).claim;
  const edges = undecided.map((cell) =>
    onlyCandidateIn(expr, search.with({ window: cell, numeric: false })),
  );
  const roots = zeros.map(({ exact, enclose }) => {
    if (exact) return Point.exact(exact);
    const root = Point.isolated({ expr, variable, within: enclose(1) }, enclose);
    const plain = plainValuesIn(root.ball(128)).map(Point.exact);
    return plain.find((guess) => ifSupported(() => root.compare(guess)) === 0) ?? root;
  });
  return [...roots, ...edges];
}

/** At a branch point, balls give 0·∞. The growth on each side may show one sign there, or no real value. */
function onlyCandidateIn(expr: Expr, search: ZeroFinder): Point {
  const { variable, window: cell } = search;
  const depth = -cell.width.top - 1;
  const bounds = depth > 0 && new GrowthBounds(variable, "zero", 2n ** BigInt(depth));
  const signOf = (tree: Expr, near: Expr) =>
    bounds &&
    ifSupported(() => bounds.of(withSumsExpanded(substitute(tree, variable, near))).ball.sign);
  const fails = (need: Expr, near: Expr): boolean => {
    if (!isRelation(need, "<", "<=", ">", ">=")) return false;
    const sign = signOf(rawDifference(...need.args), near);
    return !!sign && !SIGNS_OF[need.op].includes(sign);
  };

  const needs = realConditions(expr).flatMap(conjunctsOf);
  const edges = needs.flatMap((need) => ifSupported(() => search.cuts(need)) ?? []);
  const places = [
    ...edges.map(({ value }) => value),
    ...landmarksIn(cell).map(({ exact }) => exact),
  ];
  const centre = places.find(
    (exact) =>
      exact &&
      [add(exact, sym(variable)), sub(exact, sym(variable))].every(
        (near) => needs.some((need) => fails(need, near)) || signOf(expr, near),
      ),
  );
  if (!centre) throw new Unsupported("some roots could not be isolated");
  return Point.exact(centre);
}
