// Which equation to solve for which variable. Every choice is sound.
import { isRelation, same } from "../expr/inspect.ts";
import { contains, dependsOn, freeVariables } from "../expr/traverse.ts";
import { type Expr, sym } from "../expr/tree.ts";
import { differenceOf, Ring } from "../kernel/index.ts";

export interface Choice {
  /** Among the statements. */
  readonly place: number;
  readonly variable: string;
  readonly isLinear: boolean;
}

const INSIDE_A_FUNCTION = 5;

/** The easiest first: a low degree, a constant leading coefficient, and a variable that need not be whole. */
export function choosePivots(statements: readonly Expr[], spent: ReadonlySet<string>): Choice[] {
  const isWhole = (name: string): boolean =>
    statements.some((statement) =>
      contains(statement, (part) => part.kind === "member" && dependsOn(part, name)),
    );

  const ranked = statements.flatMap((equation, place) => {
    if (!isRelation(equation, "=") || spent.has(equation.key)) return [];
    const difference = differenceOf(equation);
    if (!difference) return [];
    const names = freeVariables(difference);
    const ring = new Ring(names.map(sym));
    const { num: poly } = ring.toFraction(difference);

    return names.flatMap((variable, k) => {
      const isInside = poly.variables.some(
        (other) => other !== k && dependsOn(ring.atom(other), variable),
      );
      if (!isInside && !poly.has(k)) return [];
      const degree = isInside ? INSIDE_A_FUNCTION : poly.degree(k);
      const standsAlone = equation.args.some((side) => same(side, sym(variable)));
      const hasCases = !standsAlone && (isInside || !poly.coefficient(k).isConstant);
      const rank =
        8 * degree + 4 * Number(isWhole(variable)) + 2 * Number(hasCases) + Number(!standsAlone);
      return { rank, pivot: { place, variable, isLinear: degree === 1 } };
    });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ pivot }) => pivot);
}
