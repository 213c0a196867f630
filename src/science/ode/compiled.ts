// The parts of a problem, in doubles.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { compile, toDouble } from "../../numeric/compile.ts";
import type { Rates } from "../../numeric/ivp/stepper.ts";
import type { System } from "../../solvers/ode/problem.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Sample } from "./solution.ts";

export function compileRates({ variable, states, rates }: System): Rates {
  const compiled = rates.map((rate) => compile(rate, [...states, variable]));
  const point = new Float64Array(states.length + 1);
  return (t, state, values) => {
    point.set(state);
    point[states.length] = t;
    for (let k = 0; k < compiled.length; k++) values[k] = at(compiled, k)(point);
  };
}

/** The same, where a new array for each call costs little. */
export function ratesOf(system: System): (sample: Sample) => Float64Array {
  const rates = compileRates(system);
  return ({ t, state }) => {
    const values = state.slice();
    rates(t, state, values);
    return values;
  };
}

/** The value of a part of the call that has to be a number; `role` names it if it is not. */
export function numberOf(expr: Expr, role: string): number {
  const names = freeVariables(expr);
  if (names.length > 0) throw new InputError(`${role} needs a value for ${names.join(", ")}`);
  const value = toDouble(expr);
  if (Number.isFinite(value)) return value;
  throw new InputError(`${role} must be a finite real number, not ${toText(expr)}`);
}
