// Gosper's algorithm. With t(k + 1)/t(k) = (a(k)/b(k))·w(k + 1)/w(k), a hypergeometric T with
// T(k + 1) − T(k) = t(k) exists exactly when a(k)·x(k + 1) − b(k − 1)·x(k) = w(k) has a polynomial
// solution, and then T = t·b(k − 1)·x/w.
import { checkDeadline } from "../../base/deadline.ts";
import { Fraction, Poly } from "../../kernel/index.ts";
import { gosperForm, shifted } from "../../procedures/sums/index.ts";

const HIGHEST_DEGREE = 300;

/** The rational y for which y(k)·t(k) − y(k − 1)·t(k − 1) = t(k). */
export function gosper(ratio: Fraction): Fraction | undefined {
  const { weight, rest } = gosperForm(ratio);
  const [a, b] = [Fraction.of(rest.num), shifted(Fraction.of(rest.den), -1n)];
  const x = solve(a, b, weight);
  return x && b.mul(x).div(weight).add(Fraction.ONE);
}

const degreeOf = (value: Fraction): number => (value.isZero ? -1 : value.num.degree(0));
const leadOf = (value: Fraction): Fraction => Fraction.of(value.num.coefficient(0), value.den);

/** Brings the images of 1, k, k², ... to distinct degrees, then reduces the right side by them. */
function solve(a: Fraction, b: Fraction, right: Fraction): Fraction | undefined {
  const bound = degreeBound(a, b, right);
  if (bound > HIGHEST_DEGREE) return undefined;

  const pivots = new Map<number, readonly [image: Fraction, source: Fraction]>();
  const reduce = (start: readonly [Fraction, Fraction]): readonly [Fraction, Fraction] => {
    let [image, source] = start;
    for (let pivot = pivots.get(degreeOf(image)); pivot; pivot = pivots.get(degreeOf(image))) {
      checkDeadline();
      const times = leadOf(image).div(leadOf(pivot[0]));
      [image, source] = [image.sub(times.mul(pivot[0])), source.sub(times.mul(pivot[1]))];
    }
    return [image, source];
  };

  for (let degree = 0; degree <= bound; degree++) {
    const power = Fraction.of(Poly.variable(0).pow(degree));
    const row = reduce([a.mul(shifted(power, 1n)).sub(b.mul(power)), power]);
    if (!row[0].isZero) pivots.set(degreeOf(row[0]), row);
  }
  const [left, source] = reduce([right, Fraction.ZERO]);
  return left.isZero ? source.neg() : undefined;
}

function degreeBound(a: Fraction, b: Fraction, right: Fraction): number {
  const degree = Math.max(degreeOf(a), degreeOf(b));
  const gap = b.sub(a);
  if (degreeOf(gap) === degree) return degreeOf(right) - degree;

  // The leading terms cancel, and at one degree the next ones may too.
  const special = degreeOf(gap) === degree - 1 ? leadOf(gap).div(leadOf(a)).rational : undefined;
  return Math.max(degreeOf(right) - degree + 1, special?.isInteger ? Number(special.num) : 0);
}
