export type RealFunction = (x: number) => number;

export interface Estimate {
  readonly value: number;
  /** The method's own guess. It bounds nothing, and is NaN if a sample was. */
  readonly error: number;
  /** Roughly the integral of |f|, against which errors are to be read. */
  readonly mass: number;
}

/**
 * Integrates from 0 to a length that may be infinite. Whatever is singular or narrow belongs at 0,
 * where doubles are dense.
 */
export type RayRule = (f: RealFunction, length: number, tolerance: number) => Estimate;

export function sumOfEstimates(parts: readonly Estimate[]): Estimate {
  const total = (key: keyof Estimate): number => parts.reduce((sum, part) => sum + part[key], 0);
  return { value: total("value"), error: total("error"), mass: total("mass") };
}

/** What may lie beyond the last sample, if the integrand fades no faster than 1/(x·ln²x). */
export function doubtBeyond(f: RealFunction, x: number): number {
  return Math.abs(f(x) * x * Math.log(x));
}
