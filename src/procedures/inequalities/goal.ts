// A claim as inequalities against zero, which is what the rules of a proof work on.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { neg, pow, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { type Expr, logicNode, type RelationExpr } from "../../expr/tree.ts";
import {
  ANY_SIGN,
  allowedBy,
  NEGATIVE,
  NON_ZERO,
  negated,
  POSITIVE,
  realConditions,
  type SignSet,
  VANISHING,
} from "../../kernel/index.ts";
import { unfoldExactly } from "../derivatives/index.ts";
import { plainly, type Question } from "./claims.ts";

/** A tidy tree that is real in every part, and has one of these signs. */
export interface Fact {
  readonly expr: Expr;
  readonly signs: SignSet;
}

/** The target is not negative wherever it is real in every part and the facts hold. */
export interface Goal {
  readonly given: readonly Fact[];
  readonly target: Expr;
  /** It is not zero either. */
  readonly isStrict: boolean;
}

const MOST_CLAUSES = 16;

/** The claim holds if all of these do. An assumption that is of no use is left out. */
export const goalsOf = once((question: Question): Goal[] => {
  const { claim, given, values } = plainly(question);
  const whole = unfoldExactly(claim, "real", given);
  if (values !== "real" || !isPlain(whole)) throw new Unsupported("it is not about real numbers");

  const parts = [...given, ...realConditions(whole)].flatMap(conjunctsOf).filter(isPlain);
  const facts = parts.flatMap((part) =>
    part.kind === "relation" ? (ifSupported(() => factOf(part)) ?? []) : [],
  );
  // Under a connective, a relation may be false for want of a value.
  const choices = parts.filter(
    (part) =>
      part.kind === "logic" &&
      realConditions(part).length === 0 &&
      !contains(part, ({ kind }) => kind === "member"),
  );
  const implied = choices.reduce((then, when) => logicNode("implies", [when, then]), whole);
  return clausesOf(implied, true).flatMap((clause) => {
    const last = clause.at(-1);
    if (!last) throw new Unsupported("it is no inequality");
    const denied = clause
      .slice(0, -1)
      .map(({ expr, signs }) => ({ expr, signs: ANY_SIGN & ~signs }));
    const known = [...facts, ...denied].map(upright);
    const isStrict = !(last.signs & VANISHING);
    return targetsOf(last).map((target) => ({ given: known, target, isStrict }));
  });
});

export function keyOf({ given, target, isStrict }: Goal): string {
  return [target.key, isStrict, ...given.map(({ expr, signs }) => `${expr.key} ${signs}`)].join();
}

/** Has only finite numbers and functions of them, so that a value may be put for any name. */
function isPlain(expr: Expr): boolean {
  return !contains(
    expr,
    (part) =>
      (part.sort !== "scalar" && part.sort !== "statement") ||
      part.kind === "application" ||
      (part.kind === "binder" && !(part.name === "rootof" && isConstant(part))) ||
      (part.kind === "constant" && part.name === "inf"),
  );
}

function factOf({ op, args: [left, right] }: RelationExpr): Fact {
  return { expr: sub(canonical(left), canonical(right)), signs: allowedBy(op) };
}

function upright(fact: Fact): Fact {
  const { expr, signs } = fact;
  return signs & NEGATIVE && !(signs & POSITIVE)
    ? { expr: neg(expr), signs: negated(signs) }
    : fact;
}

function targetsOf({ expr, signs }: Fact): Expr[] {
  if (signs === NON_ZERO) return [pow(expr, 2)];
  return [...(signs & NEGATIVE ? [] : [expr]), ...(signs & POSITIVE ? [] : [neg(expr)])];
}

/** The statement has this truth if one fact of each clause holds. */
function clausesOf(statement: Expr, truth: boolean): Fact[][] {
  if (statement.kind === "truth") return statement.value === truth ? [] : [[]];
  if (statement.kind === "relation") {
    const { expr, signs } = factOf(statement);
    return [[{ expr, signs: truth ? signs : ANY_SIGN & ~signs }]];
  }
  if (statement.kind !== "logic" || statement.op === "xor") return [[]];

  const { op, args } = statement;
  if (op === "not") return clausesOf(args[0], !truth);
  if (op === "iff") {
    const ways = [args, [at(args, 1), args[0]]].map((way) => logicNode("implies", way));
    return clausesOf(logicNode("and", ways), truth);
  }
  const parts = args.map((part, k) => clausesOf(part, truth !== (op === "implies" && k === 0)));
  if ((op === "and") === truth) return parts.flat();
  return parts.reduce((first, second) => {
    if (first.length * second.length > MOST_CLAUSES) throw new Unsupported("it has too many cases");
    return first.flatMap((a) => second.map((b) => [...a, ...b]));
  });
}
