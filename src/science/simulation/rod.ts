// A rod or a string, cut into cells: k·u_xx + source at each node, which heat and waves share.
import { InputError } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { mulAll } from "../../expr/arithmetic.ts";
import { factorsOf, isZero, termsOf } from "../../expr/inspect.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Compiled, compile, compileUnary } from "../../numeric/compile.ts";
import { addScaled, evenlySpaced } from "../../numeric/vectors.ts";
import type { Edge } from "./edges.ts";
import { hatMeans } from "./grid.ts";

export interface RodProblem {
  readonly coefficient: Expr;
  readonly length: number;
  readonly initial: Expr;
  readonly initialVelocity: Expr;
  readonly source: Expr;
  readonly edges: readonly [left: Edge, right: Edge];
  readonly duration: number;
  /** Times inside the run at which the source or a boundary switches, in order. */
  readonly switches: readonly number[];
}

/** Hears of the field at each time, the start included. It must not keep the array. */
export type Observer = (t: number, u: Float64Array) => void;

interface End {
  readonly node: number;
  readonly fixes: Edge["fixes"];
  /** What the boundary fixes, at a time and a value of the field. */
  to(t: number, u: number): number;
}

/** A term of the source: its part in x alone, averaged once, times the rest. */
interface Term {
  readonly profile: Float64Array;
  readonly rest: Compiled;
  readonly isUniform: boolean;
}

const SLOTS = ["x", "t", "u"];

export class Rod {
  readonly problem: RodProblem;
  readonly cells: number;
  readonly width: number;
  readonly coefficients: Float64Array;
  readonly ends: readonly End[];
  /** Whether the source or a boundary depends on the field. */
  readonly hasFeedback: boolean;

  readonly #terms: readonly Term[];
  readonly #point = new Float64Array(SLOTS.length);
  readonly #moved: Float64Array;

  constructor(problem: RodProblem, cells: number) {
    const { coefficient, length, source, edges } = problem;
    this.problem = problem;
    this.cells = cells;
    this.width = length / cells;
    this.#moved = new Float64Array(cells + 1);
    this.hasFeedback = [source, ...edges.map(({ to }) => to)].some((part) => dependsOn(part, "u"));

    this.coefficients = Float64Array.from(
      evenlySpaced(0, length, cells),
      compileUnary(coefficient, "x"),
    );
    if (!this.coefficients.every((k) => k > 0 && Number.isFinite(k))) {
      throw new InputError("coefficient must be positive");
    }

    this.ends = edges.map(({ fixes, to }, side) => {
      const compiled = compile(to, SLOTS);
      return { node: side * cells, fixes, to: (t, u) => compiled(this.#at(side * length, t, u)) };
    });
    this.#terms = (isZero(source) ? [] : termsOf(source)).map((term) => {
      const [spatial, others] = partition(factorsOf(term), (f) => freeVariables(f).join() === "x");
      return {
        profile: this.means(mulAll(spatial)),
        rest: compile(mulAll(others), SLOTS),
        isUniform: freeVariables(...others).every((name) => name === "t"),
      };
    });
  }

  means(expr: Expr): Float64Array {
    return hatMeans(expr, "x", this.problem.length, this.cells);
  }

  /** Sets the nodes whose values the boundaries fix. */
  fixEnds(t: number, u: Float64Array): Float64Array {
    for (const { node, fixes, to } of this.ends) if (fixes === "value") u[node] = to(t, 0);
    return u;
  }

  source(t: number, u: Float64Array, values: Float64Array): void {
    values.fill(0);
    for (const { profile, rest, isUniform } of this.#terms) {
      if (isUniform) addScaled(values, rest(this.#at(0, t, 0)), profile);
      for (let node = 0; !isUniform && node <= this.cells; node++) {
        const factor = rest(this.#at(node * this.width, t, u[node] as number));
        values[node] = (values[node] as number) + factor * (profile[node] as number);
      }
    }
  }

  /** k·u_xx + source, and in `feedback` how the source and the boundaries answer a change in u. */
  rates(t: number, u: Float64Array, rates: Float64Array, feedback: Float64Array): void {
    this.#local(t, u, rates);
    if (this.hasFeedback) this.#measureFeedback(t, u, rates, feedback);

    // Beyond an end the field is mirrored; the slope there is already among the local terms.
    const { cells, coefficients } = this;
    const perArea = this.width ** -2;
    for (let node = 0; node <= cells; node++) {
      const left = u[node === 0 ? 1 : node - 1] as number;
      const right = u[node === cells ? cells - 1 : node + 1] as number;
      const bend = (left + right - 2 * (u[node] as number)) * perArea;
      rates[node] = (rates[node] as number) + (coefficients[node] as number) * bend;
    }
  }

  #measureFeedback(t: number, u: Float64Array, local: Float64Array, feedback: Float64Array): void {
    const moved = this.#moved;
    for (let node = 0; node < u.length; node++) {
      moved[node] = (u[node] as number) + 1e-7 * (Math.abs(u[node] as number) + 1e-3);
    }
    this.#local(t, moved, feedback);
    for (let node = 0; node < u.length; node++) {
      const change = (feedback[node] as number) - (local[node] as number);
      feedback[node] = change / ((moved[node] as number) - (u[node] as number));
    }
  }

  #local(t: number, u: Float64Array, values: Float64Array): void {
    this.source(t, u, values);
    for (const { node, fixes, to } of this.ends) {
      const inflow = (2 * at(this.coefficients, node) * to(t, at(u, node))) / this.width;
      values[node] = fixes === "slope" ? at(values, node) + inflow : 0;
    }
  }

  #at(x: number, t: number, u: number): Float64Array {
    this.#point[0] = x;
    this.#point[1] = t;
    this.#point[2] = u;
    return this.#point;
  }
}
