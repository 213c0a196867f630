// Zassenhaus's factoring in one variable: factor modulo a prime, lift past the size that the
// coefficients of a factor can have, and find which modular factors multiply to true ones.
import { at, minBy } from "../../base/lists.ts";
import { bitLength, exactRoot, gcdInt, splitSmallPrimes } from "../../expr/integers.ts";
import { type Dense, derivativeDense, symmetricMod, toDense } from "../../kernel/poly/dense.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import { type PrimeField, primeFields } from "../../kernel/poly/prime-field.ts";
import { splitCyclotomic } from "./cyclotomic.ts";
import { liftFactors, Modulus } from "./hensel.ts";
import { FEW_FACTORS, knapsackBits, mergeFactors } from "./knapsack.ts";
import { type DegreeClass, splitByDegree, splitClass } from "./modular.ts";
import { recombine } from "./recombine.ts";

const PRIMES_COMPARED = 4;

/** The irreducible factors of a primitive square-free polynomial that leads with a positive number. */
export function factorUnivariate(poly: Poly): Poly[] {
  const degree = poly.totalDegree;
  if (degree < 2) return degree === 1 ? [poly] : [];
  const variable = at(poly.variables, 0);
  const withoutZeroRoot = poly.divide(Poly.variable(variable));
  if (withoutZeroRoot) return [Poly.variable(variable), ...factorUnivariate(withoutZeroRoot)];
  if (degree === 2) return factorQuadratic(poly, variable);
  if (meetsEisenstein(poly)) return [poly];

  const { factors, rest } = degree > 8 ? splitCyclotomic(poly) : { factors: [], rest: poly };
  return rest.isConstant ? factors : [...factors, ...zassenhaus(rest, variable)];
}

function factorQuadratic(poly: Poly, variable: number): Poly[] {
  const [c = 0n, b = 0n, a = 0n] = toDense(poly);
  const discriminant = b * b - 4n * a * c;
  const root = discriminant < 0n ? undefined : exactRoot(discriminant, 2);
  if (root === undefined) return [poly];
  return [b - root, b + root].map((low) =>
    Poly.fromCoefficients([low, 2n * a], variable).primitive(),
  );
}

function meetsEisenstein({ terms }: Poly): boolean {
  const shared = terms.slice(1).reduce((all, { coefficient }) => gcdInt(all, coefficient), 0n);
  return [...splitSmallPrimes(shared).keys()].some(
    (prime) => prime < 1_000_000n && at(terms, -1).coefficient % (prime * prime) !== 0n,
  );
}

function zassenhaus(poly: Poly, variable: number): Poly[] {
  const dense = toDense(poly);
  const best = bestPrime(dense);
  if (!best) return [poly];
  const { field, classes, possibleDegrees } = best;
  const modular = classes.flatMap((degreeClass) => splitClass(degreeClass, field));

  // Mignotte: for g dividing f, both lc(f)·g/lc(g) and f·g′/g have coefficients below n·2^n·‖f‖.
  const boundBits = dense.length + 2 * bitLength(BigInt(dense.length)) + bitLength(poly.height);
  const many = modular.length > FEW_FACTORS;
  const bits = boundBits + 2 + (many ? knapsackBits(modular.length) : 0);
  const exponent = Math.ceil(bits / Math.log2(field.prime));
  const modulus = new Modulus(BigInt(field.prime) ** BigInt(exponent));
  const lifted = liftFactors(dense, modular, field, exponent);

  const factorFor = (subset: readonly Dense[], rest: Poly): Poly | undefined => {
    const degree = subset.reduce((sum, factor) => sum + factor.length - 1, 0);
    if (((possibleDegrees >> BigInt(degree)) & 1n) === 0n) return undefined;
    const candidate = productOf(subset, rest, modulus);
    const factor = candidate && Poly.fromCoefficients(candidate, variable).primitive();
    return factor && rest.divide(factor) ? factor : undefined;
  };
  const { factors, rest, parts } = recombine({ rest: poly, parts: lifted }, factorFor, 2);
  const merged = parts.length > FEW_FACTORS ? mergeFactors(toDense(rest), parts, modulus) : parts;
  const last = recombine({ rest, parts: merged }, factorFor);
  return [...factors, ...last.factors, last.rest];
}

/** The product with the leading coefficient of `multiple`, unless its constant term rules it out. */
function productOf(subset: readonly Dense[], multiple: Poly, modulus: Modulus): Dense | undefined {
  const leading = multiple.leadingCoefficient;
  const constant = subset.reduce(
    (product, factor) => symmetricMod(product * at(factor, 0), modulus.value),
    leading,
  );
  if (constant === 0n || (leading * at(multiple.terms, -1).coefficient) % constant !== 0n) {
    return undefined;
  }
  const product = subset.reduce((a, b) => modulus.mul(a, b), [leading]);
  return product.map((coefficient) => symmetricMod(coefficient, modulus.value));
}

interface Reduction {
  readonly field: PrimeField;
  readonly classes: readonly DegreeClass[];
  /** Bit d is set if the primes tried allow a factor of degree d. */
  readonly possibleDegrees: bigint;
}

/** Of a few primes, the one with the fewest factors; none if their degrees prove irreducibility. */
function bestPrime(poly: Dense): Reduction | undefined {
  const fields = primeFields(3, 2);
  const tried: { field: PrimeField; classes: DegreeClass[]; count: number }[] = [];
  let possibleDegrees = -1n;
  while (tried.length < PRIMES_COMPARED) {
    const field = fields.next().value;
    const image = field.monic(field.image(poly));
    if (image.length < poly.length) continue;
    if (field.gcd(image, field.image(derivativeDense(poly))).length > 1) continue;

    const classes = splitByDegree(image, field);
    const degrees = classes.flatMap(({ product, degree }) =>
      new Array<bigint>((product.length - 1) / degree).fill(BigInt(degree)),
    );
    possibleDegrees &= degrees.reduce((sums, degree) => sums | (sums << degree), 1n);
    if (possibleDegrees === (1n << BigInt(poly.length - 1)) + 1n) return undefined;
    tried.push({ field, classes, count: degrees.length });
  }
  const best = minBy(tried, ({ count }) => count);
  return best && { ...best, possibleDegrees };
}
