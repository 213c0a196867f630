// Gauss–Legendre rules with certified nodes.
import { checkDeadline } from "../../base/deadline.ts";
import { range } from "../../base/lists.ts";
import { binomialInt } from "../../expr/integers.ts";
import { Ball } from "./ball.ts";

export interface GaussNode {
  /** In (0, 1). Its negative is a node of the same weight. */
  readonly at: Ball;
  readonly weight: Ball;
}

const RULES = new Map<string, readonly GaussNode[]>();

/**
 * On [−1, 1], the n-point rule errs by this times f⁽²ⁿ⁾(ξ)/(2n)! for some ξ:
 * 2^(2n+1)/((2n + 1)·C(2n, n)²).
 */
export function gaussErrorFactor(n: number): Ball {
  const central = binomialInt(BigInt(2 * n), BigInt(n));
  return Ball.of(BigInt(2 * n + 1) * central * central)
    .inverse(30)
    .scaled(2 * n + 1);
}

/** The positive half of the rule with an even number of points. */
export function gaussRule(n: number, bits: number): readonly GaussNode[] {
  const kept = 64 * Math.ceil(bits / 64);
  const key = `${n} ${kept}`;
  const rule = RULES.get(key) ?? certifiedRule(n, kept);
  RULES.set(key, rule);
  return rule;
}

/** Pₙ and its derivative, from the integer coefficients of 2ⁿ·Pₙ as a polynomial in x². */
function legendre(n: number, bits: number): { value(x: Ball): Ball; slope(x: Ball): Ball } {
  const coefficients = range(n / 2 + 1).map((k) => {
    const size = binomialInt(BigInt(n), BigInt(k)) * binomialInt(BigInt(2 * (n - k)), BigInt(n));
    return k % 2 === 0 ? size : -size;
  });
  const horner = (list: readonly Ball[], x: Ball): Ball => {
    const square = x.square(bits);
    return list.reduce((sum, next) => sum.mul(square, bits).add(next, bits)).scaled(-n);
  };
  const ofValue = coefficients.map((c) => Ball.of(c));
  const ofSlope = coefficients.slice(0, -1).map((c, k) => Ball.of(c * BigInt(n - 2 * k)));
  return { value: (x) => horner(ofValue, x), slope: (x) => horner(ofSlope, x).mul(x, bits) };
}

/** n/2 disjoint balls in (0, 1), each of which interval Newton shows to hold a root, hold them all. */
function certifiedRule(n: number, bits: number): GaussNode[] {
  const working = bits + 4 * n + 32;
  const { value, slope } = legendre(n, working);
  const newton = (x: Ball, over: Ball): Ball => x.sub(value(x).div(slope(over), working), working);

  let previous = Ball.ONE;
  return range(n / 2).map((k) => {
    checkDeadline();
    const angle = (Math.PI * (k + 0.75)) / (n + 0.5);
    let x = Ball.of((1 - (n - 1) / (8 * n ** 3)) * Math.cos(angle));
    for (let good = 7; good < working; good *= 2) x = Ball.point(newton(x, x).midpoint(working));

    const box = x.widen(Ball.ONE.scaled(-bits - 2 * n), working);
    const root = newton(x, box);
    if (!box.contains(root) || !root.isBelow(previous) || !root.isPositive) {
      throw new RangeError(`node ${k} of the ${n}-point Gauss rule was not found`);
    }
    previous = root;

    const spread = Ball.ONE.sub(root.square(working), working);
    const weight = Ball.TWO.div(spread.mul(slope(root).square(working), working), bits);
    return { at: root.round(bits), weight };
  });
}
