// The sides of clauses as trees, with what their spelling says of how exact they are.
import { at } from "../base/lists.ts";
import { Rational } from "../expr/rational.ts";
import type { Expr, RelationOp } from "../expr/tree.ts";
import type { Clause, Span } from "./clauses.ts";
import { joined, relationOf } from "./meaning/statements.ts";
import type { Side as Parsed } from "./read.ts";
import { respelt } from "./respell.ts";

export interface Decimal {
  /** Never negative. */
  readonly value: Rational;
  /** The worth of its last digit. */
  readonly unit: Rational;
}

export interface Value {
  /** Two if it has a `±`: with the upper sign, and with the lower. None if it could not be read. */
  readonly readings: readonly Expr[];
  readonly decimals: readonly Decimal[];
  /** Whether it is one number in figures, such as `-2.5`, `15%` or `6.02 × 10^23`. */
  readonly isNumeral: boolean;
  /** The figures of such a number, where it has no decimal point. */
  readonly whole?: Decimal | undefined;
  /** The other ways in which it might have been meant. */
  readonly doubts?: readonly string[];
  readonly units?: readonly string[];
}

export interface Side extends Span, Value {
  readonly units: readonly string[];

  readonly error?: Error;
}

export type ReadEach = (
  texts: { text: string; latex: boolean; isAssumed?: boolean }[],
) => Promise<readonly (Parsed | Error)[]>;

/** `prepared` may respell a side for the parser. */
export async function readClauses<C extends Clause>(
  clauses: readonly C[],
  readEach: ReadEach,
  prepared: (side: Span, clause: C) => string = ({ text }) => text,
): Promise<(Omit<C, "sides"> & Clause<Side>)[]> {
  const texts = respelt(
    clauses.map((clause) =>
      clause.sides.map((side) => ({ text: prepared(side, clause), latex: clause.latex })),
    ),
  );
  const parsed = await readEach(texts);
  let next = 0;
  return clauses.map((clause) => ({
    ...clause,
    sides: clause.sides.map((span) => sideOf(span, at(texts, next).text, at(parsed, next++))),
  }));
}

const FIGURES = /(?<![\w.])(?:\d*\.\d+|\d+)(?:[eE][-+]?\d+)?/g;
const POWER_OF_TEN = /(?:[×x*·]|\\times|\\cdot)\s*10\s*(?:\^|\*\*)\s*[({]?[-−+]?\d+[)}]?/;
const TRIMMINGS =
  /\\(?:text|mathrm)\{[^{}]*\}(?:\^\{?\d\}?)?|\\(?:boxed|pm|mp|circ|[ ,;!])|[-−+±∓$%°^(){}\\\s]/g;

function sideOf(span: Span, text: string, parsed: Parsed | Error): Side {
  const place = { text: span.text, start: span.start, end: span.end };
  if (parsed instanceof Error) {
    const nothing = { readings: [], decimals: [], units: [], isNumeral: false };
    return { ...place, ...nothing, error: parsed };
  }
  const plain = text
    .replace(/(?<=\d)(?:,(?:\\!)? ?|\{,\})(?=\d{3})/g, "")
    .replace(/\\[a-z]+(?=[\d.])/g, "$& ");
  const figures = plain.replace(/\d*\.\d*\\(?:overline|bar|dot)/g, "").match(FIGURES) ?? [];
  const bare = plain.replace(POWER_OF_TEN, "").replace(TRIMMINGS, "");
  const isNumeral = bare === figures[0];
  return {
    ...place,
    readings: parsed.signs ?? [parsed.expr],
    decimals: [...new Set(figures)].filter((written) => written.includes(".")).flatMap(decimalOf),
    isNumeral,
    whole: isNumeral ? decimalOf(bare)[0] : undefined,
    units: parsed.units,
    doubts: parsed.doubts,
  };
}

function decimalOf(written: string): Decimal[] {
  const [digits = "", exponent = "0"] = written.split(/[eE]/);
  if (Math.abs(Number(exponent)) > 1_000) return [];
  const places = digits.split(".")[1]?.length ?? -(/(?<=[1-9])0*$/.exec(digits)?.[0].length ?? 0);
  const value = Rational.fromDecimal(written);
  return value ? [{ value, unit: Rational.of(10).pow(Number(exponent) - places) }] : [];
}

/** `x = ±2` allows either sign, and `x != ±2` forbids both. `choice` fixes the sign. */
export function related(left: Value, sign: RelationOp, right: Value, choice?: number): Expr {
  const count = Math.max(left.readings.length, right.readings.length);
  const choices = choice === undefined ? [0, 1].slice(0, count) : [choice];
  const parts = choices.map((k) => {
    const choose = ({ readings }: Value) => at(readings, k % readings.length);
    return relationOf(choose(left), sign, choose(right));
  });
  return joined(sign === "!=" ? "and" : "or", parts);
}

/** The questions whose every answer is tried before a step is called a slip. */
export const TRIED = ["log", "a/bc", "1/2x", "e^2x"];

export const isTried = (doubt: string): boolean =>
  /^(?:log|a\/bc) |natural logarithm|the exponent ends/.test(doubt);

export function isDoubtful({ doubts = [] }: Value): boolean {
  return !doubts.every(isTried);
}
