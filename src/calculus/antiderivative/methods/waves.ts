// A rational function, times exponentials, times sines and cosines. Products of sines and cosines
// become sums. Each term is then a part of R·e^(g + jh), where j² = -1 (or 1, for hyperbolic
// functions), and Hermite's reduction leaves at most an exponential, error or Fresnel integral.
import { apply } from "../../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isZero,
  termsOf,
} from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { type CallExpr, type Expr, HALF, ONE, PI, TWO, ZERO } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/derivative.ts";
import type { Fraction } from "../../../kernel/poly/fraction.ts";
import { CIRCULAR, type Family, familyOf, sineAndCosine } from "../angles.ts";
import { AtomField, pairOf } from "../field/atom-field.ts";
import { shortest, simplified, together, written } from "../field/forms.ts";
import { reduce, writeFractions } from "../field/reduction.ts";
import { fractionOf, type Univariate } from "../field/univariate.ts";
import type { Method, Search } from "../search.ts";
import { distribute, isRationalIn, splitConstant, varies } from "../shapes.ts";
import { logarithmOfBase } from "./table.ts";

/** a + j·b. */
type Pair = readonly [a: Expr, b: Expr];

/** R·H·e^(jh). */
interface Wave {
  readonly rational: Expr;
  readonly envelope: Expr;
  /** H'/H. */
  readonly growth: Expr;
  readonly family: Family;
  readonly phase: Expr;
}

const MOST_WAVES = 40n;

export const asWaves: Method = (f, search) => {
  const { x } = search;
  const rationals: Expr[] = [];
  const envelopes: Expr[] = [];
  const waves: CallExpr[] = [];
  for (const factor of factorsOf(f)) {
    const [base, exponent] = asPower(factor);
    const times = integerValue(exponent) ?? 0n;
    if (isRationalIn(factor, x)) rationals.push(factor);
    else if (isEnvelope(factor, search)) envelopes.push(factor);
    else if (isWave(base, search) && times > 0n && times <= MOST_WAVES) {
      waves.push(...new Array<CallExpr>(Number(times)).fill(base));
    } else return undefined;
  }

  const family = familyOf(waves[0] ?? ONE) ?? CIRCULAR;
  if (waves.some((wave) => familyOf(wave) !== family)) return undefined;
  if (family !== CIRCULAR && envelopes.length > 0) return undefined;

  const growth = addAll(envelopes.map((envelope) => growthOf(envelope, search)));
  const shared = { rational: mulAll(rationals), envelope: mulAll(envelopes), growth, family };
  const found: Expr[] = [];
  for (const term of termsOf(
    waves.reduce((sum: Expr, wave) => timesWave(sum, wave, family, search), ONE),
  )) {
    const [weight, core] = splitConstant(term, x);
    const pair = integrateWave({ ...shared, phase: core.args[0] ?? ZERO }, search);
    if (!pair) return undefined;
    found.push(mul(weight, pair[isCall(core, family.sin) ? 1 : 0]));
  }
  return addAll(found);
};

function isWave(expr: Expr, { x }: Search): expr is CallExpr {
  return isCall(expr, "sin", "cos", "sinh", "cosh") && isRationalIn(expr.args[0], x);
}

/** An exponential, or a power whose exponent is no number. */
function isEnvelope(expr: Expr, { x }: Search): boolean {
  if (expr.kind !== "pow" || expr.args[1].kind === "number") return false;
  return (
    expr.args.every((arg) => isRationalIn(arg, x)) && !expr.args.every((arg) => varies(arg, x))
  );
}

function growthOf(envelope: Expr, search: Search): Expr {
  const [base, exponent] = asPower(envelope);
  const slope = (expr: Expr) => differentiate(expr, search.x.name);
  return varies(base, search.x)
    ? div(mul(exponent, slope(base)), base)
    : mul(slope(exponent), logarithmOfBase(base, search));
}

/** A sum of single sines and cosines, times one more, as such a sum again. */
function timesWave(sum: Expr, wave: CallExpr, family: Family, { x }: Search): Expr {
  const products = termsOf(sum).map((term) => {
    const [weight, core] = splitConstant(term, x);
    if (core.kind !== "call") return mul(weight, wave);

    const [a, b] = [core.args[0], wave.args[0]];
    const [isSine, byASine] = [isCall(core, family.sin), isCall(wave, family.sin)];
    const name = isSine === byASine ? family.cos : family.sin;
    const [plus, minus] = [apply(name, add(a, b)), apply(name, sub(a, b))];
    const product = byASine ? sub(plus, minus) : add(plus, minus);
    return mul(weight, HALF, scale(isSine && byASine ? -family.epsilon : 1, product));
  });
  return distribute(addAll(products), (part) => varies(part, x));
}

