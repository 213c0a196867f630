// Factoring a tree as a quotient of polynomials in its atoms.

import { Unsupported } from "../../base/errors.ts";
import { keepingRecent } from "../../base/recent.ts";
import { mulAll, neg, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  integerValue,
  isExp,
  splitCoefficient,
} from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { Rational } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { Fraction } from "../poly/fraction.ts";
import { MAX_DEGREE } from "../poly/powers.ts";
import { Ring } from "../poly/ring.ts";
import { factor } from "./factor.ts";

export interface Factored {
  readonly result: Expr;
  /** Each is irreducible as a polynomial in the atoms. Those of a denominator have negative powers. */
  readonly factors: readonly { readonly factor: Expr; readonly power: bigint }[];
  /** What was treated as a variable. */
  readonly atoms: readonly Expr[];
}

const HIGHEST_MULTIPLE = 1000n;

/** Equal to the tree wherever that has a value. What is already a product is not multiplied out. */
export const factorExpression = keepingRecent(factorTree);

function factorTree(expr: Expr): Factored {
  const ring = new Ring();
  const found = new Map<string, { factor: Expr; power: bigint }>();
  let content = Rational.ONE;

  for (const part of factorsOf(canonical(expr))) {
    const whole = integerValue(asPower(part)[1]);
    const [base, times] = whole === undefined ? [part, 1n] : [baseOf(part), whole];
    const { num: above, den: below } = ring.toFraction(base, (atom) => readAtom(atom, ring));

    for (const [poly, outer] of [[above, times] as const, [below, -times] as const]) {
      const own = factor(poly);
      content = content.mul(Rational.of(own.content).pow(outer));
      for (const irreducible of own.factors) {
        const written = ring.toExpr(irreducible.factor);
        const power = BigInt(irreducible.power) * outer;
        const tree = leadsWithMinus(written) ? neg(written) : written;
        if (tree !== written && power % 2n !== 0n) content = content.neg();
        found.set(tree.key, { factor: tree, power: power + (found.get(tree.key)?.power ?? 0n) });
      }
    }
  }

  const factors = content.isZero ? [] : [...found.values()].filter(({ power }) => power !== 0n);
  return {
    result: mulAll([num(content), ...factors.map(({ factor, power }) => pow(factor, num(power)))]),
    factors,
    atoms: ring.atoms,
  };
}

/** e^(2x) and 3^(2x) are read as squares. */
function readAtom(atom: Expr, ring: Ring): Fraction {
  if (atom.kind !== "pow") return ring.variable(atom);
  const [base, exponent] = atom.args;
  if (integerValue(exponent) !== undefined) {
    throw new Unsupported(`a polynomial here would have a degree above ${MAX_DEGREE}`);
  }
  const [multiple, rest] = splitCoefficient(exponent);
  const positive = isExp(atom) || (base.kind === "number" && base.value.sign > 0);
  const isPower = multiple.isInteger && absInt(multiple.num) <= HIGHEST_MULTIPLE;
  return positive && isPower && !isConstant(exponent)
    ? ring.variable(pow(base, rest)).pow(Number(multiple.num))
    : ring.variable(atom);
}
