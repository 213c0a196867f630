// Undetermined coefficients, for any shapes that the normal form can tell apart.
import { at, range } from "../../base/lists.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { lcm, normalForms, Poly } from "../../kernel/index.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";

const NOTHING = Poly.constant(0n);

/** The multiples, free of `names`, of the shapes that add up to the target; and those that add up to 0. */
export function multiplesFor(shapes: readonly Expr[], target: Expr, names: readonly string[]) {
  const { tower, values } = normalForms([...shapes, target]);
  const common = values.map(({ den }) => den).reduce((a, b) => lcm(a, b));
  let rows = [values.map(({ num, den }) => tower.reducePoly(num.mul(common.divideExactly(den))))];
  for (const [k, atom] of tower.ring.atoms.entries()) {
    if (!names.some((name) => dependsOn(atom, name))) continue;
    rows = rows.flatMap((row) => {
      const powers = row.map((poly) => poly.coefficients(k));
      return range(Math.max(...powers.map(({ length }) => length)))
        .map((power) => powers.map((list) => list[power] ?? NOTHING))
        .filter((entries) => entries.some(({ isZero }) => !isZero));
    });
  }
  const equations = [
    ...rows.map((row) => row.map((poly) => tower.toExpr(poly))),
    values.map(() => ZERO),
  ];
  const { particular, nullspace } = solveLinearly(
    equations.map((row) => row.slice(0, -1)),
    equations.map((row) => row.slice(-1)),
  );
  return { multiples: particular?.map((row) => at(row, 0)), spare: nullspace };
}
