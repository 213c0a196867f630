// A real constant through a rounding, once: exactly if it is a fraction, and otherwise when both
// ends of an enclosure round alike.
import { InputError, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { rationalValue } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Dyadic } from "../../kernel/index.ts";
import { enclose, NO_VARIABLES } from "../../kernel/index.ts";

export const PRECISIONS = [128, 1024, 8192];

/** A rounding must treat alike all sizes above 2^this, and all sizes below its inverse. */
export const WIDEST_EXPONENT = 4096;

/** The tidy form of a constant that is seen to have a value. */
export function definedConstant(expr: Expr): Expr {
  const [variable] = freeVariables(expr);
  if (variable) throw new InputError(`a number is needed, but ${variable} is a variable`);

  for (const bits of PRECISIONS) {
    const { defined } = enclose(expr, NO_VARIABLES, bits);
    if (defined === "everywhere") return canonical(expr);
    if (defined === "nowhere") throw new InputError("the expression has no value");
  }
  throw new Unsupported("the expression could not be shown to have a value");
}

/** The value of a constant, if it is seen to be a fraction. */
export function fractionOf(expr: Expr): Rational | undefined {
  const tidy = definedConstant(expr);
  return rationalValue(tidy) ?? enclose(tidy, NO_VARIABLES, 128).exact;
}

/** The rounding must take each of its results on one interval, as a monotone one does. */
export function roundConstant(expr: Expr, round: (value: Rational) => bigint): bigint {
  const fraction = fractionOf(expr);
  if (fraction) return round(fraction);

  const tidy = canonical(expr);
  for (const bits of PRECISIONS) {
    const { re, im } = enclose(tidy, NO_VARIABLES, bits).ball;
    if (!im.hasZero) throw new InputError("the value is not real");
    if (!im.isZero || !re.isFinite) continue;
    const low = round(clamped(re.lo));
    if (low === round(clamped(re.hi))) return low;
  }
  throw new Unsupported("the value is too near a rounding boundary to tell; simplify it first");
}

function clamped(end: Dyadic): Rational {
  if (end.sign === 0 || Math.abs(end.top) <= WIDEST_EXPONENT) return end.toRational();
  const edge = Rational.of(2).pow(Math.sign(end.top) * WIDEST_EXPONENT);
  return end.sign > 0 ? edge : edge.neg();
}

export function timesPowerOfTwo(value: Rational, exponent: number): Rational {
  return value.mul(Rational.of(2).pow(exponent));
}

export function roundHalfEven(value: Rational): bigint {
  const raised = value.add(Rational.HALF);
  const nearest = raised.floor();
  return raised.isInteger && nearest % 2n !== 0n ? nearest - 1n : nearest;
}
