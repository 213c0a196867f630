import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { hessianOf } from "../../procedures/optimum/index.ts";

export type Doubles = readonly number[];

/** A function of several variables in floating point, with its exact derivatives. */
export interface Smooth {
  value(x: Doubles): number;
  gradient(x: Doubles): number[];
  hessian(x: Doubles): number[][];
}

export function smoothOf(expr: Expr, names: readonly string[]): Smooth {
  const slopes = names.map((name) => compile(differentiate(expr, name), names));
  const curvatures = hessianOf(expr, names).map((row) => row.map((entry) => compile(entry, names)));
  return {
    value: compile(expr, names),
    gradient: (x) => slopes.map((slope) => slope(x)),
    hessian: (x) => curvatures.map((row) => row.map((entry) => entry(x))),
  };
}

/** By Richardson's central differences: a route to the gradient that shares nothing with the exact one. */
export function differenceGradient(f: (x: Doubles) => number, x: Doubles): number[] {
  return x.map((value, k) => {
    const quotient = (step: number): number =>
      (f(x.with(k, value + step)) - f(x.with(k, value - step))) / (2 * step);
    const step = 1e-4 * Math.max(Math.abs(value), 1e-3);
    return (4 * quotient(step / 2) - quotient(step)) / 3;
  });
}
