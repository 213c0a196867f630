// The real solutions of a statement in one variable, all of them and no others.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { and, conjunctsOf } from "../../expr/logic.ts";
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball, signOfConstant } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { withoutOverlaps } from "../analysis/index.ts";
import { unfoldExactly } from "../derivatives/index.ts";
import { chart } from "./chart.ts";
import { padded } from "./point.ts";
import { premisesOf } from "./quantities.ts";
import { type Part, repeatingParts } from "./repeating.ts";
import { searchFor } from "./zeros/finder.ts";
import type { ZeroFinder } from "./zeros/search.ts";

const { proved, bounded } = trust("solutions");

/** The statement holds at the real values of the variable that lie in the parts, and at no others. */
export interface RealSolutions {
  readonly kind: "real solutions";
  readonly of: Expr;
  readonly variable: string;
  /** They do not overlap. A missing end is infinite. */
  readonly parts: readonly Part[];
}

const METHODS = {
  exact:
    "every point where a sign can change was found and put back exactly, and each gap between them was tested",
  numeric:
    "every root was isolated in interval arithmetic, and the rest of the range was shown to hold none",
};

/** Give it a parsed tree whose only variable is the one named. Throws `Unsupported` if it cannot be sure. */
export function realSolutions(statement: Expr, variable: string): Theorem<RealSolutions> {
  if (hasImaginaryUnit(statement))
    throw new Unsupported("it has i in it, and only real values are taken here");
  const parts = partsOf(unfoldExactly(statement), searchFor(variable));
  const isExact = parts.every(({ from, to }) =>
    [from, to].every((end) => !end || end.at.algebraic || end.at.value),
  );
  const claim = { kind: "real solutions", of: statement, variable, parts } as const;
  return isExact
    ? proved(claim, { over: "real", method: METHODS.exact })
    : bounded(claim, { over: "real", method: METHODS.numeric });
}

function partsOf(statement: Expr, search: ZeroFinder): Part[] {
  const exactly = search.with({ numeric: false });
  const direct = ifSupported(() => chart(statement, exactly));
  if (direct) return direct;

  // What is easy to solve tells where to look for the rest.
  const implied = conjunctsOf(statement).flatMap((part) =>
    part.kind === "logic" ? [part] : [...premisesOf(part).flatMap(conjunctsOf), part],
  );
  const guidedBy = (solve: (statement: Expr, search: ZeroFinder) => Part[]): Part[] => {
    const easy = implied.filter((part) => ifSupported(() => solve(part, exactly)));
    return windowsAbout(solve(and(...easy), exactly)).flatMap((window) =>
      partsIn(statement, search.with({ window })),
    );
  };
  return ifSupported(() => guidedBy(chart)) ?? guidedBy(partsIn);
}

function partsIn(statement: Expr, search: ZeroFinder): Part[] {
  if (search.window.isFinite) return chart(statement, search);
  return ifSupported(() => chart(statement, search)) ?? repeatingParts(statement, search);
}

/** Disjoint intervals that hold the parts with room to spare. */
function windowsAbout(parts: readonly Part[]): Ball[] {
  const hulls = parts.map(({ from, to, repeat }) => {
    const goes = (sign: number): boolean =>
      !!repeat && (repeat.bothWays || signOfConstant(repeat.step) === sign);
    return new Ball(
      (from && !goes(-1) ? padded(from.at.ball(), 24) : Ball.ALL).lo,
      (to && !goes(1) ? padded(to.at.ball(), 24) : Ball.ALL).hi,
    );
  });

  return withoutOverlaps(hulls);
}
