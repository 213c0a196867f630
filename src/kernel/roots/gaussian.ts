// Complex numbers with integer parts. Divided by a power of 2 they are the points of the plane at
// which polynomials are evaluated exactly.
import { checkDeadline } from "../../base/deadline.ts";
import { absInt, bitLength, rootFloor } from "../../expr/integers.ts";
import type { Dense } from "../poly/dense.ts";

export interface Gaussian {
  readonly re: bigint;
  readonly im: bigint;
}

/** The closed disc about (re + im·i)/2^bits, of radius radius/2^bits. */
export interface Disc extends Gaussian {
  readonly radius: bigint;
  readonly bits: number;
}

export function minus(a: Gaussian, b: Gaussian): Gaussian {
  return { re: a.re - b.re, im: a.im - b.im };
}

export function shifted({ re, im }: Gaussian, bits: number): Gaussian {
  return { re: re << BigInt(bits), im: im << BigInt(bits) };
}

function times(a: Gaussian, b: Gaussian): Gaussian {
  return { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re };
}

function norm({ re, im }: Gaussian): bigint {
  return re * re + im * im;
}

/** Each part is off by less than 1. */
export function quotient(a: Gaussian, b: Gaussian): Gaussian | undefined {
  const size = norm(b);
  if (size === 0n) return undefined;
  const { re, im } = times(a, { re: b.re, im: -b.im });
  return { re: re / size, im: im / size };
}

/** p/p′ at z/2^bits, in units of 2^-bits. */
export function newtonStep(poly: Dense, z: Gaussian, bits: number): Gaussian | undefined {
  let value: Gaussian = { re: 0n, im: 0n };
  let slope = value;
  for (const [k, coefficient] of poly.toReversed().entries()) {
    if (k % 16 === 0) checkDeadline();
    const [nextSlope, nextValue] = [times(slope, z), times(value, z)];
    slope = { re: nextSlope.re + value.re, im: nextSlope.im + value.im };
    value = { re: nextValue.re + (coefficient << BigInt(k * bits)), im: nextValue.im };
  }
  return quotient(value, slope);
}

/** A disc that holds a root: p′/p is the sum of 1/(z − root), so some root is within n·|p/p′|. */
export function discAbout(z: Gaussian, step: Gaussian, degree: number, bits: number): Disc {
  return { re: z.re, im: z.im, radius: BigInt(degree) * (rootFloor(norm(step), 2) + 3n), bits };
}

export function conjugate(disc: Disc): Disc {
  return { ...disc, im: -disc.im };
}

export function inflated(disc: Disc, factor: bigint): Disc {
  return { ...disc, radius: disc.radius * factor };
}

/** The same disc in finer units. */
export function inUnits(disc: Disc, bits: number): Disc {
  if (bits === disc.bits) return disc;
  const more = bits - disc.bits;
  return { ...shifted(disc, more), radius: disc.radius << BigInt(more), bits };
}

export function inSameUnits(a: Disc, b: Disc): [Disc, Disc] {
  const bits = Math.max(a.bits, b.bits);
  return [inUnits(a, bits), inUnits(b, bits)];
}

export function discsMeet(first: Disc, second: Disc): boolean {
  const [a, b] = inSameUnits(first, second);
  const reach = a.radius + b.radius;
  return absInt(a.re - b.re) <= reach && norm(minus(a, b)) <= reach * reach;
}

export function discWithin(first: Disc, second: Disc): boolean {
  const [inner, outer] = inSameUnits(first, second);
  const room = outer.radius - inner.radius;
  return room >= 0n && norm(minus(inner, outer)) <= room * room;
}

/** The radius is below 2 to minus this. */
export function discAccuracy({ radius, bits }: Disc): number {
  return bits - bitLength(radius);
}
