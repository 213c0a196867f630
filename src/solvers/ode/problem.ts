// A question about differential equations, as a system of first order with its initial values.
import { InputError, Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { freeVariables, freshName } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Question } from "../../procedures/ode/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { isolate } from "./isolate.ts";

export interface System extends Pick<Question, "variable" | "unknowns" | "states" | "residuals"> {
  /** The derivative of each state, in the variable and the states. */
  readonly rates: readonly Expr[];
}

export interface Problem {
  readonly question: Question;
  readonly system: System;
  /** Present when the conditions give every state at one point. */
  readonly initial: { readonly point: Expr; readonly values: readonly Expr[] } | undefined;
  /** Names that were given no value. */
  readonly unset: readonly string[];
}

export function problemOf(question: Question): Problem {
  const { variable, unknowns, states, residuals, conditions, references } = question;
  const highest = states.map((state) => `${state}'`).filter((name) => !states.includes(name));
  const solved = isolate(residuals, highest);
  if (!solved) {
    throw new Unsupported(
      `the equations must be linear in ${highest.join(", ")} and determine each; solve for that first, choosing a branch`,
    );
  }
  const rates = states.map((state) => solved.get(`${state}'`) ?? sym(`${state}'`));

  const varying = [variable, ...states, ...references.map(({ symbol }) => symbol)];
  const points = references.map(({ point }) => point);
  return {
    question,
    system: { variable, unknowns, states, residuals, rates },
    initial: initialValues(question),
    unset: freeVariables(...rates, ...conditions, ...points).filter(
      (name) => !varying.includes(name),
    ),
  };
}

function initialValues({ states, conditions, references }: Question): Problem["initial"] {
  const point = references[0]?.point;
  const atOnePoint = point && references.every((other) => same(other.point, point));
  if (!atOnePoint || conditions.length < states.length) return undefined;

  const symbols = states.map((state) => `${state}(${toText(point)})`);
  const solved = isolate(conditions, symbols);
  if (!solved) throw new InputError(`the conditions must fix each of ${symbols.join(", ")}`);
  return { point, values: symbols.flatMap((symbol) => solved.get(symbol) ?? []) };
}

export function isLinear({ rates, states }: System): boolean {
  return rates.every((rate) => linearIn(rate, states));
}

/** `C1`, `C2`, ...: one for each state, and none a name of the problem's own. */
export function constantsFor({ states, residuals, conditions }: Question): string[] {
  return range(states.length).map((k) => freshName(`C${k + 1}`, ...residuals, ...conditions));
}
