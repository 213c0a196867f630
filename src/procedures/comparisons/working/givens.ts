// What a piece of working has said so far, and what later lines mean in the light of it.
import { ifSupported } from "../../../base/errors.ts";
import { at, zipMap } from "../../../base/lists.ts";
import { isDerivative, isRelation, same } from "../../../expr/inspect.ts";
import { conjunctsOf } from "../../../expr/logic.ts";
import {
  type Bindings,
  collect,
  contains,
  dependsOn,
  freeVariables,
  mapArgs,
  nodeCount,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { binderNode, type Expr, mulNode, sym } from "../../../expr/tree.ts";
import { isUnknownCall, ordersOf } from "../../../expr/unknowns.ts";
import { differentiate } from "../../../kernel/index.ts";
import { isIndefinite } from "../../operators/index.ts";
import type { Decimal } from "./decimals.ts";
import { flattened } from "./flatten.ts";

export interface Definition {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: Expr;
}

/** Definitions that use one another could double a tree at each of them. */
const LARGEST_UNFOLDED = 2_000;

/** `u = x^2`, or `f(x) = x^2`. */
export function definitionIn(statement: Expr): Definition | undefined {
  if (!isRelation(statement, "=")) return undefined;
  const [left, body] = statement.args;
  if (left.kind === "symbol")
    return dependsOn(body, left.name) ? undefined : { name: left.name, parameters: [], body };
  if (!isUnknownCall(left) || ordersOf(left).some(Boolean)) return undefined;

  const { name } = left.head;
  // In the chain rule, `y = u^3` is read as `y(u(x)) = u(x)^3`.
  const [inner, other] = left.args;
  if (inner && !other && isUnknownCall(inner) && inner.head.name !== name) {
    const named = (part: Expr): Expr =>
      same(part, inner) ? sym(inner.head.name) : mapArgs(part, named);
    const outer = named(statement);
    return freeVariables(inner).some((own) => dependsOn(outer, own))
      ? undefined
      : definitionIn(outer);
  }
  const parameters = left.args.flatMap((arg) => (arg.kind === "symbol" ? [arg.name] : []));
  const isGeneral =
    new Set(parameters).size === left.args.length &&
    parameters.some((parameter) => dependsOn(body, parameter));
  return isGeneral && !calls(body, name) ? { name, parameters, body } : undefined;
}

export function calls(expr: Expr, name: string): boolean {
  return contains(expr, (part) => isUnknownCall(part) && part.head.name === name);
}

/** The unknowns of a line, among which `f(2)` and `y'` are each one. */
export function unknownsOf(...exprs: readonly Expr[]): string[] {
  return freeVariables(...exprs.map(flattened));
}

export class Givens {
  /** Statements that were taken as true. What was derived from them is not among them. */
  facts: readonly Expr[] = [];
  /** Decimals that were seen to be roundings. */
  readonly roundings: Decimal[] = [];
  readonly #values = new Map<string, Expr>();
  readonly #functions = new Map<string, Definition & { readonly values: Bindings }>();

  give(statement: Expr): void {
    this.facts = [...this.facts, ...conjunctsOf(statement)];
    this.learn(statement);
  }

  /** Notes the values that a statement gives to names. */
  learn(statement: Expr): void {
    for (const { name, parameters, body } of conjunctsOf(statement).flatMap(
      (part) => definitionIn(part) ?? [],
    )) {
      if (parameters.length > 0) continue;
      const earlier = this.#values.get(name);
      this.#values.delete(name);
      const value = this.#reaches(body, name) ? earlier : body;
      if (value) this.#values.set(name, value);
    }
  }

  define(definition: Definition): void {
    const body = this.unfolded(definition.body);
    if (!calls(body, definition.name))
      this.#functions.set(definition.name, { ...definition, body, values: this.valuesIn(body) });
  }

  defines(name: string): boolean {
    return this.#functions.has(name);
  }

  /** Drops all that was said of these names. */
  forget(names: readonly string[]): void {
    this.facts = this.facts.filter((fact) => !unknownsOf(fact).some((n) => names.includes(n)));
    for (const name of names) {
      this.#values.delete(name);
      this.#functions.delete(name);
    }
  }

  /** The facts that are linked to the expressions by their unknowns. */
  about(...exprs: readonly Expr[]): Expr[] {
    const names = new Set(unknownsOf(...exprs));
    const functions = exprs.flatMap((expr) => collect(expr, isUnknownCall));
    const linked = new Set<Expr>();
    const isLinked = (fact: Expr) =>
      !linked.has(fact) &&
      (unknownsOf(fact).some((name) => names.has(name)) ||
        functions.some(({ head }) => calls(fact, head.name)));
    for (let fact = this.facts.find(isLinked); fact; fact = this.facts.find(isLinked)) {
      linked.add(fact);
      for (const name of unknownsOf(fact)) names.add(name);
    }
    return this.facts.filter((fact) => linked.has(fact));
  }

  /** With each call of a defined function, or of its derivative, written out. */
  unfolded(expr: Expr): Expr {
    if (this.#functions.size === 0 && !contains(expr, isDerivative)) return expr;
    const node = mapArgs(expr, (arg) => this.unfolded(arg));
    if (isDerivative(node)) {
      // After `u = x^2`, u is no constant in a derivative by x.
      const varying = [...this.valuesIn(node)].filter(([, value]) =>
        dependsOn(value, node.variable),
      );
      return varying.length > 0
        ? mapArgs(node, (arg) => replaceVariables(arg, new Map(varying)))
        : node;
    }
    const definition = isUnknownCall(node) && this.#functions.get(node.head.name);
    if (!definition || definition.parameters.length !== node.args.length) return node;
    if (nodeCount(node) * nodeCount(definition.body) > 10 * LARGEST_UNFOLDED) return node;

    const { parameters, body, values } = definition;
    const by = ordersOf(node).flatMap((order, k) => Array<string>(order).fill(at(parameters, k)));
    const put = zipMap(parameters, node.args);
    // After `u = x^2` and `y = u^3`, y varies with x through u.
    const through = [...values].filter(
      ([name, value]) => !by.includes(name) && by.some((one) => dependsOn(value, one)),
    );
    const slope = () => by.reduce(differentiate, replaceVariables(body, new Map(through)));
    return ifSupported(() => replaceVariables(slope(), put)) ?? node;
  }

  /** The value of each defined name in the expressions, in terms of undefined ones. */
  valuesIn(...exprs: readonly Expr[]): Bindings {
    const found = new Map<string, Expr>();
    const resolve = (name: string): void => {
      const body = this.#values.get(name);
      if (!body || found.has(name)) return;
      for (const inner of freeVariables(body)) resolve(inner);
      const value = ifSupported(() => withValuesPut(this.unfolded(body), found));
      if (value && nodeCount(value) <= LARGEST_UNFOLDED) found.set(name, value);
    };
    for (const name of freeVariables(...exprs)) resolve(name);
    return found;
  }

  #reaches(body: Expr, name: string): boolean {
    const open = new Set(freeVariables(body));
    for (const next of open)
      for (const inner of freeVariables(this.#values.get(next) ?? sym(next))) open.add(inner);
    return open.has(name);
  }
}

/** An integral by a defined name is changed to one by the variable that defines it. */
export function withValuesPut(expr: Expr, values: Bindings): Expr {
  const [integral] = collect(expr, isIndefinite).filter(({ variable }) => values.has(variable));
  if (!integral) return replaceVariables(expr, valuesApartFrom(expr, values));
  if (!isIndefinite(expr)) return mapArgs(expr, (arg) => withValuesPut(arg, values));

  const value = values.get(expr.variable) ?? sym(expr.variable);
  const names = freeVariables(value);
  const variable = names.length === 1 ? names[0] : names.find((name) => /^[xt]$/.test(name));
  if (!variable) return expr;
  const body = mulNode([withValuesPut(expr.args[0], values), differentiate(value, variable)]);
  return binderNode("integral", variable, [body]);
}

/** Nothing can be put for the variable of a derivative before that is worked out. */
function valuesApartFrom(expr: Expr, values: Bindings): Bindings {
  const isOpen = (name: string) =>
    contains(
      expr,
      (part) => part.kind === "binder" && part.scope === "open" && part.variable === name,
    );
  return new Map([...values].filter(([name]) => !isOpen(name)));
}
