// A complex ball is a rectangle. A part that is exactly zero stays so, which is how the side of a
// branch cut is known.
import { Ball } from "./ball.ts";

export class ComplexBall {
  static readonly ZERO = new ComplexBall(Ball.ZERO);
  static readonly ONE = new ComplexBall(Ball.ONE);
  static readonly I = new ComplexBall(Ball.ZERO, Ball.ONE);
  /** The indeterminate ball. */
  static readonly ALL = new ComplexBall(Ball.ALL, Ball.ALL);

  readonly re: Ball;
  readonly im: Ball;

  constructor(re: Ball, im = Ball.ZERO) {
    this.re = re;
    this.im = im;
  }

  static of(value: bigint | number): ComplexBall {
    return new ComplexBall(Ball.of(value));
  }

  /** The imaginary part is exactly zero. */
  get isReal(): boolean {
    return this.im.isZero;
  }

  get isZero(): boolean {
    return this.re.isZero && this.im.isZero;
  }

  get hasZero(): boolean {
    return this.re.hasZero && this.im.hasZero;
  }

  get isFinite(): boolean {
    return this.re.isFinite && this.im.isFinite;
  }

  /** Both parts are below 2^top in size. */
  get top(): number {
    return Math.max(this.re.top, this.im.top);
  }

  /** May hold points on both sides of the negative real axis, or its end. */
  get straddlesCut(): boolean {
    return this.hasZero || (!this.isReal && this.im.hasZero && !this.re.isPositive);
  }

  /** A point near the middle of a finite ball. */
  midpoint(bits: number): ComplexBall {
    return new ComplexBall(Ball.point(this.re.midpoint(bits)), Ball.point(this.im.midpoint(bits)));
  }

  /** A double that no member exceeds in size. */
  get largestSize(): number {
    return this.abs(30).hi.toDouble("up");
  }

  hull(other: ComplexBall): ComplexBall {
    return new ComplexBall(this.re.hull(other.re), this.im.hull(other.im));
  }

  /** Wider in both parts by the largest size in `error`. */
  widen(error: Ball, bits: number): ComplexBall {
    return new ComplexBall(this.re.widen(error, bits), this.im.widen(error, bits));
  }

  neg(): ComplexBall {
    return new ComplexBall(this.re.neg(), this.im.neg());
  }

  conj(): ComplexBall {
    return new ComplexBall(this.re, this.im.neg());
  }

  timesI(): ComplexBall {
    return new ComplexBall(this.im.neg(), this.re);
  }

  overI(): ComplexBall {
    return new ComplexBall(this.im, this.re.neg());
  }

  /** Times 2^shift. */
  scaled(shift: number): ComplexBall {
    return new ComplexBall(this.re.scaled(shift), this.im.scaled(shift));
  }

  add(other: ComplexBall | Ball, bits: number): ComplexBall {
    if (other instanceof Ball) return new ComplexBall(this.re.add(other, bits), this.im);
    return new ComplexBall(this.re.add(other.re, bits), this.im.add(other.im, bits));
  }

  sub(other: ComplexBall | Ball, bits: number): ComplexBall {
    return this.add(other.neg(), bits);
  }

  mul(other: ComplexBall | Ball, bits: number): ComplexBall {
    if (other instanceof Ball) {
      return new ComplexBall(this.re.mul(other, bits), this.im.mul(other, bits));
    }
    const direct = this.mul(other.re, bits);
    return other.isReal ? direct : direct.add(this.timesI().mul(other.im, bits), bits);
  }

  /** Indeterminate if the divisor may be zero. */
  div(other: ComplexBall | Ball, bits: number): ComplexBall {
    if (other.hasZero) return ComplexBall.ALL;
    if (other instanceof Ball) {
      return new ComplexBall(this.re.div(other, bits), this.im.div(other, bits));
    }
    if (other.isReal) return this.div(other.re, bits);
    return this.mul(other.conj(), bits + 4).div(other.norm(bits + 4), bits);
  }

  inverse(bits: number): ComplexBall {
    return ComplexBall.ONE.div(this, bits);
  }

  square(bits: number): ComplexBall {
    const { re, im } = this;
    return new ComplexBall(re.square(bits).sub(im.square(bits), bits), re.mul(im, bits).scaled(1));
  }

  pow(exponent: bigint | number, bits: number): ComplexBall {
    const times = BigInt(exponent);
    if (this.isReal || times === 0n) return new ComplexBall(this.re.pow(times, bits));
    if (times < 0n) return this.pow(-times, bits + 2).inverse(bits);
    if (times === 1n) return this;
    if (times % 2n === 0n) return this.pow(times / 2n, bits + 2).square(bits);
    return this.pow(times - 1n, bits + 1).mul(this, bits);
  }

  /** |z|². */
  norm(bits: number): Ball {
    return this.re.square(bits).add(this.im.square(bits), bits);
  }

  abs(bits: number): Ball {
    if (this.isReal) return this.re.abs();
    return this.re.isZero ? this.im.abs() : this.norm(bits + 2).sqrt(bits);
  }
}
