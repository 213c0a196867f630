// The error function and its relatives, the Fresnel integrals.
import { Ball } from "../ball.ts";
import { ComplexBall } from "../complex.ts";
import { complexCos, complexExp, complexSin } from "../complex-elementary.ts";
import { halfPi, pi, remembered } from "../constants.ts";
import {
  againstCancellation,
  asymptoticSeries,
  byMeanValue,
  exponentialSeries,
  isFar,
} from "./incomplete-gamma.ts";

const rootPi = remembered((bits) => pi(bits).sqrt(bits));

function exactSquare(z: ComplexBall, bits: number): ComplexBall {
  return z.square(bits + 2 * Math.min(Math.max(z.top, 0), 4096));
}

/** exp(−z²)/√π. */
function gaussian(z: ComplexBall, bits: number): ComplexBall {
  return complexExp(exactSquare(z, bits).neg(), bits).div(rootPi(bits), bits);
}

/** 2z/√π·Σ (−z²)^k/(k!·(2k + 1)), with bits to spare for erfc. */
function nearErf(z: ComplexBall, bits: number): ComplexBall {
  const working = againstCancellation(z.square(30), bits);
  const sum = exponentialSeries(z.square(working).neg(), (k) => 2 * k + 1, working);
  return sum.mul(z, working).div(rootPi(working), working).scaled(1);
}

function erfcAtPoint(z: ComplexBall, bits: number): ComplexBall {
  const square = z.square(bits + 16);
  if (!isFar(square, bits)) return ComplexBall.ONE.sub(nearErf(z, bits), bits);
  if (z.re.isNegative) return erfcAtPoint(z.neg(), bits).neg().add(Ball.TWO, bits);
  const leading = gaussian(z, bits + 8).div(z, bits + 8);
  return leading.mul(asymptoticSeries(0.5, square, bits), bits);
}

const erfSlope = (z: ComplexBall, bits: number): ComplexBall => gaussian(z, bits).scaled(1);

export function erfc(z: ComplexBall, bits: number): ComplexBall {
  return byMeanValue(
    z,
    bits,
    (middle) => erfcAtPoint(middle, bits),
    (ball, low) => erfSlope(ball, low).neg(),
  );
}

export function erf(z: ComplexBall, bits: number): ComplexBall {
  const atPoint = (middle: ComplexBall): ComplexBall =>
    isFar(middle.square(30), bits)
      ? ComplexBall.ONE.sub(erfcAtPoint(middle, bits), bits)
      : nearErf(middle, bits);
  const value = byMeanValue(z, bits, atPoint, erfSlope);
  return z.re.isZero ? new ComplexBall(Ball.ZERO, value.im) : value;
}

export function erfi(z: ComplexBall, bits: number): ComplexBall {
  return erf(z.timesI(), bits).overI();
}

/** C(z) + i·S(z) = (1 + i)/2·erf(√π·(1 − i)·z/2). */
function spiral(z: ComplexBall, bits: number): ComplexBall {
  const working = bits + 16 + (z.isZero ? 0 : 2 * Math.min(Math.abs(z.top), 2048));
  const turn = new ComplexBall(Ball.HALF, Ball.HALF);
  const argument = z.mul(turn.conj(), working).mul(rootPi(working), working);
  return erf(argument, working).mul(turn, working);
}

function fresnel(kind: "sin" | "cos", z: ComplexBall, bits: number): ComplexBall {
  const atPoint = (middle: ComplexBall): ComplexBall => {
    const plus = spiral(middle, bits);
    const minus = (middle.isReal ? plus : spiral(middle.conj(), bits)).conj();
    return (kind === "cos" ? plus.add(minus, bits) : plus.sub(minus, bits).overI()).scaled(-1);
  };
  const wave = kind === "cos" ? complexCos : complexSin;
  return byMeanValue(z, bits, atPoint, (ball, low) =>
    wave(ball.square(low).mul(halfPi(low), low), low),
  );
}

export const fresnels = (z: ComplexBall, bits: number): ComplexBall => fresnel("sin", z, bits);
export const fresnelc = (z: ComplexBall, bits: number): ComplexBall => fresnel("cos", z, bits);
