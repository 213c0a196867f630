// From a formal antiderivative to a real and, where a choice of form can do it, continuous one.

import { abs, apply } from "../../../expr/apply.ts";
import { mulAll, neg, reciprocal } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, hasMinusSign, isCall, piecesOf, same } from "../../../expr/inspect.ts";
import { not } from "../../../expr/logic.ts";
import { degreeIn, isRationalIn } from "../../../expr/shapes.ts";
import { contains, isConstant } from "../../../expr/traverse.ts";
import { type Expr, I, piecewiseNode, type SymbolExpr } from "../../../expr/tree.ts";
import { Facts, NON_NEGATIVE, NON_POSITIVE, within } from "../../../kernel/index.ts";
import { toDouble } from "../../../numeric/compile.ts";
import { AtomField } from "../field/atom-field.ts";
import { mapSummands, swap, varies } from "../shapes.ts";
import { Samples } from "./samples.ts";

/** Gives each logarithm, and each cosine integral, an argument that is positive. */
export function withRealLogarithms(
  found: Expr,
  integrand: Expr,
  x: SymbolExpr,
  given: readonly Expr[],
): Expr {
  const samples = new Samples(integrand, x, given);
  const signOf = (u: Expr): number => {
    const seen = samples.signOf(u);
    if (seen === 0 || !isRationalIn(u, x) || isDefiniteQuadratic(u, x)) return seen;

    // A polynomial may change its sign between the samples or beyond them.
    const signs = new Facts({ given, real: [integrand] }).signsOf(u);
    return within(signs, seen > 0 ? NON_NEGATIVE : NON_POSITIVE) ? seen : 0;
  };

  const convert = (expr: Expr): Expr =>
    swap(expr, (part) => {
      if (!varies(part, x)) return part;
      if (part.kind === "piecewise") {
        const pieces = piecesOf(part);
        return piecewiseNode(
          pieces.map(({ value, condition }, k) => {
            const earlier = pieces.slice(0, k).map((piece) => not(piece.condition));
            return {
              value: withRealLogarithms(value, integrand, x, [...given, ...earlier, condition]),
              condition,
            };
          }),
        );
      }
      if (!isCall(part, "ln", "Ci", "Chi") || contains(integrand, (own) => same(own, part)))
        return undefined;

      const u = convert(part.args[0]);
      if (contains(u, (inner) => same(inner, I) || inner.kind === "binder")) return part;
      const sign = signOf(u);
      return apply(part.name, sign === 0 ? abs(u) : sign > 0 ? u : neg(u));
    });
  return convert(found);
}

/** The commonest argument, and quicker to tell than by the kernel's reasoning. */
function isDefiniteQuadratic(u: Expr, x: SymbolExpr): boolean {
  if (degreeIn(u, x) !== 2) return false;
  const field = new AtomField(x, u);
  const discriminant = field.write(field.polynomial(field.read(u)).discriminant);
  return isConstant(discriminant) && toDouble(discriminant) < 0;
}

/** arctan(N/D) jumps where D changes its sign. If N does not, -arctan(D/N) is the better form. */
export function withSteadyArctangents(found: Expr, x: SymbolExpr, samples: Samples): Expr {
  if (!contains(found, (part) => isCall(part, "arctan"))) return found;
  return mapSummands(found, x, (core) => {
    if (!isCall(core, "arctan")) return undefined;
    const [u] = core.args;
    const inverse = reciprocal(u);
    const isSteady = (quotient: Expr) => {
      const below = denominatorOf(quotient);
      return !varies(below, x) || samples.signOf(below) !== 0;
    };
    return !isSteady(u) && isSteady(inverse) ? neg(apply("arctan", inverse)) : undefined;
  });
}

function denominatorOf(expr: Expr): Expr {
  return reciprocal(mulAll(factorsOf(expr).filter((factor) => hasMinusSign(asPower(factor)[1]))));
}
