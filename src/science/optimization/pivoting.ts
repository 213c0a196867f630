// An exact solver for linear programmes, which yields certificates. It is the criss-cross method:
// always repair the least-numbered slack that is negative or would lower the cost. That needs no
// feasible start and cannot cycle, and from a floating-point solver's basis it seldom needs a step.
// Pivots are fraction-free, so every entry is an integer over one shared divisor.
import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { commonDenominator } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import type { Programme, Vector } from "../../kernel/index.ts";

export type Solution =
  | {
      readonly kind: "optimal";
      readonly point: Vector;
      readonly multipliers: Vector;
      readonly tight: readonly number[];
    }
  | { readonly kind: "infeasible"; readonly multipliers: Vector }
  /** The cost falls along the ray, if any point is feasible at all. */
  | { readonly kind: "ray"; readonly ray: Vector };

/** `tight` lists the rows that are expected to hold with equality. */
export function solveExactly(programme: Programme, tight: readonly number[] = []): Solution {
  const dictionary = new Dictionary(programme);
  dictionary.eliminateVariables(tight);
  for (;;) {
    const solution = dictionary.step();
    if (solution) return solution;
  }
}

function wholeMultiple(entries: Vector): { scale: bigint; entries: bigint[] } {
  const scale = commonDenominator(entries);
  return { scale, entries: entries.map(({ num, den }) => num * (scale / den)) };
}

/**
 * Each line gives a basic quantity in the non-basic ones, with the constant last; the last line is
 * the cost. Slacks are labelled 0, 1, ..., and the variables -1, -2, ...
 */
class Dictionary {
  readonly #lines: bigint[][];
  readonly #scales: bigint[];
  readonly #basic: number[];
  readonly #columns: number[];
  #divisor = 1n;

  constructor({ cost, rows }: Programme) {
    const lines = [
      ...rows.map(({ coefficients, bound }) => [...coefficients, bound.neg()]),
      [...cost, Rational.ZERO],
    ].map(wholeMultiple);
    this.#lines = lines.map(({ entries }) => entries);
    this.#scales = lines.map(({ scale }) => scale);
    this.#basic = range(rows.length);
    this.#columns = cost.map((_, k) => -1 - k);
  }

  eliminateVariables(tight: readonly number[]): void {
    for (const line of new Set([...tight, ...this.#basic])) {
      const column = this.#columns.findIndex(
        (label, k) => label < 0 && this.#entry(line, k) !== 0n,
      );
      if (column >= 0) this.#pivot(line, column);
    }
  }

  step(): Solution | undefined {
    const lines = range(this.#basic.length).filter((line) => at(this.#basic, line) >= 0);
    const columns = range(this.#columns.length);
    const firstLine = (test: (line: number) => boolean) =>
      minBy(lines.filter(test), (line) => at(this.#basic, line));
    const firstColumn = (test: (column: number) => boolean) =>
      minBy(columns.filter(test), (k) => at(this.#columns, k));

    const free = firstColumn((k) => at(this.#columns, k) < 0 && this.#entry(-1, k) !== 0n);
    if (free !== undefined) return this.#ray(free, this.#entry(-1, free) > 0n ? -1n : 1n);

    const violated = firstLine((line) => this.#entry(line, -1) < 0n);
    const improving = firstColumn((k) => this.#entry(-1, k) < 0n);
    if (
      violated !== undefined &&
      (improving === undefined || at(this.#basic, violated) < at(this.#columns, improving))
    ) {
      const column = firstColumn((k) => this.#entry(violated, k) > 0n);
      if (column === undefined)
        return { kind: "infeasible", multipliers: this.#multipliers(violated) };
      return this.#pivot(violated, column);
    }
    if (improving !== undefined) {
      const line = firstLine((k) => this.#entry(k, improving) < 0n);
      return line === undefined ? this.#ray(improving, 1n) : this.#pivot(line, improving);
    }
    const tight = this.#columns.filter((label) => label >= 0);
    return {
      kind: "optimal",
      point: this.#variablesBy(-1),
      multipliers: this.#multipliers(-1),
      tight,
    };
  }

  #entry(line: number, column: number): bigint {
    return at(at(this.#lines, line), column);
  }

  #pivot(line: number, column: number): undefined {
    const pivotLine = at(this.#lines, line);
    const pivot = at(pivotLine, column);
    const sign = pivot < 0n ? -1n : 1n;
    const previous = this.#divisor * sign;

    for (const [index, other] of this.#lines.entries()) {
      if (index === line) continue;
      checkDeadline();
      const factor = at(other, column);
      this.#lines[index] = other.map((entry, k) =>
        k === column ? sign * factor : (entry * pivot - factor * at(pivotLine, k)) / previous,
      );
    }
    this.#lines[line] = pivotLine.map((entry, k) => (k === column ? previous : -sign * entry));
    this.#divisor = sign * pivot;
    [this.#basic[line], this.#columns[column]] = [at(this.#columns, column), at(this.#basic, line)];
    return undefined;
  }

  /** The variables' entries in one column. */
  #variablesBy(column: number): Rational[] {
    return this.#columns.map((_, variable) => {
      const line = this.#basic.indexOf(-1 - variable);
      if (line >= 0) return Rational.of(this.#entry(line, column), this.#divisor);
      return column >= 0 && this.#columns[column] === -1 - variable ? Rational.ONE : Rational.ZERO;
    });
  }

  #ray(column: number, direction: bigint): Solution {
    return {
      kind: "ray",
      ray: this.#variablesBy(column).map((entry) => entry.mul(Rational.of(direction))),
    };
  }

  /** The cost's line, or a slack's that cannot be made non-negative, as a sum of the given rows. */
  #multipliers(line: number): Rational[] {
    const weights = this.#basic.map(() => 0n);
    for (const [column, label] of this.#columns.entries()) {
      if (label >= 0)
        weights[label] = line < 0 ? this.#entry(line, column) : -this.#entry(line, column);
    }
    if (line >= 0) weights[at(this.#basic, line)] = this.#divisor;
    return weights.map((weight, row) =>
      Rational.of(weight * at(this.#scales, row), this.#divisor * at(this.#scales, -1)),
    );
  }
}
