// Wang's multivariate Hensel lifting: from a factor of the image of a polynomial at a point, to the
// factor that has this image, one variable at a time and one Taylor coefficient at a time.
// Both factors are given the whole leading coefficient. They are then unique and, if they exist,
// have integer coefficients: so no modulus is needed, and any fraction proves that there are none.
import { checkDeadline } from "../base/deadline.ts";
import { seededRandom } from "../base/random.ts";
import { Poly } from "../kernel/poly/poly.ts";
import { inverseModulo, pseudoDivide } from "../kernel/poly/remainders.ts";

export type Point = readonly { readonly variable: number; readonly value: bigint }[];

type Pair = readonly [Poly, Poly];

/** For a fixed pair (g, h): finds (s, t), of lower degrees than theirs, with s·h + t·g = target. */
type Solver = (target: Poly) => Pair | undefined;

export function imageAt(poly: Poly, point: Point): Poly {
  return point.reduceRight((image, { variable, value }) => image.substitute(variable, value), poly);
}

/** The origin, which keeps polynomials sparse, and then points ever farther out. */
export function* samplePoints(variables: readonly number[]): Generator<Point, never> {
  const random = seededRandom(1);
  for (let reach = 0; ; reach++) {
    checkDeadline();
    yield variables.map((variable) => ({
      variable,
      value: BigInt(Math.round((2 * random() - 1) * reach)),
    }));
  }
}

/**
 * The factor whose image is the primitive `seed`, times something free of the main variable.
 * Where the image keeps its degree and is square-free, undefined means that there is no such factor.
 */
export function liftFactor(poly: Poly, main: number, point: Point, seed: Poly): Poly | undefined {
  const image = imageAt(poly, point);
  if (image.isZero || image.degree(main) < poly.degree(main)) return undefined;
  const leading = poly.coefficient(main);
  const target = poly.mul(leading);

  const first = seed.scale(image.leadingCoefficient / seed.leadingCoefficient);
  let pair: Pair = [first, image.divideExactly(seed).scale(seed.leadingCoefficient)];
  let solve = univariateSolver(pair, main);

  for (const [k, { variable, value }] of point.entries()) {
    if (!solve) return undefined;
    const later = point.slice(k + 1);
    const lead = (factor: Poly): Poly => {
      const change = imageAt(leading, later).sub(factor.coefficient(main));
      return factor.add(change.mul(Poly.variable(main, factor.degree(main))));
    };
    const step = { variable, value, degree: target.degree(variable), solve };
    const lifted = liftPair([lead(pair[0]), lead(pair[1])], imageAt(target, later), step);
    if (!lifted) return undefined;
    pair = lifted;
    solve = nextSolver(pair, step);
  }
  return pair[0];
}

/** One more variable, with the solver for the pair as it is at that variable's value. */
interface Step {
  readonly variable: number;
  readonly value: bigint;
  readonly degree: number;
  readonly solve: Solver;
}

function liftPair(start: Pair, product: Poly, step: Step): Pair | undefined {
  const offset = Poly.variable(step.variable).sub(Poly.constant(step.value));
  let [g, h] = start;
  let [error, power] = [product.sub(g.mul(h)), Poly.ONE];
  for (let order = 1; !error.isZero; order++) {
    if (order > step.degree) return undefined;
    [error, power] = [error.divideExactly(offset), power.mul(offset)];
    const change = step.solve(error.substitute(step.variable, step.value));
    if (!change) return undefined;
    g = g.add(change[0].mul(power));
    error = error.sub(change[0].mul(h)).sub(change[1].mul(g));
    h = h.add(change[1].mul(power));
  }
  return [g, h];
}

function nextSolver([g, h]: Pair, step: Step): Solver {
  const offset = Poly.variable(step.variable).sub(Poly.constant(step.value));
  return (target) => {
    let [s, t, error, power] = [Poly.ZERO, Poly.ZERO, target, Poly.ONE];
    for (let order = 0; !error.isZero; order++) {
      if (order > step.degree) return undefined;
      const change = step.solve(error.substitute(step.variable, step.value));
      if (!change) return undefined;
      [s, t] = [s.add(change[0].mul(power)), t.add(change[1].mul(power))];
      error = error.sub(change[0].mul(h)).sub(change[1].mul(g)).divideExactly(offset);
      power = power.mul(offset);
    }
    return [s, t];
  };
}

function univariateSolver([g, h]: Pair, main: number): Solver | undefined {
  const inverse = inverseModulo(h, g, main);
  if (!inverse) return undefined;
  return (target) => {
    if (target.isZero) return [target, target];
    const { remainder, multiplier } = pseudoDivide(target.mul(inverse.cofactor), g, main);
    const s = remainder.divide(multiplier.mul(inverse.scale));
    const t = s && target.sub(s.mul(h)).divide(g);
    return s && t ? [s, t] : undefined;
  };
}
