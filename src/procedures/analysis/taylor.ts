// Automatic differentiation on balls. Coefficient k of an expression holds f⁽ᵏ⁾(x)·hᵏ/k! for every x
// in a cell. Coefficients are made on demand, which lets a function's series be defined by that of
// its derivative even where the derivative leads back to the function.

import { at } from "../../base/lists.ts";
import { isExp, isOne, requireScalar } from "../../expr/inspect.ts";
import {
  type CallExpr,
  callNode,
  E,
  type Expr,
  mulNode,
  num,
  type PowExpr,
  powNode,
} from "../../expr/tree.ts";
import { Ball, type Operation, realOperation } from "../../kernel/index.ts";
import type { Formulas } from "./formulas.ts";
import type { Scalars } from "./scalars.ts";

type Recurrence<T> = (k: number, self: Series<T>) => T;

class Series<T> {
  /** Coefficient 0, kept as a ball. */
  readonly value: Ball;
  /** No hole was filled on the way. */
  readonly isWhole: boolean;
  readonly #scalars: Scalars<T>;
  readonly #known: T[];
  readonly #next: Recurrence<T>;

  constructor(scalars: Scalars<T>, value: Ball, isWhole: boolean, next: Recurrence<T>) {
    this.value = value;
    this.isWhole = isWhole;
    this.#scalars = scalars;
    this.#known = [scalars.fromBall(value)];
    this.#next = next;
  }

  at(k: number): T {
    const known = this.#known;
    while (known.length <= k) {
      const exists = this.#scalars.isFinite(known[known.length - 1] as T);
      known.push(exists ? this.#next(known.length, this) : this.#scalars.unknown);
    }
    return known[k] as T;
  }
}

/** Coefficients of a function on a cell. One that is finite shows that many derivatives to exist. */
export interface Coefficients {
  at(k: number): Ball;
  /** The expression is real on the whole cell, and not only its continuous extension. */
  readonly isWhole: boolean;
}

/** The series of expressions without kinks or jumps, on one cell and for one step h. */
export class Expansion<T> {
  readonly #formulas: Formulas;
  readonly #scalars: Scalars<T>;
  readonly #cell: Ball;
  readonly #step: Ball;
  readonly #bits: number;
  readonly #known = new Map<string, Series<T> | undefined>();

  constructor(formulas: Formulas, scalars: Scalars<T>, cell: Ball, step: Ball, bits: number) {
    this.#formulas = formulas;
    this.#scalars = scalars;
    this.#cell = cell;
    this.#step = step;
    this.#bits = bits;
  }

  /** Undefined unless the expression is certainly real and continuous on the cell, but for holes. */
  of(expr: Expr): Coefficients | undefined {
    const series = this.#series(expr);
    const coefficient = (own: Series<T>, k: number): Ball =>
      k === 0 ? own.value : this.#scalars.toBall(own.at(k));
    return series && { at: (k) => coefficient(series, k), isWhole: series.isWhole };
  }

  #series(expr: Expr): Series<T> | undefined {
    if (this.#known.has(expr.key)) return this.#known.get(expr.key);
    this.#known.set(expr.key, undefined);
    const series = this.#direct(expr) ?? this.#acrossHole(expr);
    this.#known.set(expr.key, series);
    return series;
  }

  #direct(expr: Expr): Series<T> | undefined {
    const { zero } = this.#scalars;
    if (!this.#formulas.varies(expr)) {
      const { real, ball } = this.#formulas.constant(expr, this.#bits);
      return real === "everywhere" ? this.#create(ball, () => zero) : undefined;
    }

