// Candidates for the complex zeros of a polynomial in the unknown, or in one function of it.

import { checkDeadline } from "../../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { ln } from "../../../expr/apply.ts";
import { add, div, exp, mul, neg, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { isCall, isExp, isRadical, same } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { polynomialOf } from "../../../expr/shapes.ts";
import { dependsOn, isConstant } from "../../../expr/traverse.ts";
import { type Expr, I, num, ONE, sym, ZERO } from "../../../expr/tree.ts";
import { Ball, distinctFactors, enclose, NO_VARIABLES, Poly } from "../../../kernel/index.ts";
import { treesOfRoots, unitAt } from "../../roots/index.ts";
import { FULL_TURN, INVERSES } from "../inverse-functions.ts";
import type { Coefficients } from "./coefficients.ts";
import { COMPOUND, writtenOut } from "./definitions.ts";
import { type Equation, Reader } from "./equation.ts";
import { rootsByFormula, withoutLeadingZeros } from "./levels.ts";
import { rationalNorm, withoutOneRadical } from "./norm.ts";
import { shortestRoot } from "./root-forms.ts";

const MOST_STEPS = 12;

/** Every point at which a tidy tree has the value zero is among them. */
export function complexZeros(
  expr: Expr,
  variable: string,
  coefficients: Coefficients,
  steps = MOST_STEPS,
): Expr[] {
  checkDeadline();
  const ring = new Reader(expr, { variable, coefficients, window: Ball.ALL, numeric: false });
  const { num: numerator } = ring.read(expr);
  if (numerator.isZero || steps === 0) throw new Unsupported("the complex zeros are not isolated");
  const zerosOf = (simpler: Expr): Expr[] =>
    complexZeros(simpler, variable, coefficients, steps - 1);

  return distinctFactors(numerator).flatMap((factor) => {
    const equation = ring.equation(factor);
    const whole = ring.toExpr(factor);
    const [kernel, second] = equation.kernels;
    const isTangent =
      kernel !== undefined && second === undefined && isCall(ring.atom(kernel), "tan");
    const basic = isTangent ? whole : writtenOut(whole, COMPOUND, variable);
    if (!same(basic, whole)) return zerosOf(basic);
    if (equation.kernels.length > 1) return zerosOf(withoutOneRadical(equation));

    const levels = complexLevels(
      kernel === undefined ? [factor] : factor.coefficients(kernel),
      equation,
      variable,
      coefficients,
    );
    if (kernel === undefined || ring.atom(kernel).kind === "symbol") return levels;
    return levels
      .flatMap((level) => undone(ring.atom(kernel), level, coefficients))
      .flatMap(zerosOf);
  });
}

function complexLevels(
  polys: readonly Poly[],
  { ring }: Equation,
  name: string,
  coefficients: Coefficients,
): Expr[] {
  const treesOf = (poly: Poly): Expr[] =>
    distinctFactors(poly).flatMap((minimal) => treesOfRoots(minimal, name));
  if (polys.every((poly) => poly.isConstant)) return treesOf(Poly.fromCoefficients(polys, 0));

  const terms = withoutLeadingZeros(
    polys.map((poly) => ring.toExpr(poly)),
    coefficients,
  );
  if (terms.length === 0) throw new Unsupported("the complex zeros are not isolated");
  const mayVanish = (root: Expr): boolean =>
    enclose(polynomialOf(terms, root), NO_VARIABLES, 128).ball.hasZero;
  const isAlgebraic = terms.length > 2 && terms.every(isConstant);
  const byNorm = isAlgebraic
    ? ifSupported(() => treesOf(rationalNorm(polynomialOf(terms, sym("t")), "t")).filter(mayVanish))
    : undefined;
  if (byNorm?.every(({ kind }) => kind !== "binder")) return byNorm;

  const roots =
    rootsByFormula(terms, coefficients)?.map(shortestRoot) ??
    byNorm ??
    cubicRoots(terms, coefficients);
  if (!roots) throw new Unsupported("no formula gives the roots");
  return roots;
}

/** Cardano: t³ + p·t + q has the roots u − p/(3u), where u³ = −q/2 + sqrt(q²/4 + p³/27). */
function cubicRoots(terms: readonly Expr[], coefficients: Coefficients): Expr[] | undefined {
  if (terms.length !== 4) return undefined;
  const [d, c, b] = terms.map((term) => div(term, at(terms, 3))) as [Expr, Expr, Expr];
  const shift = div(b, num(3));
  const p = shortestRoot(sub(c, mul(b, shift)));
  const q = shortestRoot(add(d, neg(mul(c, shift)), scale(2, pow(shift, 3))));
  if (coefficients.isZero(p))
    return rootsByFormula([q, ZERO, ZERO, ONE], coefficients)?.map((root) => sub(root, shift));

  const cube = sub(sqrt(add(div(pow(q, 2), num(4)), div(pow(p, 3), num(27)))), div(q, num(2)));
  return range(3).map((k) => {
    const [turn, back] = [k, (3 - k) % 3].map((thirds) => unitAt(Rational.of(2 * thirds, 3))) as [
      Expr,
      Expr,
    ];
    const u = pow(cube, num(1, 3));
    return sub(sub(mul(turn, u), div(mul(back, p), scale(3, u))), shift);
  });
}

/** Trees of which one is zero wherever the kernel has the level. */
function undone(kernel: Expr, level: Expr, coefficients: Coefficients): Expr[] {
  const u = at(kernel.args, 0);
  const turns = coefficients.parameters?.turns;
  if (isRadical(kernel)) {
    const { value } = kernel.args[1];
    return [sub(pow(u, num(value.num)), pow(level, num(value.den)))];
  }
  if (isCall(kernel, "ln")) return [sub(u, exp(level))];
  if (!turns || dependsOn(kernel, turns.name))
    throw new Unsupported("one period lies inside another");

  const offBy = (angle: Expr, first: Expr, period: Expr): Expr =>
    sub(angle, add(first, mul(turns, period)));
  if (isExp(kernel))
    return coefficients.isZero(level) ? [] : [offBy(kernel.args[1], ln(level), mul(I, FULL_TURN))];
  const inverse = isCall(kernel, "sin", "cos", "tan") ? INVERSES[kernel.name] : undefined;
  const period = inverse?.period;
  if (!period) throw new Unsupported("a function of the unknown has no known complex inverse");
  return inverse.arguments(level).map((first) => offBy(u, first, period));
}
