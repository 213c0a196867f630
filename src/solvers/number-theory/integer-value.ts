import { InputError, ifSupported } from "../../base/errors.ts";
import { rationalValue } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { fractionOf } from "../../procedures/representation/real-value.ts";

/** The integer that an argument such as `2^127 - 1` stands for. */
export function integerArgument(name: string, expr: Expr | undefined): bigint {
  if (!expr) throw new InputError(`this operation needs ${name}`);
  const value = rationalValue(expr) ?? ifSupported(() => fractionOf(expr));
  if (value?.isInteger) return value.num;
  throw new InputError(
    `${name} must be an integer, or arithmetic that gives one, as 2^61 - 1 does`,
  );
}

export function modulusArgument(expr: Expr | undefined): bigint {
  const modulus = integerArgument("modulus", expr);
  if (modulus < 1n) throw new InputError("modulus must be at least 1");
  return modulus;
}
