// Equations in sines and cosines, and sums of their inverses.

import { at } from "../../../base/lists.ts";
import { apply, cos, sin } from "../../../expr/apply.ts";
import { add, addAll, div, mul, neg, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { isCall, same } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { CIRCULAR, multipleAngle, type Pair, pairProduct } from "../../../expr/ratios.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { callNode, type Expr, ONE, PI, sym, ZERO } from "../../../expr/tree.ts";
import {
  distinctFactors,
  expand,
  Fraction,
  Poly,
  pseudoRemainder,
  Ring,
} from "../../../kernel/index.ts";
import { FULL_TURN, QUARTER_TURN } from "../inverse-functions.ts";
import { argumentOf, type Equation, groupsOf, linearIn, splitTerms } from "./equation.ts";
import { whereAngleIs, whereKernelIs } from "./inverses.ts";
import { levelsOf } from "./levels.ts";
import { atLevels, type Candidates, FLAT, type ZeroFinder } from "./search.ts";

const HIGHEST_MULTIPLE = 24n;
const [COSINE, SINE] = [sym("the cosine"), sym("the sine")];

/** Each pair is a positive multiple of the cosine and the sine of an angle. */
function turnedTimes(start: Pair, [cosine, sine]: Pair, times: bigint): Pair {
  const step = multipleAngle(CIRCULAR, { sine, cosine }, Number(times));
  const [c, s] = pairProduct(CIRCULAR, start, [step.cosine, step.sine]);
  return [expand(c), expand(s)];
}

function inSinesAndCosines({ ring, kernels }: Equation): boolean {
  return kernels.every((k) => isCall(ring.atom(k), "sin", "cos"));
}

/** cos(u) = cos(v) says that u ± v is a whole number of turns. Sines and signs are shifts. */
export function byEqualCosines(equation: Equation, search: ZeroFinder): Candidates | undefined {
  const { poly, ring, kernels } = equation;
  const linear =
    kernels.length === 2 && inSinesAndCosines(equation) ? linearIn(poly, kernels) : undefined;
  if (!linear?.rest.isZero) return undefined;
  const ratio = Fraction.of(at(linear.slopes, 0), at(linear.slopes, 1)).rational;
  if (!ratio?.abs().isOne || !at(linear.slopes, 0).isConstant) return undefined;

  const [u, v] = kernels.map((k) =>
    sub(argumentOf(equation, k), isCall(ring.atom(k), "sin") ? QUARTER_TURN : ZERO),
  ) as [Expr, Expr];
  const first = ratio.isOne ? PI : ZERO;
  return [add(u, v), sub(u, v)].flatMap((angle) =>
    whereAngleIs(expand(angle), first, FULL_TURN, search),
  );
}

/** a·cos(u) + b·sin(u) is one shifted cosine. With parameters, that is plainer than the half angle. */
export function byAmplitude(equation: Equation, search: ZeroFinder): Candidates | undefined {
  const { poly, ring, kernels } = equation;
  const [cosine, sine] = (["cos", "sin"] as const).map((name) =>
    kernels.find((k) => isCall(ring.atom(k), name)),
  );
  if (cosine === undefined || sine === undefined || kernels.length > 2) return undefined;
  const angle = argumentOf(equation, cosine);
  const linear = same(angle, argumentOf(equation, sine))
    ? linearIn(poly, [cosine, sine])
    : undefined;
  if (!linear || linear.rest.isZero) return undefined;

  const [a, b, c] = [...linear.slopes, linear.rest].map((part) => ring.toExpr(part)) as [
    Expr,
    Expr,
    Expr,
  ];
  if ([a, b, c].every(isConstant) || search.coefficients.isZero(a)) return undefined;
  const slope = div(b, a);
  const level = neg(div(c, mul(a, sqrt(add(ONE, pow(slope, 2))))));
  return whereKernelIs(callNode("cos", [sub(angle, apply("arctan", slope))]), level, search);
}

/** Angles that are multiples of one angle, up to constants, give a polynomial in its cosine and sine. */
export function byCommonAngle(equation: Equation, search: ZeroFinder): Candidates | undefined {
  if (!inSinesAndCosines(equation)) return undefined;
  const parts = equation.kernels.map((k) => splitTerms(argumentOf(equation, k), search.variable));
  const moving = parts.map(([varying]) => addAll(varying));
  const scratch = new Ring();
  const reference = scratch.toFraction(at(moving, 0));
  const ratios = moving.flatMap((angle) => scratch.toFraction(angle).div(reference).rational ?? []);
  if (ratios.length < moving.length) return undefined;

  const unit = commonMeasure(ratios);
  const multiples = ratios.map((ratio) => ratio.div(unit));
  if (multiples.some((multiple) => multiple.abs().num > HIGHEST_MULTIPLE)) return undefined;

  const ring = new Ring([COSINE, SINE]);
  const values = new Map(
    equation.kernels.map((k, j) => {
      const [, phase] = at(parts, j);
      const [c, s] = turnedTimes([cos(phase), sin(phase)], [COSINE, SINE], at(multiples, j).num);
      const atom = equation.ring.atom(k);
      return [atom.key, ring.toFraction(isCall(atom, "sin") ? s : c)];
    }),
  );
  const whole = ring.toFraction(
    equation.ring.toExpr(equation.poly),
    (atom) => values.get(atom.key) ?? ring.variable(atom),
  );
  return onCircle(
    ring.toFraction(ring.toExpr(whole.num)).num,
    ring,
    expand(scale(unit, at(moving, 0))),
    search,
  );
}

export const CIRCLE = Poly.variable(0, 2).add(Poly.variable(1, 2)).sub(Poly.ONE);

/** For a polynomial in the cosine (variable 0) and the sine (variable 1) of an angle. */
function onCircle(poly: Poly, ring: Ring, angle: Expr, search: ZeroFinder): Candidates {
  const forms = [pseudoRemainder(poly, CIRCLE, 1), pseudoRemainder(poly, CIRCLE, 0)];
  if (at(forms, 0).isZero) return [FLAT];

  for (const [variable, name] of (["cos", "sin"] as const).entries()) {
    const form = at(forms, variable);
    if (form.has(1 - variable)) continue;
    return distinctFactors(form).flatMap((part) =>
      atLevels(levelsOf(part.coefficients(variable), ring, search), (level) =>
        whereKernelIs(apply(name, angle), level, search),
      ),
    );
  }

  const factors = [poly, ...forms]
    .map(distinctFactors)
    .find(
      (found) => found.length > 1 && found.every((part) => part.totalDegree < poly.totalDegree),
    );
  return factors
    ? factors.flatMap((part) => onCircle(part, ring, angle, search))
    : byTangent(poly, ring, angle, search);
}

/**
 * If all terms have degrees of one parity it is a polynomial in the tangent, and otherwise in the
 * tangent of half the angle. The angle at which that tangent has a pole is tried too.
 */
function byTangent(poly: Poly, ring: Ring, angle: Expr, search: ZeroFinder): Candidates {
  const groups = groupsOf(poly, [0, 1]).map(({ powers: [c = 0, s = 0], coefficient }) => ({
    c,
    s,
    coefficient,
  }));
  const degree = Math.max(...groups.map(({ c, s }) => c + s));
  const isEven = groups.every(({ c, s }) => (degree - c - s) % 2 === 0);

  const t = Poly.variable(0);
  const [below, above] = [Poly.ONE.sub(t.pow(2)), Poly.ONE.add(t.pow(2))];
  const inTangent = Poly.sum(
    groups.map(({ c, s, coefficient }) =>
      coefficient.mul(
        isEven
          ? t.pow(s).mul(above.pow((degree - c - s) / 2))
          : Poly.product([below.pow(c), t.scale(2n).pow(s), above.pow(degree - c - s)]),
      ),
    ),
  );
  if (inTangent.isZero) return [FLAT];

  const inner = isEven ? angle : expand(scale(Rational.HALF, angle));
  const atPole = ring.toExpr(inTangent.coefficient(0, isEven ? degree : 2 * degree));
  return [
    ...(search.coefficients.isZero(atPole) ? whereAngleIs(inner, QUARTER_TURN, PI, search) : []),
    ...distinctFactors(inTangent).flatMap((part) =>
      atLevels(levelsOf(part.coefficients(0), ring, search), (level) =>
        whereAngleIs(inner, apply("arctan", level), PI, search),
      ),
    ),
  ];
}

function directionOf(arc: Expr): Pair | undefined {
  if (!isCall(arc, "arcsin", "arccos", "arctan")) return undefined;
  const [u] = arc.args;
  if (arc.name === "arctan") return [ONE, u];
  const other = sqrt(sub(ONE, pow(u, 2)));
  return arc.name === "arcsin" ? [other, u] : [u, other];
}

/**
 * A sum of arcs that is zero has a zero sine, which is algebraic. Along an interval where the sine
 * stays zero, the sum is constant.
 */
export function bySineOfArcs(
  { poly, ring, kernels }: Equation,
  search: ZeroFinder,
): Candidates | undefined {
  const directions = kernels.flatMap((k) => {
    const direction = directionOf(ring.atom(k));
    return direction ? [direction] : [];
  });
  const linear = directions.length === kernels.length ? linearIn(poly, kernels) : undefined;
  if (!linear?.slopes.every((slope) => slope.isConstant)) return undefined;

  const slopes = linear.slopes.map((slope) => Rational.of(slope.leadingCoefficient));
  const unit = commonMeasure(slopes);
  if (slopes.some((slope) => slope.div(unit).abs().num > 4n)) return undefined;

  const phase = scale(unit.inverse(), ring.toExpr(linear.rest));
  const [, sine] = directions.reduce(
    (sum, direction, j) => turnedTimes(sum, direction, at(slopes, j).div(unit).num),
    [cos(phase), sin(phase)],
  );
  return search.zeros(sine);
}