function times(family: Family, [a, b]: Pair, [c, d]: Pair): Pair {
  return [sub(mul(a, c), scale(family.epsilon, mul(b, d))), add(mul(a, d), mul(b, c))];
}

/** H·e^(jh). */
function carrier({ envelope, family, phase }: Wave): Pair {
  const { sine, cosine } = sineAndCosine(family, phase);
  return [mul(envelope, cosine), mul(envelope, sine)];
}

function integrateWave(wave: Wave, search: Search): Pair | undefined {
  const { rational, growth, family, phase } = wave;
  const frequency = differentiate(phase, search.x.name);
  const field = new AtomField(search.x, rational, growth, frequency);
  const [ratio, real, imaginary] = [
    field.read(rational),
    field.read(growth),
    field.read(frequency),
  ];
  if (real.isZero && imaginary.isZero) {
    const plain = search.integrate(rational);
    return plain && times(family, carrier(wave), [plain, ZERO]);
  }

  const j = field.formalRoot(fractionOf(-family.epsilon));
  const { exact, polynomial, simple } = reduce(field, ratio, real.add(imaginary.mul(j)));
  const part = (k: 0 | 1) => writeFractions(field, exact, (top) => pairOf(top, j)[k]);
  const pairs = [times(family, carrier(wave), [part(0), part(1)])];

  const asPair = (value: Fraction): Pair => {
    const [a, b] = pairOf(field.normal(value), j);
    return [written(field, a), written(field, b)];
  };
  const isPure = real.isZero || imaginary.isZero;
  const rate = field.polynomial(real.add(imaginary).num).degree;
  if (!polynomial.isZero || simple.length > 0) {
    if (!isPure || real.add(imaginary).den.has(0)) return undefined;
  }
  const slope = () => field.polynomial(real.add(imaginary));

  for (const { numerator, pole } of simple) {
    if (rate !== 0 || pole.degree !== 1) return undefined;
    const weight = asPair(numerator.leading.div(pole.leading));
    pairs.push(times(family, weight, overPole(wave, field, pole, slope().leading, search)));
  }
  if (!polynomial.isZero) {
    const special = rate === 1 && polynomial.degree === 0 && gaussian(wave, field, slope(), search);
    if (!special) return undefined;
    pairs.push(times(family, asPair(polynomial.leading), special));
  }
  return [addAll(pairs.map(([a]) => a)), addAll(pairs.map(([, b]) => b))];
}

/** The carrier at the root of a linear polynomial, and the distance from that root. */
function centredOn(wave: Wave, field: AtomField, line: Univariate, { x }: Search) {
  const root = written(field, field.normal(line.coefficient(0).div(line.leading).neg()));
  const at = (expr: Expr) => substitute(expr, x.name, root);
  const phase = simplified(at(wave.phase), x);
  return { value: carrier({ ...wave, envelope: at(wave.envelope), phase }), offset: sub(x, root) };
}

/** The integral of the carrier over x - r, where its exponent is linear. */
function overPole(
  wave: Wave,
  field: AtomField,
  pole: Univariate,
  rate: Fraction,
  search: Search,
): Pair {
  const { value, offset } = centredOn(wave, field, pole, search);
  const z = distribute(mul(written(field, rate), offset));
  if (isZero(wave.phase)) return times(wave.family, value, [apply("Ei", z), ZERO]);
  const [even, odd] =
    wave.family === CIRCULAR ? (["Ci", "Si"] as const) : (["Chi", "Shi"] as const);
  return times(wave.family, value, [apply(even, z), apply(odd, z)]);
}

/** The integral of the carrier, where its exponent is quadratic. */
function gaussian(
  wave: Wave,
  field: AtomField,
  slope: Univariate,
  search: Search,
): Pair | undefined {
  if (wave.family !== CIRCULAR) return undefined;
  const { value, offset } = centredOn(wave, field, slope, search);
  const curvature = scale(Rational.HALF, written(field, slope.leading));
  const { sign, root } = search.signs.root(curvature);
  const argument = (factor: Expr) => {
    const plain = mul(factor, offset);
    return shortest(plain, together(plain, search.x));
  };

  if (isZero(wave.phase)) {
    const special = apply(sign < 0 ? "erf" : "erfi", argument(root));
    return times(CIRCULAR, value, [div(mul(sqrt(PI), special), scale(2, root)), ZERO]);
  }
  const factor = div(mul(sqrt(TWO), root), sqrt(PI));
  const z = mul(factor, offset);
  const [cosine, sine] = [apply("fresnelc", z), scale(sign, apply("fresnels", z))];
  return times(CIRCULAR, value, [div(cosine, factor), div(sine, factor)]);
}
