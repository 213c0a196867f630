// What systems ask of the solver of single equations.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { and, member } from "../../expr/logic.ts";
import {
  dependsOn,
  freeVariables,
  freshName,
  nodeCount,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import { formulasFor, onlyPoint, realSolutions } from "../solutions/index.ts";
import type { Problem } from "./problem.ts";
import { type Reduction, withValue } from "./reductions.ts";
import { bindingsOf, freeUnknowns, integersIn, type Tidier } from "./rows.ts";
import type { Row, System } from "./system.ts";

/** A system part of the way through substitution. */
export interface Stage extends System {
  readonly requirements: readonly Expr[];
  /** Trees that hold every name in use. */
  readonly taken: readonly Expr[];
  readonly tidy: Tidier;
}

const MILLISECONDS = 3000;

/** A name for any integer. */
function freshCounter({ taken, unknowns }: Stage): string {
  const used = [...unknowns, ...freeVariables(...taken)];
  return (
    ["k", "n", "m", "j"].find((name) => !used.includes(name)) ?? freshName("k", ...used.map(sym))
  );
}

/** For an unknown that has equations to itself, under the requirements that it alone must meet. */
export function byOwnEquations(stage: Stage): Reduction | undefined {
  const { zero, unknowns, requirements, domain } = stage;
  if (domain === "complex") {
    const holdsOne = (expr: Expr): boolean =>
      unknowns.filter((name) => dependsOn(expr, name)).length === 1;
    return byIsolating(stage, zero.filter(holdsOne));
  }
  for (const name of unknowns) {
    const isOwn = (expr: Expr): boolean => freeVariables(expr).join() === name;
    const equations = zero.filter(isOwn).map((expr) => relationNode(expr, "=", ZERO));
    if (equations.length === 0) continue;
    const set = ifSupported(() =>
      realSolutions(and(...equations, ...requirements.filter(isOwn)), name),
    );
    if (!set) continue;

    const { parts } = set.claim;
    const values = parts.flatMap((part) => {
      const first = onlyPoint(part)?.value;
      if (!first || !part.repeat) return first ?? [];
      // One that repeats only one way is widened; putting it back restores the bound.
      return add(first, mul(part.repeat.step, sym(freshCounter(stage))));
    });
    const others = zero.filter((expr) => !isOwn(expr));
    // Along an interval the unknown is free, and putting the row back finds the ends again.
    const isFree = others.length === 0 && !parts.every(onlyPoint);
    if (isFree) return { cases: [{ zero: [] }], provided: [] };
    if (values.length < parts.length) continue;

    const cases = values.map((value) => withValue(others, name, value));
    return { cases, provided: [], lemma: set };
  }
  return undefined;
}

/** Isolates one unknown in one equation, the shortest first, with the rest as parameters. */
export function byIsolating(stage: Stage, equations = stage.zero): Reduction | undefined {
  const { zero, unknowns, domain } = stage;
  const known = [...unknowns, ...freeVariables(...zero)];
  const given = stage.requirements.filter((own) =>
    freeVariables(own).every((name) => known.includes(name)),
  );
  const setting = { given, values: domain, turns: sym(freshCounter(stage)) };
  for (const equation of equations.toSorted((a, b) => nodeCount(a) - nodeCount(b))) {
    for (const name of unknowns.filter((own) => dependsOn(equation, own))) {
      const found = ifSupported(() => formulasFor(equation, name, setting));
      // To assume something of another unknown would lose the solutions that break it.
      if (!found || freeVariables(...found.assumed).some((other) => unknowns.includes(other)))
        continue;
      const others = zero.filter((other) => other !== equation);
      return {
        cases: found.values.map((value) => withValue(others, name, value)),
        provided: found.assumed,
      };
    }
  }
  return undefined;
}

/** The members of a family, if the requirements leave finitely many; else the row itself. */
export function boundedMembers(row: Row, problem: Problem): Row[] {
  const { unknowns, requirements, domain } = problem;
  const [counter] = integersIn(row, problem);
  const [name] = counter ? [counter] : domain === "real" ? freeUnknowns(row, unknowns) : [];
  if (!name) return [row];

  const values = bindingsOf(row, unknowns);
  const bounds = [
    ...requirements.map((statement) => replaceVariables(statement, values)),
    ...(counter ? [] : row.flatMap(realConditions)),
  ].filter((statement) => freeVariables(statement).join() === name);
  if (bounds.length === 0) return [row];

  const whole = counter ? [member(sym(counter), "ZZ")] : [];
  const set = attempt(timeSlice(MILLISECONDS), () => realSolutions(and(...whole, ...bounds), name));
  if (set?.level !== "proved") return [row];
  const { parts } = set.claim;
  const places = parts.flatMap((part) => (part.repeat ? [] : (onlyPoint(part)?.value ?? [])));
  if (places.length !== parts.length) return [row];
  return places.flatMap((place) =>
    boundedMembers(
      row.map((entry) => substitute(entry, name, place)),
      problem,
    ),
  );
}
