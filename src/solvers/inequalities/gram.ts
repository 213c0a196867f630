// Sums of squares from a Gram matrix. One that is found in doubles is rounded to fractions and
// corrected exactly, which keeps it semidefinite only if it is definite. Zeros of the polynomial
// make it singular, so the basis is first cut down to its range (facial reduction).
import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { commonDenominator } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { degreeOf, exponentOf, Poly } from "../../kernel/index.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import { addScaled, dot, maxNorm, rowsOf } from "../../numeric/vectors.ts";
import { monomialsIn, solvedExactly } from "./combination.ts";
import { semidefinite } from "./semidefinite.ts";

/** weight · monomial · the factors · root². */
export interface Square {
  readonly weight: Rational;
  readonly monomial: Poly;
  readonly factors: readonly Poly[];
  readonly root: Poly;
}

/** Members with the same factor may share a square. */
interface Member {
  readonly factor: Poly;
  readonly poly: Poly;
}

const MOST_REDUCTIONS = 3;
const GRIDS = [2, 12, 720, 720 * 2 ** 12, 720 * 2 ** 24];

/** The target as Σ factor·(a sum of squares), with a basis of at most this size. */
export function sumOfSquares(
  target: Poly,
  factors: readonly Poly[],
  largest: number,
): Square[] | undefined {
  const least = Math.min(...target.terms.map(({ exponents }) => degreeOf(exponents)));
  if (target.variables.length > 8 || target.totalDegree > 12) return undefined;
  let basis: Member[] = factors.flatMap((factor) => {
    const lowest = Math.min(...factor.terms.map(({ exponents }) => degreeOf(exponents)));
    const isFree = factors.every(({ terms }) => terms.length === 1);
    return monomialsIn(
      target.variables,
      isFree ? Math.ceil((least - lowest) / 2) : 0,
      Math.floor((target.totalDegree - factor.totalDegree) / 2),
    )
      .filter(
        (one) =>
          !isFree ||
          target.variables.every(
            (k) => 2 * exponentOf(one, k) + factor.degree(k) <= target.degree(k),
          ),
      )
      .map((one) => ({ factor, poly: Poly.term(1n, one) }));
  });
  if (basis.length > largest) return undefined;

  for (let round = 0; round <= MOST_REDUCTIONS && basis.length > 0; round++) {
    const size = basis.length;
    const rows = equationsFor(target, basis);
    const unknowns = range(size * size).filter((k) => rows.some((row) => row.has(k)));
    const exactFrom = (guess: (k: number) => Rational): Square[] | undefined => {
      const residuals = rows.map((row) => {
        const left = [...row].reduce(
          (all, [k, c]) => (k < 0 ? all.add(c) : all.sub(c.mul(guess(k)))),
          Rational.ZERO,
        );
        return new Map(
          [...row, [-1, left] as const].filter(([k, c]) =>
            k < 0 ? c === left && !left.isZero : true,
          ),
        );
      });
      const fix = solvedExactly(residuals, unknowns, -1);
      const entry = (k: number): Rational => guess(k).add(fix?.get(k) ?? Rational.ZERO);
      return (
        fix &&
        squaresOf(
          range(size).map((i) =>
            range(size).map((j) => entry(Math.min(i, j) * size + Math.max(i, j))),
          ),
          basis,
        )
      );
    };
    if (unknowns.length <= rows.length && round === 0) {
      const only = exactFrom(() => Rational.ZERO);
      if (only || target.totalDegree <= 2) return only;
    }

    const gram = gramFor(rows, size, Number(target.height));
    if (!gram) return undefined;
    const reduced = rangeOf(gram, basis);
    for (const grid of GRIDS.slice(0, reduced.length < size ? 2 : undefined)) {
      const squares = exactFrom((k) => Rational.of(BigInt(Math.round(at(gram, k) * grid)), grid));
      if (squares) return squares;
    }
    if (reduced.length === size) return undefined;
    basis = reduced;
  }
  return undefined;
}

