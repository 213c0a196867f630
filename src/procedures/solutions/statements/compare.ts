// Whether two statements have the same solutions: each way round, a proof that no point satisfies
// one and not the other, or else such a point.
import { attempt, millisecondsLeft, timeSlice } from "../../../base/deadline.ts";
import { withinLimits } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { same } from "../../../expr/inspect.ts";
import { and, conjunctsOf, not } from "../../../expr/logic.ts";
import {
  type Bindings,
  freeVariables,
  hasImaginaryUnit,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { type Expr, logicNode, num, ONE, TRUE } from "../../../expr/tree.ts";
import type { Values } from "../../../kernel/domain.ts";
import { decideConstant } from "../../../kernel/equality/constants.ts";
import { type Evidence, proved } from "../../../kernel/labels.ts";
import { unfold } from "../../../kernel/unfold.ts";
import type { Setting } from "../../equality/compare.ts";
import type { Point } from "../point.ts";
import { type SolutionSet, solutionSet } from "../solution-set.ts";
import { independentGroups, propositionsIn } from "./literals.ts";
import { Satisfier } from "./satisfy.ts";
import { plainestMember } from "./witness.ts";

/** Solutions of one statement that the other lacks. */
export interface Surplus {
  /** One of them. A `Point` is a root with no closed form. */
  readonly at: ReadonlyMap<string, Expr | Point>;
  /** All of them, where there is one real variable. */
  readonly all?: SolutionSet;
}

export type StatementComparison = { readonly values: Values } & (
  | { readonly kind: "equal"; readonly evidence: Evidence }
  | {
      readonly kind: "different";
      readonly evidence: Evidence;
      /** Solutions of the left alone, and of the right alone. */
      readonly lost: Surplus | "none" | "unknown";
      readonly gained: Surplus | "none" | "unknown";
    }
  /** `lines` is how many lines through the space of the variables showed no difference. */
  | { readonly kind: "unknown"; readonly lines: number }
);

const METHODS = {
  equal: "exact solving by cases leaves no point that satisfies one statement and not the other",
  different: "one statement holds and the other fails at a point where both were decided exactly",
};

const MILLISECONDS = 5000;
const SMALL = [0, 1, 2, -1, 3, -2, 4].map((value) => num(value));
const MOST_SMALL_POINTS = 350;

/** Give it parsed trees. Complex values are compared if the setting says so or a statement contains `i`. */
export function compareStatements(
  left: Expr,
  right: Expr,
  setting: Setting = {},
): StatementComparison {
  const isComplex = [left, right].some(hasImaginaryUnit);
  const values = setting.domain ?? (isComplex ? "complex" : "real");
  if (same(left, right))
    return { kind: "equal", evidence: proved("the statements are the same"), values };

  const sides = logicNode("xor", [unfold(left), unfold(right)]);
  const group =
    independentGroups([...(setting.assume ?? []).flatMap(conjunctsOf), sides]).at(-1) ?? [];
  const assume = group.filter((statement) => statement !== sides);

  let lines = 0;
  const surplusOf = (own: Expr, other: Expr): Surplus | "none" | "unknown" => {
    const statement = and(...assume, own, not(other));
    const satisfier = new Satisfier(values);
    const found =
      briefly(() => onLine(statement, values)) ??
      briefly(() => inSpace(statement, satisfier, values));
    lines += satisfier.emptySlices;
    return found ?? "unknown";
  };
  const [first, second] = [at(sides.args, 0), at(sides.args, 1)];
  const [lost, gained] = [surplusOf(first, second), surplusOf(second, first)];

  if (lost === "none" && gained === "none")
    return { kind: "equal", evidence: proved(METHODS.equal), values };
  if (typeof lost === "string" && typeof gained === "string")
    return { kind: "unknown", lines, values };
  return { kind: "different", evidence: proved(METHODS.different), lost, gained, values };
}

function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 3), () => withinLimits(work));
}

function onLine(statement: Expr, values: Values): Surplus | "none" | undefined {
  const [variable, second] = freeVariables(statement);
  if (values === "complex" || !variable || second || propositionsIn(statement).length > 0)
    return undefined;
  const all = solutionSet(statement, variable);
  if (all.parts.length === 0) return "none";
  const member = plainestMember(all.parts);
  return member && { at: new Map([[variable, member.value ?? member]]), all };
}

function inSpace(
  statement: Expr,
  satisfier: Satisfier,
  values: Values,
): Surplus | "none" | "unknown" {
  const found = attempt(millisecondsLeft() * 0.8, () => satisfier.find([statement])) ?? "unknown";
  if (found === "none") return found;

  const names = freeVariables(statement);
  const holdsAt = (point: Bindings): boolean =>
    withinLimits(() => decideConstant(replaceVariables(statement, point), values)) === true;
  const proposed = found === "unknown" ? undefined : completed(found, names, statement);
  const confirmed = proposed && holdsAt(proposed) ? proposed : undefined;

  const isPlain =
    confirmed &&
    [...confirmed.values()].every(
      (value) => value.kind === "truth" || (value.kind === "number" && value.value.isInteger),
    );
  const point = isPlain ? confirmed : (smallPoints(names).find(holdsAt) ?? confirmed);
  return point ? { at: point } : "unknown";
}

/** A variable that dropped out of the search may have any value. */
function completed(found: Bindings, names: readonly string[], statement: Expr): Bindings {
  const propositions = new Set(propositionsIn(statement));
  return new Map(
    names.map((name) => [name, found.get(name) ?? (propositions.has(name) ? TRUE : ONE)]),
  );
}

function smallPoints(names: readonly string[]): Bindings[] {
  const count = Math.floor(MOST_SMALL_POINTS ** (1 / names.length));
  return names.reduce<Bindings[]>(
    (points, name) =>
      points.flatMap((point) =>
        SMALL.slice(0, count).map((value) => new Map(point).set(name, value)),
      ),
    [new Map()],
  );
}
