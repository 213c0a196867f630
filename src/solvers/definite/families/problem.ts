import { Unsupported } from "../../../base/errors.ts";
import { abs, apply } from "../../../expr/apply.ts";
import { mul, scale } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { type Expr, num, type SymbolExpr, sym } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { type Parameters, SignMatters } from "../../../procedures/series/index.ts";

/** A tidy integrand, and the variable and parameters in it. */
export interface Integrand {
  readonly f: Expr;
  readonly x: SymbolExpr;
  readonly parameters: Parameters;
}

/** An integral that runs upwards, is real, and is known to converge. */
export interface Problem extends Integrand {
  readonly from: Expr;
  readonly to: Expr;
}

/** The ε of a Mellin transform. No parsed name has a space in it. */
export const SHIFT = sym("small shift");

export function noMatch(): never {
  throw new Unsupported("the integrand is not of this family");
}

/** Undefined where a family does not apply. A sign that matters is still passed on. */
export function ifMatching(work: () => Expr | undefined): Expr | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsupported && !(error instanceof SignMatters)) return undefined;
    throw error;
  }
}

/** With `value` in the place of the variable; `direction` is −1 if that falls as the variable rises. */
export function changed({ f, x, parameters }: Integrand, value: Expr, direction = 1): Integrand {
  const slope = scale(direction, differentiate(value, x.name));
  return { f: mul(substitute(f, x.name, value), slope), x, parameters };
}

export function positive(quantity: Expr, parameters: Parameters): Expr {
  return parameters.sign(quantity) > 0 ? quantity : noMatch();
}

/** A frequency as its sign and its size, without asking for cases. */
export function signAndSize(quantity: Expr, parameters: Parameters): [sign: Expr, size: Expr] {
  try {
    const sign = parameters.sign(quantity);
    return [num(sign), scale(sign, quantity)];
  } catch (error) {
    if (!(error instanceof SignMatters)) throw error;
    parameters.requireNonZero(quantity);
    return [apply("sign", quantity), abs(quantity)];
  }
}
