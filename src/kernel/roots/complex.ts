// All the complex roots of a polynomial, each to any precision, in the order that `rootof` counts.
import { UndefinedValue } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { absInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import type { BinderExpr } from "../../expr/tree.ts";
import { squareFreePart } from "../factor/square-free.ts";
import { type Dense, derivativeDense, toDense } from "../poly/dense.ts";
import { clearedValue, Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { CLEARANCE, isolatingDiscs, shrinkDisc } from "./discs.ts";
import { conjugate, type Disc, discWithin, inflated, inSameUnits } from "./gaussian.ts";
import { signThroughout } from "./isolate.ts";
import { midpointPolynomial } from "./power-sums.ts";
import { inFirstVariable, readRootof } from "./rootof.ts";

/** One root of a square-free polynomial. */
export class ComplexRoot {
  /** A disc that holds this root and no other. */
  readonly home: Disc;
  readonly #poly: Dense;
  #disc: Disc;

  constructor(poly: Dense, disc: Disc, home = inflated(disc, CLEARANCE)) {
    this.home = home;
    this.#poly = poly;
    this.#disc = disc;
  }

  /** The mirror image in the real axis, which is a root too. */
  conjugate(): ComplexRoot {
    return new ComplexRoot(this.#poly, conjugate(this.#disc), conjugate(this.home));
  }

  get isReal(): boolean {
    return this.home.im === 0n;
  }

  /** Whether it is seen to be its own mirror image in the imaginary axis, as a root of an even or odd polynomial. */
  get isImaginary(): boolean {
    const mirrored = { ...this.#disc, re: -this.#disc.re };
    return (
      discWithin(mirrored, this.home) &&
      this.#poly.every((value, k) => value === 0n || (this.#poly.length - k) % 2 === 1)
    );
  }

  /** A disc that holds the root, of radius below 2^-bits; on the axis for a real root. */
  enclose(bits: number): Disc {
    this.#disc = shrinkDisc(this.#poly, this.home, this.#disc, bits);
    return this.#disc;
  }
}

/** Results are facts about their keys alone, so keeping the latest few shows nothing of any call. */
const remembered = new Map<string, readonly ComplexRoot[]>();
const MOST_REMEMBERED = 64;

/**
 * The distinct roots of a non-zero polynomial in one variable: the real ones upwards, then the
 * others by real and then imaginary part.
 */
export function complexRoots(poly: Poly): readonly ComplexRoot[] {
  if (poly.isZero) throw new RangeError("every number is a root of 0");
  const own = inFirstVariable(poly);
  const roots = remembered.get(own.key) ?? orderedRoots(squareFreePart(own));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(own.key, roots);
  return roots;
}

/** The root that a `rootof` names. */
export function rootNamedBy(rootof: BinderExpr): ComplexRoot {
  const { poly, index } = readRootof(rootof);
  const roots = complexRoots(poly);
  const root = roots[index];
  if (!root) throw new UndefinedValue(`rootof counts the distinct roots from 1 to ${roots.length}`);
  return root;
}

/** The real roots of a square-free polynomial and those above the axis, in no order. */
export function upperRoots(poly: Poly): ComplexRoot[] {
  const dense = toDense(poly);
  return poly.isConstant ? [] : isolatingDiscs(dense).map((disc) => new ComplexRoot(dense, disc));
}

function orderedRoots(poly: Poly): ComplexRoot[] {
  const found = upperRoots(poly);
  const real = found.filter((root) => root.isReal).sort((a, b) => Number(a.home.re - b.home.re));

  const compareRealParts = realPartOrder(poly);
  const upper = found.filter((root) => !root.isReal).sort(compareRealParts);
  const columns: ComplexRoot[][] = [];
  for (const root of upper) {
    const column = columns.at(-1);
    if (column && compareRealParts(at(column, 0), root) === 0) column.push(root);
    else columns.push([root]);
  }

  const others = columns.flatMap((column) => {
    column.sort((a, b) => Number(a.home.im - b.home.im));
    const lower = column.map((root) => root.conjugate());
    return [...lower.reverse(), ...column];
  });
  return [...real, ...others];
}

/**
 * Compares the real parts of roots that are not real. No precision shows two of them equal; but
 * each is a root of the midpoint polynomial, which has at most one where it is monotonic.
 */
function realPartOrder(poly: Poly): (a: ComplexRoot, b: ComplexRoot) => number {
  let slope: Dense | undefined;
  return (first, second) => {
    for (let bits = 16; ; bits *= 2) {
      const [a, b] = inSameUnits(first.enclose(bits), second.enclose(bits));
      const reach = a.radius + b.radius;
      if (absInt(a.re - b.re) > reach) return a.re < b.re ? -1 : 1;
      if (bits < 128) continue;
      if (liesOnMirror(poly, first, bits) && liesOnMirror(poly, second, bits)) return 0;

      slope ??= derivativeDense(
        toDense(squareFreePart(Poly.fromCoefficients(midpointPolynomial(toDense(poly)), 0))),
      );
      const both = { low: a.re - 2n * reach, high: a.re + 2n * reach, bits: a.bits };
      if (signThroughout(slope, both) !== 0) return 0;
    }
  };
}

/** Whether the roots are symmetric about a vertical line, and this one is its own mirror image. */
function liesOnMirror(poly: Poly, root: ComplexRoot, bits: number): boolean {
  const dense = toDense(poly);
  const sum = Rational.of(-2n * at(dense, -2), BigInt(dense.length - 1) * at(dense, -1));
  const reflection = Fraction.fromRational(sum).sub(Fraction.of(Poly.variable(0)));
  if (!clearedValue(poly, 0, reflection).primitive().equals(poly)) return false;

  const disc = root.enclose(bits);
  const re = (sum.num << BigInt(disc.bits)) / sum.den - disc.re;
  return discWithin({ ...disc, re, radius: disc.radius + 1n }, root.home);
}
