// The reflection and multiplication formulas of gamma and of its logarithmic derivatives (DLMF 5.5, 5.15).
import { at, range } from "../../base/lists.ts";
import { apply, ln, sin } from "../../expr/apply.ts";
import { add, addAll, mul, mulAll, pow, scale, sub } from "../../expr/arithmetic.ts";
import { integerValue, isCall } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, HALF, num, PI, TWO, ZERO } from "../../expr/tree.ts";
import { polygamma, polygammaReflection } from "../series/index.ts";

/** Terms with their weights: exponents for gamma, and coefficients for the others. */
export type Combination = readonly (readonly [term: Expr, weight: Rational])[];

export interface Family {
  readonly key: string;
  at(u: Expr): Expr;
  combine(parts: Combination): Expr;
  /** The value at 1 − u, where u is no integer. */
  reflection(u: Expr): Combination;
  /** The value at n·u. Each part has a value where that has. */
  multiplication(n: number, u: Expr): Combination;
}

const HIGHEST_ORDER = 30n;

const around = (n: number, u: Expr): Expr[] => range(n).map((k) => add(u, num(k, n)));

const GAMMA: Family = {
  key: "gamma",
  at: (u) => apply("gamma", u),
  combine: (parts) => mulAll(parts.map(([term, weight]) => pow(term, num(weight)))),
  reflection: (u) => [
    [PI, Rational.ONE],
    [sin(mul(PI, u)), Rational.MINUS_ONE],
    [GAMMA.at(u), Rational.MINUS_ONE],
  ],
  multiplication: (n, u) => [
    [mul(TWO, PI), Rational.of(1 - n, 2)],
    [pow(num(n), sub(scale(n, u), HALF)), Rational.ONE],
    ...around(n, u).map((point) => [GAMMA.at(point), Rational.ONE] as const),
  ],
};

function derivative(order: bigint): Family {
  const sign = Rational.MINUS_ONE.pow(order);
  return {
    key: `polygamma ${order}`,
    at: (u) => polygamma(order, u),
    combine: (parts) => addAll(parts.map(([term, weight]) => scale(weight, term))),
    reflection: (u) => [
      [polygamma(order, u), sign],
      [polygammaReflection(order, apply("cot", mul(PI, u))), sign.neg()],
    ],
    multiplication: (n, u) => [
      [order === 0n ? ln(num(n)) : ZERO, Rational.ONE],
      ...around(n, u).map(
        (point) => [polygamma(order, point), Rational.of(1n, BigInt(n) ** (order + 1n))] as const,
      ),
    ],
  };
}

export function familyOf(node: Expr): Family | undefined {
  if (isCall(node, "gamma")) return GAMMA;
  if (isCall(node, "digamma")) return derivative(0n);
  const order = isCall(node, "polygamma") ? integerValue(node.args[0]) : undefined;
  return order && order > 0n && order <= HIGHEST_ORDER ? derivative(order) : undefined;
}

/** The argument of a call of this family. */
export function argumentIn(family: Family, node: Expr): Expr | undefined {
  return familyOf(node)?.key === family.key ? at(node.args, -1) : undefined;
}

/**
 * A call, from the value at an argument a whole number away. The normal form knows the steps
 * between the two.
 */
export function fromNeighbour(family: Family, call: Expr, neighbour: Expr, value: Combination) {
  const steps = [
    [call, Rational.ONE],
    [family.at(neighbour), Rational.MINUS_ONE],
  ] as const;
  return family.combine([...steps, ...value]);
}
