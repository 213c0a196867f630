// Where an expression has a value. Each node asks something of its arguments, and the expression
// is real in every part exactly where all of these requirements hold. Read them off the parsed
// tree: tidying can lose some.
import { uniqueBy } from "../base/lists.ts";
import { piecesOf, same } from "../expr/inspect.ts";
import { and, not, or } from "../expr/logic.ts";
import { dependsOn, hasImaginaryUnit, hidesVariable } from "../expr/traverse.ts";
import { type Expr, type PiecewiseExpr, TRUE } from "../expr/tree.ts";
import { needsOf } from "./singularities.ts";

export interface Requirement {
  /** The part that asks for it. */
  readonly part: Expr;
  readonly condition: Expr;
  /** What goes wrong where it fails. */
  readonly risk: string;
}

/** `real`: every part is real. `complex`: every part has a value. */
export type Values = "real" | "complex";

/** The requirements that are not plainly true, innermost first. */
export function requirementsOf(expr: Expr, values: Values = "real"): Requirement[] {
  const found: Requirement[] = [];
  const visit = (part: Expr): void => {
    if (part.kind === "piecewise") {
      found.push({ part, condition: somePieceApplies(part, values), risk: "no piece applies" });
    } else if (part.kind === "binder" && hidesVariable(part) && part.name !== "rootof") {
      part.args.slice(1).forEach(visit);
      const inBody = requirementsOf(part.args[0], values);
      found.push(...inBody.filter(({ condition }) => !dependsOn(condition, part.variable)));
    } else {
      part.args.forEach(visit);
      for (const need of needsOf(part))
        found.push({ part, condition: need[values], risk: need.risk });
    }
  };
  visit(expr);
  const open = found.filter(({ condition }) => !same(condition, TRUE));
  return uniqueBy(open, ({ condition }) => condition.key);
}

/**
 * Statements that all hold exactly where the expression is real in every part. What a sum, an
 * integral or a limit needs along its own variable is not among them.
 */
export function realConditions(expr: Expr): Expr[] {
  return conditionsOf(expr, "real");
}

export function conditionsOf(expr: Expr, values: Values): Expr[] {
  return requirementsOf(expr, values).map(({ condition }) => condition);
}

/** What one node asks of arguments that are real, to be real itself. */
export function ownRealConditions(part: Expr): Expr[] {
  return needsOf(part).map(({ real }) => real);
}

function somePieceApplies(expr: PiecewiseExpr, values: Values): Expr {
  const pieces = piecesOf(expr).map(({ value, condition }) => ({
    condition,
    needs: conditionsOf(value, values),
  }));
  const firstComplex = pieces.findIndex(({ condition }) => hasImaginaryUnit(condition));
  if (values === "real" && firstComplex >= 0) pieces.splice(firstComplex);
  if (pieces.every(({ needs }) => needs.length === 0)) {
    return or(...pieces.map(({ condition }) => condition));
  }
  return or(
    ...pieces.map(({ condition, needs }, k) =>
      and(...pieces.slice(0, k).map((earlier) => not(earlier.condition)), condition, ...needs),
    ),
  );
}