    requireScalar(expr);
    switch (expr.kind) {
      case "symbol":
        return this.#create(this.#cell, (k) =>
          k === 1 ? this.#scalars.fromBall(this.#step) : zero,
        );
      case "add":
      case "mul":
      case "pow":
      case "call":
        return this.#operation(expr);
      case "number":
      case "constant":
      case "application":
      case "binder":
      case "piecewise":
        return undefined;
    }
  }

  #create(value: Ball, next: Recurrence<T>, isWhole = true): Series<T> {
    return new Series(this.#scalars, value, isWhole, next);
  }

  #operation(expr: Operation): Series<T> | undefined {
    const args: Series<T>[] = [];
    for (const arg of expr.args) {
      const series = this.#series(arg);
      if (!series) return undefined;
      args.push(series);
    }

    const values = args.map(({ value }) => value);
    const { real, ball } = realOperation(expr, values, this.#bits);
    if (real !== "everywhere") return undefined;
    const isWhole = args.every((arg) => arg.isWhole);
    return this.#create(ball, this.#recurrence(expr, args), isWhole);
  }

  #recurrence(expr: Operation, args: readonly Series<T>[]): Recurrence<T> {
    const { add, zero } = this.#scalars;
    switch (expr.kind) {
      case "add":
        return (k) => args.reduce((sum, arg) => add(sum, arg.at(k)), zero);
      case "mul": {
        const product = args.reduce((a, b) => this.#product(a, b));
        return (k) => product.at(k);
      }
      case "pow":
        return this.#power(expr, at(args, 0), at(args, 1));
      case "call":
        return this.#call(expr, args);
    }
  }

  #product(a: Series<T>, b: Series<T>): Series<T> {
    const { add, mul, zero } = this.#scalars;
    return this.#create(a.value.mul(b.value, this.#bits), (k) => {
      let sum = zero;
      for (let j = 0; j <= k; j++) sum = add(sum, mul(a.at(j), b.at(k - j)));
      return sum;
    });
  }

  /** Coefficient k of the integral of slope·u′. */
  #integral(k: number, slope: Series<T> | undefined, u: Series<T>): T {
    const { add, mul, over, fromInteger, zero, unknown } = this.#scalars;
    if (!slope) return unknown;
    let sum = zero;
    for (let j = 1; j <= k; j++) sum = add(sum, mul(mul(fromInteger(j), u.at(j)), slope.at(k - j)));
    return over(sum, k);
  }

  #call(call: CallExpr, args: readonly Series<T>[]): Recurrence<T> {
    const { add, zero } = this.#scalars;
    return (k) =>
      this.#formulas.partials(call).reduce((sum, partial, index) => {
        if (!this.#formulas.varies(at(call.args, index))) return sum;
        return add(sum, this.#integral(k, partial && this.#series(partial), at(args, index)));
      }, zero);
  }

  #power(expr: PowExpr, base: Series<T>, exponent: Series<T>): Recurrence<T> {
    if (isExp(expr)) return (k, self) => this.#integral(k, self, exponent);
    if (this.#formulas.varies(expr.args[1])) {
      return this.#like(powNode(E, mulNode([expr.args[1], callNode("ln", [expr.args[0]])])));
    }

    const times = exponent.value.top <= 32 ? exponent.value.toBigInt() : undefined;
    if (times === undefined || times < 0n) return this.#realPower(base, exponent);
    if (times < 2n) return this.#like(times === 0n ? num(1) : expr.args[0]);
    const part = (n: bigint): Expr => (n === 1n ? expr.args[0] : powNode(expr.args[0], num(n)));
    return this.#like(mulNode([part(times / 2n), part(times - times / 2n)]));
  }

  #like(expr: Expr): Recurrence<T> {
    return (k) => this.#series(expr)?.at(k) ?? this.#scalars.unknown;
  }

  /** p = u^r obeys u·p′ = r·u′·p, so k·u₀·p(k) = Σ (r·j − (k − j))·u(j)·p(k − j). */
  #realPower(u: Series<T>, r: Series<T>): Recurrence<T> {
    const { add, mul, over, fromBall, fromInteger, zero } = this.#scalars;
    const inverse = fromBall(u.value.inverse(this.#bits));
    return (k, self) => {
      let sum = zero;
      for (let j = 1; j <= k; j++) {
        const weight = add(mul(r.at(0), fromInteger(j)), fromInteger(j - k));
        sum = add(sum, mul(mul(weight, u.at(j)), self.at(k - j)));
      }
      return over(mul(sum, inverse), k);
    };
  }

  /**
   * Where both halves of a quotient have a zero of order m at a point c of the cell, divides each
   * by (x − c)^m. By Taylor's formula with integral remainder, coefficient k of what is left is a
   * weighted mean of coefficient k + m between c and x.
   */
  #acrossHole(expr: Expr): Series<T> | undefined {
    if (expr.kind !== "add" && expr.kind !== "mul") return undefined;
    const [numerator, denominator] = this.#formulas.quotient(expr);
    if (isOne(denominator)) return undefined;
    const [top, bottom] = [this.#series(numerator), this.#series(denominator)];
    if (!top?.value.hasZero || !bottom) return undefined;

    for (const point of this.#formulas.landmarks(this.#cell)) {
      const order = this.#formulas.orderOfZero(denominator, point);
      if (order === 0 || this.#formulas.orderOfZero(numerator, point) < order) continue;
      const [above, below] = [this.#shifted(top, order), this.#shifted(bottom, order)];
      if (below.value.hasZero || !below.value.isFinite || !above.value.isFinite) continue;

      const minusOne = this.#create(Ball.MINUS_ONE, () => this.#scalars.zero);
      const inverse = this.#create(
        below.value.inverse(this.#bits),
        this.#realPower(below, minusOne),
      );
      const filled = this.#product(above, inverse);
      return this.#create(filled.value, (k) => filled.at(k), false);
    }
    return undefined;
  }

  #shifted(series: Series<T>, by: number): Series<T> {
    return this.#create(this.#scalars.toBall(series.at(by)), (k) => series.at(k + by));
  }
}
