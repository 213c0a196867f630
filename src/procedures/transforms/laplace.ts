// The inverse Laplace transform. Modes are read off the partial fractions, and then transformed back
// by one formula: t^(ν − 1)·e^(a·t)/Γ(ν) gives (s − a)^(−ν), and a delay d multiplies by e^(−d·s).
import { Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, exp, mul, neg, pow, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { asPower, factorsOf, isExp, isZero, termsOf } from "../../expr/inspect.ts";
import { linearIn, lineIn } from "../../expr/linear.ts";
import { hasObjects } from "../../expr/operations.ts";
import { distribute, groupTerms, isRationalIn } from "../../expr/shapes.ts";
import { dependsOn, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import {
  type Expr,
  HALF,
  I,
  num,
  ONE,
  relationNode,
  type SymbolExpr,
  ZERO,
} from "../../expr/tree.ts";
import { isFormallyZero, normalForm, Ring } from "../../kernel/index.ts";
import { polesOf } from "../sums/index.ts";

/** weight·t^(order − 1)·e^(rate·t)·wave(frequency·t)/Γ(order). */
interface Mode {
  readonly weight: Expr;
  readonly order: Expr;
  readonly rate: Expr;
  readonly frequency: Expr;
  readonly wave: "cos" | "sin";
}

/** The function for t > 0, and what it needs of its parameters. */
export function inverseLaplace(image: Expr, s: SymbolExpr, t: Expr): { is: Expr; needs: Expr[] } {
  const isMixed = freeVariables(t).some((name) => dependsOn(image, name));
  if (isMixed || hasObjects(image) || hasImaginaryUnit(image)) throw noInverse();
  const spread = distribute(canonical(image), (sum) => !isRationalIn(sum, s));
  const byDelay = groupTerms(termsOf(spread), (term) => {
    const [shifts, rest] = partition(
      factorsOf(term),
      (part) => isExp(part) && dependsOn(part, s.name),
    );
    const line = linearIn(add(...shifts.map((part) => at(part.args, 1))), [s.name]);
    if (!line) throw noInverse();
    return [mul(exp(line.rest), ...rest), neg(at(line.coefficients, 0))];
  });

  const needs: Expr[] = [];
  const pieces = byDelay.map(([sum, delay]) => {
    if (delay.kind === "number" && delay.value.sign < 0)
      throw new Unsupported(
        "no function that starts at t = 0 has a transform that grows exponentially",
      );
    if (delay.kind !== "number") needs.push(relationNode(delay, ">=", ZERO));
    const [rational, powers] = partition(termsOf(sum), (term) => isRationalIn(term, s));
    const modes = [...fromPoles(add(...rational), s), ...powers.map((term) => fromPower(term, s))];
    const back = add(...modes.map((mode) => transformOf(mode, s)));
    const hasS = modes.some((mode) => dependsOn(inTime(mode, t), s.name));
    if (hasS || !isFormallyZero(sub(back, sum))) throw noInverse();
    needs.push(
      ...modes.flatMap(({ order }) =>
        order.kind === "number" ? [] : relationNode(order, ">", ZERO),
      ),
    );

    const since = sub(t, delay);
    const value = add(...modes.map((mode) => inTime(mode, since)));
    return isZero(delay) ? value : mul(value, HALF, add(ONE, apply("sign", since)));
  });
  return { is: add(...pieces), needs };
}

function noInverse(): Unsupported {
  return new Unsupported(
    "an inverse Laplace transform is found only for real rational functions, powers of s + a, and their delays",
  );
}

function inTime({ weight, order, rate, frequency, wave }: Mode, t: Expr): Expr {
  const size = div(pow(t, sub(order, ONE)), apply("gamma", order));
  return mul(weight, size, exp(mul(rate, t)), apply(wave, mul(frequency, t)));
}

function transformOf({ weight, order, rate, frequency, wave }: Mode, s: Expr): Expr {
  const [up, down] = [frequency, neg(frequency)].map((w) =>
    pow(sub(s, add(rate, mul(I, w))), neg(order)),
  ) as [Expr, Expr];
  return mul(weight, HALF, wave === "cos" ? add(up, down) : div(sub(up, down), I));
}

function fromPoles(rational: Expr, s: SymbolExpr): Mode[] {
  const ring = new Ring([s]);
  const value = ring.toFraction(rational);
  if (value.isZero) return [];
  if (value.num.degree(0) >= value.den.degree(0))
    throw new Unsupported(
      "it does not vanish as s grows, so its inverse holds a DiracDelta; apart takes that part off",
    );
  // Each of two conjugate poles gives half of the real wave.
  return polesOf(value, ring).flatMap(({ offset, power, coefficient }) => {
    const [rate, frequency] = partsOf(neg(offset));
    const [re, im] = partsOf(coefficient);
    const mode = { order: num(power), rate, frequency };
    return [
      { ...mode, weight: re, wave: "cos" },
      { ...mode, weight: neg(im), wave: "sin" },
    ] as const;
  });
}

/** The real and imaginary parts, if all but i in it is real. */
export function partsOf(z: Expr): [Expr, Expr] {
  const conjugate = replacePart(z, I, neg(I));
  const half = (twice: Expr) => {
    const { tower, value } = normalForm(mul(HALF, twice));
    return tower.toExpr(value);
  };
  return [half(add(z, conjugate)), half(div(sub(z, conjugate), I))];
}

function fromPower(term: Expr, s: SymbolExpr): Mode {
  const [[moving, another], fixed] = partition(factorsOf(term), (part) => dependsOn(part, s.name));
  const [base, exponent] = asPower(moving ?? term);
  const line = lineIn(base, s.name);
  const isRising = exponent.kind === "number" && exponent.value.sign >= 0;
  if (another || !line || line.slope.key !== ONE.key || isRising || dependsOn(exponent, s.name))
    throw noInverse();
  return {
    weight: mul(...fixed),
    order: neg(exponent),
    rate: neg(line.intercept),
    frequency: ZERO,
    wave: "cos",
  };
}
