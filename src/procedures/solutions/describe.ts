// Solution sets as statements that a person would write.

import { Unsupported, withinLimits } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { add, mul, neg } from "../../expr/arithmetic.ts";
import { integerValue, same } from "../../expr/inspect.ts";
import { and, member, or } from "../../expr/logic.ts";
import { freeVariables, freshName, isConstant } from "../../expr/traverse.ts";
import {
  type Expr,
  FALSE,
  logicNode,
  num,
  relationNode,
  sym,
  TRUE,
  ZERO,
} from "../../expr/tree.ts";
import {
  approximate,
  ballToDecimal,
  decideConstantZero,
  rationalToDecimal,
} from "../../kernel/index.ts";
import { type End, onlyPoint, type Span } from "./chart.ts";
import type { Point } from "./point.ts";
import type { Part } from "./repeating.ts";

const DIGITS = 15;

/** The names for any integer, and for one that is not negative. */
export interface Counters {
  readonly whole: string;
  readonly natural: string;
}

export function countersBeside(...exprs: readonly Expr[]): Counters {
  const taken = freeVariables(...exprs);
  const [whole = freshName("k", ...exprs), natural = freshName("n", ...exprs)] = [
    "k",
    "n",
    "m",
    "j",
  ].filter((name) => !taken.includes(name));
  return { whole, natural };
}

/** Undefined for a number that is too large to print, or that cannot be told from zero. */
export function decimalOf(point: Point): string | undefined {
  if (point.value && !point.algebraic) return decimalOfConstant(point.value);
  if (point.rational) return rationalToDecimal(point.rational, DIGITS);
  for (const bits of [80, 256, 1024, 4096]) {
    const text = ballToDecimal(point.ball(bits), DIGITS);
    if (text) return text;
  }
  return ballToDecimal(point.ball(4096), DIGITS + 1);
}

export function decimalOfConstant(value: Expr): string | undefined {
  const decimal = isConstant(value) ? withinLimits(() => approximate(value, DIGITS)) : undefined;
  if (decimal?.kind === "digits") return decimal.text;
  return decimal && decideConstantZero(value) ? "0" : undefined;
}

/** A root with no closed form is shown by its digits. That tree is only for printing. */
export function shown(point: Point): Expr {
  if (point.value) return point.value;
  const text = decimalOf(point);
  if (!text) throw new Unsupported("a root has no closed form, and its digits could not be given");
  return text.startsWith("-") ? neg(sym(text.slice(1))) : sym(text);
}

function counterOf({ repeat }: Part, { whole, natural }: Counters): string | undefined {
  return repeat && (repeat.bothWays ? whole : natural);
}

/** A point of a part, with its copies. */
export function placeIn(part: Part, point: Point, counters: Counters): Expr {
  const counter = counterOf(part, counters);
  return counter && part.repeat
    ? add(shown(point), mul(part.repeat.step, sym(counter)))
    : shown(point);
}

/** The counters that occur, and what they range over. */
export function countersIn(
  parts: readonly Part[],
  counters: Counters,
): { names: string[]; bounds: Expr[]; conditions: Expr[] } {
  const names = [counters.whole, counters.natural].filter((name) =>
    parts.some((part) => counterOf(part, counters) === name),
  );
  const bounds = names.includes(counters.natural)
    ? [relationNode(sym(counters.natural), ">=", ZERO)]
    : [];
  return {
    names,
    bounds,
    conditions: [...names.map((name) => member(sym(name), "ZZ")), ...bounds],
  };
}

/** True exactly on the parts, for some values of the counters. */
export function statementOf(parts: readonly Part[], variable: string, counters: Counters): Expr {
  return statementWith(parts, variable, (part, point) => placeIn(part, point, counters));
}

/** As `statementOf`, with each end written by `write`. */
export function statementWith(
  parts: readonly Part[],
  variable: string,
  write: (part: Part, point: Point) => Expr,
): Expr {
  const x = sym(variable);
  const [repeating, single] = partition(parts, (part) => !!part.repeat);
  const ofRun = (run: readonly Part[]): Expr => {
    const [first, last] = [at(run, 0), at(run, -1)];
    const place = (end: End): Expr => write(first, end.at);
    const wholes = asWholeNumbers(first, x);
    if (wholes) return wholes;
    if (onlyPoint(first) && first.from) return relationNode(x, "=", place(first.from));

    const holes = run
      .slice(1)
      .flatMap(({ from }) => (from ? relationNode(x, "!=", place(from)) : []));
    return alongside(bounds({ from: first.from, to: last.to }, x, place), ...holes);
  };
  return or(...runsOf(single).map(ofRun), ...repeating.map((part) => ofRun([part])));
}

/** `and`, with each chain such as `0 < x < 1` kept whole for printing. */
export function alongside(...statements: readonly Expr[]): Expr {
  const kept = statements.filter((statement) => !same(statement, TRUE));
  return kept.length > 1 && !same(and(...kept), FALSE) ? logicNode("and", kept) : and(...kept);
}

/** All the integers, or all from some place on. */
function asWholeNumbers(part: Part, x: Expr): Expr | undefined {
  const [start, { repeat }] = [onlyPoint(part)?.rational, part];
  const step = repeat && integerValue(repeat.step);
  if (!start?.isInteger || !repeat || (step !== 1n && step !== -1n)) return undefined;
  return and(
    repeat.bothWays ? TRUE : relationNode(x, step > 0n ? ">=" : "<=", num(start)),
    member(x, "ZZ"),
  );
}

function bounds({ from, to }: Span, x: Expr, place: (end: End) => Expr): Expr {
  const upper = to ? relationNode(x, to.included ? "<=" : "<", place(to)) : TRUE;
  if (!from) return upper;
  if (!to) return relationNode(x, from.included ? ">=" : ">", place(from));
  return and(relationNode(place(from), from.included ? "<=" : "<", x), upper);
}

/** Intervals with only a point between each and the next are one interval with holes. */
function runsOf(parts: readonly Part[]): Part[][] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const last = runs.at(-1);
    if (last && part.from && at(last, -1).to?.at === part.from.at) last.push(part);
    else runs.push([part]);
  }
  return runs;
}
