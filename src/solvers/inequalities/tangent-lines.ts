// Jensen's inequality without the need for convexity. A sum of functions of one variable each, under
// a constraint of the same kind, is bounded term by term by the tangents at a point of equality.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { addAll, div, mul, neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { factorsOf, termsOf } from "../../expr/inspect.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { addNode, type Expr, mulNode } from "../../expr/tree.ts";
import { differentiate, NEGATIVE, NON_NEGATIVE, POSITIVE } from "../../kernel/index.ts";
import type { Goal, Step } from "../../procedures/inequalities/index.ts";
import { algebraOf } from "../../procedures/inequalities/index.ts";
import { surveyOf } from "./survey.ts";

/** Each step is for the last goal that the one before it leaves. */
export function byTangentLines(goal: Goal): Step[] | undefined {
  const names = freeVariables(goal.target);
  const constraint = goal.given.find(
    ({ expr, signs }) =>
      !(signs & NEGATIVE) && freeVariables(expr).join() === names.join() && separated(expr),
  )?.expr;
  const [own, tied] = [separated(goal.target), constraint && separated(constraint)];
  if (names.length < 2 || !constraint || !own || !tied) return undefined;
  const centre = surveyOf(goal).centre().exact();
  if (!centre) return undefined;

  return ifSupported(() => {
    const there = (expr: Expr): Expr => substitute(expr, centre);
    const [first = ""] = names;
    const slope = div(
      there(differentiate(goal.target, first)),
      there(differentiate(constraint, first)),
    );
    const part = (terms: readonly Expr[], name: string): Expr =>
      addAll(terms.filter((term) => dependsOn(term, name)));
    const lines = names.map((name) => {
      const gap = sub(
        part(own, name),
        addAll(termsOf(part(tied, name)).map((term) => mul(slope, term))),
      );
      return sub(gap, there(gap));
    });
    const algebra = algebraOf(goal);
    // What the constraint leaves of each variable's range, if the others are 0.
    const ranges = names.flatMap((name, k) => {
      const alone = goal.given.filter(({ expr }) => freeVariables(expr).join() === name);
      if (!surveyOf({ given: alone, target: at(lines, k), isStrict: false }).seemsFalse())
        return [];
      const rest = addAll(tied.filter((term) => isConstant(term) || dependsOn(term, name)));
      const side = [rest, neg(rest)].find((one) => algebra.has(one, NON_NEGATIVE));
      return side
        ? ({ rule: "lemma", expr: side, isStrict: algebra.has(side, POSITIVE) } as const)
        : [];
    });
    const form = addNode([...lines, mulNode([slope, constraint])]);
    const rest = algebra.write(algebra.read(addNode([goal.target, neg(form)])));
    const lemmas = lines.map((expr) => ({ rule: "lemma", expr, isStrict: false }) as const);
    return [...ranges, ...lemmas, { rule: "squares", form, rest }];
  });
}

/** Its terms, if each has at most one variable. */
function separated(expr: Expr): Expr[] | undefined {
  const terms = termsOf(expr).flatMap((term) => {
    const [sum, other] = factorsOf(term).filter((factor) => !isConstant(factor));
    const outer = factorsOf(term).filter(isConstant);
    return sum?.kind === "add" && !other ? sum.args.map((one) => mul(...outer, one)) : term;
  });
  return terms.every((term) => freeVariables(term).length < 2) ? terms : undefined;
}
