// The table of functions. Each layer that cares keeps a `Record<FunctionName, ...>` of its own,
// so a new entry here does not compile until every layer knows it.
// `sqrt` and `exp` are not here: they are the powers x^(1/2) and e^x.
import { forEachHigher, HIGHER_ARITIES } from "./higher/names.ts";

export interface FunctionFacts {
  /** The fewest and the most arguments. */
  readonly arity: readonly [number, number];
  /** f(−z) = ±f(z) for every complex z, on the branch cuts too. */
  readonly parity?: "odd" | "even";
  /** Has no value unless its arguments are real. */
  readonly realOnly?: true;
}

const UNARY = { arity: [1, 1] } as const;
const BINARY = { arity: [2, 2] } as const;
const VARIADIC = { arity: [1, Number.POSITIVE_INFINITY] } as const;
const ODD = { ...UNARY, parity: "odd" } as const;
const EVEN = { ...UNARY, parity: "even" } as const;

const TABLE = {
  /** The real cube root. */
  cbrt: { ...ODD, realOnly: true },
  ln: UNARY,
  abs: EVEN,
  /** z/|z|, and 0 at 0. */
  sign: ODD,
  floor: { ...UNARY, realOnly: true },
  ceil: { ...UNARY, realOnly: true },
  /** Halves go away from zero. */
  round: { ...ODD, realOnly: true },
  min: { ...VARIADIC, realOnly: true },
  max: { ...VARIADIC, realOnly: true },
  /** a − b·floor(a/b). */
  mod: { ...BINARY, realOnly: true },
  re: ODD,
  im: ODD,
  conj: ODD,
  /** In (−π, π]; none at 0. */
  arg: UNARY,
  /** Of integers. */
  gcd: { ...VARIADIC, realOnly: true },
  lcm: { ...VARIADIC, realOnly: true },
  /** gamma(z + 1). */
  factorial: UNARY,
  /** For an integer k, n(n − 1)···(n − k + 1)/k!, and 0 if k < 0; otherwise by gamma. */
  binomial: BINARY,
  gamma: UNARY,

  sin: ODD,
  cos: EVEN,
  tan: ODD,
  cot: ODD,
  sec: EVEN,
  csc: ODD,
  sinh: ODD,
  cosh: EVEN,
  tanh: ODD,
  coth: ODD,
  sech: EVEN,
  csch: ODD,

  /** −i·ln(iz + sqrt(1 − z²)). */
  arcsin: ODD,
  /** π/2 − arcsin(z). */
  arccos: UNARY,
  /** −i·arctanh(iz). */
  arctan: ODD,
  /** arctan(1/z), and π/2 at 0. The other reciprocal inverses are likewise taken at 1/z. */
  arccot: UNARY,
  arcsec: UNARY,
  arccsc: ODD,
  /** ln(z + sqrt(z² + 1)). */
  arcsinh: ODD,
  /** ln(z + sqrt(z + 1)·sqrt(z − 1)). */
  arccosh: UNARY,
  /** (ln(1 + z) − ln(1 − z))/2. */
  arctanh: ODD,
  arccoth: ODD,
  arcsech: UNARY,
  arccsch: ODD,
  /** atan2(y, x) = arg(x + iy). */
  atan2: { ...BINARY, realOnly: true },

  erf: ODD,
  erfc: UNARY,
  erfi: ODD,
  /** Real on both halves of the real line. */
  Ei: UNARY,
  Si: ODD,
  Ci: UNARY,
  Shi: ODD,
  Chi: UNARY,
  /** Ei(ln z). */
  li: UNARY,
  /** polylog(s, z). */
  polylog: BINARY,
  /** The integrals of sin(πt²/2) and cos(πt²/2) from 0. */
  fresnels: ODD,
  fresnelc: ODD,
  /** lambertw(z) is the principal branch; lambertw(z, k) is branch k. */
  lambertw: { arity: [1, 2] },
  zeta: UNARY,
  digamma: UNARY,
  /** polygamma(n, z) is the n-th derivative of digamma. */
  polygamma: BINARY,

  ...forEachHigher((name) => ({ arity: [HIGHER_ARITIES[name], HIGHER_ARITIES[name]] as const })),
} as const satisfies Record<string, FunctionFacts>;

export type FunctionName = keyof typeof TABLE;

export const FUNCTIONS: Readonly<Record<FunctionName, FunctionFacts>> = TABLE;

export const FUNCTION_NAMES = Object.keys(TABLE) as readonly FunctionName[];
