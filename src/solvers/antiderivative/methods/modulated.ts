// R·H·e^(jh), where R and H'/H are rational and j² = -1 (or 1, for hyperbolic functions). Hermite's
// reduction leaves at most an exponential, sine, error or Fresnel integral.

import { apply } from "../../../expr/apply.ts";
import { addAll, div, mul, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isZero } from "../../../expr/inspect.ts";
import {
  CIRCULAR,
  type Family,
  type Pair,
  pairProduct,
  sineAndCosine,
} from "../../../expr/ratios.ts";
import { distribute } from "../../../expr/shapes.ts";
import { type Expr, HALF, PI, TWO, ZERO } from "../../../expr/tree.ts";
import type { Fraction } from "../../../kernel/index.ts";
import { constantOf, differentiate } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import { AtomField, pairOf } from "../field/atom-field.ts";
import { inLowestTerms, shortest, together, written } from "../field/forms.ts";
import { type Reduction, reduce, writeFractions } from "../field/reduction.ts";
import type { IntegralSearch } from "../search.ts";
import { hasHugeDivisor } from "../shapes.ts";

/** H·e^(jh). */
interface ModulatedWave {
  readonly envelope: Expr;
  /** H'/H. */
  readonly growth: Expr;
  readonly family: Family;
  readonly phase: Expr;
}

/** The integrals of R·H·cos(h) and R·H·sin(h). */
export function integrateModulated(
  rational: Expr,
  modulated: ModulatedWave,
  search: IntegralSearch,
): Pair | undefined {
  if (hasHugeDivisor(rational, search.x)) return undefined;
  const { growth, family, phase } = modulated;
  const frequency = differentiate(phase, search.x.name);
  const field = new AtomField(search.x, rational, growth, frequency);
  const ratio = field.read(rational);
  const [real, imaginary] = [field.read(growth), field.read(frequency)];
  if (real.isZero && imaginary.isZero) {
    const plain = search.integrate(rational);
    return plain && pairProduct(family, pairFor(modulated), [plain, ZERO]);
  }

  const j = field.formalRoot(constantOf(-family.epsilon));
  const reduction = reduce(field, ratio, real.add(imaginary.mul(j)));
  const part = (k: 0 | 1) => writeFractions(field, reduction.exact, (top) => pairOf(top, j)[k]);
  const elementary = pairProduct(family, pairFor(modulated), [part(0), part(1)]);
  if (reduction.polynomial.isZero && reduction.simple.length === 0) return elementary;

  // With both growth and a phase, the special functions would have complex arguments.
  const slope = real.add(imaginary);
  if (!(real.isZero || imaginary.isZero) || slope.den.has(0)) return undefined;
  const specials = specialParts(reduction, field.polynomial(slope), modulated, field, search);
  if (!specials) return undefined;

  const pairs = specials.map(({ weight, integral }) => {
    const [a, b] = pairOf(field.normal(weight), j);
    return pairProduct(family, [written(field, a), written(field, b)], integral);
  });
  const sum = (k: 0 | 1) => addAll([elementary, ...pairs].map((pair) => pair[k]));
  return [sum(0), sum(1)];
}

function pairFor({ envelope, family, phase }: ModulatedWave): Pair {
  const { sine, cosine } = sineAndCosine(family, phase);
  return [mul(envelope, cosine), mul(envelope, sine)];
}

/** What reduction left, where `slope` is the derivative of the wave's exponent. */
function specialParts(
  { polynomial, simple }: Reduction,
  slope: Univariate,
  modulated: ModulatedWave,
  field: AtomField,
  search: IntegralSearch,
): { weight: Fraction; integral: Pair }[] | undefined {
  const rate = written(field, slope.leading);
  if (slope.degree === 0 && simple.every(({ pole }) => pole.degree === 1)) {
    return simple.map(({ numerator, pole }) => ({
      weight: numerator.leading.div(pole.leading),
      integral: centredOn(pole, modulated, field, (offset) =>
        overPole(modulated, mul(rate, offset)),
      ),
    }));
  }
  if (slope.degree !== 1 || simple.length > 0 || modulated.family !== CIRCULAR) return undefined;

  const curvature = mul(HALF, rate);
  const integral = centredOn(slope, modulated, field, (offset) =>
    gaussian(modulated, curvature, offset, search),
  );
  return [{ weight: polynomial.leading, integral }];
}

/** The wave's value at the root of a line, times an integral in the distance from that root. */
function centredOn(
  line: Univariate,
  modulated: ModulatedWave,
  field: AtomField,
  integral: (offset: Expr) => Pair,
): Pair {
  const { x } = field;
  const root = written(field, field.normal(line.coefficient(0).div(line.leading).neg()));
  const envelope = substitute(modulated.envelope, x.name, root);
  const phase = inLowestTerms(substitute(modulated.phase, x.name, root), x);
  return pairProduct(
    modulated.family,
    pairFor({ ...modulated, envelope, phase }),
    integral(sub(x, root)),
  );
}

/** The integral of e^z/z, or of e^(jz)/z, by z. */
function overPole({ family, phase }: ModulatedWave, argument: Expr): Pair {
  const z = distribute(argument);
  if (isZero(phase)) return [apply("Ei", z), ZERO];
  return family === CIRCULAR
    ? [apply("Ci", z), apply("Si", z)]
    : [apply("Chi", z), apply("Shi", z)];
}

/** The integral of e^(c·z²), or of e^(jc·z²), by z. */
function gaussian(
  { phase }: ModulatedWave,
  curvature: Expr,
  z: Expr,
  { x, signs }: IntegralSearch,
): Pair {
  const { sign, root } = signs.root(curvature);
  if (isZero(phase)) {
    const argument = shortest(mul(root, z), together(mul(root, z), x));
    return [div(mul(sqrt(PI), apply(sign < 0 ? "erf" : "erfi", argument)), scale(2, root)), ZERO];
  }
  const factor = div(mul(sqrt(TWO), root), sqrt(PI));
  const fresnel = (name: "fresnelc" | "fresnels") => div(apply(name, mul(factor, z)), factor);
  return [fresnel("fresnelc"), scale(sign, fresnel("fresnels"))];
}
