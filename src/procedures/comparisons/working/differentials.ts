// `u = x^2, du = 2x dx`, and `dv = cos(x) dx, v = sin(x)`. The reader names the differentials `d_u`.

import { isRelation } from "../../../expr/inspect.ts";
import { conjunctsOf } from "../../../expr/logic.ts";
import { freeVariables, replaceVariables } from "../../../expr/traverse.ts";
import { addNode, type Expr, mulNode, type RelationExpr, sym } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { judgeLink } from "../link.ts";
import { holds, isComparison, type Step, standing } from "./claims.ts";
import { definitionIn, type Givens } from "./givens.ts";
import type { Scene } from "./links.ts";

const variedIn = (expr: Expr): string[] =>
  freeVariables(expr).flatMap((name) => /^d_([a-z]+)$/.exec(name)?.[1] ?? []);

export function isDifferential(statement: Expr): statement is RelationExpr {
  return isRelation(statement, "=") && variedIn(statement).length > 1;
}

/** Its sides, with each defined name and its differential written out. Undefined until one is defined. */
export function writtenOut(equation: RelationExpr, givens: Givens): Expr[] | undefined {
  const varied = variedIn(equation);
  const values = new Map(
    [...givens.valuesIn(equation, ...varied.map(sym))].filter(([name]) => !name.startsWith("d_")),
  );
  if (!varied.some((name) => values.has(name))) return undefined;
  for (const [name, value] of [...values]) {
    const parts = freeVariables(value)
      .filter((by) => varied.includes(by))
      .map((by) => mulNode([differentiate(value, by), sym(`d_${by}`)]));
    values.set(`d_${name}`, addNode(parts));
  }
  return equation.args.map((side) => replaceVariables(side, values));
}

/** Undefined unless the line has differentials, or defines a name whose differential was given. */
export function judgeDifferentials(
  statement: Expr,
  { givens, setting, means }: Scene,
): Step | undefined {
  const parts = conjunctsOf(statement);
  const defined = parts.map((part) => definitionIn(part)?.name);
  const waiting = givens.facts
    .filter(isDifferential)
    .filter((fact) => variedIn(fact).some((name) => defined.includes(name)));
  const equations = [...parts.filter(isDifferential), ...waiting];
  if (equations.length === 0) return undefined;

  givens.give(statement);
  const checks = equations.flatMap((equation) => {
    const [left, right] = writtenOut(equation, givens) ?? [];
    return left && right ? [judgeLink({ ...setting, left, right }, means.find)] : [];
  });
  const failed = checks.find((check) => !holds(check));
  if (failed) return { judgement: failed };
  const kind = parts.length === checks.length && waiting.length === 0 ? "follows" : "given";
  return { judgement: standing(kind, statement, checks.filter(isComparison)) };
}
