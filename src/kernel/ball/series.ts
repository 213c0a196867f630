// The one loop behind the elementary functions, in fixed point for speed.
import { checkDeadline } from "../../base/deadline.ts";
import { Ball } from "./ball.ts";
import { Dyadic } from "./dyadic.ts";

/**
 * Σ t(k), where t(0) = 1 and t(k) = t(k − 1)·y·above(k)/below(k), for |y| ≤ 1/2 and
 * 0 < above(k) ≤ below(k).
 *
 * In units of the last place, let y be known within d. Then |t(k)| ≤ 2^−k, and the error of a term
 * obeys e(k) ≤ e(k − 1)/2 + d·2^(1−k) + 2, so that n terms err by at most 4d + 4n together. The
 * tail is at most the true last term, which is at most 1 + e(n) ≤ 5 + d.
 */
export function ratioSeries(
  y: Ball,
  bits: number,
  below: (k: number) => number,
  above?: (k: number) => number,
): Ball {
  if (y.top > -1) return Ball.ALL;
  const places = bits + 12;
  const shift = BigInt(places);
  const fixed = y.lo.scaled(places).toBigInt("down");
  const doubt = y.hi.scaled(places).toBigInt("up") - fixed;

  let term = 1n << shift;
  let sum = term;
  let k = 0;
  while (term > 1n || term < -1n) {
    if (++k % 64 === 0) checkDeadline();
    term = (term * fixed) >> shift;
    term = (above ? term * BigInt(above(k)) : term) / BigInt(below(k));
    sum += term;
  }

  const error = 5n * doubt + BigInt(4 * k + 5);
  return new Ball(Dyadic.of(sum - error, -places), Dyadic.of(sum + error, -places));
}

/** How small to make an argument, as a power of 1/2, before summing a series at this precision. */
export function reductionDepth(bits: number, costOfStep: number): number {
  return Math.max(1, Math.floor(Math.sqrt(bits / costOfStep)));
}

/** arctan(z), or arctanh(z) for |z| < 1, by halving the angle and then Gregory's series. */
export function inverseTangent(z: Ball, kind: "circular" | "hyperbolic", bits: number): Ball {
  const depth = reductionDepth(bits, 40);
  const working = bits + 8 + depth;
  const signedSquare = (t: Ball): Ball =>
    kind === "circular" ? t.square(working).neg() : t.square(working);

  let [small, halvings] = [z, 0];
  for (; small.top > -depth && halvings < depth + 4; halvings++) {
    const root = Ball.ONE.sub(signedSquare(small), working).sqrt(working);
    small = small.div(root.add(Ball.ONE, working), working);
  }

  const sum = ratioSeries(
    signedSquare(small),
    working,
    (k) => 2 * k + 1,
    (k) => 2 * k - 1,
  );
  return small.mul(sum, bits).scaled(halvings);
}
