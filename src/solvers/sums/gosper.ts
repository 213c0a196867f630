// Gosper's algorithm. With t(k + 1)/t(k) = (a(k)/b(k))·w(k + 1)/w(k), a hypergeometric T with
// T(k + 1) − T(k) = t(k) exists exactly when a(k)·x(k + 1) − b(k − 1)·x(k) = w(k) has a polynomial
// solution, and then T = t·b(k − 1)·x/w.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { Fraction, Poly } from "../../kernel/index.ts";
import { shifted } from "../../procedures/sums/index.ts";
import { gosperForm } from "./shifts.ts";

const HIGHEST_DEGREE = 300;

/** The rational y for which y(k)·t(k) − y(k − 1)·t(k − 1) = t(k). */
export function gosper(ratio: Fraction): Fraction | undefined {
  return telescope(ratio, [Fraction.ONE])?.factor.add(Fraction.ONE);
}

/**
 * Weights free of k, the last of them 1, that combine the polynomials into a p for which
 * p·t = T(k + 1) − T(k), with T = factor·t.
 */
export function telescope(ratio: Fraction, polynomials: readonly Fraction[]) {
  const { weight, rest } = gosperForm(ratio);
  const [a, b] = [Fraction.of(rest.num), shifted(Fraction.of(rest.den), -1n)];
  const [x, ...weights] =
    solve(
      a,
      b,
      polynomials.map((poly) => poly.mul(weight)),
    ) ?? [];
  return x && { weights, factor: b.mul(x).div(weight) };
}

const degreeOf = (value: Fraction): number => (value.isZero ? -1 : value.num.degree(0));
const leadOf = (value: Fraction): Fraction => Fraction.of(value.num.coefficient(0), value.den);

/** An image, then the x and the weights of the right sides that give it. */
type Row = readonly Fraction[];

/** Brings the images of 1, k, k², ... to distinct degrees, then the right sides, until the last is gone. */
function solve(a: Fraction, b: Fraction, rights: readonly Fraction[]): Row | undefined {
  const bound = Math.max(...rights.map((right) => degreeBound(a, b, right)));
  if (bound > HIGHEST_DEGREE) return undefined;

  const pivots = new Map<number, Row>();
  const enter = (image: Fraction, x: Fraction, place?: number): Row => {
    let row: Row = [
      image,
      x,
      ...rights.map((_, j) => (j === place ? Fraction.ONE : Fraction.ZERO)),
    ];
    const pivotOf = ([lead = Fraction.ZERO]: Row) => pivots.get(degreeOf(lead));
    for (let pivot = pivotOf(row); pivot; pivot = pivotOf(row)) {
      checkDeadline();
      const [times, by] = [leadOf(at(row, 0)).div(leadOf(at(pivot, 0))), pivot];
      row = row.map((entry, j) => entry.sub(times.mul(at(by, j))));
    }
    if (!at(row, 0).isZero) pivots.set(degreeOf(at(row, 0)), row);
    return row;
  };

  for (let degree = 0; degree <= bound; degree++) {
    const power = Fraction.of(Poly.variable(0).pow(degree));
    enter(a.mul(shifted(power, 1n)).sub(b.mul(power)), power);
  }
  const [left, ...solution] = at(
    rights.map((right, j) => enter(right.neg(), Fraction.ZERO, j)),
    -1,
  );
  return left?.isZero ? solution : undefined;
}

function degreeBound(a: Fraction, b: Fraction, right: Fraction): number {
  const degree = Math.max(degreeOf(a), degreeOf(b));
  const gap = b.sub(a);
  if (degreeOf(gap) === degree) return degreeOf(right) - degree;

  // The leading terms cancel, and at one degree the next ones may too.
  const special = degreeOf(gap) === degree - 1 ? leadOf(gap).div(leadOf(a)).rational : undefined;
  return Math.max(degreeOf(right) - degree + 1, special?.isInteger ? Number(special.num) : 0);
}
