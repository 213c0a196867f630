import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isZero, piecesOf } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type CallExpr, type Expr, type PowExpr, sym } from "../../expr/tree.ts";
import { compile } from "../../numeric/compile.ts";
import { toText } from "../../syntax/print-text.ts";
import {
  BASE_UNITS,
  combine,
  DIMENSIONLESS,
  type Dimension,
  isDimensionless,
  raise,
  sameDimension,
} from "./dimension.ts";
import { describeDimension } from "./names.ts";

export interface Known {
  readonly dimension: Dimension;
  /** Needed only in an exponent, as gamma is in `V^gamma`. */
  readonly value?: number;
}

export type Analysis =
  | {
      readonly consistent: true;
      /** Left out when it depends on an exponent that has no value. */
      readonly dimension: Dimension | undefined;
    }
  | { readonly consistent: false; readonly term: Expr; readonly reason: string };

/** Zero and infinity fit any dimension. */
type Found = Dimension | "any";

const UNKNOWN: Dimension = [...DIMENSIONLESS, 1];

/** Functions whose arguments share a dimension, with the power of it that the result has. */
const HOMOGENEOUS: Partial<Record<FunctionName, number>> = {
  abs: 1,
  min: 1,
  max: 1,
  mod: 1,
  re: 1,
  im: 1,
  conj: 1,
  cbrt: 1 / 3,
  sign: 0,
  arg: 0,
  atan2: 0,
};

class Clash extends Error {
  readonly term: Expr;

  constructor(term: Expr, reason: string) {
    super(reason);
    this.term = term;
  }
}

class Analyser {
  /** The dimension of the unknown, once a pair of parts has determined it. */
  solved: Dimension | undefined;
  readonly #known: Map<string, Known>;
  readonly #standIns = new Map<string, number>();
  readonly #seed: number;

  constructor(known: ReadonlyMap<string, Known>, seed: number) {
    this.#known = new Map(known);
    this.#seed = seed;
  }

  of(expr: Expr): Found {
    switch (expr.kind) {
      case "symbol":
        return this.#variable(expr.name);
      case "add":
      case "relation":
        return this.#shared(expr.args);
      case "mul":
        return expr.args.map((factor) => this.of(factor)).reduce(product);
      case "pow":
        return this.#power(expr);
      case "call":
        return this.#call(expr);
      case "binder":
        return this.#binder(expr);
      case "piecewise":
        for (const { condition } of piecesOf(expr)) this.of(condition);
        return this.#shared(piecesOf(expr).map(({ value }) => value));
      case "logic":
      case "member":
        return at(
          expr.args.map((part) => this.of(part)),
          0,
        );
      case "application":
      case "set":
      case "interval":
      case "tuple":
      case "matrix":
        throw new Unsupported("only scalar formulas have their dimensions followed");
      case "number":
      case "constant":
      case "truth":
        return isZero(expr) || (expr.kind === "constant" && expr.name === "inf")
          ? "any"
          : DIMENSIONLESS;
    }
  }

