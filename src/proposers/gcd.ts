// Guesses at the greatest common divisor: by evaluation at a large integer if the polynomials are
// small, else from modular images or by Hensel lifting. The kernel divides by each guess.

import { checkDeadline } from "../base/deadline.ts";
import { at, minBy } from "../base/lists.ts";
import { bitLength, gcdInt } from "../expr/integers.ts";
import { symmetricMod, toDense } from "../kernel/poly/dense.ts";
import { gcdDegreeBound } from "../kernel/poly/images.ts";
import { Poly } from "../kernel/poly/poly.ts";
import { LARGE_PRIME, primeFields } from "../kernel/poly/prime-field.ts";
import { imageAt, liftFactor, samplePoints } from "./lifting.ts";

/** The kernel's own, for smaller polynomials. They are handed in, since the kernel calls this. */
interface Divisors {
  gcd(a: Poly, b: Poly): Poly;
  primitiveIn(poly: Poly, variable: number): Poly;
}

/** Evaluation is not tried where its integers would have more bits than this. */
const MOST_BITS = 10_000;
const SPREADS = [1n, 273n, 74_147n];

const baseFor = (a: Poly, b: Poly): bigint => 2n * (a.height < b.height ? a : b).height + 29n;

/** For primitive polynomials with the same variables. */
export function* commonDivisors(a: Poly, b: Poly, kernel: Divisors): Generator<Poly> {
  const growth = a.variables.reduce((all, v) => all * Math.max(a.degree(v), b.degree(v)), 1);
  const isSmall = bitLength(baseFor(a, b)) * growth <= MOST_BITS;
  for (const spread of isSmall ? SPREADS : []) yield byEvaluation(a, b, spread, kernel);
  const variable = minBy(a.variables, (v) => a.coefficient(v).terms.length) as number;
  if (a.variables.length === 1) yield* byImages(a, b, variable);
  else
    yield* byLifting(
      kernel.primitiveIn(a, variable),
      kernel.primitiveIn(b, variable),
      variable,
      kernel,
    );
}

/**
 * Char, Geddes and Gonnet: put a large integer for a variable, take the gcd there, and read its
 * digits as coefficients.
 */
function byEvaluation(first: Poly, second: Poly, spread: bigint, kernel: Divisors): Poly {
  if (first.terms.length < 2 || second.terms.length < 2) return kernel.gcd(first, second);
  const [a, b] = [first.primitive(), second.primitive()];
  const [k, base] = [at(a.variables, 0), baseFor(a, b) * spread];
  const image = byEvaluation(a.substitute(k, base), b.substitute(k, base), spread, kernel);
  return fromDigits(image, base, k).primitive().scale(gcdInt(first.content(), second.content()));
}

function fromDigits(image: Poly, base: bigint, variable: number): Poly {
  const digits: Poly[] = [];
  for (let rest = image; !rest.isZero; ) {
    checkDeadline();
    digits.push(rest.mapCoefficients((value) => symmetricMod(value, base)));
    rest = rest.sub(at(digits, -1)).mapCoefficients((value) => value / base);
  }
  return Poly.fromCoefficients(digits, variable);
}

/** Brown: images of least degree are joined by the Chinese remainder theorem until they settle. */
function* byImages(a: Poly, b: Poly, variable: number): Generator<Poly> {
  const leading = gcdInt(a.leadingCoefficient, b.leadingCoefficient);
  let [joined, modulus]: [bigint[], bigint] = [[], 1n];
  for (const field of primeFields(LARGE_PRIME, -2)) {
    if (field.residue(leading) === 0) continue;
    const monic = field.gcd(field.image(toDense(a)), field.image(toDense(b)));
    if (monic.length === 1) return;
    if (joined.length === 0 || monic.length < joined.length) {
      [joined, modulus] = [monic.map(() => 0n), 1n];
    }
    if (monic.length > joined.length) continue;

    const change = field.sub(field.scale(monic, field.residue(leading)), field.image(joined));
    const digits = field.scale(change, field.inverse(field.residue(modulus)));
    const next = modulus * BigInt(field.prime);
    joined = joined.map((value, k) => symmetricMod(value + modulus * BigInt(digits[k] ?? 0), next));
    modulus = next;
    if (change.length === 0) yield Poly.fromCoefficients(joined, variable).primitive();
  }
}

/** Moses and Yun, for polynomials primitive in the variable: the gcd of images is lifted to a factor of a + k·b. */
function* byLifting(a: Poly, b: Poly, variable: number, kernel: Divisors): Generator<Poly> {
  const others = [...new Set([...a.variables, ...b.variables])].filter((v) => v !== variable);
  const points = samplePoints(others);
  for (let tries = 0; tries < 16; tries++) {
    const point = points.next().value;
    const image = imageAt(a, point);
    if (image.degree(variable) < a.degree(variable)) continue;
    const seed = kernel.gcd(image, imageAt(b, point)).primitive();
    if (seed.degree(variable) !== gcdDegreeBound(a, b, variable)) continue;

    const lifted = liftFactor(a.add(b.scale(BigInt(tries >> 1))), variable, point, seed);
    if (lifted) yield kernel.primitiveIn(lifted, variable);
  }
}
