// Principal branches, by the formulas of `expr/functions.ts`. A ball that may hold a pole gives an
// infinite ball, and one that straddles a cut gives the values on both sides.
import { Ball } from "./ball.ts";
import { arccos, atan2, cos, sin } from "./circular.ts";
import { ComplexBall } from "./complex.ts";
import { halfPi } from "./constants.ts";
import { arccosh, arcsinh, arctanh, cosh, exp, ln, sinh } from "./exponential.ts";

export function complexExp({ re, im }: ComplexBall, bits: number): ComplexBall {
  if (im.isZero) return new ComplexBall(exp(re, bits));
  return new ComplexBall(cos(im, bits), sin(im, bits)).mul(exp(re, bits), bits);
}

export function complexLn(z: ComplexBall, bits: number): ComplexBall {
  return new ComplexBall(ln(z.abs(bits + 4), bits), atan2(z.im, z.re, bits));
}

export function complexSqrt(z: ComplexBall, bits: number): ComplexBall {
  const { re, im } = z;
  if (z.isReal) return new ComplexBall(re.sqrt(bits), re.neg().sqrt(bits));
  if (im.isNegative) return complexSqrt(z.conj(), bits).conj();

  const working = bits + 4;
  const size = z.abs(working);
  const part = (x: Ball): Ball => size.add(x, working).scaled(-1).sqrt(working);
  const otherPart = (known: Ball): Ball => im.div(known.scaled(1), bits);
  const [across, upward] = [part(re), part(re.neg())];
  if (re.isPositive) return new ComplexBall(across, otherPart(across));
  if (im.lo.sign < 0) return new ComplexBall(across, upward.hull(upward.neg()));
  return new ComplexBall(upward.isPositive ? otherPart(upward) : across, upward);
}

/** exp(w·ln z); indeterminate if z may be zero. */
export function complexPower(z: ComplexBall, w: ComplexBall, bits: number): ComplexBall {
  if (z.hasZero) return ComplexBall.ALL;
  const working = bits + 16 + Math.min(Math.max(w.top, 0), 64);
  return complexExp(w.mul(complexLn(z, working), working), bits);
}

export function complexSin({ re, im }: ComplexBall, bits: number): ComplexBall {
  if (im.isZero) return new ComplexBall(sin(re, bits));
  return new ComplexBall(
    sin(re, bits).mul(cosh(im, bits), bits),
    cos(re, bits).mul(sinh(im, bits), bits),
  );
}

export function complexCos({ re, im }: ComplexBall, bits: number): ComplexBall {
  if (im.isZero) return new ComplexBall(cos(re, bits));
  return new ComplexBall(
    cos(re, bits).mul(cosh(im, bits), bits),
    sin(re, bits).mul(sinh(im, bits), bits).neg(),
  );
}

export function complexArcsinh(z: ComplexBall, bits: number): ComplexBall {
  if (z.isReal) return new ComplexBall(arcsinh(z.re, bits));
  // The function is odd, and on this side its formula does not cancel.
  if (z.re.isNegative || (z.re.isZero && z.im.isNegative)) {
    return complexArcsinh(z.neg(), bits).neg();
  }
  const working = bits + 8;
  const root = complexSqrt(z.square(working).add(Ball.ONE, working), working);
  return complexLn(z.add(root, working), bits);
}

export function complexArcsin(z: ComplexBall, bits: number): ComplexBall {
  return complexArcsinh(z.timesI(), bits).overI();
}

export function complexArccos(z: ComplexBall, bits: number): ComplexBall {
  if (z.isReal && Ball.ONE.isAtMost(z.re)) return new ComplexBall(Ball.ZERO, arccosh(z.re, bits));
  return complexArcsin(z, bits).neg().add(halfPi(bits), bits);
}

export function complexArccosh(z: ComplexBall, bits: number): ComplexBall {
  if (z.isReal && Ball.UNIT.contains(z.re)) return new ComplexBall(Ball.ZERO, arccos(z.re, bits));
  const working = bits + 8;
  const root = (shift: Ball): ComplexBall => complexSqrt(z.add(shift, working), working);
  return complexLn(z.add(root(Ball.ONE).mul(root(Ball.MINUS_ONE), working), working), bits);
}

export function complexArctanh(z: ComplexBall, bits: number): ComplexBall {
  if (z.isReal && z.re.abs().isBelow(Ball.ONE)) return new ComplexBall(arctanh(z.re, bits));
  if (z.re.isZero) return new ComplexBall(Ball.ZERO, atan2(z.im, Ball.ONE, bits));
  const working = bits + 8;
  const lnOfOnePlus = (w: ComplexBall): ComplexBall => complexLn(w.add(Ball.ONE, working), working);
  return lnOfOnePlus(z).sub(lnOfOnePlus(z.neg()), bits).scaled(-1);
}

export function complexArctan(z: ComplexBall, bits: number): ComplexBall {
  return complexArctanh(z.timesI(), bits).overI();
}
