// Factoring in several variables: every factor shows in the image at a point, so the factors of
// an image in one variable are lifted, alone or in groups.
import { at, minBy } from "../../base/lists.ts";
import { contentIn, gcd, primitiveIn } from "../../kernel/poly/gcd.ts";
import { degreeOf, withExponent } from "../../kernel/poly/monomial.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import { imageAt, liftFactor, type Point, samplePoints } from "../lifting.ts";
import { recombine } from "./recombine.ts";
import { factorUnivariate } from "./univariate.ts";

const POINTS_COMPARED = 3;
/** Trying to lift each of so few factors costs less than looking for a better point. */
const FEW_FACTORS = 3;

/** The irreducible factors of a primitive square-free polynomial that leads with a positive number. */
export function irreducibleFactors(poly: Poly): Poly[] {
  const { variables } = poly;
  if (variables.length < 2) return factorUnivariate(poly);
  if (poly.totalDegree === 1) return [poly];

  for (const variable of variables) {
    const content = contentIn(poly, variable);
    if (!content.isOne) return [content, poly.divideExactly(content)].flatMap(irreducibleFactors);
    if (poly.degree(variable) === 1) return [poly];
  }
  const degree = poly.totalDegree;
  const homogeneous = poly.terms.every(({ exponents }) => degreeOf(exponents) === degree);
  return homogeneous ? factorHomogeneous(poly, at(variables, -1)) : factorByLifting(poly);
}

/** One variable is set to 1, and put back in each factor. */
function factorHomogeneous(poly: Poly, variable: number): Poly[] {
  return irreducibleFactors(poly.substitute(variable, 1n)).map((factor) => {
    const degree = factor.totalDegree;
    return factor.mapExponents((own) => withExponent(own, variable, degree - degreeOf(own)));
  });
}

function factorByLifting(poly: Poly): Poly[] {
  const cost = (v: number): number => poly.coefficient(v).terms.length * poly.degree(v);
  const main = minBy(poly.variables, cost) as number;
  const { point, factors } = bestImage(poly, main);
  const split = recombine({ rest: poly, parts: factors }, (subset, rest) => {
    const lifted = liftFactor(rest, main, point, Poly.product(subset));
    return lifted && primitiveIn(lifted, main);
  });
  return [...split.factors, split.rest];
}

interface Image {
  readonly point: Point;
  readonly factors: readonly Poly[];
}

/** Of a few square-free images of full degree, the one with the fewest factors. */
function bestImage(poly: Poly, main: number): Image {
  const points = samplePoints(poly.variables.filter((variable) => variable !== main));
  const images: Image[] = [];
  while (
    images.length < POINTS_COMPARED &&
    images.every(({ factors }) => factors.length > FEW_FACTORS)
  ) {
    const point = points.next().value;
    // Among 0 and ±1 an image splits too readily: x^n − y would become x^n − 1.
    if (images.length > 0 && point.every(({ value }) => value * value < 2n)) continue;
    const image = imageAt(poly, point).primitive();
    if (image.degree(main) < poly.degree(main)) continue;
    if (gcd(image, image.derivative(main)).isConstant) {
      images.push({ point, factors: factorUnivariate(image) });
    }
  }
  return minBy(images, ({ factors }) => factors.length) as Image;
}
