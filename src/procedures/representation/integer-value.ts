// The integers that arguments such as `2^127 - 1` stand for.
import { InputError, ifSupported } from "../../base/errors.ts";
import { rationalValue } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { fractionOf } from "./real-value.ts";

const FURTHER_OPERANDS = {
  factorize: [],
  totient: [],
  count_divisors: [],
  is_prime: [],
  gcd: ["value_b"],
  lcm: ["value_b"],
  mod_pow: ["value_b", "modulus"],
  mod_inverse: ["modulus"],
} as const;

export interface IntegerQuestion {
  readonly operation: keyof typeof FURTHER_OPERANDS;
  readonly value: Expr;
  readonly value_b?: Expr | undefined;
  readonly modulus?: Expr | undefined;
}

export function operandsOf(question: IntegerQuestion): bigint[] {
  const takes = ["value", ...FURTHER_OPERANDS[question.operation]] as const;
  for (const extra of ["value_b", "modulus"] as const) {
    if (question[extra] && !takes.some((name) => name === extra)) {
      throw new InputError(`${question.operation} takes ${takes.join(" and ")}, not ${extra}`);
    }
  }
  return takes.map((name) => {
    const operand = integerArgument(name, question[name]);
    if (name === "modulus" && operand < 1n) throw new InputError("modulus must be at least 1");
    return operand;
  });
}

export function integerArgument(name: string, expr: Expr | undefined): bigint {
  if (!expr) throw new InputError(`this operation needs ${name}`);
  const value = rationalValue(expr) ?? ifSupported(() => fractionOf(expr));
  if (value?.isInteger) return value.num;
  throw new InputError(
    `${name} must be an integer, or arithmetic that gives one, as 2^61 - 1 does`,
  );
}
