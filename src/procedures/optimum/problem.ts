// An optimisation problem in one shape: minimise `cost`, with each limit's `slack` ≥ 0 or = 0.

import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isStatement, same } from "../../expr/inspect.ts";
import { conjunctsOf, member, relate } from "../../expr/logic.ts";
import { freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, num } from "../../expr/tree.ts";
import { toText } from "../../syntax/print-text.ts";
import { realForm } from "../analysis/index.ts";
import type { Point } from "../solutions/index.ts";

export interface Limit {
  readonly slack: Expr;
  readonly kind: "equal" | "at least" | "above";
  /** The index of the caller's constraint that it came from, or -1. */
  readonly source: number;
  /** 1 if raising that constraint's right side tightens it, and -1 if that loosens it. */
  readonly tightening: 1 | -1;
}

export interface Problem {
  /** As parsed, and negated if it is to be maximised. */
  readonly cost: Expr;
  /** The objective is sense·cost. */
  readonly sense: 1 | -1;
  readonly names: readonly string[];
  /** The last of the names, which the caller did not write and is not shown. */
  readonly helpers?: readonly string[];
  readonly constraints: readonly Expr[];
  readonly limits: readonly Limit[];
  readonly integers: readonly string[];
}

/** What is known of the least cost over the points that meet the constraints. */
export type Outcome =
  | { readonly outcome: "infeasible" | "unbounded" }
  /** It comes as near to this as one likes, and never reaches it. */
  | { readonly outcome: "approached"; readonly cost: Point }
  | {
      readonly outcome: "attained";
      readonly cost: Point;
      readonly point: readonly Point[];
      readonly duals?: readonly number[] | undefined;
    };

export type Optimum = Outcome & { readonly kind: "optimum"; readonly of: Problem };

export interface Question {
  readonly operation: string;
  readonly objective?: Expr | undefined;
  readonly constraints?: readonly Expr[] | undefined;
}

/** The objective and the constraints, in real terms. */
export const readObjective = once(({ objective, constraints = [] }: Question) => {
  if (!objective || isStatement(objective))
    throw new InputError("the objective is an expression; put equations in constraints");
  const names = freeVariables(objective, ...constraints);
  if (names.length === 0) throw new InputError("there is no variable to optimise over");
  return { objective: realForm(objective), constraints: constraints.map(realForm), names };
});

export const readProblem = once((question: Question): Problem => {
  const { objective, constraints, names } = readObjective(question);
  const sense = question.operation === "maximize" ? -1 : 1;
  if (names.includes("objective")) throw new InputError("a variable cannot be named objective");

  const limits: Limit[] = [];
  const integers = new Set<string>();
  for (const [source, constraint] of constraints.entries()) {
    const parts = conjunctsOf(constraint).flatMap(withoutChoices);
    for (const part of parts) {
      if (part.kind === "member" && part.args[0].kind === "symbol" && part.set !== "QQ") {
        if (part.set === "ZZ") integers.add(part.args[0].name);
      } else {
        limits.push(...limitsOf(part, source, parts.length > 1));
      }
    }
  }
  const cost = sense > 0 ? objective : mulNode([MINUS_ONE, objective]);
  return { cost, sense, names, constraints, limits, integers: [...integers] };
});

/** In a chain such as 0 <= x <= 4, "the right side" is whichever end is a number. */
function limitsOf(part: Expr, source: number, inChain: boolean): Limit[] {
  if (!isStatement(part))
    throw new InputError(`the constraint ${toText(part)} is no equation or inequality`);
  if (part.kind !== "relation" || part.op === "!=") {
    throw new Unsupported(
      `a constraint is an equation, an inequality or "x in ZZ", and ${toText(part)} is none`,
    );
  }
  const [left, right] = part.args;
  const sign = part.op.startsWith("<") ? -1 : 1;
  if (sign * (infiniteSign(left) - infiniteSign(right)) > 0 && part.op !== "=") return [];

  const kind = part.op === "=" ? "equal" : part.op.endsWith("=") ? "at least" : "above";
  const tightening = inChain && isConstant(left) ? (-sign as 1 | -1) : sign;
  return [{ slack: scale(sign, sub(canonical(left), canonical(right))), kind, source, tightening }];
}

/** `x in {0, 1}` as bounds on a whole number. */
function withoutChoices(part: Expr): Expr[] {
  if (part.kind !== "logic" || part.op !== "or") return [part];
  const variable = at(part.args[0].args, 0);
  const choices = part.args.map((choice) =>
    choice.kind === "relation" && choice.op === "=" && same(choice.args[0], variable)
      ? integerValue(choice.args[1])
      : undefined,
  );
  const sorted = choices.filter((choice) => choice !== undefined).sort((a, b) => Number(a - b));
  const isRun =
    sorted.length === choices.length &&
    sorted.every((choice, k) => choice === at(sorted, 0) + BigInt(k));
  if (!isRun) return [part];
  return [
    member(variable, "ZZ"),
    relate(variable, ">=", num(at(sorted, 0))),
    relate(variable, "<=", num(at(sorted, -1))),
  ];
}

/** The objective's change per unit of each constraint's right side, from a multiplier for each limit. */
export function dualsOf(
  { constraints, limits, sense }: Problem,
  multipliers: readonly number[],
): number[] {
  return constraints.map((_, index) =>
    limits.reduce(
      (sum, { source, tightening }, k) =>
        source === index ? sum + sense * tightening * at(multipliers, k) : sum,
      0,
    ),
  );
}
