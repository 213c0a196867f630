// Simplifying, evaluating and solving with functions, sums and means: each stands as a number.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, minBy } from "../../base/lists.ts";
import { isStatement } from "../../expr/inspect.ts";
import { nodeCount, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";
import { inAtoms, symbolToSolveFor, totalDerivative } from "../../procedures/functions/index.ts";
import { problemOf } from "../../procedures/solutions/index.ts";
import { finder } from "./resolve.ts";

/** From the normal form, unless that is far longer than what was written. */
export function simplestInAtoms(expr: Expr, assume: readonly Expr[]) {
  if (isStatement(expr) && expr.kind !== "relation")
    throw new Unsupported("only an expression, or one equation or inequality, is simplified");
  const attempt = (asWritten: boolean) => {
    const atoms = inAtoms({ trees: [expr], assume }, finder(), asWritten);
    const { as, given, meanings } = atoms.claim;
    const sides = (expr.kind === "relation" ? at(as, 0).args : as).map((side) => {
      const { evidence } = simplify(side, { assume: given });
      if (!evidence) throw new Unsupported("no form of it could be checked");
      return [evidence];
    });
    const size = sides
      .flat()
      .reduce((total, { claim }) => total + nodeCount(replaceVariables(claim.to, meanings)), 0);
    return { proof: { atoms, sides }, size };
  };
  const found = [false, true].flatMap((asWritten) => ifSupported(() => attempt(asWritten)) ?? []);
  return (minBy(found, ({ size }) => size) ?? attempt(false)).proof;
}

export async function solveInAtoms(trees: readonly Expr[], variable?: string, domain?: Values) {
  const atoms = inAtoms({ trees, domain }, finder());
  const { solve } = await import("../solve/solve.ts");
  const problem = problemOf(atoms.claim.as, symbolToSolveFor(atoms.claim, variable), domain);
  const { note, ...proof } = await solve(problem);
  return { proof: { ...proof, atoms }, note };
}

export function derivativeWithUnknowns(of: Expr, by: readonly string[]) {
  return totalDerivative(of, by, finder(), tidyForm);
}
