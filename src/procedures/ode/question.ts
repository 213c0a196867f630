// A call's equations, conditions and parameters, put together and found to make sense.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, partition, range, uniqueBy } from "../../base/lists.ts";
import { add, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isStatement, same } from "../../expr/inspect.ts";
import {
  type Bindings,
  dependsOn,
  freeVariables,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { breaksOf, differentiate } from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";

/** An unknown or one of its derivatives at a point, which a condition calls by `symbol`. */
export interface Reference {
  readonly symbol: string;
  readonly state: string;
  readonly point: Expr;
}

export interface Notated {
  readonly equations: readonly Expr[];
  readonly conditions: readonly Expr[];
  readonly references: readonly Reference[];
  /** The independent variable, if the call or the notation names it. */
  readonly variable: string | undefined;
}

export interface Question {
  readonly notated: Notated;
  readonly parameters: Bindings;
  readonly variable: string;
  readonly unknowns: readonly string[];
  /** Each unknown with its derivatives below the highest: `x`, `x'`, `y`. */
  readonly states: readonly string[];
  /** The equations as given, each as one side less the other. */
  readonly residuals: readonly Expr[];
  /** Each is zero, and is written in the symbols of the references. */
  readonly conditions: readonly Expr[];
  readonly references: readonly Reference[];
  /** Puts the parameters and definitions into another part of the call. */
  resolve(expr: Expr): Expr;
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

export function questionOf(notated: Notated, parameters: Bindings): Question {
  const [defining, differential] = partition(notated.equations, isDefinition);
  const bindings = new Map(parameters);
  for (const { args } of defining) {
    const [name, value] = [toText(at(args, 0)), at(args, 1)];
    if (!same(bindings.get(name) ?? value, value)) throw new InputError(`${name} is defined twice`);
    bindings.set(name, value);
  }
  const resolve = resolverOf(bindings);

  const resolved = differential.map(resolve);
  const varying = new Set(
    freeVariables(...resolved)
      .filter(isDerivative)
      .map(baseName),
  );
  const residuals = resolved.map((equation) => residualOf(workedOut(equation, varying)));
  const variable = notated.variable ?? usualVariable(residuals);
  const { unknowns, states } = statesOf(residuals, variable);
  const taken = [variable, ...unknowns].find((name) => bindings.has(name));
  if (taken) throw new InputError(`${taken} varies, so it cannot be given a value or a definition`);

  const equations = { notated, parameters, variable, unknowns, states, residuals, resolve };
  return { ...equations, ...readConditions(equations) };
}

const isDerivative = (name: string) => name.endsWith("'");

/** Takes the derivatives of whole expressions, as in `(x*y')'`, by the chain rule. */
function workedOut(expr: Expr, unknowns: ReadonlySet<string>): Expr {
  const whole = mapArgs(expr, (arg) => workedOut(arg, unknowns));
  if (whole.kind !== "binder" || whole.name !== "derivative") return whole;
  const statesIn = (body: Expr) =>
    freeVariables(body).filter((name) => unknowns.has(baseName(name)));
  if (statesIn(whole.args[0]).length === 0) return whole;

  const step = (body: Expr) => {
    const states = statesIn(body);
    if (
      [whole.variable, ...states].some((name) => breaksOf(body, name, ["jump", "kink"]).length > 0)
    )
      throw new Unsupported(`${toText(body)} has a kink or a jump; name it as another unknown`);
    const through = states.map((state) => mul(differentiate(body, state), sym(`${state}'`)));
    return add(differentiate(body, whole.variable), ...through);
  };
  return range(Number(integerValue(at(whole.args, 1)))).reduce(step, whole.args[0]);
}

function statesOf(residuals: readonly Expr[], variable: string) {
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
  return { unknowns, states };
}

/** `r = sqrt(x^2 + y^2)` among the equations names a part of the others. */
function isDefinition(equation: Expr): boolean {
  if (equation.kind !== "relation" || equation.op !== "=") return false;
  const [left, right] = equation.args;
  const hasDerivative = freeVariables(equation).some(isDerivative);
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

function readConditions({
  notated,
  states,
  variable,
  resolve,
}: Omit<Question, "conditions" | "references">) {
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