  #variable(name: string): Dimension {
    const known = this.#known.get(name);
    if (!known) throw new InputError(`${name} has no unit; give "1" for a pure number`);
    return known.dimension;
  }

  /** Whether the two can be equal, which may settle the unknown. */
  #agree(a: Dimension, b: Dimension): boolean {
    const difference = combine(a, b, -1);
    const power = difference[BASE_UNITS.length] ?? 0;
    if (Math.abs(power) > 1e-9) {
      this.solved ??= raise(difference.slice(0, BASE_UNITS.length), -1 / power);
    }
    return isDimensionless(difference);
  }

  #shared(parts: readonly Expr[]): Found {
    let first: { part: Expr; dimension: Dimension } | undefined;
    for (const part of parts) {
      const dimension = this.of(part);
      if (dimension === "any") continue;
      first ??= { part, dimension };
      if (!this.#agree(first.dimension, dimension)) {
        throw new Clash(
          part,
          `${stated(part, dimension)}, but ${stated(first.part, first.dimension)}`,
        );
      }
    }
    return first?.dimension ?? "any";
  }

  #requirePure(part: Expr, role: string): void {
    const dimension = this.of(part);
    if (dimension === "any" || this.#agree(dimension, DIMENSIONLESS)) return;
    throw new Clash(part, `${role} must be a pure number, but ${stated(part, dimension)}`);
  }

  #power({ args: [base, exponent] }: PowExpr): Found {
    this.#requirePure(exponent, "an exponent");
    const dimension = this.of(base);
    if (dimension === "any" || isDimensionless(dimension)) return dimension;
    return raise(dimension, this.#valueOf(exponent));
  }

  /** A variable with no value gets an arbitrary one, which no cancellation hits by chance. */
  #valueOf(exponent: Expr): number {
    const names = freeVariables(exponent);
    const values = names.map((name) => {
      const standIn = this.#standIns.get(name) ?? Math.log(this.#seed + 7 * this.#standIns.size);
      this.#standIns.set(name, standIn);
      return this.#known.get(name)?.value ?? standIn;
    });

    const value = compile(exponent, names)(values);
    if (Number.isFinite(value)) return value;
    throw new Unsupported(`the exponent ${toText(exponent)} has no real value`);
  }

  #call({ name, args }: CallExpr): Found {
    const power = HOMOGENEOUS[name];
    if (power === undefined) {
      for (const arg of args) this.#requirePure(arg, `the argument of ${name}`);
      return DIMENSIONLESS;
    }
    const dimension = this.#shared(args);
    return dimension === "any" ? dimension : raise(dimension, power);
  }

  #binder({ name, variable, args: [body, ...others] }: BinderExpr): Found {
    if (name === "product" || name === "rootof") {
      throw new Unsupported(`the dimension of ${name}(...) is not worked out`);
    }
    if (name === "sum") this.#known.set(variable, { dimension: DIMENSIONLESS });

    const step = this.#variable(variable);
    if (name === "derivative") {
      return product(this.of(body), raise(step, others[0] ? -this.#valueOf(others[0]) : -1));
    }
    this.#shared([sym(variable), ...others.slice(0, name === "limit" ? 1 : 2)]);
    return name === "integral" ? product(this.of(body), step) : this.of(body);
  }
}

function product(a: Found, b: Found): Found {
  return a === "any" || b === "any" ? "any" : combine(a, b);
}

function stated(part: Expr, dimension: Dimension): string {
  return `${toText(part)} is ${describeDimension(dimension)}`;
}

export function analyse(expr: Expr, known: ReadonlyMap<string, Known>): Analysis {
  const [first, second] = [outcomeOf(expr, known, 5), outcomeOf(expr, known, 11)];
  if (first instanceof Clash) return inconsistency(first, second);
  if (second instanceof Clash) return inconsistency(second, first);
  return { consistent: true, dimension: sameDimension(first, second) ? first : undefined };
}

function outcomeOf(expr: Expr, known: ReadonlyMap<string, Known>, seed: number): Dimension | Clash {
  try {
    const found = new Analyser(known, seed).of(expr);
    return found === "any" ? DIMENSIONLESS : found;
  } catch (error) {
    if (error instanceof Clash) return error;
    throw error;
  }
}

/** A reason that changes with the stand-ins would quote their arbitrary values. */
function inconsistency({ term, message }: Clash, other: Dimension | Clash): Analysis {
  const reason =
    other instanceof Clash && other.message === message
      ? message
      : `${toText(term)} does not fit for every value of an exponent; if that is fixed, write it as a number`;
  return { consistent: false, term, reason };
}

/** The dimension that an equation forces on `unknown`, if it forces one. `analyse` then checks it. */
export function inferDimension(equation: Expr, known: ReadonlyMap<string, Known>, unknown: string) {
  const analyser = new Analyser(new Map([...known, [unknown, { dimension: UNKNOWN }]]), 5);
  try {
    analyser.of(equation);
  } catch (error) {
    if (!(error instanceof Clash)) throw error;
  }
  return analyser.solved;
}
