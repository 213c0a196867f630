// Logarithms and inverse functions with constant weights, which may change by a constant.
import { apply, ln } from "../../../expr/apply.ts";
import { addAll, div, mul, neg, sub } from "../../../expr/arithmetic.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  isCall,
  same,
  splitCoefficient,
  termsOf,
} from "../../../expr/inspect.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { commonMeasure, distribute, splitConstant } from "../../../expr/shapes.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, num, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import { Fraction, gcdAll } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, shortest, together } from "../field/forms.ts";
import { varies } from "../shapes.ts";

export function plainSummand(core: Expr, x: SymbolExpr): Expr | undefined {
  if (isCall(core, "ln")) return splitLogarithm(core.args[0], x);
  if (!isCall(core, "arctan", "arcsin")) return undefined;

  const [u] = core.args;
  if (!contains(u, ({ kind }) => kind === "add")) return undefined;
  const isNested = factorsOf(u).some((factor) =>
    contains(
      factor,
      (part) => part.kind === "pow" && hasMinusSign(part.args[1]) && varies(part, x),
    ),
  );
  const joined = isNested && isAlgebraic(u, x) ? together(u, x) : undefined;
  return apply(
    core.name,
    shortest(
      u,
      joined,
      distribute(u, (sum) => factorsOf(u).includes(sum)),
    ),
  );
}

function isAlgebraic(expr: Expr, x: SymbolExpr): boolean {
  return !contains(
    expr,
    (part) => part.kind === "binder" || (part.kind === "call" && varies(part, x)),
  );
}

/** The logarithm of a product as a sum, with constant factors gone. */
function splitLogarithm(u: Expr, x: SymbolExpr): Expr {
  const [, product] = splitConstant(u, x);
  if (product.kind === "add") return ofSum(product, x);

  return addAll(
    factorsOf(product).map((factor) => {
      const [base, exponent] = asPower(factor);
      if (isCall(base, "sign")) return ZERO;
      const isInnermost = same(base, product) || !varies(base, x);
      return mul(exponent, isInnermost ? ln(base) : splitLogarithm(base, x));
    }),
  );
}

function ofSum(sum: Expr, x: SymbolExpr): Expr {
  const weights = termsOf(sum).map((term) => splitCoefficient(term)[0]);
  const isPlain =
    termsOf(sum).length === 2 &&
    termsOf(sum).some(({ kind }) => kind === "number") &&
    !contains(sum, (part) => part.kind === "pow");
  if (isPlain || !isAlgebraic(sum, x)) {
    return ln(oriented(distribute(div(sum, num(commonMeasure(weights))), (part) => part === sum)));
  }

  const field = new AtomField(x, sum);
  const { num: top, den } = field.readUnreduced(sum);
  const coefficients = top.variables
    .filter((variable) => field.varies(variable))
    .reduce((parts, variable) => parts.flatMap((part) => part.coefficients(variable)), [top]);
  const primitive = ln(oriented(field.write(top.divideExactly(gcdAll(coefficients)))));
  return field.isConstant(den)
    ? primitive
    : sub(primitive, splitLogarithm(factored(field, Fraction.of(den)), x));
}

function oriented(sum: Expr): Expr {
  return leadsWithMinus(sum) && termsOf(sum).every(hasMinusSign) ? neg(sum) : sum;
}
