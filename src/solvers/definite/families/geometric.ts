// Bose and Fermi integrals. With y = e^(−w·x^k), the factor y^b/(1 ∓ y)^n is a series in y whose
// coefficients are a polynomial in j + b, so termwise integration gives Hurwitz zeta values.
import { at, range } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  mul,
  neg,
  pow,
  reciprocal,
  scale,
  sub,
} from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { integerValue, isCall, isExp, isOne, isZero, same } from "../../../expr/inspect.ts";
import { factorialInt } from "../../../expr/integers.ts";
import { Rational } from "../../../expr/rational.ts";
import { splitConstant } from "../../../expr/shapes.ts";
import { type Expr, HALF, MINUS_ONE, num, ONE, TWO, ZERO } from "../../../expr/tree.ts";
import { polygamma } from "../../../procedures/series/index.ts";
import { type Integrand, noMatch, positive, SHIFT } from "./problem.ts";
import { asMonomial, type Term } from "./terms.ts";

const HIGHEST_POLE = 8;
const LONGEST_SHIFT = 32n;

export function geometricTransform(term: Term, s: Expr, { x, parameters }: Integrand): Expr {
  const [base, power] = at(term.others, 0);
  const sum = isCall(base, "ln") ? base.args[0] : base;
  const [sign, y] = splitConstant(sub(sum, ONE), x);
  const decay = isExp(y) ? asMonomial(neg(y.args[1]), x) : undefined;
  const isUnit = isOne(sign) || same(sign, MINUS_ONE);
  if (!decay || !isUnit || term.others.length > 1 || !isZero(term.phase)) return noMatch();

  const w = positive(decay.coefficient, parameters);
  const t = div(s, positive(decay.degree, parameters));
  const own = isZero(term.exponent) ? undefined : (asMonomial(neg(term.exponent), x) ?? noMatch());
  const b = own ? div(own.coefficient, w) : ZERO;
  if (own && !same(own.degree, decay.degree)) return noMatch();

  const series = (order: Expr, start: Expr): Expr =>
    isOne(sign) ? alternating(order, start, term.logs) : hurwitz(order, start, term.logs);
  const outer = div(mul(apply("gamma", t), pow(w, neg(t))), decay.degree);
  if (sum !== base)
    return isOne(power) && !own ? mul(outer, sign, series(add(t, ONE), ONE)) : noMatch();

  const n = -Number(integerValue(power) ?? 0n);
  if (n < 1 || n > HIGHEST_POLE) return noMatch();
  const coefficients = binomialCoefficients(n, b);
  return mul(
    outer,
    addAll(coefficients.map((c, k) => (isZero(c) ? c : mul(c, series(sub(t, num(k)), b))))),
  );
}

/** C(j + n − 1, n − 1) as a polynomial in j + b, from the constant up. */
function binomialCoefficients(n: number, b: Expr): Expr[] {
  return range(n - 1).reduce<Expr[]>(
    (last, m) =>
      last
        .concat(ZERO)
        .map((c, k) => div(add(mul(c, sub(num(m + 1), b)), last[k - 1] ?? ZERO), num(m + 1))),
    [ONE],
  );
}

/** The sum of (−1)^j·(j + b)^−order. */
function alternating(order: Expr, b: Expr, logs: number): Expr {
  const [even, odd] = [b, add(b, ONE)].map((start) => hurwitz(order, mul(HALF, start), logs));
  return mul(pow(TWO, neg(order)), sub(even ?? ZERO, odd ?? ZERO));
}

/** The sum of (j + b)^−order, continued. A term with j + b = 0 is a bare power, whose transform is 0. */
function hurwitz(order: Expr, b: Expr, logs: number): Expr {
  const twice = integerValue(scale(2, b));
  if (twice !== undefined && twice >= 0n && twice <= LONGEST_SHIFT) {
    const first = twice % 2n === 0n ? Rational.ONE : Rational.HALF;
    const skipped = range(Number((twice - 1n) / 2n)).map((j) =>
      pow(num(first.add(Rational.of(j))), neg(order)),
    );
    const halves = first.isOne ? ONE : sub(pow(TWO, order), ONE);
    return sub(mul(halves, apply("zeta", order)), addAll(skipped));
  }

  // Only the value at a whole order is known, or the pole and the constant after it.
  const atZero = substitute(order, SHIFT.name, ZERO);
  const n = logs === 0 ? (integerValue(atZero) ?? 0n) : 0n;
  if (n === 1n) return sub(reciprocal(sub(order, ONE)), polygamma(0, b));
  if (n < 1n) return noMatch();
  return div(polygamma(n - 1n, b), num((n % 2n === 0n ? 1n : -1n) * factorialInt(n - 1n)));
}
