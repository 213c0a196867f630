// A line that does not follow from those before it is a slip, unless it plainly adds something:
// a name, a value, or a further equation of a system.
import { at } from "../../../base/lists.ts";
import { isRelation, same } from "../../../expr/inspect.ts";
import { conjunctsOf } from "../../../expr/logic.ts";
import { contains, freeVariables, isConstant, replaceVariables } from "../../../expr/traverse.ts";
import { type Expr, sym } from "../../../expr/tree.ts";
import type { StatementLine } from "../../../syntax/working.ts";
import { areConsistent, implied, ordersIn } from "./consequences.ts";
import { flattened } from "./flatten.ts";
import { definitionIn, unknownsOf } from "./givens.ts";
import type { Scene } from "./links.ts";
import {
  cancelsName,
  hasValuesPut,
  haveSameUnknowns,
  isFurtherEquation,
  isUnlikeElimination,
} from "./shapes.ts";

export interface Newcomer {
  readonly statement: Expr;
  readonly lead: StatementLine["lead"];
  readonly previous: Expr;
  /** Those that share unknowns with it. */
  readonly facts: readonly Expr[];
  /** The next few statements. */
  readonly later: readonly Expr[];
  /** Whether the working has begun to draw consequences. */
  readonly hasDerived: boolean;
}

/** Undefined for a slip. What adds something under an arrow is no given: it rests on what is unsaid. */
export function roleOf(line: Newcomer, scene: Scene): "given" | "conditional" | undefined {
  const { statement, lead, previous, facts, hasDerived } = line;
  const { givens, setting } = scene;
  if (isConstant(statement)) return undefined;
  const known = [
    ...unknownsOf(...givens.facts, ...facts),
    ...freeVariables(...(setting.assume ?? [])),
  ];
  const fresh = unknownsOf(statement).filter((name) => !known.includes(name));
  const settings = conjunctsOf(statement).map((part) => definitionIn(flattened(part)));
  const named = settings.map((one) => one?.name ?? "");
  const areNew =
    named.every((name) => fresh.includes(name)) && new Set(named).size === named.length;
  if (areNew)
    return named.length > 1 && areConsistent([statement], setting) === false ? undefined : "given";

  // An inverse function is found by swapping the two names.
  const swap = new Map(Object.entries({ x: sym("y"), y: sym("x") }));
  if (definitionIn(previous)?.name === "y" && same(replaceVariables(previous, swap), statement)) {
    givens.forget(["x", "y"]);
    return "conditional";
  }

  const isAllowed =
    (fresh.length > 0 && isRelation(statement, "=")) ||
    areConsistent([...facts, statement], setting);
  if (isAllowed === false) return undefined;
  const isOffered = lead === "implies" || lead === "iff" || lead === "same";
  const taken = isAllowed && !isOffered ? "given" : "conditional";
  if (unknownsOf(statement).some((name) => !unknownsOf(...facts).includes(name))) {
    const isUnderWay = hasDerived || facts.some((fact) => ordersIn(fact).size > 0);
    // A name that has a value gets no other by way of new names.
    if (named.some((name) => isConstant(givens.valuesIn(statement).get(name) ?? statement)))
      return "conditional";
    return settings.every(Boolean) || !isUnderWay || isUsed(line, scene) ? taken : "conditional";
  }

  const isOther = !haveSameUnknowns(previous, statement);
  const equations = facts.filter((fact) => contains(fact, (part) => isRelation(part, "=")));
  const setsValues = settings.every((one) => one && isConstant(one.body));
  if (equations.length === 0)
    return isOther && !isOffered && isRelation(statement, "=") ? taken : undefined;
  if (equations.length >= unknownsOf(...facts).length || cancelsName(previous, statement))
    return undefined;
  // After `N = N_0*exp(-k*t)`, the line `N_0/2 = N_0*exp(-k*t)` says what N is.
  const isPutIn = (side: Expr, k: number) =>
    hasValuesPut(side, at(statement.args, k)) ||
    (side.kind === "symbol" && same(at(previous.args, 1 - k), at(statement.args, 1 - k)));
  if (
    isRelation(previous, "=") &&
    isRelation(statement, "=") &&
    isOther &&
    previous.args.some(isPutIn)
  )
    return "conditional";
  if (setsValues) return taken;
  if (isOffered) return undefined;

  const opensSystem = !hasDerived && isFurtherEquation(previous, statement);
  if (lead === "listed" || opensSystem || isUsed(line, scene)) return taken;
  return isOther && isUnlikeElimination(equations, statement) ? "conditional" : undefined;
}

/** Whether a later line follows from this one and the facts together, but from neither alone. */
function isUsed({ facts, statement, later }: Newcomer, { setting }: Scene): boolean {
  const implies = (from: readonly Expr[], to: Expr) =>
    implied(from, to, setting)?.kind === "implies";
  return later.some(
    (one) =>
      implies([...facts, statement], one) && !implies([statement], one) && !implies(facts, one),
  );
}
