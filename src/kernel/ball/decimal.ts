// Balls and fractions as decimal text.
import { absInt, bitLength } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { Ball } from "./ball.ts";
import { Dyadic } from "./dyadic.ts";

const TEN = Ball.of(10);

/** Decimals are plain from 10^−6 up to, but without, 10^21. */
function isPlain(exponent: number): boolean {
  return exponent >= -6 && exponent < 21;
}

/** A number whose first digit has the place value 10^exponent. */
function layOut(negative: boolean, digits: string, exponent: number): string {
  const withPoint = (text: string, before: number): string =>
    text.length > before
      ? `${text.slice(0, before)}.${text.slice(before)}`
      : text.padEnd(before, "0");
  const sign = negative ? "-" : "";
  if (!isPlain(exponent)) return `${sign}${withPoint(digits, 1)}e${exponent}`;
  return sign + withPoint("0".repeat(Math.max(0, -exponent)) + digits, Math.max(exponent, 0) + 1);
}

/** How many digits to show of a number with this decimal exponent. */
type Shown = (exponent: number) => number;

/** A plain number shows all of its whole part, since padding zeros would be wrong digits. */
function withWholePart(digits: number): Shown {
  return (exponent) => (isPlain(exponent) ? Math.max(digits, exponent + 1) : digits);
}

/**
 * Finds the decimal exponent from an estimate that is not too high. `scale(p)` is the size of the
 * number times 10^p, rounded to an integer.
 */
function significantDigits(
  top: number,
  digitsShown: Shown,
  scale: (places: number) => bigint,
): { text: string; exponent: number; places: number } {
  for (let exponent = Math.floor((top - 2) * Math.log10(2)) - 1; ; exponent++) {
    const shown = digitsShown(exponent);
    const places = shown - 1 - exponent;
    const text = scale(places).toString();
    if (text.length <= shown) return { text, exponent, places };
  }
}

/** Correctly rounded, with halves going away from zero. A decimal that ends has no trailing zeros. */
export function rationalToDecimal(value: Rational, digits: number): string {
  if (value.isZero) return "0";
  const scaled = (places: number): [bigint, bigint] => {
    const power = 10n ** BigInt(Math.abs(places));
    return places < 0
      ? [absInt(value.num), value.den * power]
      : [absInt(value.num) * power, value.den];
  };
  const top = bitLength(value.num) - bitLength(value.den);
  const { text, exponent, places } = significantDigits(top, withWholePart(digits), (places) => {
    const [num, den] = scaled(places);
    return (2n * num + den) / (2n * den);
  });

  const [num, den] = scaled(places);
  return layOut(value.sign < 0, num % den === 0n ? text.replace(/0+$/, "") : text, exponent);
}

/** The size of a finite number that is not zero, rounded as told. */
function endToDecimal(end: Dyadic, shown: Shown, bits: number, round: (x: Ball) => bigint): string {
  const size = Ball.point(end.abs());
  const { text, exponent } = significantDigits(end.top, shown, (places) => {
    const power = TEN.pow(Math.abs(places), bits);
    return round(places < 0 ? size.div(power, bits) : size.mul(power, bits));
  });
  return layOut(end.sign < 0, text, exponent);
}

/** Decimal exponents this large are not worth the doubt in estimating them by a double. */
const LARGEST_PRINTED = 2 ** 46;

/** The decimal to which every member rounds, if there is one. */
export function ballToDecimal(ball: Ball, digits: number): string | undefined {
  if (ball.isZero) return "0";
  if (ball.hasZero || Math.abs(ball.top) > LARGEST_PRINTED || ball.accuracy < 2) return undefined;
  if (ball.isPoint && Math.abs(ball.top) < 4096)
    return rationalToDecimal(ball.lo.toRational(), digits);

  const bits = 4 * digits + 128 + Math.min(ball.accuracy, 2 ** 16);
  const { lo, hi } = ball.abs();
  const nearest = (x: Dyadic): bigint => (x.scaled(1).toBigInt("down") + 1n) >> 1n;
  const least = endToDecimal(lo, withWholePart(digits), bits, (x) => nearest(x.lo));
  const most = endToDecimal(hi, withWholePart(digits), bits, (x) => nearest(x.hi));
  if (least !== most) return undefined;
  return ball.isNegative ? `-${least}` : least;
}

/** A short decimal that no member of a finite ball exceeds in size. */
export function boundToDecimal(ball: Ball, digits = 2): string {
  if (ball.isZero) return "0";
  const size = ball.magnitude.max(Dyadic.ONE.scaled(-LARGEST_PRINTED));
  return endToDecimal(
    size,
    () => digits,
    4 * digits + 128,
    (x) => x.hi.toBigInt("up"),
  );
}
