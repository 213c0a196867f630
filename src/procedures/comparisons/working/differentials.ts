// `u = x^2, du = 2x dx`, and `dv = cos(x) dx, v = sin(x)`. The reader names the differentials `d_u`.

import { isRelation } from "../../../expr/inspect.ts";
import { conjunctsOf } from "../../../expr/logic.ts";
import {
  dependsOn,
  freeVariables,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { addNode, type Expr, mulNode, type RelationExpr, sym } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { undecided } from "../claims.ts";
import { needsIn } from "../formulas.ts";
import { judgeLink } from "../link.ts";
import { type Finding, holds, isComparison, type Step, standing } from "./claims.ts";
import { implied } from "./consequences.ts";
import { definitionIn, type Givens } from "./givens.ts";
import type { Scene } from "./links.ts";

const variedIn = (expr: Expr): string[] =>
  freeVariables(expr).flatMap((name) => /^d_([a-z]+)$/.exec(name)?.[1] ?? []);

export function isDifferential(statement: Expr): statement is RelationExpr {
  return isRelation(statement, "=") && variedIn(statement).length > 1;
}

function differentialOf(value: Expr, names: readonly string[]): Expr {
  return addNode(names.map((by) => mulNode([differentiate(value, by), sym(`d_${by}`)])));
}

/** Its sides, with each defined name and its differential written out. Undefined until one is defined. */
function writtenOut(equation: RelationExpr, givens: Givens): Expr[] | undefined {
  const varied = variedIn(equation);
  const values = new Map(
    [...givens.valuesIn(equation, ...varied.map(sym))].filter(([name]) => !name.startsWith("d_")),
  );
  const defined = [...values].filter(([name]) => varied.includes(name));
  if (defined.length === 0 || defined.some(([, value]) => isConstant(value))) return undefined;
  for (const [name, value] of defined) {
    // After `x = sin(t)`, du and dx both vary with t.
    const own = freeVariables(value).filter((by) => varied.includes(by));
    values.set(`d_${name}`, differentialOf(value, own.length > 0 ? own : freeVariables(value)));
  }
  return equation.args.map((side) => replaceVariables(side, values));
}

/** Against the equations that tie its names without defining one, such as `u^2 = x + 1`. */
function judgeImplicitly(equation: RelationExpr, { givens, setting }: Scene): Finding[] {
  const varied = variedIn(equation);
  const ties = givens
    .about(...varied.map(sym))
    .filter((fact) => isRelation(fact, "="))
    .filter((fact) => !isDifferential(fact) && varied.every((name) => dependsOn(fact, name)));
  if (ties.length === 0) return [];
  const slopes = ties.map((tie) => mapArgs(tie, (side) => differentialOf(side, varied)));
  const found = implied([...ties, ...slopes, ...needsIn([equation], "!=")], equation, setting);
  return [
    found?.kind === "implies"
      ? standing("follows", equation, [found])
      : undecided("It is not seen to follow from what ties its names."),
  ];
}

/** Undefined unless the line has differentials, or defines a name whose differential was given. */
export function judgeDifferentials(statement: Expr, scene: Scene): Step | undefined {
  const { givens, setting, means } = scene;
  const parts = conjunctsOf(statement);
  const defined = parts.map((part) => definitionIn(part)?.name);
  const waiting = givens.facts
    .filter(isDifferential)
    .filter((fact) => variedIn(fact).some((name) => defined.includes(name)));
  const equations = [...parts.filter(isDifferential), ...waiting];
  if (equations.length === 0) return undefined;

  givens.give(statement);
  const checks = equations.flatMap((equation): Finding[] => {
    const [left, right] = writtenOut(equation, givens) ?? [];
    return left && right
      ? [judgeLink({ ...setting, left, right }, means.find)]
      : judgeImplicitly(equation, scene);
  });
  const failed = checks.find((check) => !holds(check));
  if (failed) return { judgement: failed };
  const kind = parts.length === checks.length && waiting.length === 0 ? "follows" : "given";
  return { judgement: standing(kind, statement, checks.filter(isComparison)) };
}
