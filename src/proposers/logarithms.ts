import { ln } from "../expr/apply.ts";
import { add, addAll, scale } from "../expr/arithmetic.ts";
import { isCall, splitCoefficient } from "../expr/inspect.ts";
import { bitLength } from "../expr/integers.ts";
import { Rational } from "../expr/rational.ts";
import { commonMeasure } from "../expr/shapes.ts";
import { type Expr, num } from "../expr/tree.ts";

const LONGEST_JOINED_BITS = 64;

/** ln(2) + ln(5) is ln(10). */
export function joinLogarithms(node: Expr): Expr | undefined {
  if (node.kind !== "add") return undefined;
  const others: Expr[] = [];
  const logarithms = node.args.flatMap((term) => {
    const [multiple, rest] = splitCoefficient(term);
    const [argument] = isCall(rest, "ln") ? rest.args : [];
    if (argument?.kind === "number" && argument.value.sign > 0)
      return { multiple, of: argument.value };
    others.push(term);
    return [];
  });
  if (logarithms.length < 2) return undefined;

  const unit = commonMeasure(logarithms.map(({ multiple }) => multiple));
  const powers = logarithms.map(({ multiple, of }) => ({ of, times: multiple.div(unit) }));
  const bits = powers.map(({ of, times }) => bitLength(of.num * of.den) * times.abs().toNumber());
  if (bits.reduce((a, b) => a + b) > LONGEST_JOINED_BITS) return undefined;

  const product = powers.reduce((all, { of, times }) => all.mul(of.pow(times.num)), Rational.ONE);
  const isSmall = product.compare(Rational.ONE) < 0;
  const joined = scale(isSmall ? unit.neg() : unit, ln(num(isSmall ? product.inverse() : product)));
  return add(joined, addAll(others));
}
