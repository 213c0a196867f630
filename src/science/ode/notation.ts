// Equations as the solvers take them. The unknown function y'(t) becomes the state `y'`, and each
// value at a point in a condition, such as y'(0), a name of its own.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isObject } from "../../expr/operations.ts";
import { collect } from "../../expr/traverse.ts";
import { type ApplicationExpr, type Expr, sym, tupleNode } from "../../expr/tree.ts";
import { isUnknownCall, ordersOf, withCallsAs } from "../../expr/unknowns.ts";
import type { Notated, Reference } from "../../procedures/ode/index.ts";
import { UNNAMED } from "../../syntax/meaning/ordinary.ts";
import { toText } from "../../syntax/print-text.ts";
import type { ReadOptions } from "../../syntax/read.ts";

export type Parse = (
  texts: readonly string[],
  options: Pick<ReadOptions, "declared" | "odes"> & { objects?: boolean },
) => Promise<Expr[]>;

const stateOf = (call: ApplicationExpr) => call.head.name + "'".repeat(at(ordersOf(call), 0));

export async function readNotation(
  texts: { readonly equations: readonly string[]; readonly conditions: readonly string[] },
  named: string | undefined,
  parse: Parse,
): Promise<Notated> {
  const count = texts.equations.length;
  const trees = await parse([...texts.equations, ...texts.conditions], {
    odes: count,
    objects: true,
  });
  const equations = trees.slice(0, count);
  const variable = variableOf(equations, named);

  const references: Reference[] = [];
  const atPoint = (call: ApplicationExpr) => {
    const [state, [point, second]] = [stateOf(call), call.args];
    if (second) throw new InputError(`${toText(call)} is not a value at one point`);
    if (point.key === sym(variable).key) return sym(state);
    const symbol = `${state}(${toText(point)})`;
    references.push({ symbol, state, point });
    return sym(symbol);
  };
  const conditions = trees.slice(count).map((tree) => withCallsAs(tree, atPoint));
  return {
    equations: equations.map((tree) => withCallsAs(tree, (call) => sym(stateOf(call)))),
    conditions,
    references,
    variable: variable === UNNAMED ? undefined : variable,
  };
}

function variableOf(equations: readonly Expr[], named: string | undefined): string {
  const whole = tupleNode(equations);
  const calls = collect(whole, isUnknownCall);
  const unknowns = new Set(calls.flatMap(({ head }) => (head.orders ? head.name : [])));
  const [stranger] = collect(whole, isObject).filter(
    (part) => part !== whole && !(isUnknownCall(part) && unknowns.has(part.head.name)),
  );
  if (stranger)
    throw new Unsupported(
      `${toText(stranger)} is no number and no unknown: write it out, or write the * of a product`,
    );

  const variables = new Set(named ? [named] : []);
  for (const part of collect(whole, ({ kind }) => kind === "binder")) {
    if (part.kind !== "binder" || part.name !== "derivative") continue;
    if (part.variable === UNNAMED) throw new InputError("a prime on a bracket needs the variable");
    variables.add(part.variable);
  }
  for (const call of calls) {
    const [argument, second] = call.args;
    const advice = "write the * for a product, and put values in conditions";
    if (argument.kind !== "symbol" || second)
      throw new InputError(`cannot read ${toText(call)}: delays are not supported; ${advice}`);
    variables.add(argument.name);
  }
  if (variables.size > 1)
    throw new InputError(
      `there must be one independent variable, not ${[...variables].join(", ")}`,
    );
  return [...variables][0] ?? UNNAMED;
}
