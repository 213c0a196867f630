// Polynomial equations, inequalities and congruences in integers. Each step changes a variable, or
// splits the system into cases, until no equation or congruence is left.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, minBy, range } from "../../base/lists.ts";
import {
  absInt,
  exactRoot,
  floorDiv,
  gcdInt,
  modInt,
  powMod,
  rootFloor,
} from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { factor, integerRoots, Poly, resultant } from "../../kernel/index.ts";
import { type Span, sizeOf, spansUnder } from "./bounds.ts";
import { divisorsOf, type Pair, pell, primesOf, times, wholeRoots } from "./quadratics.ts";

export interface System {
  /** What the unknowns are, in the variables that are left. */
  readonly row: readonly Poly[];
  readonly zero: readonly Poly[];
  readonly nonNegative: readonly Poly[];
  readonly multiples: readonly { readonly poly: Poly; readonly of: bigint }[];
}

/** The two variables are `signs` times the parts of first·unit^k, for each k ≥ 0. */
export interface Orbit {
  readonly variables: readonly [number, number];
  readonly signs: Pair;
  readonly first: Pair;
  readonly unit: Pair;
  readonly d: bigint;
}

/** Its variables are any integers that meet the inequalities, or else follow the orbit. */
export interface Family extends Pick<System, "row" | "nonNegative"> {
  readonly orbit?: Orbit;
}

const MOST_STEPS = 400_000;
const MOST_FAMILIES = 1000;
const FEW = 200;
const MODULI = [3n, 4n, 5n, 7n, 8n, 9n, 11n, 13n, 16n];

const numberIn = (poly: Poly) => poly.leadingCoefficient;
const constantOf = (poly: Poly) =>
  poly.terms.find(({ exponents }) => !exponents.some(Boolean))?.coefficient ?? 0n;
export const noMethod = () =>
  new Unsupported(
    "no method finds all its integer solutions; bound the unknowns, as in 0 < x < 1000",
  );
const tooMany = () =>
  new Unsupported("there are too many cases or solutions; bound the unknowns more tightly");

export function put(system: System, variable: number, value: Poly | bigint): System {
  const change = (poly: Poly) => (poly.has(variable) ? poly.substitute(variable, value) : poly);
  return {
    row: system.row.map(change),
    zero: system.zero.map(change),
    nonNegative: system.nonNegative.map(change),
    multiples: system.multiples.map(({ poly, of }) => ({ poly: change(poly), of })),
  };
}

/** The system with the variable in one class of residues. */
export function inClass(
  system: System,
  variable: number,
  modulus: bigint,
  residue: bigint,
): System {
  return put(system, variable, Poly.fromCoefficients([residue, modulus], variable));
}

/** Gives every solution, or throws `Unsupported`. */
export class Descent {
  readonly families: Family[] = [];
  #steps = 0;
  #count: number;
  /** Whether a point is wanted, by conditions that the system leaves out. */
  readonly #admits: (row: readonly bigint[]) => boolean;

  constructor(count: number, admits: (row: readonly bigint[]) => boolean) {
    this.#count = count;
    this.#admits = admits;
  }

  solve(given: System): void {
    this.#spend(1);
    const system = tidied(given);
    if (!system) return;
    const cases = this.#byEquation(system) ?? this.#byCongruence(system) ?? this.#byRange(system);
    for (const next of cases) this.solve(next);
  }

  #spend(steps: number): void {
    checkDeadline();
    this.#steps += steps;
    if (!(this.#steps <= MOST_STEPS) || this.families.length > MOST_FAMILIES) throw tooMany();
  }

  #spans({ zero, nonNegative }: System): Span[] {
    return spansUnder([...nonNegative, ...zero, ...zero.map((poly) => poly.neg())], this.#count);
  }

  #byEquation(system: System): System[] | undefined {
    const single = system.zero.find(({ variables }) => variables.length === 1);
    if (single) {
      const x = at(single.variables, 0);
      if (single.degree(x) > 2 && hasNoResidues(single)) return [];
      const roots = single.degree(x) > 2 ? integerRoots(single, x) : wholeRoots(single);
      return roots.map((root) => put(system, x, root));
    }
    // Euclid's algorithm, as a change of variables.
    const linear = system.zero.find(({ totalDegree }) => totalDegree === 1);
    if (!linear) return undefined;
    // It would mix up the bounds of a box, which is better gone through.
    const spans = linear.variables.length > 2 ? this.#spans(system) : [];
    if (spans.length > 0 && linear.variables.every((k) => Number.isFinite(sizeOf(at(spans, k)))))
      return undefined;
    const slope = (k: number) => numberIn(linear.coefficient(k, 1));
    const least = linear.variables.reduce((a, b) => (absInt(slope(b)) < absInt(slope(a)) ? b : a));
    const others = linear.variables.filter((k) => k !== least);
    const shift = Poly.sum(others.map((k) => Poly.variable(k).scale(slope(k) / slope(least))));
    return [put(system, least, Poly.variable(least).sub(shift))];
  }

