// Equations that yield to the laws of logarithms, or to Lambert's function.
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { at, partition } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { add, div, exp, mul, mulAll, neg, pow, scale, sub } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import { factorsOf, isCall, isExp, same } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { dependsOn } from "../../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ZERO } from "../../../expr/tree.ts";
import { differentiate, Fraction, factorExpression } from "../../../kernel/index.ts";
import { argumentOf, type Equation, groupsOf, linearIn, Reader } from "./equation.ts";
import { sizeOf } from "./inverses.ts";
import { exponentialOf, shortestRoot } from "./root-forms.ts";
import { type Candidates, isolatedOnly, type ZeroFinder } from "./search.ts";

const HIGHEST_POWER = 64n;
const LAMBERT_POWERS = [num(1), num(-1), num(2), num(-2), num(1, 2), num(-1, 2), num(3), num(1, 3)];

/** ln|expr|, as a sum over the factors that depend on the unknown. */
function logarithmOfSize(expr: Expr, search: ZeroFinder): Expr {
  const varies = (part: Expr): boolean => dependsOn(part, search.variable);
  const [varying, fixed] = partition(factorsOf(factorExpression(expr).result), varies);
  if (search.coefficients.isZero(mulAll(fixed))) throw new Unsupported("0 has no logarithm");
  const terms = varying.map((part) => {
    if (isExp(part)) return part.args[1];
    return part.kind === "pow"
      ? mul(part.args[1], logarithmOfSize(part.args[0], search))
      : ln(sizeOf(part, search));
  });
  return add(...terms, ln(sizeOf(mulAll(fixed), search)));
}

/** Σ n·ln(u) = c says that Π u^n is e^c. */
export function byJoiningLogarithms(
  equation: Equation,
  search: ZeroFinder,
): Candidates | undefined {
  const { poly, ring, kernels } = equation;
  const linear = kernels.every((k) => isCall(ring.atom(k), "ln")) && linearIn(poly, kernels);
  if (!linear) return undefined;

  const first = at(linear.slopes, 0);
  const ratios = linear.slopes.flatMap((slope) => Fraction.of(slope, first).rational ?? []);
  if (ratios.length < kernels.length || search.coefficients.isZero(ring.toExpr(first)))
    return undefined;
  const unit = commonMeasure(ratios);
  const powers = ratios.map((ratio) => ratio.div(unit));
  if (powers.some((power) => power.abs().num > HIGHEST_POWER)) return undefined;

  const product = mulAll(kernels.map((k, j) => pow(argumentOf(equation, k), num(at(powers, j)))));
  const level = scale(unit.inverse().neg(), ring.toExpr(Fraction.of(linear.rest, first)));
  return search.zeros(sub(product, exponentialOf(level)));
}

/** ln(2·x²) is ln(2) + 2·ln|x|, which may leave one kernel. */
export function bySplittingLogarithms(
  { poly, ring }: Equation,
  search: ZeroFinder,
): Candidates | undefined {
  const whole = ring.toExpr(poly);
  const split = rewrite(whole, (node) => {
    if (!isCall(node, "ln") || !dependsOn(node, search.variable)) return undefined;
    const parts = logarithmOfSize(node.args[0], search);
    return isCall(parts, "ln") ? undefined : parts;
  });
  return same(split, whole) ? undefined : search.zeros(split);
}

/** P·A + Q·B = 0, where A and B are products of powers, needs ln|P·A| = ln|Q·B| or both terms zero. */
export function byTakingLogarithms(
  { poly, ring, kernels }: Equation,
  search: ZeroFinder,
): Candidates | undefined {
  const powers = kernels.filter((k) => {
    const atom = ring.atom(k);
    return atom.kind === "pow" && atom.args[1].kind !== "number";
  });
  const groups = groupsOf(poly, powers);
  if (groups.length !== 2) return undefined;

  const [first, second] = groups.map((group) => ({
    coefficient: ring.toExpr(group.coefficient),
    power: mulAll(powers.map((k, j) => pow(ring.atom(k), at(group.powers, j)))),
  }));
  if (!first || !second) return undefined;
  const ratio = shortestRoot(neg(div(second.coefficient, first.coefficient)));
  const quotient = div(first.power, second.power);

  const isFixed = [first, second].every(
    ({ coefficient }) => !dependsOn(coefficient, search.variable),
  );
  if (isFixed && [first, second].some(({ coefficient }) => search.coefficients.isZero(coefficient)))
    return undefined;
  if (isFixed && isExp(quotient)) {
    const isReached = search.coefficients.mayHold(relate(ratio, ">", ZERO));
    return isReached ? search.zeros(sub(quotient.args[1], ln(ratio))) : [];
  }

  const bySize = isExp(quotient)
    ? sub(quotient.args[1], ln(ratio))
    : sub(logarithmOfSize(quotient, search), logarithmOfSize(ratio, search));
  const vanishing = [first.coefficient, ...powers.map((k) => ring.atom(k))];
  return isolatedOnly([bySize, ...vanishing].flatMap((part) => search.zeros(part)));
}

/**
 * ln(u) + a·uⁿ + b = 0. With w = n·a·uⁿ it is w·e^w = n·a·e^(−n·b), so w is a value of Lambert's
 * function on one of its two real branches.
 */
export function byLambert(equation: Equation, search: ZeroFinder): Candidates | undefined {
  const { poly, ring, kernels } = equation;
  for (const kernel of kernels.filter((k) => isCall(ring.atom(k), "ln") && poly.degree(k) === 1)) {
    const [u, slope] = [argumentOf(equation, kernel), poly.coefficient(kernel, 1)];
    const rest = ring.toExpr(Fraction.of(poly.coefficient(kernel, 0), slope));

    for (const n of LAMBERT_POWERS) {
      const line = ifSupported(() => asLineIn(rest, pow(u, n), search));
      if (!line || search.coefficients.isZero(line.slope)) continue;

      const factor = mul(n, line.slope);
      const argument = shortestRoot(mul(factor, exponentialOf(neg(mul(n, line.offset)))));
      return isolatedOnly([
        ...lambertValues(argument, search).flatMap((w) =>
          search.zeros(sub(u, pow(div(w, factor), pow(n, -1)))),
        ),
        ...search.zeros(ring.toExpr(slope)),
      ]);
    }
  }
  return undefined;
}

/** The expression as slope·inner + offset, with both free of the unknown. */
function asLineIn(
  expr: Expr,
  inner: Expr,
  search: ZeroFinder,
): { slope: Expr; offset: Expr } | undefined {
  const { variable } = search;
  const reduced = (tree: Expr): Expr => {
    const ring = new Reader(tree, search);
    return ring.toExpr(ring.read(tree));
  };
  const slope = reduced(div(differentiate(expr, variable), differentiate(inner, variable)));
  if (dependsOn(slope, variable)) return undefined;
  const offset = reduced(sub(expr, mul(slope, inner)));
  return dependsOn(offset, variable) ? undefined : { slope, offset };
}

/** The real w with w·e^w equal to a non-zero argument. */
function lambertValues(argument: Expr, { coefficients }: ZeroFinder): Expr[] {
  const least = neg(exp(MINUS_ONE));
  if (!coefficients.mayHold(relate(argument, ">=", least))) return [];
  if (!coefficients.mayHold(relate(argument, ">", least))) return [MINUS_ONE];
  const lower = coefficients.mayHold(relate(argument, "<", ZERO))
    ? [apply("lambertw", argument, MINUS_ONE)]
    : [];
  return [apply("lambertw", argument), ...lower];
}
