import { neg } from "../../expr/arithmetic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ONE } from "../../expr/tree.ts";
import { Fraction, lcm, normalForms } from "../../kernel/index.ts";
import { dependences } from "../undetermined.ts";

/** The multiples, free of `names`, of the shapes that add up to the target; and those that add up to 0. */
export function multiplesFor(shapes: readonly Expr[], target: Expr, names: readonly string[]) {
  const { tower, values } = normalForms([...shapes, target]);
  const common = values.map(({ den }) => den).reduce((a, b) => lcm(a, b));
  const weights = dependences(
    values.map(({ num, den }) => Fraction.of(tower.reducePoly(num.mul(common.divideExactly(den))))),
    tower.ring.atoms.map((atom) => names.some((name) => dependsOn(atom, name))),
    (constant) => tower.reduce(constant),
  ).map((found) => found && shapes.map((_, k) => tower.toExpr(found.get(k) ?? Fraction.ZERO)));

  const spare = shapes.flatMap((_, k) => (weights[k] ? [weights[k].map(neg).with(k, ONE)] : []));
  return { multiples: weights.at(-1), spare };
}
