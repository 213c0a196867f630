// Functions with a rule for shifting the argument by a whole number: gamma and its kin, and floor.
import { range } from "../../base/lists.ts";
import { apply, sin } from "../../expr/apply.ts";
import { div, reciprocal, scale } from "../../expr/arithmetic.ts";
import { factorialInt, floorDiv } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { num, PI } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { opaqueCall } from "./opaque.ts";
import { constantOf, type Tower } from "./tower.ts";

const LONGEST_SHIFT = 60n;

/** u, u + 1, ... up to and with the highest argument met that differs from u by a whole number. */
function ladderFrom(tower: Tower, u: Fraction): { rungs: Fraction[]; top: Fraction } {
  const constant = u.num.terms.find(({ exponents }) => exponents.length === 0)?.coefficient ?? 0n;
  const shift = u.den.isConstant ? floorDiv(constant, u.den.leadingCoefficient) : 0n;
  const key = `gamma ${tower.toExpr(u.sub(constantOf(shift))).key}`;
  const height = Number(tower.steps.shiftFor(key, shift, LONGEST_SHIFT) - shift);
  return { rungs: range(height).map((k) => u.add(constantOf(k))), top: u.add(constantOf(height)) };
}

/** 1/gamma(u) = u/gamma(u + 1) has a value everywhere, so shifting up meets no pole. */
export function reciprocalGamma(tower: Tower, u: Fraction): Fraction {
  const rational = u.rational;
  if (rational?.isInteger && rational.sign <= 0) return Fraction.ZERO;
  if (rational && rational.den <= 2n) return tower.convert(apply("gamma", num(rational))).inverse();
  if (rational && rational.sub(Rational.of(rational.floor())).compare(Rational.HALF) > 0) {
    const reflection = tower.convert(div(sin(scale(rational, PI)), PI));
    return tower.mul(reflection, reciprocalGamma(tower, Fraction.ONE.sub(u)).inverse());
  }

  const { rungs, top } = ladderFrom(tower, u);
  const atom = tower.atom(reciprocal(apply("gamma", tower.toExpr(top))), { real: false });
  return rungs.reduce((product, rung) => tower.mul(product, rung), atom);
}

/** The n-th derivative of digamma(u + 1) − digamma(u) = 1/u. */
export function polygamma(tower: Tower, order: bigint, u: Fraction): Fraction {
  const { rungs, top } = ladderFrom(tower, u);
  const atom =
    order === 0n
      ? opaqueCall(tower, "digamma", [top])
      : opaqueCall(tower, "polygamma", [constantOf(order), top]);
  const weight = constantOf(factorialInt(order) * (order % 2n === 0n ? 1n : -1n));
  return atom.sub(
    weight.mul(Fraction.sum(rungs.map((rung) => tower.pow(rung, -Number(order) - 1)))),
  );
}

/** Whole terms come out of a floor. */
export function floor(tower: Tower, u: Fraction): Fraction {
  const whole = u.den.isConstant ? wholePart(tower, u) : Fraction.ZERO;
  const rest = u.sub(whole);
  if (rest.rational) return whole;

  const floors = tower.isReal(rest) ? tower.knowledge?.floorsOf(tower.toExpr(rest)) : undefined;
  if (floors && floors[0] === floors[1]) return whole.add(constantOf(floors[0]));
  if (floors) tower.undecided.push(tower.toExpr(rest.sub(constantOf(floors[1]))));
  return whole.add(opaqueCall(tower, "floor", [rest]));
}

function wholePart(tower: Tower, { num: above, den }: Fraction): Fraction {
  const terms = above.terms.flatMap(({ coefficient, exponents }) => {
    const isWhole =
      exponents.length === 0 || tower.knowledge?.isInteger(tower.toExpr(Poly.term(1n, exponents)));
    return isWhole ? Poly.term(floorDiv(coefficient, den.leadingCoefficient), exponents) : [];
  });
  return Fraction.of(Poly.sum(terms));
}
