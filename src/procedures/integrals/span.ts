// An open interval of the variable of integration. Its ends may be infinite, or hold parameters.
import { Unsupported } from "../../base/errors.ts";
import { add, scale, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { relate, SIGNS_OF, truthBy } from "../../expr/logic.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, ONE, sym } from "../../expr/tree.ts";
import { differenceOf, Facts, NEGATIVE, POSITIVE } from "../../kernel/index.ts";
import type { Parameters, Side } from "../series/index.ts";
import { between, Point } from "../solutions/index.ts";

/** An end, and the side of it on which the span lies. */
export interface End {
  readonly to: Expr;
  readonly side: Side;
}

export class Span {
  readonly variable: string;
  /** Tidy, and below `to`. */
  readonly from: Expr;
  readonly to: Expr;
  readonly parameters: Parameters;
  #facts: Facts | undefined;
  #sample: Expr | undefined;

  constructor(variable: string, from: Expr, to: Expr, parameters: Parameters) {
    this.variable = variable;
    this.from = from;
    this.to = to;
    this.parameters = parameters;
  }

  get ends(): readonly [End, End] {
    return [
      { to: this.from, side: 1 },
      { to: this.to, side: -1 },
    ];
  }

  get isFixed(): boolean {
    return isConstant(this.from) && isConstant(this.to);
  }

  /** The statements that put the variable inside. */
  get bounds(): Expr[] {
    return this.ends
      .filter(({ to }) => !infiniteSign(to))
      .map(({ to, side }) => relate(sym(this.variable), side > 0 ? ">" : "<", to));
  }

  get facts(): Facts {
    this.#facts ??= new Facts({ given: [...this.parameters.premises, ...this.bounds] });
    return this.#facts;
  }

  /** A point inside. */
  get sample(): Expr {
    this.#sample ??= this.#somePoint();
    return this.#sample;
  }

  /** The spans between points inside, which are given upwards. */
  cutAt(points: readonly Expr[]): Span[] {
    if (points.length === 0) return [this];
    return [this.from, ...points].map(
      (from, k) => new Span(this.variable, from, points[k] ?? this.to, this.parameters),
    );
  }

  /** The tree at a point, untidied. */
  put(expr: Expr, point: Expr): Expr {
    return replaceVariables(expr, new Map([[this.variable, point]]));
  }

  /** Of a tidy quantity that is known to keep one sign all along. */
  signOf(quantity: Expr): Sign {
    const there = substitute(quantity, this.variable, this.sample);
    const signs = isConstant(there) ? undefined : this.facts.signsOf(quantity);
    if (signs === POSITIVE || signs === NEGATIVE) return signs === POSITIVE ? 1 : -1;
    return this.parameters.sign(there);
  }

  /** Of a statement whose parts are known to be true all along or false all along. */
  holds(statement: Expr): boolean {
    const there = this.put(statement, this.sample);
    const known = isConstant(there) ? this.parameters.decide(there) : this.facts.decide(statement);
    if (known !== undefined) return known;

    if (statement.kind === "logic") return !!truthBy(statement, (part) => this.holds(part));
    const difference = statement.kind === "relation" && differenceOf(statement);
    if (difference) return SIGNS_OF[statement.op].includes(this.signOf(difference));
    throw new Unsupported("it could not be told where the integrand is real");
  }

  #somePoint(): Expr {
    const [low, high] = [this.from, this.to].map((end) => (infiniteSign(end) ? undefined : end));
    const simple =
      this.isFixed && between(low && Point.exact(low), high && Point.exact(high)).value;
    if (simple) return simple;
    if (low && high) return scale(Rational.HALF, add(low, high));
    return low ? add(low, ONE) : sub(this.to, ONE);
  }
}

/** The sign of a − b on the extended line. Throws `SignMatters` if the parameters leave it open. */
export function compareEnds(a: Expr, b: Expr, parameters: Parameters): Sign {
  if (!infiniteSign(a) && !infiniteSign(b)) return parameters.sign(sub(a, b));
  return Math.sign(infiniteSign(a) - infiniteSign(b)) as Sign;
}
