// Numbers written in a base from 2 to 36. Digits that repeat stand in brackets: 1/6 is 0.1(6).
import { InputError, Unsupported } from "../../base/errors.ts";
import { absInt, bitLength } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { fractionOf, roundConstant, WIDEST_EXPONENT } from "./real-value.ts";

/** Places in which a fraction may end or repeat; failing that, the places that are shown. */
const MOST_PLACES = 1200;
export const SHOWN_PLACES = 64;

export interface Numeral {
  readonly text: string;
  /** Otherwise the digits are cut short, not rounded, and end in `...`. */
  readonly isComplete: boolean;
}

/** The value of a numeral, or undefined if the text has not the shape of one. */
export function readNumeral(text: string, base: number): Rational | undefined {
  const match = /^([-+]?)([\da-z]*)(?:\.([\da-z]*)(?:\(([\da-z]+)\))?)?$/i.exec(text);
  const [, sign, whole = "", places = "", period = ""] = match ?? [];
  if (!whole && !places && !period) return undefined;

  const radix = BigInt(base);
  const leading = Rational.of(readDigits(whole + places, base));
  const tail = period
    ? Rational.of(readDigits(period, base), radix ** BigInt(period.length) - 1n)
    : Rational.ZERO;
  const size = leading.add(tail).div(Rational.of(radix ** BigInt(places.length)));
  return sign === "-" ? size.neg() : size;
}

/** By halves, so that the products stay of like size. */
function readDigits(digits: string, base: number): bigint {
  if (digits.length > 1) {
    const low = digits.length >> 1;
    const high = readDigits(digits.slice(0, -low), base);
    return high * BigInt(base) ** BigInt(low) + readDigits(digits.slice(-low), base);
  }
  const digit = Number.parseInt(digits || "0", base);
  if (Number.isNaN(digit)) throw new InputError(`${digits} is not a digit in base ${base}`);
  return BigInt(digit);
}

export function writeNumeral(value: Expr, base: number): Numeral {
  const fraction = fractionOf(value);
  const text = fraction && longDivision(fraction, base);
  if (fraction && text && readNumeral(text, base)?.equals(fraction)) {
    return { text, isComplete: true };
  }

  // The sign goes in the last bit, so that a small negative number keeps it.
  const scale = Rational.of(base).pow(SHOWN_PLACES);
  const cut = roundConstant(value, (x) => 2n * x.abs().mul(scale).floor() + (x.sign < 0 ? 1n : 0n));
  if (!fraction && bitLength(cut) >= WIDEST_EXPONENT) {
    throw new Unsupported("the value is too large to write out, unless it is a fraction");
  }
  const digits = (cut / 2n).toString(base).padStart(SHOWN_PLACES + 1, "0");
  const size = `${digits.slice(0, -SHOWN_PLACES)}.${digits.slice(-SHOWN_PLACES)}...`;
  return {
    text: (cut % 2n ? "-" : "") + size.toUpperCase(),
    isComplete: false,
  };
}

function longDivision({ num, den }: Rational, base: number): string | undefined {
  const placeOfRemainder = new Map<bigint, number>();
  let [places, remainder] = ["", absInt(num) % den];
  while (remainder !== 0n && !placeOfRemainder.has(remainder)) {
    if (places.length === MOST_PLACES) return undefined;
    placeOfRemainder.set(remainder, places.length);
    places += ((remainder * BigInt(base)) / den).toString(base);
    remainder = (remainder * BigInt(base)) % den;
  }

  const start = placeOfRemainder.get(remainder);
  if (start !== undefined) places = `${places.slice(0, start)}(${places.slice(start)})`;
  const whole = (num < 0n ? "-" : "") + (absInt(num) / den).toString(base);
  return (places ? `${whole}.${places}` : whole).toUpperCase();
}
