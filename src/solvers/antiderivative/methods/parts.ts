// Integration by parts.
import { minBy, partition } from "../../../base/lists.ts";
import { add, addAll, div, mul, mulAll, sub } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { asPower, factorsOf, integerValue, same, termsOf } from "../../../expr/inspect.ts";
import { degreeIn } from "../../../expr/shapes.ts";
import type { Expr, SymbolExpr } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, shortest, together } from "../field/forms.ts";
import { textbookForm } from "../finish/textbook.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { radicalsIn, summandsOf, varyingParts } from "../shapes.ts";

/** Functions that are simpler once differentiated. */
const INTEGRALS: ReadonlySet<FunctionName> = new Set([
  ...(["ln", "arcsin", "arccos", "arctan", "arccot", "arcsec", "arccsc", "atan2"] as const),
  ...(["arcsinh", "arccosh", "arctanh", "arccoth", "arcsech", "arccsch"] as const),
  ...(["erf", "erfc", "erfi", "Ei", "Si", "Ci", "Shi", "Chi", "li", "polylog"] as const),
  ...(["fresnels", "fresnelc"] as const),
]);

/** Differentiates a logarithm or an inverse function. */
export const byPartsOnLogarithm: Method = (f, search) =>
  search.first(
    factorsOf(f).filter((factor) => isPowerOfIntegral(factor, search.x)),
    (u) => byParts(f, u, search),
  );

/** For A·u + B, where what parts leaves of A·u may cancel with B. */
export const byPartsOnSum: Method = (f, search) => {
  const { x } = search;
  const terms = termsOf(f);
  const u = minBy(
    terms.flatMap(factorsOf).filter((factor) => isPowerOfIntegral(factor, x)),
    (factor) => -Number(integerValue(asPower(factor)[1])),
  );
  if (!u) return undefined;
  const [multiples, others] = partition(terms, (term) =>
    factorsOf(term).some((factor) => same(factor, u)),
  );

  const found = search.integrate(addAll(multiples.map((term) => div(term, u))));
  if (!found) return undefined;
  const v = textbookForm(found, x);
  const rest = together(sub(addAll(others), mul(v, differentiate(u, x.name))), x);
  const ofRest = search.guess(() => search.integrate(rest));
  return ofRest && add(mul(u, v), ofRest);
};

/** Differentiates the polynomial that multiplies a transcendental function. */
export const byPartsOnPolynomial: Method = (f, search) => {
  const { x } = search;
  const [polynomials, others] = partition(factorsOf(f), (factor) =>
    Number.isFinite(degreeIn(factor, x)),
  );
  const isTranscendental = (part: Expr): part is Expr =>
    part.kind === "call" || (part.kind === "pow" && part.args[1].kind !== "number");
  if (polynomials.length === 0 || varyingParts(mulAll(others), x, isTranscendental).length === 0) {
    return undefined;
  }
  return search.guess(() => byParts(f, mulAll(polynomials), search));
};

/** As (a + b·ln(x))^2 is. */
function isPowerOfIntegral(factor: Expr, x: SymbolExpr): boolean {
  const [base, exponent] = asPower(factor);
  const [only, ...others] = summandsOf(base, x);
  const isIntegral = only?.core.kind === "call" && INTEGRALS.has(only.core.name);
  return isIntegral && others.length === 0 && (integerValue(exponent) ?? 0n) > 0n;
}

function byParts(f: Expr, u: Expr, search: IntegralSearch): Expr | undefined {
  const { x } = search;
  const found = search.integrate(div(f, u));
  if (!found) return undefined;

  const v = textbookForm(found, x);
  const rest = mul(v, shortDerivative(u, search));
  const ofRest = search.integrate(rest);
  return ofRest && sub(mul(u, v), ofRest);
}

/** The derivative of ln(x + sqrt(x² + 1)) is short only once it is simplified. */
function shortDerivative(u: Expr, { x }: IntegralSearch): Expr {
  const slope = differentiate(u, x.name);
  if (
    factorsOf(slope).every((factor) => factor.kind !== "add") &&
    radicalsIn(slope, x).length === 0
  ) {
    return slope;
  }
  const field = new AtomField(x, slope);
  return shortest(slope, factored(field, field.rationalise(field.read(slope))));
}
