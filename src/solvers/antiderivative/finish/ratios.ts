// Shortens the terms that are rational in the sine and cosine of one angle.
import { ifSupported } from "../../../base/errors.ts";
import { partition } from "../../../base/lists.ts";
import { addAll, mul } from "../../../expr/arithmetic.ts";
import { asPower, baseOf, factorsOf, integerValue, same, termsOf } from "../../../expr/inspect.ts";
import {
  FAMILIES,
  type Family,
  familyOf,
  namedMonomial,
  powersIn,
  sineAndCosine,
} from "../../../expr/ratios.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import type { Expr, SymbolExpr } from "../../../expr/tree.ts";
import { exponentOf, Fraction, Poly, withExponent } from "../../../kernel/index.ts";
import { ratiosIn } from "../angles.ts";
import { AtomField } from "../field/atom-field.ts";
import { shortest, written } from "../field/forms.ts";
import { varies } from "../shapes.ts";

export function withShortRatios(sum: Expr, x: SymbolExpr): Expr {
  let shortened = sum;
  for (const family of FAMILIES) {
    const angles = new Map(ratiosIn(sum, x, family).map(({ args: [angle] }) => [angle.key, angle]));
    for (const angle of angles.values()) shortened = inAngle(shortened, family, angle, x);
  }
  return shortened;
}

function inAngle(sum: Expr, family: Family, angle: Expr, x: SymbolExpr): Expr {
  const isRatio = (part: Expr) => familyOf(part) === family && same(part.args[0] ?? x, angle);
  const [own, others] = partition(
    termsOf(sum),
    (term) => isRationalIn(term, x, isRatio) && !hasBareX(term, isRatio, x),
  );
  const named = (terms: readonly Expr[]) =>
    addAll(terms.map((term) => withNamedRatios(term, family, angle, isRatio)));

  const asTheyAre = named(own);
  const hasSums = own.some((term) =>
    factorsOf(term).some((factor) => baseOf(factor).kind === "add" && varies(factor, x)),
  );
  const forms = hasSums ? (ifSupported(() => formsOf(addAll(own), family, angle, x)) ?? []) : [];
  return addAll([shortest(asTheyAre, ...forms), named(others)]);
}

function hasBareX(expr: Expr, isRatio: (part: Expr) => boolean, x: SymbolExpr): boolean {
  return same(expr, x) || (!isRatio(expr) && expr.args.some((arg) => hasBareX(arg, isRatio, x)));
}

function withNamedRatios(
  term: Expr,
  family: Family,
  angle: Expr,
  isRatio: (part: Expr) => boolean,
): Expr {
  let [m, n] = [0, 0];
  const rest = factorsOf(term).filter((factor) => {
    const [base, exponent] = asPower(factor);
    const times = integerValue(exponent);
    if (base.kind !== "call" || !isRatio(base) || times === undefined) return true;
    const [sine, cosine] = powersIn(base);
    [m, n] = [m + sine * Number(times), n + cosine * Number(times)];
    return false;
  });
  return mul(...rest, namedMonomial(family, angle, m, n));
}

/** If the denominator can be made a monomial: as sums of monomials, low in either function. */
function formsOf(sum: Expr, family: Family, angle: Expr, x: SymbolExpr): Expr[] {
  const field = new AtomField(x, sum);
  const { sine, cosine } = sineAndCosine(family, angle);
  const [s, c] = [field.read(sine).num, field.read(cosine).num];
  const [sIndex, cIndex] = [field.ring.indexOf(sine), field.ring.indexOf(cosine)];
  const cosineSquared = field.reduce(Fraction.of(c.pow(2))).num;
  const sineSquared = Poly.ONE.sub(c.pow(2)).scale(BigInt(family.epsilon));

  const value = field.rationalise(field.read(sum));
  let { num, den } = value;
  let lowered = 0;
  while (den.coefficients(sIndex).filter((part) => !part.isZero).length > 1) {
    const missing = Fraction.of(cosineSquared, den).num;
    if (missing.degree(sIndex) === 2) return [written(field, value)];
    [num, den] = [num.mul(missing), den.mul(missing).divideExactly(cosineSquared)];
    lowered += 2;
  }

  const inCosines = Poly.sum(
    num.coefficients(sIndex).map((part, k) => part.mul(s.pow(k % 2)).mul(sineSquared.pow(k >> 1))),
  );
  return [num, inCosines].map((top) =>
    addAll(
      top.terms.flatMap(({ coefficient, exponents }) => {
        const [m, n] = [
          exponentOf(exponents, sIndex) - den.degree(sIndex),
          exponentOf(exponents, cIndex) - lowered,
        ];
        const constant = Poly.term(
          coefficient,
          withExponent(withExponent(exponents, sIndex, 0), cIndex, 0),
        );
        const weight = field.write(Fraction.of(constant, den.coefficient(sIndex)));
        return m === 0 && n === 0 ? [] : mul(weight, namedMonomial(family, angle, m, n));
      }),
    ),
  );
}
