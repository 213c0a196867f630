// Zeros with no closed form, isolated in interval arithmetic.
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { type Expr, num } from "../../../expr/tree.ts";
import { zerosBetween } from "../../analysis/zeros.ts";
import { Point } from "../point.ts";
import { plainValuesIn } from "./neat.ts";
import type { Candidates, Search } from "./search.ts";

/** In a bounded window. */
export function isolateZeros(expr: Expr, { variable, window }: Search): Candidates {
  const [from, to] = [num(window.lo.toRational()), num(window.hi.toRational())];
  const { zeros, undecided } = zerosBetween(expr, variable, from, to);
  if (undecided.length > 0) throw new Unsupported("some roots could not be isolated");

  return zeros.map(({ exact, enclose }) => {
    if (exact) return Point.exact(exact);
    const root = Point.isolated({ expr, variable, within: enclose(1) }, enclose);
    const plain = plainValuesIn(root.ball(128)).map(Point.exact);
    return plain.find((guess) => ifSupported(() => root.compare(guess)) === 0) ?? root;
  });
}
