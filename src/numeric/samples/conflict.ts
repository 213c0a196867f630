// The last gate for solutions. The answer is put back into the constraints at exact points: small
// numbers, and the places where one of its own relations changes. It shares nothing with the
// solvers but evaluation, and reports only what evaluation has certified.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { zeroOfLine } from "../../expr/linear.ts";
import { and } from "../../expr/logic.ts";
import {
  type Bindings,
  collect,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, num, sym } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import {
  decide,
  decideConstant,
  enclose,
  NO_VARIABLES,
  rawDifference,
} from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";

export interface Answered {
  /** As they were parsed. */
  readonly constraints: Expr;
  /** A statement that holds at solutions only, for any whole values of `integers`. */
  readonly answer: Expr;
  /** Nothing is claimed where these fail. */
  readonly conditions: readonly Expr[];
  readonly unknowns: readonly string[];
  readonly integers: readonly string[];
  /** The answer holds at every solution. */
  readonly complete: boolean;
  readonly values: Values;
}

const SMALL = [2, 0, -1, 1, -3].map((value) => num(value));
const MOST_EXTENDED = 8;
const MILLISECONDS = 2000;

/** In words, a point at which the answer and the constraints certainly disagree. */
export function conflictIn(answered: Answered): string | undefined {
  const { constraints, answer, conditions, integers, complete, values } = answered;
  const seesAll = complete && integers.length === 0;

  const conflictAt = (point: Bindings): string | undefined => {
    const holds = (statement: Expr) => decideConstant(replaceVariables(statement, point), values);
    const isSolution = decide(replaceVariables(constraints, point), NO_VARIABLES, 128, values);
    if (isSolution === undefined || (isSolution && !seesAll)) return undefined;
    if (holds(answer) !== !isSolution || !holds(and(...conditions))) return undefined;
    const place = [...point].map(([name, value]) => `${name} = ${toText(value)}`).join(", ");
    const fault = isSolution ? "hold, and the answer does not" : "fail, and the answer holds";
    return `At ${place} the constraints ${fault}.`;
  };
  return attempt(timeSlice(MILLISECONDS), () =>
    pointsFor(answered)
      .map((point) => withinLimits(() => conflictAt(point)))
      .find(Boolean),
  );
}

/** Parameters and free unknowns get their values first, so that the formulas can give the rest. */
function pointsFor(answered: Answered): Bindings[] {
  const { constraints, answer, conditions, unknowns, integers, values } = answered;
  const relations = collect(and(answer, ...conditions), ({ kind }) => kind === "relation");
  const rankOf = (name: string): number =>
    Number(unknowns.includes(name)) +
    Number(relations.some(({ args: [left] }) => left && same(left, sym(name))));
  const names = freeVariables(constraints, answer, ...conditions);

  const isAllowed = (value: Expr): boolean => {
    const { defined, real } = enclose(value, NO_VARIABLES, 64);
    return (values === "real" ? real : defined) === "everywhere";
  };
  const choicesFor = (name: string, point: Bindings, turn: number): Expr[] => {
    const edges = (integers.includes(name) ? [] : relations)
      .flatMap((relation) => withinLimits(() => edgeOf(relation, name, point)) ?? [])
      .filter(isAllowed);
    const isGiven = edges.length > 0 && unknowns.includes(name);
    // The root that is most often lost is the opposite of one that was found.
    const others = isGiven ? [neg(at(edges, 0)), at(SMALL, turn % SMALL.length)] : SMALL;
    return unique([...edges, ...others]);
  };

  return names
    .sort((a, b) => rankOf(a) - rankOf(b))
    .reduce<Bindings[]>(
      (points, name) =>
        thinned(points).flatMap((point, turn) =>
          choicesFor(name, point, turn).map((value) => new Map(point).set(name, value)),
        ),
      [new Map()],
    );
}

/** The value of a variable at which the sides of a relation meet, given those of the others. */
function edgeOf(relation: Expr, name: string, point: Bindings): Expr | undefined {
  if (relation.kind !== "relation" || !dependsOn(relation, name)) return undefined;
  if (freeVariables(relation).some((other) => other !== name && !point.has(other)))
    return undefined;
  const edge = zeroOfLine(substitute(rawDifference(...relation.args), point), name);
  return edge && isConstant(edge) ? edge : undefined;
}

/** Steps of the golden ratio fall in with no pattern of the list. */
function thinned<T>(items: T[]): T[] {
  const share = MOST_EXTENDED / items.length;
  return items.filter((_, k) => (k * 0.618034) % 1 < share);
}
