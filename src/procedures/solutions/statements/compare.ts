// Whether two statements have the same solutions: each way round, a proof that no point satisfies
// one and not the other, or else such a point.
import { attempt, millisecondsLeft, timeSlice } from "../../../base/deadline.ts";
import { ifSupported, withinLimits } from "../../../base/errors.ts";
import { same } from "../../../expr/inspect.ts";
import { and, conjunctsOf, not } from "../../../expr/logic.ts";
import {
  type Bindings,
  freeVariables,
  hasImaginaryUnit,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { type Expr, logicNode, num, ONE, TRUE } from "../../../expr/tree.ts";
import type { Theorem, Values } from "../../../kernel/index.ts";
import { decideConstant } from "../../../kernel/index.ts";
import { trust } from "../../../kernel/trust.ts";
import { unfoldExactly } from "../../derivatives/index.ts";
import type { Setting } from "../../equality/index.ts";
import type { Point } from "../point.ts";
import type { Part } from "../repeating.ts";
import { realSolutions } from "../solution-set.ts";
import { independentGroups, propositionsIn } from "./literals.ts";
import { Satisfier } from "./satisfy.ts";
import { plainestMember } from "./witness.ts";

const { proved } = trust("solutions");

/** The two hold at the same points. A relation is false where a side has none of these `values`. */
export interface SameSolutions {
  readonly kind: "same solutions";
  readonly left: Expr;
  readonly right: Expr;
  readonly values: Values;
}

/** Wherever `from` holds, so does `to`. */
export interface Implies {
  readonly kind: "implies";
  readonly from: Expr;
  readonly to: Expr;
  readonly values: Values;
}

/** At a point that meets the conditions, `from` holds and `to` does not. */
export interface Counterexample extends Omit<Implies, "kind">, Witness {
  readonly kind: "counterexample";
}

interface Witness {
  /** A `Point` is a root with no closed form. */
  readonly at: ReadonlyMap<string, Expr | Point>;
  /** Every such point, where there is one real variable. */
  readonly all?: readonly Part[];
}

export type Implication = Theorem<Implies> | Theorem<Counterexample>;

export type SolutionComparison = { readonly values: Values } & (
  | { readonly kind: "equal"; readonly theorem: Theorem<SameSolutions> }
  | {
      readonly kind: "different";
      /** From the left to the right, and back. One at least is a counterexample. */
      readonly forwards: Implication | undefined;
      readonly backwards: Implication | undefined;
    }
  /** `lines` is how many lines through the space of the variables showed no difference. */
  | { readonly kind: "unknown"; readonly lines: number }
);

const METHODS = {
  same: "the statements are the same",
  equal: "exact solving by cases leaves no point that satisfies one statement and not the other",
  implies: "exact solving by cases leaves no point that satisfies the first and not the second",
  different: "one statement holds and the other fails at a point where both were decided exactly",
};

const MILLISECONDS = 5000;
const SMALL = [0, 1, 2, -1, 3, -2, 4].map((value) => num(value));
const MOST_SMALL_POINTS = 350;

/**
 * Give it parsed trees. Complex values are compared if the setting says so or a statement contains `i`.
 * The theorems are `provided` those assumptions that are linked to the statements by their variables.
 */
export function compareSolutions(
  left: Expr,
  right: Expr,
  setting: Setting = {},
): SolutionComparison {
  const values = valuesFor(left, right, setting);
  const equal = (method: string, from: readonly Theorem[]): SolutionComparison => {
    const claim = { kind: "same solutions", left, right, values } as const;
    return { kind: "equal", theorem: proved(claim, { over: values, method, from }), values };
  };
  if (same(left, right)) return equal(METHODS.same, []);

  const [there, back] = [new Satisfier(values), new Satisfier(values)];
  const forwards = implication(left, right, setting, there);
  const backwards = implication(right, left, setting, back);
  if (forwards?.kind === "implies" && backwards?.kind === "implies")
    return equal(METHODS.equal, [forwards, backwards]);
  return [forwards, backwards].some((way) => way?.kind === "counterexample")
    ? { kind: "different", forwards, backwards, values }
    : { kind: "unknown", lines: there.emptySlices + back.emptySlices, values };
}

/** One direction of `compareSolutions`. Undefined if it is undecided. */
export function implication(
  from: Expr,
  to: Expr,
  setting: Setting = {},
  satisfier?: Satisfier,
): Implication | undefined {
  const values = valuesFor(from, to, setting);
  const gap = ifSupported(() =>
    unfoldExactly(logicNode("and", [from, not(to)]), values, setting.assume),
  );
  if (!gap) return undefined;
  const group = independentGroups([...(setting.assume ?? []).flatMap(conjunctsOf), gap]).at(-1);
  const provided = (group ?? []).filter((statement) => statement !== gap);
  const statement = and(...provided, ...gap.args);
  const found =
    briefly(() => onLine(statement, values)) ??
    briefly(() => inSpace(statement, satisfier ?? new Satisfier(values), values));
  if (!found) return undefined;

  const grounds = (method: string) => ({ over: values, method, provided });
  return found === "none"
    ? proved({ kind: "implies", from, to, values }, grounds(METHODS.implies))
    : proved({ kind: "counterexample", from, to, values, ...found }, grounds(METHODS.different));
}

function valuesFor(left: Expr, right: Expr, { domain }: Setting): Values {
  return domain ?? ([left, right].some(hasImaginaryUnit) ? "complex" : "real");
}

function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 3), () => withinLimits(work));
}

function onLine(statement: Expr, values: Values): Witness | "none" | undefined {
  const [variable, second] = freeVariables(statement);
  if (values === "complex" || !variable || second || propositionsIn(statement).length > 0)
    return undefined;
  const all = realSolutions(statement, variable).claim.parts;
  if (all.length === 0) return "none";
  const member = plainestMember(all);
  return member && { at: new Map([[variable, member.value ?? member]]), all };
}

function inSpace(
  statement: Expr,
  satisfier: Satisfier,
  values: Values,
): Witness | "none" | undefined {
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
  return point && { at: point };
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
