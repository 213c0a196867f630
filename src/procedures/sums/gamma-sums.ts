// Sums of polygamma values and products of gamma values, shortened by the recurrence where two
// arguments differ by a whole number, and by the reflection formula where they add up to one.
import { partition, range } from "../../base/lists.ts";
import { apply, cos, sin } from "../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { factorsOf, integerValue, isZero, same, termsOf } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { type Expr, I, num, ONE, PI } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import {
  inLowestTerms,
  polygamma,
  polygammaReflection,
  polygammaStep,
  withKnownValues,
} from "../series/index.ts";
import type { Pole, Root } from "./partial-fractions.ts";

const LONGEST_SHIFT = 200n;

/** A point is `anchor + steps`, or `1 − anchor + steps` if it is mirrored. */
interface Relation {
  readonly anchor: Expr;
  readonly mirrored: boolean;
  readonly steps: bigint;
}

/** Relates each point to the first one met of its kind. Numbers have closed forms of their own. */
function relator(): (point: Expr) => Relation {
  const anchors: Expr[] = [];
  return (point) => {
    for (const anchor of anchors) {
      for (const mirrored of [false, true]) {
        const steps = integerValue(expand(sub(point, mirrored ? sub(ONE, anchor) : anchor)));
        const isNear = steps !== undefined && steps <= LONGEST_SHIFT && steps >= -LONGEST_SHIFT;
        if (isNear) return { anchor, mirrored, steps };
      }
    }
    if (point.kind !== "number" || point.value.den > 2n) anchors.push(point);
    return { anchor: point, mirrored: false, steps: 0n };
  };
}

/** The points between `point − steps` and `point`, without the higher end. */
function rungs(point: Expr, steps: bigint): Expr[] {
  const count = Math.abs(Number(steps));
  return range(count).map((k) => add(point, num(steps > 0n ? -k - 1 : k)));
}

/** π·point as x + iy. */
function angleParts(point: Expr): [x: Expr, y: Expr] {
  const terms = termsOf(expand(mul(PI, point)));
  const [turned, plain] = partition(terms, (term) => factorsOf(term).some((part) => same(part, I)));
  return [addAll(plain), expand(mul(neg(I), addAll(turned)))];
}

function sineOfPi(point: Expr): Expr {
  const [x, y] = angleParts(point);
  return add(mul(sin(x), apply("cosh", y)), mul(I, cos(x), apply("sinh", y)));
}

function cotangentOfPi(point: Expr): Expr {
  const [x, y] = angleParts(point);
  if (!isZero(y) && isZero(sin(x))) return mul(neg(I), apply("coth", y));
  if (!isZero(y) && isZero(cos(x))) return mul(neg(I), apply("tanh", y));
  return apply("cot", expand(mul(PI, point)));
}

/**
 * Σ coefficient·ζ(power, offset), where Hurwitz's ζ(m, u) is the sum of 1/(k + u)^m from k = 0,
 * and −digamma(u) stands for it at m = 1.
 */
export function hurwitzSum(poles: readonly Pole[]): Expr {
  const relate = relator();
  const terms = poles.map(({ coefficient, power, offset }) => {
    const order = BigInt(power - 1);
    const sign = power % 2 === 0 ? 1n : -1n;
    const { anchor, mirrored, steps } = relate(offset);

    const own = polygamma(order, anchor);
    const start = mirrored
      ? scale(-sign, sub(own, polygammaReflection(order, cotangentOfPi(anchor))))
      : own;
    const climb = addAll(rungs(offset, steps).map((rung) => polygammaStep(order, rung)));
    return mul(
      num(sign, factorialInt(order)),
      coefficient,
      add(start, scale(steps < 0n ? -1 : 1, climb)),
    );
  });
  return inLowestTerms(withKnownValues(addAll(terms)));
}

/** Π gamma(offset)^power. */
export function gammaProduct(roots: readonly Root[]): Expr {
  const relate = relator();
  const factors = roots.map(({ offset, power }) => {
    const { anchor, mirrored, steps } = relate(offset);
    const own = apply("gamma", anchor);
    const start = mirrored ? div(PI, mul(sineOfPi(anchor), own)) : own;
    return pow(mul(start, pow(mulAll(rungs(offset, steps)), steps < 0n ? -1 : 1)), power);
  });
  return mulAll(factors);
}
