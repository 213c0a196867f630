// Ei, Si, Ci, Shi and Chi, all from the entire function Ein(z) = E₁(z) + ln z + γ.
import { ComplexBall } from "../complex.ts";
import { complexCos, complexExp, complexLn, complexSin } from "../complex-elementary.ts";
import { cosh } from "../exponential.ts";
import { eulerGamma } from "./hurwitz.ts";
import {
  againstCancellation,
  asymptoticSeries,
  byMeanValue,
  exponentialSeries,
  isFar,
} from "./incomplete-gamma.ts";

function lnPlusGamma(z: ComplexBall, bits: number): ComplexBall {
  return complexLn(z, bits).add(eulerGamma(bits), bits);
}

function farE1(z: ComplexBall, bits: number): ComplexBall {
  const leading = complexExp(z.neg(), bits + 8).div(z, bits + 8);
  return leading.mul(asymptoticSeries(0, z, bits), bits);
}

/** At a point. Near 0 it is z·Σ (−z)^k/(k!·(k + 1)²). */
function ein(z: ComplexBall, bits: number): ComplexBall {
  if (isFar(z, bits)) return farE1(z, bits).add(lnPlusGamma(z, bits), bits);
  const working = againstCancellation(z, bits);
  return exponentialSeries(z.neg(), (k) => (k + 1) * (k + 1), working).mul(z, working);
}

/** Ein(z) and Ein(−z), of which one is the conjugate of the other on the imaginary axis. */
function einBothWays(z: ComplexBall, bits: number): [ComplexBall, ComplexBall] {
  const forward = ein(z, bits);
  return [forward, z.re.isZero ? forward.conj() : ein(z.neg(), bits)];
}

/** Enough for the logarithms to cancel and leave a value near 1/z. */
function againstLogarithm(z: ComplexBall, bits: number): number {
  return bits + 16 + Math.min(Math.max(z.top, 0), 2048);
}

/** Real on both halves of the real line. */
export function Ei(z: ComplexBall, bits: number): ComplexBall {
  if (z.straddlesCut) return ComplexBall.ALL;
  const atPoint = (middle: ComplexBall): ComplexBall => {
    const far = isFar(middle, bits + 8);
    if (far && z.isReal) return farE1(middle.neg(), bits).neg();
    const logarithm = lnPlusGamma(middle, far ? bits + 8 : againstCancellation(middle, bits));
    return logarithm.sub(ein(middle.neg(), bits + 8), bits);
  };
  const value = byMeanValue(z, bits, atPoint, (ball, low) => complexExp(ball, low).div(ball, low));
  return z.isReal ? new ComplexBall(value.re) : value;
}

export function Si(z: ComplexBall, bits: number): ComplexBall {
  const atPoint = (middle: ComplexBall): ComplexBall => {
    const [forward, backward] = einBothWays(middle.timesI(), bits + 16);
    return forward.sub(backward, bits).overI().scaled(-1);
  };
  // sin(z)/z is the mean of cos(tz) over 0 ≤ t ≤ 1, and |cos w| ≤ cosh(im w).
  const slope = (ball: ComplexBall, low: number): ComplexBall =>
    ball.hasZero
      ? ComplexBall.ZERO.widen(cosh(ball.im, low), low)
      : complexSin(ball, low).div(ball, low);
  return byMeanValue(z, bits, atPoint, slope);
}

export function Shi(z: ComplexBall, bits: number): ComplexBall {
  return Si(z.timesI(), bits).overI();
}

/** γ + ln z − (Ein(w) + Ein(−w))/2, where w is iz for Ci and z for Chi. */
function evenIntegral(z: ComplexBall, turn: (z: ComplexBall) => ComplexBall, bits: number) {
  if (z.straddlesCut) return ComplexBall.ALL;
  const atPoint = (middle: ComplexBall): ComplexBall => {
    const working = againstLogarithm(middle, bits);
    const [forward, backward] = einBothWays(turn(middle), working);
    return lnPlusGamma(middle, working).sub(forward.add(backward, working).scaled(-1), bits);
  };
  return byMeanValue(z, bits, atPoint, (ball, low) =>
    complexCos(turn(ball).timesI(), low).div(ball, low),
  );
}

export function Ci(z: ComplexBall, bits: number): ComplexBall {
  return evenIntegral(z, (w) => w.timesI(), bits);
}

export function Chi(z: ComplexBall, bits: number): ComplexBall {
  return evenIntegral(z, (w) => w, bits);
}
