// Numerals as people write them: with a prefix such as 0x, and digits grouped by underscores.
import { InputError } from "../../base/errors.ts";
import type { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { readNumeral, SHOWN_PLACES, writeNumeral } from "./numerals.ts";

const PREFIXES = new Map([
  ["0b", 2],
  ["0o", 8],
  ["0x", 16],
]);

export interface Written {
  /** Without a prefix or separators. */
  readonly digits: string;
  readonly base: number;
}

/** A prefix settles a base that is not stated. Against a stated one it is digits, as 0b1 is in hex. */
export function withoutPrefix(text: string, statedBase?: number): Written {
  const plain = text.trim().replace(/^−/, "-");
  const [, sign = "", prefix = "", rest = ""] = /^([-+]?)(0[box])(.+)$/i.exec(plain) ?? [];
  const implied = PREFIXES.get(prefix.toLowerCase());
  const base = statedBase ?? implied ?? 10;
  const digits = implied === base ? sign + rest : plain;
  return { digits: digits.replace(base === 10 ? /(?<=\d)_(?=\d)/g : /[_ ]/g, ""), base };
}

/** Undefined for what in base 10 may be an expression, such as `2^64 - 1` or `1e-3`. */
export function numeralValue({ digits, base }: Written): Rational | undefined {
  if (base === 10 && /[a-z]/i.test(digits)) return undefined;
  const value = readNumeral(digits, base);
  if (value || base === 10) return value;
  throw new InputError(`value must be digits in base ${base}, with at most a sign and a point`);
}

export function inBase(value: Expr, base: number) {
  const { text, isComplete } = writeNumeral(value, base);
  const repeats = text.includes("(") ? "The digits in brackets repeat for ever." : undefined;
  const note = isComplete ? repeats : "The digits go on; they are cut short, not rounded.";
  const method = isComplete
    ? "the digits read back to the same number"
    : `the first ${SHOWN_PLACES} places, each of them certain`;
  return { result: text, note, method, isCutShort: !isComplete };
}
