// Ways to see that relations, with no `or` among them, have no solution.

import { attempt, timeSlice } from "../../../base/deadline.ts";
import { ln } from "../../../expr/apply.ts";
import { addAll, mul, pow } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { asPower, factorsOf, isRelation } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, num, type RelationExpr, ZERO } from "../../../expr/tree.ts";
import type { Values } from "../../../kernel/index.ts";
import {
  allowedBy,
  differenceOf,
  expand,
  Facts,
  factor,
  normalFormUnder,
  POSITIVE,
  Poly,
  productSigns,
  prove,
  Ring,
  rawDifference,
} from "../../../kernel/index.ts";
import { groebnerBasis, hasNoZero } from "../../systems/index.ts";

const MILLISECONDS = 1000;

/** Some quantity that must not be zero is proved zero by the other statements. */
export function forcesZero(statements: readonly Expr[], values: Values): boolean {
  return statements.some((statement) => {
    if (!isRelation(statement, "!=") || statement.args.every(({ args }) => args.length === 0))
      return false;
    const given = statements.filter((other) => other !== statement);
    const claim = { expr: rawDifference(...statement.args), given, values, variables: values };
    return attempt(timeSlice(MILLISECONDS), () => prove(claim)) !== undefined;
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

  return !!attempt(timeSlice(MILLISECONDS), () => {
    const [zero, nonZero] = [numerators("="), numerators("!=", "<", ">")];
    const inverses = nonZero.map((poly, k) =>
      poly.mul(Poly.variable(ring.atoms.length + k)).sub(Poly.ONE),
    );
    return zero.length > 0 && hasNoZero(groebnerBasis([...zero, ...inverses]));
  });
}

/** Expanded, in logarithms or in normal form, a quantity may fall into factors whose signs are known, as e^(y + s) − e^y does. */
export function hasWrongSign(statements: readonly Expr[]): boolean {
  if (!statements.some((statement) => isRelation(statement, "<", "<=", ">", ">="))) return false;
  const plain = new Facts({ given: statements });
  const restated = statements.flatMap((statement) => {
    const difference = statement.kind === "relation" && differenceOf(statement);
    return difference
      ? [relate(expand(difference), statement.op, ZERO), ...inLogarithms(statement, plain)]
      : [];
  });
  const facts = new Facts({ given: [...restated, ...statements] });
  if (facts.isEmpty) return true;

  return statements.some((statement) => {
    const difference = isRelation(statement, "<", "<=", ">", ">=") && differenceOf(statement);
    const form =
      difference &&
      attempt(timeSlice(MILLISECONDS), () =>
        normalFormUnder({ expr: difference, given: statements, values: "real", variables: "real" }),
      );
    if (!form || form.tower.takenNonZero.length > 0 || form.value.isZero) return false;

    const [above, below] = [form.value.num, form.value.den].map((poly) => {
      const { content, factors } = factor(poly);
      return mul(
        num(content),
        ...factors.map((part) => pow(form.tower.toExpr(part.factor), part.power)),
      );
    }) as [Expr, Expr];
    const signs = productSigns(facts.signsOf(above), facts.signsOf(below));
    return (
      facts.isReal(above) &&
      facts.isReal(below) &&
      facts.isNonZero(below) &&
      (signs & allowedBy(statement.op)) === 0
    );
  });
}

/** The same relation between the logarithms of two products of positive powers. */
function inLogarithms({ op, args }: RelationExpr, facts: Facts): Expr[] {
  const sides = args.map((side) => factorsOf(canonical(side)).map(asPower));
  const powers = sides.flat();
  const isPositive = ([base, exponent]: readonly [Expr, Expr]): boolean =>
    facts.isReal(base) && facts.isReal(exponent) && facts.signsOf(base) === POSITIVE;
  if (powers.every(([, exponent]) => isConstant(exponent)) || !powers.every(isPositive)) return [];

  const [left = ZERO, right = ZERO] = sides.map((side) =>
    addAll(side.map(([base, exponent]) => mul(exponent, ln(base)))),
  );
  return [relate(left, op, right)];
}
