// Lenstra's elliptic curve method, whose time depends on the size of the factor and not of n.
// Modulo a prime p in n, a curve is a group of about p points. When that order has only small
// primes, multiplying a point by all of them reaches infinity modulo p, where Z is 0.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { inverseMod, primesUpTo } from "../../expr/integers.ts";
import { primePowersUpTo, properDivisor } from "./pollard.ts";

/** X : Z on a Montgomery curve. */
type Point = readonly [x: bigint, z: bigint];

/** The second stage allows the order one prime up to this many times the bound. */
const SECOND_STAGE = 50;
const GIANT_STEP = 420;

class Curve {
  readonly #n: bigint;
  /** (A + 2)/4, for the curve By² = x³ + Ax² + x. */
  readonly #shape: bigint;

  constructor(n: bigint, shape: bigint) {
    this.#n = n;
    this.#shape = shape;
  }

  double([x, z]: Point): Point {
    const sum = ((x + z) * (x + z)) % this.#n;
    const difference = ((x - z) * (x - z)) % this.#n;
    const gap = sum - difference;
    return [(sum * difference) % this.#n, (gap * (difference + this.#shape * gap)) % this.#n];
  }

  add([px, pz]: Point, [qx, qz]: Point, [differenceX, differenceZ]: Point): Point {
    const first = ((px - pz) * (qx + qz)) % this.#n;
    const second = ((px + pz) * (qx - qz)) % this.#n;
    const [sum, gap] = [first + second, first - second];
    return [(differenceZ * sum * sum) % this.#n, (differenceX * gap * gap) % this.#n];
  }

  multiply(point: Point, times: bigint): Point {
    checkDeadline();
    let [low, high] = [point, this.double(point)];
    for (const bit of times.toString(2).slice(1)) {
      const middle = this.add(low, high, point);
      [low, high] = bit === "1" ? [middle, this.double(high)] : [this.double(low), middle];
    }
    return low;
  }
}

/** Tries `count` curves, for a bound of at least 1000. */
export function ellipticCurves(n: bigint, bound: number, count: number): bigint | undefined {
  const powers = primePowersUpTo(bound);
  const largePrimes = primesUpTo(SECOND_STAGE * bound).slice(powers.length);

  for (let index = 0; index < count; index++) {
    // Suyama's curves, whose orders are all multiples of 12.
    const sigma = BigInt(bound + index);
    const [u, v] = [sigma * sigma - 5n, 4n * sigma];
    const inverse = inverseMod(16n * u ** 3n * v, n);
    if (inverse === undefined) return properDivisor(u * v, n);
    const curve = new Curve(n, ((v - u) ** 3n * (3n * u + v) * inverse) % n);

    const start: Point = [u ** 3n, v ** 3n];
    const point = powers.reduce((reached, power) => curve.multiply(reached, power), start);
    const divisor =
      properDivisor(point[1], n) ?? properDivisor(secondStage(curve, point, largePrimes, n), n);
    if (divisor) return divisor;
  }
  return undefined;
}

/** A prime giant ± baby kills the point when those two multiples of it have the same X/Z. */
function secondStage(curve: Curve, point: Point, primes: readonly number[], n: bigint): bigint {
  const twice = curve.double(point);
  const oddMultiples = [point, curve.add(twice, point, point)];
  while (oddMultiples.length <= GIANT_STEP / 4) {
    oddMultiples.push(curve.add(at(oddMultiples, -1), twice, at(oddMultiples, -2)));
  }

  const stride = curve.multiply(point, BigInt(GIANT_STEP));
  let [previous, giant, reached] = [stride, curve.double(stride), 2 * GIANT_STEP];
  let product = 1n;
  for (const prime of primes) {
    for (; prime > reached + GIANT_STEP / 2; reached += GIANT_STEP) {
      checkDeadline();
      [previous, giant] = [giant, curve.add(giant, stride, previous)];
    }
    const [x, z] = at(oddMultiples, Math.abs(prime - reached) >> 1);
    product = (product * (giant[0] * z - x * giant[1])) % n;
  }
  return product;
}
