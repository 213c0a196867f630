// Zeros with no closed form, isolated in interval arithmetic.

import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { addAll, mul, pow, scale } from "../../../expr/arithmetic.ts";
import { isCall } from "../../../expr/inspect.ts";
import { addNode, type Expr, mulNode, num, sym } from "../../../expr/tree.ts";
import { Ball, encloseReal, Fraction, Ring } from "../../../kernel/index.ts";
import { isolatedZeros } from "../../analysis/index.ts";
import { Point } from "../point.ts";
import { plainValuesIn } from "./root-forms.ts";
import type { Candidates, ZeroFinder } from "./search.ts";

const THETA = sym("the share");

/** In a bounded window. */
export function isolateZeros(expr: Expr, search: ZeroFinder): Candidates {
  const { variable, window } = search;
  const [from, to] = [num(window.lo.toRational()), num(window.hi.toRational())];
  const { zeros, undecided } = isolatedZeros(expr, variable, from, to).claim;
  if (!undecided.every((cell) => staysOffZero(expr, search, cell)))
    throw new Unsupported("some roots could not be isolated");

  return zeros.map(({ exact, enclose }) => {
    if (exact) return Point.exact(exact);
    const root = Point.isolated({ expr, variable, within: enclose(1) }, enclose);
    const plain = plainValuesIn(root.ball(128)).map(Point.exact);
    return plain.find((guess) => ifSupported(() => root.compare(guess)) === 0) ?? root;
  });
}

/**
 * Where u is near 0, the enclosure of u·ln(u) is 0·∞. But ln(u) is −8θ·u^(−1/8) for some θ from 0
 * to 1, and that power can be joined with the factor u.
 */
function staysOffZero(expr: Expr, { variable }: ZeroFinder, cell: Ball): boolean {
  const point = new Map([
    [variable, cell],
    [THETA.name, Ball.between(0, 1)],
  ]);
  const ring = new Ring();
  const { num: poly, den } = ring.toFraction(expr);

  return (
    den.isConstant &&
    poly.variables.some((k) => {
      const logarithm = ring.atom(k);
      if (!isCall(logarithm, "ln")) return false;
      const [u] = logarithm.args;
      if (!encloseReal(u, point, 64).ball.isBelow(Ball.ONE)) return false;

      // Gathered, x·ln(u) − 4·ln(u) is no longer ∞ − ∞.
      const gathered = poly
        .coefficients(k)
        .map((coefficient, power) => mulNode([ring.toExpr(coefficient), pow(logarithm, power)]));
      if (!encloseReal(addNode(gathered), point, 128).ball.hasZero) return true;

      const terms = poly.coefficients(k).map((coefficient, power) => {
        if (power === 0) return ring.toExpr(coefficient);
        const cofactor = ring.toExpr(Fraction.of(coefficient).div(ring.toFraction(u)));
        return mul(cofactor, pow(u, num(8 - power, 8)), pow(scale(-8, THETA), power));
      });
      return !encloseReal(addAll(terms), point, 128).ball.hasZero;
    })
  );
}
