// The formulas that solve one link of a triangular set.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, sqrt, sub } from "../../expr/arithmetic.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { Fraction, inFirstVariable, Poly, RealAlgebraic } from "../../kernel/index.ts";
import { commonPower, rootsOfPower, splitPower, treesOfRoots } from "../roots/index.ts";
import type { SystemRing } from "./system.ts";
import type { Link } from "./triangular.ts";

/** Every value of the link's unknown, where its leading coefficient is not zero. */
export function formulasFor({ poly, variable }: Link, ring: SystemRing, domain: Values): Expr[] {
  if (poly.variables.length === 1) {
    const minimal = inFirstVariable(poly);
    const count = domain === "real" ? RealAlgebraic.rootsOfIrreducible(minimal).length : undefined;
    return treesOfRoots(minimal, at(ring.unknowns, variable)).slice(0, count);
  }

  const index = poly.degree(variable) === 2 ? 1 : commonPower(poly, variable);
  const [c, b, a, ...higher] = poly
    .coefficients(variable)
    .filter((_, power) => power % index === 0);
  if (!c || !b || higher.length > 0) {
    throw new Unsupported(
      `the solutions involve an equation of degree ${poly.degree(variable)} with parameters or free unknowns, which has no short formula`,
    );
  }
  const powers = a
    ? quadraticFormula(a, b, c, ring, domain)
    : [ring.toExpr(Fraction.of(c.neg(), b))];
  return powers.flatMap((power) => rootsOfPower(power, index, domain));
}

function quadraticFormula(a: Poly, b: Poly, c: Poly, ring: SystemRing, domain: Values): Expr[] {
  const discriminant = b.mul(b).sub(a.mul(c).scale(4n));
  const split = splitPower(discriminant, 2);
  // Over the reals s·sqrt(r) would lose the points where s is zero and r negative.
  const isSafe = domain === "complex" || (split.inside.isConstant && split.inside.sign > 0);
  const outside = isSafe ? split.outside : Poly.constant(split.outside.content());
  const overTwiceA = (top: Poly) => ring.toExpr(Fraction.of(top, a.scale(2n)));
  const centre = overTwiceA(b.neg());
  const offset = mul(
    overTwiceA(outside),
    sqrt(ring.toExpr(discriminant.divideExactly(outside.pow(2)))),
  );
  return [sub(centre, offset), add(centre, offset)];
}
