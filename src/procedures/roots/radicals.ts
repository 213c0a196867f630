// The classical formulas for the roots of an irreducible polynomial, where one applies. Each value
// is then found among the certified roots, which gives its place and checks the formula.
import { at, range } from "../../base/lists.ts";
import { abs, apply, cos, sin } from "../../expr/apply.ts";
import { add, mul, neg, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { splitCoefficient } from "../../expr/inspect.ts";
import { absInt, gcdInt } from "../../expr/integers.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import { type Expr, I, num, PI } from "../../expr/tree.ts";
import {
  clearedValue,
  complexRoots,
  enclose,
  expand,
  Fraction,
  gcd,
  locate,
  NO_VARIABLES,
  Poly,
  realRoots,
  squareFreePieces,
  toDense,
  type Values,
} from "../../kernel/index.ts";
import { cyclotomicOrder } from "../../proposers/factoring/cyclotomic.ts";

const X = Fraction.of(Poly.variable(0));

/** Every root of a primitive irreducible polynomial in variable 0, in the order of `rootof`. */
export function closedForms(minimal: Poly): Expr[] | undefined {
  const values = byFormula(minimal);
  if (!values || values.length <= 2) return values;

  const roots = complexRoots(minimal);
  const places = values.map((value) =>
    locate(roots, (bits) => enclose(value, NO_VARIABLES, bits).ball),
  );
  return range(roots.length).map((place) => {
    if (!places.includes(place)) throw new Error("a formula missed a root");
    return at(values, places.indexOf(place));
  });
}

function byFormula(poly: Poly): Expr[] | undefined {
  const dense = toDense(poly);
  const degree = dense.length - 1;
  const centre = Rational.of(-at(dense, -2), BigInt(degree) * at(dense, -1));
  if (degree === 1) return [num(centre)];
  if (degree === 2) {
    const offset = sqrt(num(centre.pow(2).sub(Rational.of(at(dense, 0), at(dense, 2)))));
    return [sub(num(centre), offset), add(num(centre), offset)];
  }

  const centred = clearedValue(poly, 0, X.add(Fraction.fromRational(centre))).primitive();
  const fromCentre = (values: Expr[] | undefined) =>
    values?.map((value) => add(value, num(centre)));
  if (degree === 4 && poly.terms.length > 2)
    return fromCentre(ofQuartic(centred) ?? ofPower(centred));
  return ofUnity(poly) ?? fromCentre(ofPower(centred)) ?? ofCosines(poly);
}

/** e^(iπ·halfTurns), in rectangular form. */
export function unitAt(halfTurns: Rational): Expr {
  const angle = scale(
    halfTurns.compare(Rational.ONE) > 0 ? halfTurns.sub(Rational.of(2)) : halfTurns,
    PI,
  );
  return add(cos(angle), mul(sin(angle), I));
}

/** The angles of the primitive roots of unity of an order, in half turns. */
function primitiveAngles(order: number): Rational[] {
  return range(order)
    .filter((k) => gcdInt(BigInt(k), BigInt(order)) === 1n)
    .map((k) => Rational.of(2 * k, order));
}

/** The n for which its roots are the primitive n-th roots of unity. The search only proposes it. */
function orderOfUnity(poly: Poly): number | undefined {
  const order = cyclotomicOrder(poly);
  if (!order || primitiveAngles(order).length !== poly.totalDegree) return undefined;
  const unity = (n: number): Poly => Poly.variable(0, n).sub(Poly.ONE);
  const isPrimitive = range(order).every((n) => order % n !== 0 || gcd(poly, unity(n)).isOne);
  return isPrimitive && unity(order).divide(poly) ? order : undefined;
}

function ofUnity(poly: Poly): Expr[] | undefined {
  const order = orderOfUnity(poly);
  return order === undefined
    ? undefined
    : primitiveAngles(order).map((angle) => expand(unitAt(angle)));
}

/** Roots that are z + 1/z, or half of that, for roots of unity z. */
function ofCosines(poly: Poly): Expr[] | undefined {
  const amplitude = poly.leadingCoefficient === 1n ? 2n : 1n;
  const cosine = X.add(X.inverse()).mul(Fraction.fromRational(Rational.of(amplitude, 2)));
  const order = orderOfUnity(clearedValue(poly, 0, cosine).primitive());
  if (order === undefined) return undefined;
  return primitiveAngles(order)
    .slice(0, poly.totalDegree)
    .map((angle) => expand(scale(amplitude, cos(scale(angle, PI)))));
}

/** The greatest n for which the polynomial is one in the n-th power of the variable. */
export function commonPower(poly: Poly, variable: number): number {
  const powers = poly.terms.map(({ exponents }) => BigInt(exponents[variable] ?? 0));
  return Number(powers.reduce(gcdInt));
}

function ofPower(poly: Poly): Expr[] | undefined {
  const index = commonPower(poly, 0);
  if (index === 1) return undefined;
  const inner = poly.mapExponents((exponents) => exponents.map((power) => power / index));
  return byFormula(inner)?.flatMap((power) => allRoots(power, index));
}

/** The n-th roots of a non-zero number, with no negative real number under a radical. */
function allRoots(power: Expr, index: number): Expr[] {
  const negative = realSign(power) === -1;
  const size = pow(negative ? expand(neg(power)) : power, num(1, index));
  return range(index).map((k) =>
    expand(mul(size, unitAt(Rational.of(2 * k + Number(negative), index)))),
  );
}

/** Of a non-zero number; none if it is not written as a real one. */
function realSign(value: Expr): Sign | undefined {
  for (let bits = 64; ; bits *= 2) {
    const { ball } = enclose(value, NO_VARIABLES, bits);
    if (!ball.hasZero) return ball.isReal ? ball.re.sign : undefined;
  }
}

/**
 * Descartes: x⁴ + p·x² + q·x + r splits into quadratics over the square root of any root of the
 * resolvent y³ + 2p·y² + (p² − 4r)·y − q². That is short where such a root is rational.
 */
function ofQuartic(centred: Poly): Expr[] | undefined {
  const [r = 0n, q = 0n, p = 0n, , a = 1n] = toDense(centred);
  const resolvent = Poly.fromCoefficients([-q * q, p * p - 4n * r * a, 2n * p * a, a * a], 0);
  const [y, second] = realRoots(resolvent)
    .flatMap(({ rational }) => (rational && !rational.isZero ? rational : []))
    .reverse();
  if (!y) return undefined;

  const ratio = num(-q, a);
  const halved = (...terms: Expr[]): Expr => expand(scale(Rational.HALF, add(...terms)));
  return allRoots(num(y), 2).flatMap((s) => {
    // With three rational roots it is Euler's form: their square roots multiply to −q.
    if (second)
      return allRoots(num(second), 2).map((t) => halved(s, t, mul(ratio, pow(mul(s, t), -1))));
    const radicand = add(num(y.neg().sub(Rational.of(2n * p, a))), mul(num(2), ratio, pow(s, -1)));
    return allRoots(expand(radicand), 2).map((t) => halved(s, t));
  });
}

/** poly = outside^index·inside, with no such power left inside: 4a²b is (2a)²·b. */
export function splitPower(poly: Poly, index: number): { outside: Poly; inside: Poly } {
  const { content, factors } = squareFreePieces(poly);
  const [perfect] = splitCoefficient(pow(num(absInt(content)), num(1, index)));
  const whole = factors.map(({ factor, power }) => factor.pow(Math.floor(power / index)));
  const outside = Poly.product(whole).scale(perfect.num);
  return { outside, inside: poly.divideExactly(outside.pow(index)) };
}

/** Every root of t^index = power. Over the reals, one of even index has no value where the power is negative. */
export function rootsOfPower(
  power: Expr,
  index: number,
  values: Values,
  principal = pow(power, num(1, index)),
): Expr[] {
  if (values === "complex" || index === 1)
    return range(index).map((k) => mul(principal, unitAt(Rational.of(2 * k, index))));
  if (index % 2 === 0) return [neg(principal), principal];
  return [
    index === 3 ? apply("cbrt", power) : mul(apply("sign", power), pow(abs(power), num(1, index))),
  ];
}
