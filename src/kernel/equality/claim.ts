import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { add, neg, scale } from "../../expr/arithmetic.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { member, relate } from "../../expr/logic.ts";
import { collect, contains, dependsOn, freshName, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, PI, sym, ZERO } from "../../expr/tree.ts";
import type { Values } from "../domain.ts";
import { Fraction } from "../poly/fraction.ts";
import { Ring } from "../poly/ring.ts";
import { realRoots } from "../roots/real.ts";
import type { Facts, Premises } from "../signs/facts.ts";

/** That an expression is zero wherever the premises hold and it has a value of the stated kind. */
export interface ZeroGoal extends Premises {
  readonly expr: Expr;
  readonly variables: Values;
  readonly values: Values;
  /** It need not hold at isolated values of this variable. */
  readonly exceptIsolated?: string;
}

const MOST_RESIDUES = 60n;

function withValue(claim: ZeroGoal, variable: string, value: Expr): ZeroGoal {
  const put = (tree: Expr): Expr => replaceVariables(tree, new Map([[variable, value]]));
  return {
    ...claim,
    expr: put(claim.expr),
    given: claim.given.map(put),
    real: (claim.real ?? []).map(put),
  };
}

export function assuming(claim: ZeroGoal, ...statements: readonly Expr[]): ZeroGoal {
  return { ...claim, given: [...statements, ...claim.given] };
}

/** The claim at each solution of an equation that the premises give, if one can be solved. */
export function onSolutions(claim: ZeroGoal, facts: Facts): ZeroGoal[] | undefined {
  for (const zero of facts.zeros) {
    const ring = new Ring();
    const { num: poly } = ring.toFraction(zero);
    for (const variable of poly.variables.toReversed()) {
      const atom = ring.atom(variable);
      if (atom.kind !== "symbol") continue;
      if (
        poly.variables.some((other) => other !== variable && dependsOn(ring.atom(other), atom.name))
      )
        continue;

      const solutions = (values: Expr[]) =>
        ifSupported(() => values.map((value) => withValue(claim, atom.name, value)));
      if (poly.variables.length === 1)
        return solutions(realRoots(poly).map((root) => root.toExpr()));

      const slope = poly.coefficient(variable);
      if (poly.degree(variable) !== 1 || !facts.isNonZero(ring.toExpr(slope))) continue;
      return solutions([neg(ring.toExpr(Fraction.of(poly.coefficient(variable, 0), slope)))]);
    }
  }
  return undefined;
}

/**
 * Floors and (−1)^n repeat. Writing a variable as period·n + rest, with n whole, leaves one case
 * for each rest of a whole variable, and a bounded rest for a real one. A whole variable with few
 * values is given each.
 */
export function byResidues(
  claim: ZeroGoal,
  facts: Facts,
  variable: string,
): ZeroGoal[] | undefined {
  const whole = facts.isInteger(sym(variable));
  const [low, high] = (whole && facts.isReal(sym(variable)) && facts.floorsOf(sym(variable))) || [];
  if (low !== undefined && high !== undefined) {
    return range(Number(high - low) + 1).map((k) =>
      withValue(claim, variable, num(low + BigInt(k))),
    );
  }

  const periodic = collect(claim.expr, (part) => dependsOn(part, variable) && repeats(part, whole));
  if (periodic.length === 0 || !facts.isReal(sym(variable))) return undefined;

  const period = periodic.map(periodOf).reduce(lcmInt);
  if (period > MOST_RESIDUES || (whole && period === 1n)) return undefined;
  const count = sym(
    freshName(`${variable}_whole`, claim.expr, ...claim.given, ...(claim.real ?? [])),
  );
  const from = (rest: Expr): ZeroGoal =>
    assuming(withValue(claim, variable, add(scale(period, count), rest)), member(count, "ZZ"));

  if (whole) return range(Number(period)).map((rest) => from(num(rest)));
  const rest = sym(variable);
  return [assuming(from(rest), relate(rest, ">=", ZERO), relate(rest, "<", num(period)))];
}

function repeats(part: Expr, whole: boolean): boolean {
  if (isCall(part, "floor", "ceil", "round", "mod")) return true;
  if (part.kind === "pow") return whole && same(part.args[0], MINUS_ONE);
  return whole && isCall(part, "sin", "cos", "tan") && contains(part, (inner) => same(inner, PI));
}

/** A guess: any period gives cases that cover all points. */
function periodOf(part: Expr): bigint {
  const numbers = collect(part, (inner) => inner.kind === "number");
  const modulus = isCall(part, "mod") ? at(part.args, 1) : undefined;
  const start = modulus?.kind === "number" && !modulus.value.isZero ? modulus.value.abs().num : 1n;
  const period = numbers.reduce((all, { value }) => lcmInt(all, value.den), start);
  return isCall(part, "floor", "ceil", "round", "mod") ? period : 2n * period;
}
