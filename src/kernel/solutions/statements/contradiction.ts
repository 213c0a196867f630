// Ways to see that relations, with no `or` among them, have no solution.
import { attempt } from "../../../base/deadline.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Values } from "../../domain.ts";
import { rawDifference } from "../../equality/constants.ts";
import { prove } from "../../equality/prove.ts";
import { groebnerBasis, hasNoZero } from "../../ideal/groebner.ts";
import { Poly } from "../../poly/poly.ts";
import { Ring } from "../../poly/ring.ts";
import { differenceOf } from "../../signs/facts.ts";
import { isRelation } from "./literals.ts";

const MILLISECONDS = 400;

/** Some quantity that must not be zero is proved zero by the other statements. */
export function forcesZero(statements: readonly Expr[], values: Values): boolean {
  return statements.some((statement) => {
    if (!isRelation(statement, "!=") || statement.args.every(({ args }) => args.length === 0))
      return false;
    const given = statements.filter((other) => other !== statement);
    const claim = { expr: rawDifference(...statement.args), given, values, variables: values };
    return attempt(MILLISECONDS, () => prove(claim)) !== undefined;
  });
}

/** The Nullstellensatz, with Rabinowitsch's trick: q is not zero where t·q = 1 for some t. */
export function hasNoComplexSolution(statements: readonly Expr[]): boolean {
  const ring = new Ring();
  const numerators = (...ops: ("=" | "!=" | "<" | ">")[]): Poly[] =>
    statements.flatMap((statement) => {
      const difference = isRelation(statement, ...ops) && differenceOf(statement);
      return difference ? ring.toFraction(difference).num : [];
    });

  return !!attempt(MILLISECONDS, () => {
    const [zero, nonZero] = [numerators("="), numerators("!=", "<", ">")];
    const inverses = nonZero.map((poly, k) =>
      poly.mul(Poly.variable(ring.atoms.length + k)).sub(Poly.ONE),
    );
    return zero.length > 0 && hasNoZero(groebnerBasis([...zero, ...inverses]));
  });
}
