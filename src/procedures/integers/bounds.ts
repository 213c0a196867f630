// How far integer variables can range, by passing bounds through polynomial inequalities.

import { ifSupported } from "../../base/errors.ts";
import { at, zipMap } from "../../base/lists.ts";
import { absInt, floorDiv, rootFloor } from "../../expr/integers.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { Poly, Ring, rawDifference, type Term } from "../../kernel/index.ts";
import type { Point } from "./values.ts";

/** An end that is missing is infinite. */
export interface Span {
  low?: bigint | undefined;
  high?: bigint | undefined;
}

const ROUNDS = 6;

export function sizeOf({ low, high }: Span): number {
  if (low === undefined || high === undefined) return Number.POSITIVE_INFINITY;
  return Math.max(0, Number(high - low) + 1);
}

/** Polynomials in the ring's first variables, which are integers, that are all ≥ 0 just where the statement holds. */
export function asRows(statement: Expr, ring: Ring, count: number): Poly[] | undefined {
  if (statement.kind !== "relation" || statement.op === "!=") return undefined;
  const value = ifSupported(() => ring.toFraction(rawDifference(...statement.args)));
  if (!value?.den.isConstant || value.variables.some((k) => k >= count)) return undefined;
  if (statement.op === "=") return [value.num, value.num.neg()];
  const row = statement.op.startsWith(">") ? value.num : value.num.neg();
  return [statement.op.endsWith("=") ? row : row.sub(Poly.ONE)];
}

export function spansOf(names: readonly string[], given: readonly Expr[]): Span[] {
  const ring = new Ring(names.map(sym));
  const rows = given.flatMap((statement) => asRows(statement, ring, names.length) ?? []);
  return spansUnder(rows, names.length);
}

/** Where no row is negative. */
export function spansUnder(rows: readonly Poly[], count: number): Span[] {
  const spans = Array.from({ length: count }, (): Span => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { terms } of rows) {
      const most = terms.map((term) => greatest(term, spans));
      for (const [k, term] of terms.entries()) {
        const others = most.filter((_, j) => j !== k);
        if (others.includes(undefined)) continue;
        narrow(
          term,
          others.reduce<bigint>((a, b) => a + (b ?? 0n), 0n),
          spans,
        );
      }
    }
  }
  return spans;
}

function powersOf({ exponents }: Term, spans: readonly Span[]) {
  return exponents.flatMap((power, k) => (power > 0 ? { power, span: at(spans, k) } : []));
}

function greatest(term: Term, spans: readonly Span[]): bigint | undefined {
  const { coefficient } = term;
  const powers = powersOf(term, spans);
  const product = (end: (span: Span) => bigint | undefined) =>
    powers.reduce<bigint | undefined>((total, { power, span }) => {
      const value = end(span);
      return total === undefined || value === undefined
        ? undefined
        : total * value ** BigInt(power);
    }, coefficient);
  const rises = powers.length === 1 && at(powers, 0).power % 2 === 1;
  if (rises || powers.every(({ span }) => (span.low ?? -1n) >= 0n))
    return product((span) => (coefficient > 0n ? span.high : span.low));
  if (coefficient < 0n && powers.every(({ power }) => power % 2 === 0)) return 0n;
  const size = product(({ low, high }) =>
    low === undefined || high === undefined ? undefined : absInt(high + low > 0n ? high : low),
  );
  return size === undefined ? undefined : absInt(size);
}

/** From term + rest ≥ 0. */
function narrow(term: Term, rest: bigint, spans: readonly Span[]): void {
  const powers = powersOf(term, spans);
  const most = floorDiv(rest, absInt(term.coefficient));
  for (const { power, span } of powers) {
    const root = most < 0n ? -rootFloor(-most - 1n, power) - 1n : rootFloor(most, power);
    const isAlone = powers.length === 1;
    const arePositive = powers.every((other) => (other.span.low ?? 0n) > 0n);
    const isEven = power % 2 === 0;
    if (term.coefficient < 0n && (isAlone || arePositive) && root < (span.high ?? root + 1n))
      span.high = root;
    if (isAlone && term.coefficient < 0n === isEven && -root > (span.low ?? -root - 1n))
      span.low = -root;
  }
}

/** Every point of the box once, those nearest to the origin first. */
export function* pointsIn(names: readonly string[], spans: readonly Span[]): Generator<Point> {
  const sizes = spans.map(sizeOf);
  if (sizes.includes(0)) return;
  function* shell(k: number, radius: number, isOnIt: boolean): Generator<bigint[]> {
    if (k === names.length) {
      yield [];
      return;
    }
    const first = !isOnIt && sizes.every((size, j) => j <= k || size <= radius) ? radius : 0;
    for (let place = first; place <= radius && place < at(sizes, k); place++)
      for (const rest of shell(k + 1, radius, isOnIt || place === radius))
        yield [nth(at(spans, k), BigInt(place)), ...rest];
  }
  for (let radius = 0; radius < Math.max(1, ...sizes); radius++)
    for (const values of shell(0, radius, false)) yield zipMap(names, values);
}

/** In the order 0, 1, -1, 2, ..., less those outside the span. */
function nth({ low, high }: Span, place: bigint): bigint {
  if (low !== undefined && place > -2n * low && (high === undefined || high >= -low))
    return low + place;
  if (high !== undefined && place >= 2n * high && (low === undefined || -low > high))
    return high - place;
  return place % 2n === 1n ? (place + 1n) / 2n : -place / 2n;
}
