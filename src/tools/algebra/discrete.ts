import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";

/** The solutions in integers or the closed forms, if the statements ask for those. Other calls load nothing. */
export async function discreteSolutions(statements: readonly Expr[], unknowns?: readonly string[]) {
  const isSign = ({ kind }: Expr) => kind === "member" || kind === "application";
  if (!statements.some((statement) => contains(statement, isSign))) return undefined;
  return (await import("../../solvers/integers/solve.ts")).discretely(statements, unknowns);
}
