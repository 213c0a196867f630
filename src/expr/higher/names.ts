// The higher functions: those with parameters, and the rarer ones. Each is described once, as trees,
// in `formulas.ts`, and every layer reads that in place of keeping a row of its own.
// The order of arguments is SciPy's, and other conventions are the DLMF's.

export const HIGHER_ARITIES = {
  besselj: 2,
  bessely: 2,
  besseli: 2,
  besselk: 2,
  airyai: 1,
  airybi: 1,
  airyaiprime: 1,
  airybiprime: 1,
  hyp1f1: 3,
  hyp2f1: 4,
  /** Of the parameter m = k². */
  elliptic_k: 1,
  elliptic_e: 1,
  /** Regularised, as their inverses are. */
  gammainc: 2,
  betainc: 3,
  gammaincinv: 2,
  betaincinv: 3,
  erfinv: 1,
  legendre: 2,
  chebyshevt: 2,
  /** The physicists'. */
  hermite: 2,
  laguerre: 2,
  fibonacci: 1,
  harmonic: 1,
  bernoulli: 1,
} as const;

export type HigherName = keyof typeof HIGHER_ARITIES;

export const HIGHER_NAMES = Object.keys(HIGHER_ARITIES) as readonly HigherName[];

export function isHigher(name: string): name is HigherName {
  return Object.hasOwn(HIGHER_ARITIES, name);
}

/** A row for each of them, for a table of all functions. */
export function forEachHigher<Row>(rowOf: (name: HigherName) => Row): Record<HigherName, Row> {
  return Object.fromEntries(HIGHER_NAMES.map((name) => [name, rowOf(name)])) as Record<
    HigherName,
    Row
  >;
}
