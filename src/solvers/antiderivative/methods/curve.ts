import { mul, pow } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, rationalValue } from "../../../expr/inspect.ts";
import { commonDenominator } from "../../../expr/integers.ts";
import type { Expr } from "../../../expr/tree.ts";
import { Fraction, factor, Poly } from "../../../kernel/index.ts";
import type { AtomField } from "../field/atom-field.ts";
import { factored } from "../field/forms.ts";

/** w^index = radicand, a polynomial in `x` with no factor to the power `index`. */
export interface Curve {
  readonly field: AtomField;
  readonly w: Expr;
  readonly index: number;
  readonly radicand: Fraction;
}

/** roots = cofactor·w, with no n-th power left in w^n. */
export function curveOf(field: AtomField, roots: Expr): { curve: Curve; cofactor: Fraction } {
  const exponents = factorsOf(roots).flatMap((root) => rationalValue(asPower(root)[1]) ?? []);
  const index = Number(commonDenominator(exponents));
  const power = field.read(pow(roots, index));
  const cofactor = wholeRoot(power, index);
  const w = mul(roots, factored(field, cofactor.inverse()));
  return { curve: { field, w, index, radicand: power.div(cofactor.pow(index)) }, cofactor };
}

/** The rational function whose n-th power leaves each factor an exponent from 0 to n - 1. */
export function wholeRoot({ num, den }: Fraction, index: number): Fraction {
  const part = (poly: Poly, round: (ratio: number) => number) =>
    Poly.product(
      factor(poly)
        .factors.filter((one) => one.factor.has(0))
        .map((one) => one.factor.pow(round(one.power / index))),
    );
  return Fraction.of(part(num, Math.floor), part(den, Math.ceil));
}
