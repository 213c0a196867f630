// The assumptions, as statements in numbers about one model.
import { Unsupported } from "../../base/errors.ts";
import { at, partition, range as upTo } from "../../base/lists.ts";
import { canonical, gapOf } from "../../expr/canonical.ts";
import { integerValue, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, relate } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { contains, dependsOn, isConstant, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, num, sym, TRUE, ZERO } from "../../expr/tree.ts";
import { isRandom, isUnknownCall, ordersOf } from "../../expr/unknowns.ts";
import { decideConstant, differentiate } from "../../kernel/index.ts";
import { type Law, unknownsIn } from "./laws.ts";
import type { Model } from "./models.ts";
import { put } from "./ranges.ts";
import { outermost } from "./scope.ts";

/** It holds for all values of its variables that meet the guard. These are dummies, and real. */
export type Demand = Omit<Law, "isEquation">;

/** A condition that the rules asked for, which may be about all of a range. */
export function asDemand(statement: Expr): Demand {
  if (!isOperation(statement, "forall")) return { statement, variables: [], guard: TRUE };
  const inner = asDemand(at(statement.args, 1));
  return {
    ...inner,
    variables: [`${statement.head.bound}`, ...inner.variables],
    guard: and(statement.args[0], inner.guard),
  };
}

/** With variables that no value is given to by mistake. */
export function apart({ statement, variables, guard }: Demand): Demand {
  const names = new Map(variables.map((name) => [name, dummy("every", name)]));
  return {
    statement: replaceVariables(statement, names),
    variables: [...names.values()].map(({ name }) => name),
    guard: replaceVariables(guard, names),
  };
}

/** One about members is spelt out at every index from the least that is met to the greatest. */
export function inModel(demands: readonly Demand[], model: Model): Demand[] {
  const isIndex = ({ statement, guard }: Demand, name: string): boolean =>
    conjunctsOf(guard).some((part) => part.kind === "member" && same(part.args[0], sym(name))) ||
    contains(
      statement,
      (part) =>
        part.kind === "application" &&
        !isUnknownCall(part) &&
        part.args.some((arg) => !isRandom(arg) && dependsOn(arg, name)),
    );
  const concrete = ({ statement, variables, guard }: Demand): Demand[] =>
    upTo(isRandom(statement) ? model.shape.outcomes : 1)
      .flatMap((outcome) => model.drawn(model.concrete(statement, outcome)))
      .map((one) => ({ statement: one, variables, guard: model.concrete(guard) }));

  const [ofMembers, others] = partition(demands, (demand) =>
    demand.variables.some((name) => isIndex(demand, name)),
  );
  const found = others.flatMap(concrete);
  const [low, high] = [Math.min(1, ...model.indices), Math.max(1, ...model.indices)];
  const isMet = (index: Expr): boolean => {
    const value = isConstant(index) ? Number(integerValue(canonical(index))) : low;
    return !(value < low || value > high);
  };
  const pool = upTo(high - low + 7).map((k) => low - 3 + k);
  for (const demand of ofMembers) {
    const [indices, variables] = partition(demand.variables, (name) => isIndex(demand, name));
    if (pool.length ** indices.length > 2_000)
      throw new Unsupported("an assumption speaks of too many members");
    const points = indices.reduce(
      (all, name) => all.flatMap((point) => pool.map((k) => new Map(point).set(name, num(k)))),
      [new Map<string, Expr>()],
    );
    for (const point of points) {
      const [statement, guard] = [
        replaceVariables(demand.statement, point),
        replaceVariables(demand.guard, point),
      ];
      const isInside = unknownsIn(statement).every(
        (part) => isUnknownCall(part) || part.args.every(isMet),
      );
      const isOff = conjunctsOf(guard).some(
        (part) => isConstant(part) && decideConstant(part) === false,
      );
      if (isInside && !isOff) found.push(...concrete({ statement, variables, guard }));
    }
  }
  return found;
}

/**
 * Where all functions are taken at one point, and each equation fixes the highest derivative of a
 * function of its own, values there that meet the equations and their derivatives belong to a
 * solution near it: the theorems on implicit functions and of Picard. These are those demands.
 */
export function atOnePoint(
  lines: readonly Expr[],
  demands: readonly Demand[],
): Demand[] | undefined {
  const [laws, facts] = partition(demands, ({ variables }) => variables.length > 0);
  const calls = [...lines, ...facts.map(({ statement }) => statement)].flatMap(outermost);
  const [point] = calls[0]?.args ?? [];
  const isAt =
    (place: Expr) =>
    (atom: Expr): boolean =>
      isUnknownCall(atom) && atom.args.length === 1 && same(atom.args[0], place);
  if (!point || laws.length === 0 || !calls.every(isAt(point)) || outermost(point).length > 0)
    return undefined;

  const orderOf = (call: Expr): number => (isUnknownCall(call) ? at(ordersOf(call), 0) : 0);
  const highest = Math.max(...calls.map(orderOf));
  const found: Expr[] = [];
  for (const law of laws) {
    const {
      statement,
      variables: [variable = "", another],
      guard,
    } = law;
    const own = unknownsIn(statement).sort((a, b) => orderOf(b) - orderOf(a));
    const isEquation = statement.kind === "relation" && statement.op === "=";
    if (!isEquation || another || !outermost(statement).every(isAt(sym(variable))))
      return undefined;
    const rivals = unknownsIn(
      ...laws.filter((other) => other !== law).map((other) => other.statement),
    );
    const leader = own.find((call) =>
      [...own.filter((other) => other !== call), ...rivals].every(
        (other) => other.head.name !== call.head.name || orderOf(other) < orderOf(call),
      ),
    );
    const isAnalytic = !contains(
      statement,
      (part) => part.kind === "piecewise" || (part.kind === "call" && !SMOOTH.includes(part.name)),
    );
    if (!leader || !isAnalytic) return undefined;

    let gap = gapOf(statement);
    const hidden = new Map(own.map((call, k) => [call.key, dummy("part", k)]));
    const hide = (part: Expr): Expr => hidden.get(part.key) ?? mapArgs(part, hide);
    const back = new Map(own.map((call, k) => [dummy("part", k).name, call]));
    const rate = replaceVariables(
      differentiate(hide(gap), dummy("part", own.indexOf(leader)).name),
      back,
    );
    const mine = [guard, statement, relate(rate, "!=", ZERO)];
    for (let order = laws.length > 1 ? 0 : orderOf(leader); order < highest; order++) {
      gap = differentiate(gap, variable);
      mine.push(relate(gap, "=", ZERO));
    }
    found.push(...mine.map((one) => put(one, variable, point)));
  }
  return [...facts, ...found.flatMap(conjunctsOf).map(asDemand)];
}

const SMOOTH = ["ln", "sin", "cos", "tan", "sinh", "cosh", "tanh", "arctan", "arcsin", "arccos"];
