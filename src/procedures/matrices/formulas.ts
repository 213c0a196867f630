// Root formulas with symbols in them. They hold for complex values, on principal branches.
import { Unsupported } from "../../base/errors.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { add, div, mul, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { Rational } from "../../expr/rational.ts";
import { isConstant, nodeCount } from "../../expr/traverse.ts";
import { callNode, type Expr, I, num, ONE, PI, ZERO } from "../../expr/tree.ts";
import { Fraction, Poly, signOfConstant } from "../../kernel/index.ts";
import { commonPower, rootsOfPower, splitPower, unitAt } from "../roots/index.ts";
import type { Field } from "./field.ts";

export interface Formulas {
  /** As many as the degree. */
  readonly values: readonly Expr[];
  /** They hold where the leading coefficient and these are not zero. */
  readonly divisors: readonly Poly[];
}

export function rootsByFormula(field: Field, poly: Poly, variable: number): Formulas {
  const index = poly.degree(variable) <= 2 ? 1 : commonPower(poly, variable);
  const coefficients = poly.coefficients(variable).filter((_, power) => power % index === 0);
  const { values, divisors } = ofLowDegree(field, coefficients);
  return { values: values.flatMap((value) => rootsOfPower(value, index, "complex")), divisors };
}

function ofLowDegree(field: Field, coefficients: readonly Poly[]): Formulas {
  const [a, b] = [at(coefficients, -1), at(coefficients, -2)];
  const degree = coefficients.length - 1;
  const over = (poly: Poly): Expr =>
    field.toExpr(field.tidy(Fraction.of(poly, a.scale(BigInt(degree)))));
  const centre = over(b.neg());
  if (degree === 1) return { values: [centre], divisors: [] };

  const c = at(coefficients, -3);
  if (degree === 2) {
    const { outside, root } = squareRoot(field, b.mul(b).sub(a.mul(c).scale(4n)));
    const offset = mul(over(outside), root);
    return { values: [sub(centre, offset), add(centre, offset)], divisors: [] };
  }
  if (degree > 3)
    throw new Unsupported(`a factor of degree ${degree} has no short formula for its roots`);

  // Cardano: with C³ = (q ± sqrt(q² − 4p³))/2, the roots are −(b + C + p/C)/3a. C is not 0 unless p is.
  const p = b.mul(b).sub(a.mul(c).scale(3n));
  const q = Poly.sum([
    b.pow(3).scale(2n),
    a.mul(b).mul(c).scale(-9n),
    a.pow(2).mul(at(coefficients, 0)).scale(27n),
  ]);
  const isPure = field.isZero(p);
  const square = q.pow(2).sub(p.pow(3).scale(4n));
  if (signOf(field, p) === 1 && signOf(field, square) === -1 && signOf(field, q) !== undefined) {
    // Then C and p/C are conjugates, and Viète's cosines show that their sum is real.
    const radius = sqrt(field.toExpr(p));
    const angle = callNode("arccos", [
      div(field.toExpr(q), mul(field.toExpr(p.scale(2n)), radius)),
    ]);
    const values = range(3).map((k) => {
      const cosine = callNode("cos", [div(add(angle, scale(2 * k, PI)), num(3))]);
      return sub(centre, mul(over(Poly.ONE.scale(2n)), radius, cosine));
    });
    return { values, divisors: [p] };
  }
  const { outside, root } = squareRoot(field, square);
  const cube = isPure
    ? field.toExpr(q)
    : scale(Rational.HALF, add(field.toExpr(q), mul(field.toExpr(outside), root)));
  const values = range(3).map((k) => {
    const part = mul(unitAt(Rational.of(2 * k, 3)), pow(cube, num(1, 3)));
    return sub(centre, mul(over(Poly.ONE), isPure ? part : add(part, div(field.toExpr(p), part))));
  });
  return { values, divisors: isPure ? [] : [p] };
}

/** Undefined unless it is a real constant. */
function signOf(field: Field, poly: Poly): number | undefined {
  const tree = field.toExpr(poly);
  return isConstant(tree) ? signOfConstant(tree) : undefined;
}

interface SquareRoot {
  readonly outside: Poly;
  readonly root: Expr;
}

/** One of the two square roots, with as little as can be left under the sign. */
function squareRoot(field: Field, square: Poly): SquareRoot {
  if (field.isZero(square)) return { outside: Poly.ZERO, root: ZERO };
  const forms = [field.tower.reducePoly(square), square].map((form) =>
    withSquaresOutside(field, form),
  );
  return minBy(forms, ({ root }) => nodeCount(root)) as SquareRoot;
}

function withSquaresOutside(field: Field, square: Poly): SquareRoot {
  let { outside, inside } = splitPower(square, 2);

  // 1 − cos² is the square of an atom.
  for (const [atom, { relation }] of field.tower.atoms.entries()) {
    const rest =
      relation?.degree === 2 && !relation.value.isConstant && inside.divide(relation.value);
    if (rest) [outside, inside] = [outside.mul(Poly.variable(atom)), rest];
  }

  const tree = field.toExpr(inside);
  const isNegative = isConstant(tree)
    ? signOfConstant(tree) === -1
    : inside.terms.every(({ coefficient }) => coefficient < 0n);
  return {
    outside,
    root: mul(isNegative ? I : ONE, sqrt(isNegative ? field.toExpr(inside.neg()) : tree)),
  };
}
