// Hermite's reduction, for R·H where R is rational and so is H'/H = L/B: H may be 1, a product of
// radicals, or an exponential. Since (S·H)' = (S' + S·L/B)·H, a suitable S = A·B/p^m takes away the
// highest pole at a factor p, and S = c·x^k·B takes away the highest power. What cannot be taken
// away is left as a polynomial of low degree and simple poles.

import { checkDeadline } from "../../../base/deadline.ts";
import { addAll, pow } from "../../../expr/arithmetic.ts";
import type { Expr } from "../../../expr/tree.ts";
import { constantOf, Fraction, factor } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import type { AtomField } from "./atom-field.ts";
import { factored } from "./forms.ts";

/** numerator/pole^power. */
export interface PartialFraction {
  readonly numerator: Univariate;
  readonly pole: Univariate;
  readonly power: number;
}

/** R·H = (H·Σ exact)' + H·(polynomial + Σ simple). */
export interface Reduction {
  readonly exact: readonly PartialFraction[];
  readonly polynomial: Univariate;
  readonly simple: readonly PartialFraction[];
}

interface Pole {
  readonly pole: Univariate;
  readonly power: number;
}

export function reduce(field: AtomField, rational: Fraction, logSlope = Fraction.ZERO): Reduction {
  const [slopeTop, slopeBottom] = field.quotient(logSlope);
  const slopeOf = (a: Univariate) => a.mul(slopeBottom).derivative().add(a.mul(slopeTop));
  let [top, bottom] = field.quotient(rational);

  const exact: PartialFraction[] = [];
  const left: Univariate[] = [];
  for (const { pole, power } of polesOf(field, bottom)) {
    const [reducedBottom, offPole] = slopeBottom.divide(pole);
    const lowest = offPole.isZero ? 1 : 2;
    if (lowest === 2) left.push(pole);
    if (power < lowest) continue;

    const others = bottom.quotient(pole.pow(power));
    const inverse = others.inverseMod(pole);
    const poleSlope = pole.derivative().mul(offPole.isZero ? reducedBottom : slopeBottom);
    for (let order = power; order >= lowest; order--) {
      const m = order - lowest + 1;
      const imageOf = (a: Univariate) =>
        (offPole.isZero ? slopeOf(a) : slopeOf(a).mul(pole)).sub(
          a.mul(poleSlope).scale(constantOf(m)),
        );
      const unit = imageOf(pole.like(Fraction.ONE)).inverseMod(pole);
      const a = top.mod(pole).mul(inverse).mul(unit).mod(pole);
      top = top.sub(others.mul(imageOf(a))).quotient(pole);
      if (!a.isZero) exact.push({ numerator: a.mul(slopeBottom), pole, power: m });
    }
    bottom = offPole.isZero ? others : others.mul(pole);
  }

  const [whole, rest] = top.divide(bottom);
  const simple = left
    .map((pole) => ({ numerator: rest.overMod(bottom.quotient(pole), pole), pole, power: 1 }))
    .filter(({ numerator }) => !numerator.isZero);

  const gain = Math.max(slopeBottom.degree - 1, slopeTop.degree);
  const [taken, polynomial] = lowerDegree(whole, slopeOf, gain);
  if (!taken.isZero)
    exact.push({ numerator: taken.mul(slopeBottom), pole: taken.like(Fraction.ONE), power: 0 });
  return { exact, polynomial, simple };
}

/** poly = image(taken) + rest, where `image` raises degrees by `gain`. */
function lowerDegree(poly: Univariate, image: (a: Univariate) => Univariate, gain: number) {
  const taken: Fraction[] = new Array(Math.max(0, poly.degree - gain + 1)).fill(Fraction.ZERO);
  let rest = poly;
  for (let k = taken.length - 1; k >= 0; k--) {
    checkDeadline();
    if (rest.coefficient(k + gain).isZero) continue;
    const removed = image(poly.monomial(k));
    if (removed.degree !== k + gain) continue;
    const times = rest.coefficient(k + gain).div(removed.leading);
    taken[k] = times;
    rest = rest.sub(removed.scale(times));
  }
  return [poly.like(...taken), rest] as const;
}

/** Square-free and coprime; irreducible unless the coefficients hold radicals. */
export function polesOf(field: AtomField, bottom: Univariate): Pole[] {
  if (bottom.degree < 1) return [];
  const poly = bottom.toFraction().num;
  const poles = factor(poly)
    .factors.filter((part) => part.factor.has(0))
    .map((part) => ({ pole: field.polynomial(part.factor), power: part.power }));
  return field.hasRadicals(poly) ? separated(poles) : poles;
}

/** Factoring takes a radical for a variable, and so may leave roots repeated or shared. */
function separated(poles: readonly Pole[]): Pole[] {
  const [first, ...others] = poles;
  if (!first) return [];
  if (first.pole.degree === 0) return separated(others);

  const repeated = first.pole.gcd(first.pole.derivative());
  if (repeated.degree > 0) {
    const halves = [first.pole.quotient(repeated), repeated];
    return separated([...halves.map((pole) => ({ ...first, pole })), ...others]);
  }
  for (const [k, other] of others.entries()) {
    const shared = first.pole.gcd(other.pole);
    if (shared.degree === 0) continue;
    return separated([
      { pole: shared, power: first.power + other.power },
      ...[first, other].map(({ pole, power }) => ({ pole: pole.quotient(shared), power })),
      ...others.toSpliced(k, 1),
    ]);
  }
  return [first, ...separated(others)];
}

/** A sum of partial fractions as a tree, each numerator first passed through `select`. */
export function writeFractions(
  field: AtomField,
  fractions: readonly PartialFraction[],
  select = (numerator: Fraction) => numerator,
): Expr {
  return addAll(
    fractions.map(({ numerator, pole, power }) => {
      const top = select(numerator.toFraction());
      if (power === 0) return field.write(top);
      return factored(field, top, pow(factored(field, pole.toFraction()), -power));
    }),
  );
}
