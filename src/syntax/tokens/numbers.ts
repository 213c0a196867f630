// Numbers as people write them: with separators, repeating digits, a base or a fraction.
import { InputError } from "../../base/errors.ts";
import { Rational } from "../../expr/rational.ts";
import { ParseError } from "../errors.ts";
import { groupsAt, matchAt, operators, type ScanOptions, type Token } from "./token.ts";

interface Notation extends ScanOptions {
  readonly latex?: boolean;
}

/** Most numbers: what follows the digits can belong to none of the notations below. */
const LONE_INTEGER = /\d{1,30}(?= ?(?:[-+*/^)\]=<>]|$))/y;
const PLAIN = /(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][-+]?\d+)?/y;
// `2e-1` is more likely 2·e − 1 here than 0.2, but `1e-3` and `2.5e-3` are numbers.
const LATEX = /(?:1|\d*\.\d+)[eE][-+]\d+|(?:\d*\.\d+|\d+)(?:[eE]\d+)?/y;
const GROUPED =
  /[1-9]\d{0,2}(\{,\}|,\\!\s*|\\,|[,_ \u00a0\u2009\u202f])\d{3}(?:\1\d{3})*(?!\d)(?:\.\d+)?/y;
const DECIMAL_COMMA = /\d+\{,\}\d+/y;
const REPEATING =
  /(\d*)\.(\d*?)(?:\\(?:overline|bar)\s*(?:\{(\d+)\}|(\d))|(\\dot\s*\{?\d\}?(?:\d*\\dot\s*\{?\d\}?)?)|((?:\d[\u0304\u0305\u0307])+)|(?:(\d)\7{2,9}|(\d{2,6}?)\8{1,9})(?:\.\.\.|…|\\[lc]?dots))/y;
