// Differential equations of any order, as a system of first order.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { compile } from "../../numeric/compile.ts";
import type { Rates } from "../../numeric/ivp/stepper.ts";
import { toText } from "../../syntax/print-text.ts";
import { isolate, linearParts } from "./isolate.ts";

export interface System {
  readonly variable: string;
  readonly unknowns: readonly string[];
  /** Each unknown with its derivatives below the highest: `x`, `x'`, `y`. */
  readonly states: readonly string[];
  /** The derivative of each state, in the variable and the states. */
  readonly rates: readonly Expr[];
  /** The equations as given, each as one side less the other. */
  readonly residuals: readonly Expr[];
}

const MOST_STATES = 100;

/** `x` for `x''`. */
export function baseName(state: string): string {
  return state.replace(/'+$/, "");
}

/** One side of an equation less the other. A bare expression is taken to equal zero. */
export function residualOf(equation: Expr): Expr {
  if (!isStatement(equation)) return canonical(equation);
  if (equation.kind !== "relation" || equation.op !== "=") {
    throw new InputError(`${toText(equation)} is not an equation`);
  }
  return sub(canonical(equation.args[0]), canonical(equation.args[1]));
}

export function systemOf(residuals: readonly Expr[], variable: string): System {
  const orders = new Map<string, number>();
  for (const name of residuals.flatMap((residual) => freeVariables(residual))) {
    const order = name.length - baseName(name).length;
    if (order > (orders.get(baseName(name)) ?? 0)) orders.set(baseName(name), order);
  }

  const unknowns = [...orders.keys()];
  if (unknowns.length === 0) throw new InputError("no derivative found: write y' = ... or dy/dt");
  if (orders.has(variable)) {
    throw new InputError(`${variable} is an unknown, so name another independent variable`);
  }
  if (unknowns.length !== residuals.length) {
    const counted = `${residuals.length} given for ${unknowns.join(", ")}`;
    throw new InputError(`there must be one equation for each unknown; ${counted}`);
  }

  const states = [...orders].flatMap(([name, order]) =>
    range(order).map((primes) => name + "'".repeat(primes)),
  );
  if (states.length > MOST_STATES) {
    throw new InputError(`the orders of the equations may add up to ${MOST_STATES} at most`);
  }

  const highest = [...orders].map(([name, order]) => name + "'".repeat(order));
  const solved = isolate(residuals, highest);
  if (!solved) {
    throw new Unsupported(
      `the equations must be linear in ${highest.join(", ")} and determine each; solve for that first, choosing a branch`,
    );
  }
  const rates = states.map((state) => solved.get(`${state}'`) ?? sym(`${state}'`));
  return { variable, unknowns, states, rates, residuals };
}

export function isLinear({ rates, states }: System): boolean {
  return rates.every((rate) => linearParts(rate, states));
}

/** Functions of the variable and the states, evaluated together. */
export function compileOver({ variable, states }: System, exprs: readonly Expr[]): Rates {
  const compiled = exprs.map((expr) => compile(expr, [...states, variable]));
  const point = new Float64Array(states.length + 1);
  return (t, state, values) => {
    point.set(state);
    point[states.length] = t;
    for (let k = 0; k < compiled.length; k++) values[k] = at(compiled, k)(point);
  };
}
