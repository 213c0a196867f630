// Solutions as formulas, and the rules by which such a list is made and made shorter.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { partition, sharedBy, uniqueBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { and, conjunctsOf, member, notAmong } from "../../expr/logic.ts";
import { dependsOn, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym, TRUE } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  conditionsOf,
  decideConstantZero,
  enclose,
  Misfit,
  NO_VARIABLES,
  type Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { provedRewrite } from "../equality/index.ts";
import { byValue } from "../roots/index.ts";
import { countersBeside } from "./describe.ts";
import type { Problem } from "./problem.ts";
import { compareSolutions, implication } from "./statements/compare.ts";
import { checkedConditions, follows, type Tidier } from "./statements/conditions.ts";

const { proved } = trust("solutions");

export interface Root {
  readonly value: Expr;
  /** The value is a solution where these hold. */
  readonly conditions: readonly Expr[];
}

/** Each root is a solution, for every whole value of the name that `turnsIn` gives. */
export interface Roots extends Problem {
  readonly kind: "roots";
  readonly roots: readonly Root[];
  /** There are no others. */
  readonly complete: boolean;
  /** The method took the usual case of some parameter, as `provided` says. */
  readonly isGeneric?: boolean;
}

const MILLISECONDS = 1000;

export function turnsIn({ statement }: Problem): string {
  return countersBeside(statement).whole;
}

/** What the statement itself says of the parameters. */
export function givenBy({ statement, variable }: Problem): Expr[] {
  return conjunctsOf(statement).filter((part) => !dependsOn(part, variable));
}

/** That a proposed value is a solution wherever it has a value, as it has somewhere. */
export function rootAt(problem: Problem, proposed: Expr): Theorem<Roots> | undefined {
  const { statement, variable, values } = problem;
  if ([variable, turnsIn(problem)].some((name) => dependsOn(proposed, name))) return undefined;
  const [given, conditions] = [givenBy(problem), conditionsOf(proposed, values)];
  const assume = [...given, ...conditions];
  const there = replaceVariables(statement, new Map([[variable, proposed]]));
  const holds = implication(TRUE, there, { assume, domain: values });
  if (holds?.kind !== "implies") return undefined;
  if (compareSolutions(and(...assume), FALSE, { domain: values }).kind !== "different")
    return undefined;

  const roots = [{ value: canonical(proposed), conditions }];
  return proved(
    { ...problem, kind: "roots", roots, complete: false },
    {
      over: values,
      method: "each root was put back into the statement",
      provided: given,
      using: [holds],
    },
  );
}

/** Two lists for one problem, as one. */
export function joined(first: Theorem<Roots>, second: Theorem<Roots>): Theorem<Roots> {
  const [a, b] = [first.claim, second.claim];
  if (!same(a.statement, b.statement) || a.variable !== b.variable || a.values !== b.values)
    throw new Misfit("the roots are of different problems");
  const roots = uniqueBy([...a.roots, ...b.roots], ({ value }) => value.key);
  return proved(
    { ...a, roots, complete: false },
    { over: a.values, method: first.method, from: [first, second] },
  );
}

/**
 * In order, each once, and with the conditions that all share moved to `provided`. The two tidiers
 * only propose: a form is taken if it is proved.
 */
export function tidiedRoots(
  theorem: Theorem<Roots>,
  tidyValue: (value: Expr) => Expr,
  tidy: Tidier,
): Theorem<Roots> {
  const { claim } = theorem;
  const { variable, values } = claim;
  const tidied = (conditions: readonly Expr[], known: readonly Expr[]) =>
    checkedConditions(conditions, known, values, tidy);
  const formOf = ({ value, conditions }: Root, known: readonly Expr[]): Expr => {
    const form = isConstant(value) ? value : tidyValue(value);
    if (same(form, value)) return value;
    const assume = [...known, ...conditions];
    const step = attempt(timeSlice(MILLISECONDS), () =>
      provedRewrite(value, form, assume, values, values),
    );
    return step?.level === "proved" && follows(step.provided, assume, values) ? form : value;
  };

  const given = givenBy(claim);
  const needed = notAmong(theorem.provided, given);
  const [onUnknown, onParameters] = partition(needed, (one) => dependsOn(one, variable));
  const general = tidied(onParameters, given);
  const known = [...given, ...general, member(sym(turnsIn(claim)), "ZZ")];
  const found = distinct(
    claim.roots
      .map((root) => ({ ...root, conditions: tidied(root.conditions, known) }))
      .filter(({ conditions }) => !conditions.some((condition) => same(condition, FALSE)))
      .map((root) => ({ ...root, value: formOf(root, known) })),
    known,
    values,
  );

  const shared = sharedBy(found.map(({ conditions }) => conditions));
  const roots = found.map((root) => ({ ...root, conditions: notAmong(root.conditions, shared) }));
  const provided = [...given, ...tidied([...general, ...shared], given), ...tidied(onUnknown, [])];
  return proved(
    { ...claim, roots },
    { over: values, method: theorem.method, provided, using: [theorem] },
  );
}

/** In order, and without those that are solutions only where they are equal to another. */
function distinct(roots: readonly Root[], known: readonly Expr[], values: Values): Root[] {
  const sorted = byValue(roots);
  const balls = new Map(sorted.map(({ value }) => [value, enclose(value, NO_VARIABLES, 64).ball]));

  const repeats = (own: Root, other: Root): boolean => {
    if (own.conditions.length === 0 && other.conditions.length === 0) {
      const [a, b] = [balls.get(own.value), balls.get(other.value)];
      const mayMeet = a && b && a.re.overlaps(b.re) && a.im.overlaps(b.im);
      const areNumbers = isConstant(own.value) && isConstant(other.value);
      return !!mayMeet && areNumbers && !!decideConstantZero(sub(own.value, other.value));
    }
    if (same(and(...own.conditions), and(...other.conditions))) return false;
    const covered = and(relationNode(own.value, "=", other.value), ...other.conditions);
    return follows([covered], [...known, ...own.conditions], values);
  };

  return sorted.reduceRight(
    (kept, own) =>
      kept.some((other) => other !== own && repeats(own, other))
        ? kept.filter((other) => other !== own)
        : kept,
    sorted,
  );
}