const BASED = /(\d[\dA-F]*)(?:_\{?(\d{1,2})(?!\d)(?:(?<=\{\d+)\})?|([₀-₉]{1,2}))/y;
const PREFIXED = /0(?:x[\da-fA-F]{2,}|b[01]{2,})\b/y;
const MIXED =
  /(\d+)(?:(?:\s|\\[,!])*\\[dt]?frac\s*(?:\{(\d+)\}|(\d))\s*(?:\{(\d+)\}|(\d))| (\d+)[/⁄](\d+)(?![\d.]))(?!\s*\^)/y;
const WITH_FRACTION = /(\d+) ?([¼-¾⅐-⅞])/y;

/** What may not come straight after a number. */
const AFTER_NUMBER: readonly (readonly [pattern: RegExp, cause: string, fix: string])[] = [
  [/\.\d/y, "a second point in a number", "write one decimal point, and * for a product"],
  [/,0\d|_\d/y, "a separator inside a number", "write 1000 or 1.05, with digits and a point only"],
  [
    /(?:\s|\\[,;:! ])+\.?\d/y,
    "a space between two numbers",
    "write 1000 without spaces, or put an operator there",
  ],
];

export function numberAt(text: string, start: number, notation: Notation): Token[] | undefined {
  const whole = matchAt(LONE_INTEGER, text, start);
  if (whole) {
    const value = Rational.of(BigInt(whole));
    return [{ kind: "number", text: whole, value, start, end: start + whole.length }];
  }

  const digits = matchAt(notation.latex ? LATEX : PLAIN, text, start);
  if (!digits && !matchAt(REPEATING, text, start)) return undefined;
  const token = (written: string, value: Rational, shown = `${value}`): Token => {
    return { kind: "number", text: shown, value, start, end: start + written.length };
  };
  const decimal = (written: string, shown = written) =>
    token(written, exactly(shown, text, start), shown);

  // A bound or an exponent ends with its digits: `∫_0^1 2x`, `sec^2 2x`, `x^2\frac{1}{2}`.
  if (digits && /[_^]/.test(text.charAt(start - 1))) {
    const isOfFunction = /(?:sin|cos|tan|cot|sec|csc|ln|log)h?\^$/.test(
      text.slice(Math.max(0, start - 5), start),
    );
    if (notation.latex || isOfFunction || /[∫∑∏]/.test(text)) return [decimal(digits)];
  } else {
    const mixed = mixedAt(text, start);
    if (mixed) {
      const parts = mixed.parts.map((part) => decimal(mixed.written, part));
      const marks = operators(parts[0] as Token, "⦃", "+", "/", "⦄");
      return marks.flatMap((mark, k) => [mark, ...parts.slice(k, k + 1)]);
    }
  }

  const exact = repeatingAt(text, start) ?? basedAt(text, start);
  if (exact) return [token(...exact)];

  const grouped = groupedAt(text, start, notation);
  const comma = matchAt(DECIMAL_COMMA, text, start);
  let found = decimal(digits);
  if (grouped) found = decimal(grouped, grouped.replace(/[^\d.]/g, ""));
  else if (comma) found = decimal(comma, comma.replace("{,}", "."));

  for (const [pattern, cause, fix] of AFTER_NUMBER) {
    if (matchAt(pattern, text, found.end))
      throw new ParseError(text, { cause, fix, offset: found.end });
  }
  return [found];
}

function exactly(digits: string, text: string, offset: number): Rational {
  try {
    return Rational.fromDecimal(digits) ?? Rational.ZERO;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ParseError(text, {
      cause: "a number past the size limit",
      fix: error.message,
      offset,
    });
  }
}

/** Only a proper fraction makes a mixed number. */
function mixedAt(text: string, start: number) {
  const [written, ...groups] =
    groupsAt(MIXED, text, start) ?? groupsAt(WITH_FRACTION, text, start) ?? [];
  const parts = groups.flatMap((group) => group?.normalize("NFKC").split("⁄") ?? []);
  return written && Number(parts[1]) < Number(parts[2]) ? { written, parts } : undefined;
}

function repeatingAt(text: string, start: number): [string, Rational] | undefined {
  const [written, whole, fixed = "", ...periods] = groupsAt(REPEATING, text, start) ?? [];
  const period = periods.find(Boolean)?.replace(/\D/g, "");
  if (!written || !period) return undefined;
  const nines = 10n ** BigInt(period.length) - 1n;
  const above = BigInt(`0${whole}${fixed}`) * nines + BigInt(period);
  return [written, Rational.of(above, nines * 10n ** BigInt(fixed.length))];
}

function basedAt(text: string, start: number): [string, Rational] | undefined {
  const prefixed = matchAt(PREFIXED, text, start);
  if (prefixed) return [prefixed, Rational.of(BigInt(prefixed))];

  const [written, digits = "", plain, lowered = ""] = groupsAt(BASED, text, start) ?? [];
  const base = Number(plain ?? lowered.normalize("NFKC"));
  // `2A_1` is twice a name.
  if (!written || base < 2 || base > 36 || (/\D/.test(digits) && base !== 16)) return undefined;

  const values = [...digits].map((digit) => Number.parseInt(digit, base));
  if (values.some(Number.isNaN)) {
    const cause = `${digits} has a digit too large for base ${base}`;
    throw new ParseError(text, { cause, fix: "check the digits and the base", offset: start });
  }
  return [
    written,
    Rational.of(values.reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n)),
  ];
}

/** One comma or space could be a decimal comma or a slip, and `(100,200,300)` is a list. */
function groupedAt(text: string, start: number, { running }: Notation): string | undefined {
  const [written, separator = ""] = groupsAt(GROUPED, text, start) ?? [];
  if (!written || !", ".includes(separator)) return written;

  const before = text.slice(Math.max(0, start - 4), start);
  const isListed =
    /(?:[([,]|\\\{|(?:^|[\s=])\{)\s*-?$/.test(before) &&
    matchAt(/\s*(?:[)\],]|\\right|\\?\})/y, text, start + written.length) !== "";
  if (isListed && !written.includes(",0")) return undefined;
  const isPlain =
    written.split(separator).length > 2 || (separator === "," && written.includes("."));
  return running || isPlain ? written : undefined;
}
