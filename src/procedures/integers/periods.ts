// Remainders of polynomials and powers repeat, so finitely many points settle a claim about them.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall } from "../../expr/inspect.ts";
import { absInt, floorDiv, lcmInt, modInt } from "../../expr/integers.ts";
import { lineIn } from "../../expr/linear.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ring } from "../../kernel/index.ts";
import { pointsIn, type Span, sizeOf, spansOf } from "./bounds.ts";
import { type Goal, integerNames, type Lines } from "./goal.ts";
import { Evaluator } from "./values.ts";

/** Adding the period changes nothing, from `start` on if there is one. */
export interface Cycle {
  period: bigint;
  start?: bigint;
}

const LONGEST = 20_000;
const MOST_POINTS = 100_000;
const FUEL = 4_000_000;

/** For each name, with its span. Throws `Unsupported` unless all the statements repeat. */
export function cyclesOf(
  statements: readonly Expr[],
  names: readonly string[],
  spans: readonly Span[],
): Cycle[] {
  const cycles = names.map((): Cycle => ({ period: 1n }));
  const repeat = (name: string, period: bigint, start?: bigint) => {
    const cycle = cycles[names.indexOf(name)];
    if (!cycle) throw noCycle();
    cycle.period = lcmInt(cycle.period, period);
    if (start !== undefined && start >= (cycle.start ?? start)) cycle.start = start;
  };

  const power = (atom: Expr, modulus: bigint): void => {
    const [name, other] = freeVariables(atom);
    const base = atom.kind === "pow" ? integerValue(atom.args[0]) : undefined;
    const line = name && !other && base ? lineIn(at(atom.args, 1), name) : undefined;
    const [slope, shift] = line ? [line.slope, line.intercept].map(integerValue) : [];
    if (!name || !base || !slope || slope < 0n || shift === undefined) throw noCycle();
    if (base === -1n) {
      repeat(name, 2n);
      return;
    }
    let start = spans[names.indexOf(name)]?.low;
    // Before its start a power may be a fraction, which would upset the periods of other names.
    if (start === undefined || (names.length > 1 && slope * start + shift < 0n)) throw noCycle();

    const seen = new Map<bigint, bigint>();
    let value = modInt(1n, modulus);
    for (; !seen.has(value); value = modInt(value * base, modulus)) {
      if (seen.size > LONGEST) throw noCycle();
      seen.set(value, BigInt(seen.size));
    }
    const lead = seen.get(value) ?? 0n;
    const first = -floorDiv(shift - lead, slope);
    if (first > start) start = first;
    repeat(name, BigInt(seen.size) - lead, start);
  };

  const modulo = (expr: Expr, modulus: bigint): void => {
    const ring = new Ring();
    const { den } = ring.toFraction(expr);
    if (!den.isConstant) throw noCycle();
    const step = absInt(modulus * den.leadingCoefficient);
    for (const atom of ring.atoms) {
      if (atom.kind === "symbol") repeat(atom.name, step);
      else if (isCall(atom, "floor", "ceil")) modulo(atom.args[0], step);
      else if (atom.kind === "pow") power(atom, step);
      // It repeats exactly, but may be no integer, and then multiples of it are not harmless.
      else if (isCall(atom, "mod", "gcd") && isWhole(atom.args[0])) exactly(atom);
      else throw noCycle();
    }
  };
  const isWhole = (expr: Expr): boolean => {
    const ring = new Ring();
    return ring.toFraction(expr).den.isOne && ring.atoms.every(({ kind }) => kind === "symbol");
  };

  const exactly = (expr: Expr): void => {
    if (isConstant(expr)) return;
    const fixed = isCall(expr, "gcd") ? expr.args.find((arg) => integerValue(arg)) : expr.args[1];
    const modulus = isCall(expr, "mod", "gcd") && fixed && integerValue(fixed);
    if (expr.kind === "member" && expr.set === "ZZ") modulo(expr.args[0], 1n);
    else if (modulus) {
      for (const arg of expr.args) modulo(arg, modulus);
    } else if (expr.kind === "pow" && integerValue(expr.args[0]) === -1n) power(expr, 2n);
    else if (["symbol", "binder", "application"].includes(expr.kind)) throw noCycle();
    else expr.args.forEach(exactly);
  };

  for (const statement of statements) exactly(canonical(statement));
  return cycles;
}

const noCycle = () => new Unsupported("it is not seen to repeat");

/** Tries every point, or one of each class of points at which the claim says the same. */
export function byExhaustion({ claim, given }: Goal): Lines | undefined {
  const [integers, own] = [integerNames(given), freeVariables(claim)];
  if (!own.every((name) => integers.includes(name))) return undefined;
  const related = given.filter((part) =>
    freeVariables(part).every((name) => integers.includes(name)),
  );
  const tied = related.filter((part) => own.some((name) => dependsOn(part, name)));
  const names = freeVariables(claim, ...tied);
  const everySpan = spansOf(integers, related);
  const spans = names.map((name) => at(everySpan, integers.indexOf(name)));
  const holdsIn = (box: readonly Span[], where: readonly Expr[]): boolean => {
    if (!(countOf(box) <= MOST_POINTS)) return false;
    const evaluator = new Evaluator(FUEL);
    for (const point of pointsIn(names, box)) {
      if (evaluator.isSpent) return false;
      if (evaluator.all(where, point) !== false && !evaluator.truth(claim, point)) return false;
    }
    return true;
  };

  const repeats = (part: Expr) => part.kind !== "member" || part.args[0].kind !== "symbol";
  const cyclic = tied.filter(
    (part) => repeats(part) && ifSupported(() => cyclesOf([part], names, spans)),
  );
  const cycles = ifSupported(() => cyclesOf([claim, ...cyclic], names, spans));
  const box = cycles?.map(({ period, start }, k) => ({
    low: start === undefined ? 0n : at(spans, k).low,
    high: (start ?? 0n) + period - 1n,
  }));
  if (cycles && box && names.length > 0 && holdsIn(box, cyclic)) {
    const classes = cycles.map(
      ({ period, start }, k) =>
        `with period ${period} in ${names[k]}${start === undefined ? "" : ` (from ${names[k]} = ${start} on)`}`,
    );
    const ranges = box.map(({ low, high }, k) =>
      low === high ? `${names[k]} = ${low}` : `${low} <= ${names[k]} <= ${high}`,
    );
    return [
      `The remainders repeat ${classes.join(" and ")}.`,
      `The claim holds for ${ranges.join(" and ")}.`,
    ];
  }
  if (!holdsIn(spans, tied)) return undefined;
  return [
    names.length > 0
      ? `The assumptions leave at most ${countOf(spans)} points, and it holds at each.`
      : "Both sides are worked out exactly.",
  ];
}

function countOf(box: readonly Span[]): number {
  return box.reduce((count, span) => count * sizeOf(span), 1);
}
