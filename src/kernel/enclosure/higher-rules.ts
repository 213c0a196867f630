// The higher functions over the reals. A finite ball shows that the value is real; `domain.ts` alone
// says where there is none.
import { at } from "../../base/lists.ts";
import { bernoulli } from "../../expr/bernoulli.ts";
import type { HigherName } from "../../expr/higher/names.ts";
import { Ball } from "../ball/ball.ts";
import { cos } from "../ball/circular.ts";
import { pi } from "../ball/constants.ts";
import { power } from "../ball/exponential.ts";
import {
  betaDistribution,
  gammaDistribution,
  probability,
  quantile,
} from "../ball/special/distributions.ts";
import {
  airy,
  elliptic,
  firstKind,
  hyp1f1,
  hyp2f1,
  psi,
  secondKind,
} from "../ball/special/hypergeometric.ts";
import type { RealRule } from "./enclosure.ts";

const { ZERO, ONE, HALF, ALL } = Ball;

/** Of the precision, the last argument, and the parameters before it. */
type Rule = (bits: number, x: Ball, a: Ball, b: Ball, c: Ball) => Ball;

const LONGEST_RECURRENCE = 2_000;
const SPARE_BITS = 32;

const countOf = (n: Ball): number | undefined =>
  n.isInteger && Ball.between(0, LONGEST_RECURRENCE).contains(n) ? n.toNumber() : undefined;

/** d·P(k + 1) = (s·x + t)·P(k) − u·P(k − 1). */
function recurrence(
  step: (k: number) => readonly [d: number, s: number, t: number, u: number],
): Rule {
  return (bits, x, degree) => {
    const n = countOf(degree);
    let [before, now] = [ZERO, n === undefined ? ALL : ONE];
    for (let k = 0; k < (n ?? 0); k++) {
      const [d, s, t, u] = step(k).map((value) => Ball.of(value)) as [Ball, Ball, Ball, Ball];
      const scaled = s.mul(x, bits).add(t, bits).mul(now, bits);
      [before, now] = [now, scaled.sub(u.mul(before, bits), bits).div(d, bits)];
    }
    return now;
  };
}

function erfinv(bits: number, p: Ball): Ball {
  const at = (end: Ball): Ball => {
    const size = quantile(gammaDistribution(HALF), end.abs(), bits);
    if (!size.isFinite) return ALL;
    return end.isNegative ? size.sqrt(bits).neg() : size.sqrt(bits);
  };
  return p.hasZero ? at(Ball.point(p.lo)).hull(at(Ball.point(p.hi))) : at(p);
}

const RULES: Record<HigherName, Rule> = {
  besselj: (bits, x, nu) => firstKind("ordinary", nu, x, bits),
  bessely: (bits, x, nu) => secondKind("ordinary", nu, x, bits),
  besseli: (bits, x, nu) => firstKind("modified", nu, x, bits),
  besselk: (bits, x, nu) => secondKind("modified", nu, x, bits),
  airyai: (bits, x) => airy("ai", false, x, bits),
  airybi: (bits, x) => airy("bi", false, x, bits),
  airyaiprime: (bits, x) => airy("ai", true, x, bits),
  airybiprime: (bits, x) => airy("bi", true, x, bits),
  hyp1f1: (bits, z, a, c) => hyp1f1(a, c, z, bits),
  hyp2f1: (bits, z, a, b, c) => hyp2f1(a, b, c, z, bits),
  elliptic_k: (bits, m) => elliptic("k", m, bits),
  elliptic_e: (bits, m) => (m.sub(ONE, bits).isZero ? ONE : elliptic("e", m, bits)),
  gammainc: (bits, x, a) =>
    a.isPositive && ZERO.isAtMost(x) ? probability(gammaDistribution(a), x, bits) : ALL,
  betainc: (bits, x, a, b) =>
    a.min(b).isPositive && Ball.between(0, 1).contains(x)
      ? probability(betaDistribution(a, b), x, bits)
      : ALL,
  gammaincinv: (bits, p, a) => (a.isPositive ? quantile(gammaDistribution(a), p, bits) : ALL),
  betaincinv(bits, p, a, b) {
    if (!a.min(b).isPositive) return ALL;
    return p.sub(ONE, bits).isZero ? ONE : quantile(betaDistribution(a, b), p, bits);
  },
  erfinv,
  legendre: recurrence((k) => [k + 1, 2 * k + 1, 0, k]),
  chebyshevt: recurrence((k) => [1, k === 0 ? 1 : 2, 0, 1]),
  hermite: recurrence((k) => [1, 2, 0, 2 * k]),
  laguerre: recurrence((k) => [k + 1, -1, 2 * k + 1, k]),
  fibonacci(bits, n) {
    const root = Ball.of(5).sqrt(bits);
    const grown = power(root.add(ONE, bits).scaled(-1), n, bits);
    return grown.sub(cos(pi(bits).mul(n, bits), bits).div(grown, bits), bits).div(root, bits);
  },
  harmonic: (bits, n) => psi(n.add(ONE, bits), bits).sub(psi(ONE, bits), bits),
  bernoulli(bits, index) {
    const n = countOf(index);
    return n === undefined ? ALL : Ball.fromRational(bernoulli(n), bits);
  },
};

export function higherRule(name: HigherName): RealRule {
  return (args, bits) => {
    const [a = ALL, b = ALL, c = ALL] = args;
    const ball = RULES[name](bits + SPARE_BITS, at(args, -1), a, b, c).round(bits);
    return ball.isFinite ? { real: "everywhere", ball } : { real: "perhaps", ball: ALL };
  };
}
