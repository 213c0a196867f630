export type RealFunction = (x: number) => number;

export interface Estimate {
  readonly value: number;
  /** The method's own guess. It bounds nothing, and is NaN if a sample was. */
  readonly error: number;
  /** Roughly the integral of |f|, against which errors are to be read. */
  readonly mass: number;
}

export function sumOfEstimates(parts: readonly Estimate[]): Estimate {
  const total = (key: keyof Estimate): number => parts.reduce((sum, part) => sum + part[key], 0);
  return { value: total("value"), error: total("error"), mass: total("mass") };
}