  #byCongruence(system: System): System[] | undefined {
    const [first, ...multiples] = system.multiples.toSorted(
      (a, b) => a.poly.totalDegree - b.poly.totalDegree,
    );
    if (!first || system.zero.length > 0) return undefined;
    const { poly, of } = first;
    if (poly.totalDegree === 1) {
      const equation = poly.sub(Poly.variable(this.#count++).scale(of));
      return [{ ...system, multiples, zero: [equation] }];
    }
    // Once the variables are in classes at which a prime divides it, that prime can be cancelled.
    const prime = at(primesOf(of), 0);
    this.#spend(Number(prime) ** poly.variables.length / 4);
    return [...zerosModulo(poly, prime)].map((residues) =>
      poly.variables.reduce((next, k) => inClass(next, k, prime, at(residues, k)), system),
    );
  }

  #byRange(system: System): Iterable<System> {
    const { row, zero, nonNegative } = system;
    if (
      zero.length === 0 &&
      row.every(({ isConstant }) => isConstant) &&
      nonNegative.length === 0
    ) {
      if (this.#admits(row.map(numberIn))) this.families.push(system);
      return [];
    }
    const spans = this.#spans(system);
    for (const poly of zero) narrowByDiscriminant(poly, spans);
    const open = [...new Set([...row, ...zero].flatMap(({ variables }) => variables))];
    const x = minBy(open, (k) => Math.min(sizeOf(at(spans, k)), Number.MAX_VALUE)) ?? 0;
    const size = sizeOf(at(spans, x));
    if (size > FEW) {
      for (const poly of zero) {
        const cases =
          bySubstituting(system, poly) ??
          byDivisors(system, poly) ??
          this.#byPell(system, poly, spans);
        if (cases) return cases;
      }
      if (zero.some(hasNoResidues)) return [];
    }
    if (zero.length === 0 && size === Number.POSITIVE_INFINITY) {
      this.families.push(system);
      return [];
    }
    if (size === Number.POSITIVE_INFINITY) throw noMethod();
    if (size > MOST_STEPS) throw tooMany();
    return range(size).map((k) => put(system, x, (at(spans, x).low ?? 0n) + BigInt(k)));
  }

  #byPell(system: System, poly: Poly, spans: readonly Span[]): System[] | undefined {
    const square = (k: number) => poly.coefficient(k, 2);
    const x = poly.variables.find((k) => square(k).abs().isOne);
    const y = poly.variables.find((k) => k !== x);
    if (x === undefined || y === undefined || !square(y).isConstant) return undefined;
    const sign = numberIn(square(x));
    const [d, n] = [-sign * numberIn(square(y)), -sign * constantOf(poly)];
    const form = Poly.variable(x, 2).sub(Poly.variable(y, 2).scale(d)).sub(Poly.constant(n));
    if (!form.scale(sign).equals(poly) || d <= 0n || n === 0n || exactRoot(d, 2)) return undefined;

    const { unit, least } = pell(d, n);
    const points: System[] = [];
    const isPlain =
      system.zero.length + system.multiples.length === 1 &&
      system.row.every(({ variables }) => variables.every((k) => k === x || k === y)) &&
      system.nonNegative.every((bound) => bound.totalDegree === 1 && bound.variables.length === 1);
    for (const signs of [
      [1n, 1n],
      [1n, -1n],
      [-1n, 1n],
      [-1n, -1n],
    ] as const) {
      // Along an orbit both parts grow. A 0 counts as positive, so that no point comes twice.
      const ends = [x, y].map((k, j) => {
        const { low, high } = at(spans, k);
        return at(signs, j) > 0n
          ? { low, high }
          : {
              low: high === undefined || high >= 0n ? 1n : -high,
              high: low === undefined ? low : -low,
            };
      });
      const hasEnd = ends.some(({ high }) => high !== undefined);
      for (let pair of least) {
        for (
          ;
          ends.every(({ high }, j) => high === undefined || at(pair, j) <= high);
          pair = times(pair, unit, d)
        ) {
          if (ends.some(({ low }, j) => low !== undefined && at(pair, j) < low)) continue;
          if (hasEnd) {
            points.push(put(put(system, x, signs[0] * pair[0]), y, signs[1] * pair[1]));
            continue;
          }
          if (!isPlain) return undefined;
          this.families.push({
            row: system.row,
            nonNegative: [],
            orbit: { variables: [x, y], signs, first: pair, unit, d },
          });
          break;
        }
      }
    }
    return points;
  }
}

/** Without what always holds, or undefined if something never does. */
function tidied({ row, zero, nonNegative, multiples }: System): System | undefined {
  const reduced = multiples.map(({ poly, of }) => {
    const rest = poly.mapCoefficients((c) => modInt(c, of));
    const common = gcdInt(rest.content(), of);
    return { poly: rest.mapCoefficients((c) => c / common), of: of / common };
  });
  const isFalse =
    zero.some((poly) => poly.isConstant && !poly.isZero) ||
    nonNegative.some((poly) => poly.isConstant && poly.sign < 0) ||
    reduced.some(({ poly, of }) => poly.isConstant && of > 1n);
  if (isFalse) return undefined;
  return {
    row,
    zero: zero.filter(({ isZero }) => !isZero).map((poly) => poly.primitive()),
    nonNegative: nonNegative.filter(({ isConstant }) => !isConstant),
    multiples: reduced.filter(({ of }) => of > 1n),
  };
}

