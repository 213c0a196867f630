// The formulas that solve one link of a triangular set.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { abs, apply } from "../../expr/apply.ts";
import { add, mul, neg, pow, sqrt, sub } from "../../expr/arithmetic.ts";
import { splitCoefficient } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { Fraction, inFirstVariable, Poly, RealAlgebraic, squareFree } from "../../kernel/index.ts";
import { commonPower, treesOfRoots, unitAt } from "../roots/index.ts";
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
  return powers.flatMap((power) => rootsOf(power, index, domain));
}

function quadraticFormula(a: Poly, b: Poly, c: Poly, ring: SystemRing, domain: Values): Expr[] {
  const discriminant = b.mul(b).sub(a.mul(c).scale(4n));
  const { factors } = squareFree(discriminant);
  const square = Poly.product(factors.map(({ factor, power }) => factor.pow(power >> 1)));
  const rest = discriminant.divideExactly(square.mul(square));

  // Over the reals s·sqrt(r) would lose the points where s is zero and r negative.
  const [outside, inside] = domain === "complex" ? [square, rest] : [Poly.ONE, discriminant];
  const centre = ring.toExpr(Fraction.of(b.neg(), a.scale(2n)));
  const isPerfect = rest.isConstant && rest.sign > 0;
  const offset = isPerfect ? rootTimes(square, rest, a, ring) : rootTimes(outside, inside, a, ring);
  return [sub(centre, offset), add(centre, offset)];
}

/** outside·sqrt(inside)/2a, with the square part of the radicand's content brought out. */
function rootTimes(outside: Poly, inside: Poly, a: Poly, ring: SystemRing): Expr {
  const [{ num: whole }] = splitCoefficient(sqrt(num(inside.content())));
  const radicand = inside.divideExactly(Poly.constant(whole * whole));
  return mul(
    ring.toExpr(Fraction.of(outside.scale(whole), a.scale(2n))),
    sqrt(ring.toExpr(radicand)),
  );
}

function rootsOf(power: Expr, index: number, domain: Values): Expr[] {
  if (index === 1) return [power];
  const principal = pow(power, num(1, index));
  if (domain === "complex")
    return range(index).map((k) => mul(principal, unitAt(Rational.of(2 * k, index))));
  if (index % 2 === 0) return [neg(principal), principal];
  return [
    index === 3 ? apply("cbrt", power) : mul(apply("sign", power), pow(abs(power), num(1, index))),
  ];
}
