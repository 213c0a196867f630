// A call's equations, conditions and parameters, put together and found to make sense.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, partition, uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { type Bindings, dependsOn, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { toDouble } from "../../numeric/compile.ts";
import { toText } from "../../syntax/print-text.ts";
import { isolate } from "./isolate.ts";
import type { Notated, Reference } from "./notation.ts";
import { baseName, residualOf, type System, systemOf } from "./system.ts";

export interface Problem {
  readonly system: System;
  /** Each is zero, and is written in the symbols of the references. */
  readonly conditions: readonly Expr[];
  readonly references: readonly Reference[];
  /** Present when the conditions give every state at one point. */
  readonly initial: { readonly point: Expr; readonly values: readonly Expr[] } | undefined;
  /** Names that were given no value. */
  readonly unset: readonly string[];
  /** Puts the parameters and definitions into another part of the call. */
  resolve(expr: Expr): Expr;
}

export function problemOf(notated: Notated, parameters: Bindings): Problem {
  const [defining, differential] = partition(notated.equations, isDefinition);
  const bindings = new Map(parameters);
  for (const { args } of defining) bindings.set(toText(at(args, 0)), at(args, 1));
  const resolve = resolverOf(bindings);

  const residuals = differential.map((equation) => residualOf(resolve(equation)));
  const system = systemOf(residuals, notated.variable ?? usualVariable(residuals));
  const taken = [system.variable, ...system.unknowns].find((name) => bindings.has(name));
  if (taken) throw new InputError(`${taken} varies, so it cannot be given a value or a definition`);

  const { conditions, references } = readConditions(notated, system, resolve);
  const varying = [system.variable, ...system.states, ...references.map(({ symbol }) => symbol)];
  const points = references.map(({ point }) => point);
  const unset = freeVariables(...system.rates, ...conditions, ...points).filter(
    (name) => !varying.includes(name),
  );
  const initial = initialValues(system, conditions, references);
  return { system, conditions, references, initial, unset, resolve };
}

/** `r = sqrt(x^2 + y^2)` among the equations names a part of the others. */
function isDefinition(equation: Expr): boolean {
  if (equation.kind !== "relation" || equation.op !== "=") return false;
  const [left, right] = equation.args;
  const hasDerivative = freeVariables(equation).some((name) => name.endsWith("'"));
  return left.kind === "symbol" && !hasDerivative && !dependsOn(right, left.name);
}

/** Parameters may be given in terms of each other. */
function resolverOf(bindings: Bindings): (expr: Expr) => Expr {
  const resolve = (expr: Expr, within: readonly string[]): Expr => {
    const values = freeVariables(expr).flatMap((name) => {
      if (within.includes(name)) throw new InputError(`${name} is defined in terms of itself`);
      const value = bindings.get(name);
      return value ? [[name, resolve(value, [...within, name])] as const] : [];
    });
    return replaceVariables(expr, new Map(values));
  };
  return (expr) => resolve(expr, []);
}

/** `t`, unless it is an unknown, or absent while an `x` has no other part to play. */
function usualVariable(residuals: readonly Expr[]): string {
  const names = freeVariables(...residuals);
  const isUnknown = (name: string) => names.some((other) => other.startsWith(`${name}'`));
  const xIsSpare = names.includes("x") && !isUnknown("x") && !names.includes("t");
  return xIsSpare || isUnknown("t") ? "x" : "t";
}

function readConditions(
  notated: Notated,
  { states, variable }: System,
  resolve: Problem["resolve"],
) {
  const symbols = new Map<string, Expr>();
  const all = notated.references.map((written) => {
    const { state } = written;
    const point = canonical(resolve(written.point));
    if (!states.includes(state)) {
      throw new InputError(`a condition may give ${states.join(", ")}, but not ${state}`);
    }
    if (infiniteSign(point)) throw new Unsupported("put a large finite point in place of infinity");
    const symbol = `${state}(${toText(point)})`;
    symbols.set(written.symbol, sym(symbol));
    return { symbol, state, point };
  });

  const conditions = notated.conditions.map((condition) => {
    const names = freeVariables(condition);
    const isBare = (name: string) => name === variable || states.includes(baseName(name));
    if (
      !names.some((name) => symbols.has(name)) ||
      names.some((name) => !symbols.has(name) && isBare(name))
    ) {
      const example = `${at(states, 0)}(0) = 1`;
      throw new InputError(`${toText(condition)} is not a condition at a point, as ${example} is`);
    }
    return residualOf(resolve(replaceVariables(condition, symbols)));
  });

  if (conditions.length > states.length) {
    throw new InputError(`too many conditions: there may be one for each of ${states.join(", ")}`);
  }
  return { conditions, references: uniqueBy(all, ({ symbol }) => symbol) };
}

function initialValues(
  { states }: System,
  conditions: readonly Expr[],
  references: readonly Reference[],
): Problem["initial"] {
  const point = references[0]?.point;
  const atOnePoint = point && references.every((other) => same(other.point, point));
  if (!atOnePoint || conditions.length < states.length) return undefined;

  const symbols = states.map((state) => `${state}(${toText(point)})`);
  const solved = isolate(conditions, symbols);
  if (!solved) throw new InputError(`the conditions must fix each of ${symbols.join(", ")}`);
  return { point, values: symbols.flatMap((symbol) => solved.get(symbol) ?? []) };
}

/** The value of a part of the call that has to be a number; `role` names it if it is not. */
export function numberOf(expr: Expr, role: string): number {
  const names = freeVariables(expr);
  if (names.length > 0) throw new InputError(`${role} needs a value for ${names.join(", ")}`);
  const value = toDouble(expr);
  if (Number.isFinite(value)) return value;
  throw new InputError(`${role} must be a finite real number, not ${toText(expr)}`);
}