/** Each gives a residue for every variable up to the polynomial's last. */
function* zerosModulo(poly: Poly, modulus: bigint): Generator<bigint[]> {
  const { variables, terms } = poly;
  const point = range(Math.max(...variables) + 1).map(() => 0n);
  for (let code = 0n; code < modulus ** BigInt(variables.length); code++) {
    for (const [place, k] of variables.entries())
      point[k] = (code / modulus ** BigInt(place)) % modulus;
    const value = terms.reduce(
      (sum, { coefficient, exponents }) =>
        sum +
        exponents.reduce(
          (term, power, k) => (power ? term * powMod(at(point, k), BigInt(power), modulus) : term),
          coefficient,
        ),
      0n,
    );
    if (value % modulus === 0n) yield [...point];
  }
}

/** A small modulus by which the polynomial is never 0. */
export function hasNoResidues(poly: Poly): bigint | undefined {
  return poly.variables.length > 4
    ? undefined
    : MODULI.find((m) => zerosModulo(poly, m).next().done);
}

function bySubstituting(system: System, poly: Poly): System[] | undefined {
  const x = poly.variables.find((k) => poly.degree(k) === 1 && poly.coefficient(k, 1).abs().isOne);
  if (x === undefined) return undefined;
  return [put(system, x, poly.coefficient(x, 0).scale(-numberIn(poly.coefficient(x, 1))))];
}

/** Where a product of polynomials must be a number, or one polynomial must divide a number. */
function byDivisors(system: System, poly: Poly): System[] | undefined {
  const others = system.zero.filter((other) => other !== poly);
  const { factors } = factor(poly);
  if (factors.length > 1 || at(factors, 0).power > 1)
    return factors.map((one) => ({ ...system, zero: [one.factor, ...others] }));

  const withDivisors = (part: Poly, of: bigint, rest: (divisor: bigint) => Poly) =>
    divisorsOf(of).map((divisor) => ({
      ...system,
      zero: [part.sub(Poly.constant(divisor)), rest(divisor), ...others],
    }));
  for (const level of [Rational.of(constantOf(poly)), ...atCentre(poly)]) {
    if (level.isZero) continue;
    const product = poly.scale(level.den).sub(Poly.constant(level.num));
    const part = at(factor(product).factors, 0).factor;
    const cofactor = product.divideExactly(part);
    if (!cofactor.isConstant)
      return withDivisors(part, level.num, (divisor) =>
        cofactor.add(Poly.constant(level.num / divisor)),
      );
  }
  for (const y of poly.variables.length === 2 ? poly.variables : []) {
    const [slope, x] = [poly.coefficient(y, 1), poly.variables.find((k) => k !== y) ?? 0];
    if (poly.degree(y) !== 1 || slope.isConstant) continue;
    const rest = poly.coefficient(y, 0);
    const multiple = rest.isConstant ? rest : resultant(slope, rest, x);
    if (!multiple.isZero) return withDivisors(slope, numberIn(multiple), () => poly);
  }
  return undefined;
}

/** The value of a conic's polynomial at its centre. */
function atCentre(poly: Poly): Rational[] {
  const [x, y, more] = poly.variables;
  if (x === undefined || y === undefined || more !== undefined || poly.totalDegree !== 2) return [];
  const of = (i: number, j: number) => numberIn(poly.coefficient(x, i).coefficient(y, j));
  const [a, b, c, d, e] = [of(2, 0), of(1, 1), of(0, 2), of(1, 0), of(0, 1)];
  const discriminant = b * b - 4n * a * c;
  if (discriminant === 0n) return [];
  return [Rational.of(of(0, 0) * discriminant + a * e * e - b * d * e + c * d * d, discriminant)];
}

/** An ellipse lies where its discriminant in the other variable is not negative. */
function narrowByDiscriminant(poly: Poly, spans: readonly Span[]): void {
  const [x, y, more] = poly.variables;
  if (x === undefined || y === undefined || more !== undefined || poly.totalDegree !== 2) return;
  const of = (power: number) => poly.coefficient(y, power);
  const discriminant = of(1)
    .mul(of(1))
    .sub(of(2).mul(of(0)).scale(4n));
  const [c = 0n, b = 0n, a = 0n] = discriminant.coefficients(x).map(numberIn);
  const span = at(spans, x);
  if (a >= 0n || sizeOf(span) < Number.POSITIVE_INFINITY) return;
  const reach = rootFloor(absInt(b * b - 4n * a * c), 2) + 1n;
  [span.low, span.high] = [floorDiv(b - reach, -2n * a), floorDiv(b + reach, -2n * a)];
}