/** One for each monomial, in the upper entries of the matrix. The target's coefficient is at −1. */
function equationsFor(target: Poly, basis: readonly Member[]): Map<number, Rational>[] {
  const rows = new Map<string, Map<number, Rational>>();
  const enter = (k: number, { terms }: Poly): void => {
    for (const { coefficient, exponents } of terms) {
      const key = exponents.join();
      rows.set(key, (rows.get(key) ?? new Map()).set(k, Rational.of(coefficient)));
    }
  };
  enter(-1, target);
  basis.forEach((u, i) => {
    basis.forEach((v, j) => {
      if (i <= j && u.factor === v.factor)
        enter(
          i * basis.length + j,
          Poly.product([u.poly, v.poly, u.factor]).scale(i < j ? 2n : 1n),
        );
    });
  });
  return [...rows.values()];
}

function gramFor(
  rows: readonly Map<number, Rational>[],
  size: number,
  height: number,
): Float64Array | undefined {
  // Gram and Schmidt drop the equations that follow from others.
  const kept: Float64Array[] = [];
  for (const row of rows) {
    const part = new Float64Array(size * size + 1);
    for (const [k, c] of row) {
      if (k < 0) part[size * size] = c.toNumber() / height;
      else
        for (const place of [k, (k % size) * size + Math.floor(k / size)])
          part[place] = at(part, place) + c.toNumber() / 2;
    }
    const inner = (a: Float64Array, b: Float64Array): number =>
      dot(a.subarray(0, -1), b.subarray(0, -1));
    const before = Math.sqrt(inner(part, part));
    for (const other of kept) addScaled(part, -inner(part, other), other);
    const length = Math.sqrt(inner(part, part));
    if (length > 1e-9 * before) kept.push(part.map((entry) => entry / length));
    else if (Math.abs(at(part, -1)) > 1e-7) return undefined;
  }
  const found = semidefinite(
    kept.map((part) => part.subarray(0, -1)),
    kept.map((part) => at(part, -1)),
    size,
  );
  return found?.map((entry) => entry * height);
}

/** Combinations of the basis, with small whole coefficients, that span the range of the matrix. */
function rangeOf(gram: Float64Array, basis: readonly Member[]): Member[] {
  const rows = rowsOf(gram.slice(), basis.length);
  const tiny = 1e-5 * maxNorm(gram);
  const pivots: number[] = [];
  for (;;) {
    const pivot = minBy(
      range(basis.length).filter((k) => !pivots.includes(k)),
      (k) => -at(at(rows, k), k),
    );
    if (pivot === undefined || at(at(rows, pivot), pivot) < tiny) break;
    const row = at(rows, pivot);
    row.set(row.map((entry) => entry / at(row, pivot)));
    for (const other of rows) if (other !== row) addScaled(other, -at(other, pivot), row);
    pivots.push(pivot);
  }
  return pivots.map((pivot) => {
    const entries = [...at(rows, pivot)].map((x) =>
      Math.abs(x) < 2e-3 ? Rational.ZERO : fractionNear(x, 1e-3 / Math.abs(x)),
    );
    return { factor: at(basis, pivot).factor, poly: combined(entries, basis).poly };
  });
}

function combined(
  entries: readonly Rational[],
  basis: readonly Member[],
): { poly: Poly; size: Rational } {
  const common = commonDenominator(entries);
  const whole = Poly.sum(
    entries.map(({ num, den }, j) => at(basis, j).poly.scale((num * common) / den)),
  );
  return {
    poly: whole.isZero ? whole : whole.primitive(),
    size: Rational.of(whole.content(), common),
  };
}

/** By symmetric elimination, if the matrix is positive semidefinite. */
function squaresOf(
  gram: readonly (readonly Rational[])[],
  basis: readonly Member[],
): Square[] | undefined {
  const squares: Square[] = [];
  let rest = gram;
  for (const k of range(basis.length).reverse()) {
    checkDeadline();
    const row = at(rest, k);
    const pivot = at(row, k);
    if (row.every(({ isZero }) => isZero)) continue;
    if (pivot.sign <= 0) return undefined;
    const { poly, size } = combined(row, basis);
    const { factor } = at(basis, k);
    const [monomial, factors] = factor.terms.length === 1 ? [factor, []] : [Poly.ONE, [factor]];
    squares.push({ weight: size.pow(2).div(pivot), monomial, factors, root: poly });
    rest = rest.slice(0, k).map((other, i) => {
      const ratio = at(row, i).div(pivot);
      return other
        .slice(0, k)
        .map((entry, j) => (ratio.isZero ? entry : entry.sub(ratio.mul(at(row, j)))));
    });
  }
  return squares;
}
