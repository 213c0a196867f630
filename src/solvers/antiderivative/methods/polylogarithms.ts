// A power of a logarithm times a rational function. Simple poles are what parts cannot lower: each
// gives polylogarithms.

import { at, range } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { add, addAll, div, mul, pow, scale, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isCall, isZero } from "../../../expr/inspect.ts";
import { productOfRange } from "../../../expr/integers.ts";
import { lineIn } from "../../../expr/linear.ts";
import { distribute, isRationalIn } from "../../../expr/shapes.ts";
import { type Expr, num, ONE } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { inLowestTerms, written } from "../field/forms.ts";
import { reduce, writeFractions } from "../field/reduction.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { lowRoots } from "./real-factors.ts";

const HIGHEST_POWER = 12n;

export const asPolylogarithms: Method = (f, search) => {
  const { x } = search;
  const [factor, ...others] = factorsOf(f).filter((part) => !isRationalIn(part, x));
  if (!factor || others.length > 0) return undefined;
  const [logarithm, exponent] = asPower(factor);
  const power = integerValue(exponent) ?? 0n;
  if (!isCall(logarithm, "ln") || power < 1n || power > HIGHEST_POWER) return undefined;
  const [u] = logarithm.args;
  if (!lineIn(u, x.name)) return undefined;

  const field = new AtomField(x, f);
  const { exact, simple } = reduce(field, field.read(div(f, factor)));
  if (simple.length === 0) return undefined;

  const found: Expr[] = [];
  for (const { numerator, pole } of simple) {
    const roots = lowRoots(field, pole.monic(), search);
    if (roots.length < pole.degree) return undefined;
    const residue = written(field, numerator.toFraction().div(pole.derivative().toFraction()));
    for (const root of roots) {
      const weight = inLowestTerms(substitute(residue, x.name, root), x);
      found.push(mul(weight, overPole(u, power, root, search)));
    }
  }

  const v = writeFractions(field, exact);
  const rest = search.integrate(mul(v, differentiate(factor, x.name)));
  return rest && addAll([...found, sub(mul(v, factor), rest)]);
};

/** The integral of ln(u)^power/(x - root), for a linear u. */
function overPole(u: Expr, power: bigint, root: Expr, { x, signs }: IntegralSearch): Expr {
  const value = inLowestTerms(substitute(u, x.name, root), x);
  if (isZero(value)) return div(pow(ln(u), num(power + 1n)), num(power + 1n));

  // Of the two forms, this one is real where u and its value at the root have the same sign.
  const z = distribute(div(u, value));
  if (power === 1n && signs.known(value) > 0) {
    return sub(mul(ln(value), ln(sub(x, root))), apply("polylog", num(2), sub(ONE, z)));
  }
  const terms = range(Number(power)).map((k) => {
    const weight = productOfRange(power - BigInt(k), power) * at([1n, -1n], k % 2);
    return scale(weight, mul(pow(ln(u), Number(power) - k - 1), apply("polylog", num(k + 2), z)));
  });
  return add(mul(pow(ln(u), num(power)), ln(sub(ONE, z))), ...terms);
}
