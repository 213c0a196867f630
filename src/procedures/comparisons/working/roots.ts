// After an equation in x, `x_1` and `x_2` are its roots.
import { freeVariables } from "../../../expr/traverse.ts";
import { type Expr, logicNode, type RelationExpr, relationNode, sym } from "../../../expr/tree.ts";
import { definitionIn } from "./givens.ts";

/** `x = 2` for `x_1 = 2`. */
export function numberedRoot(statement: Expr): RelationExpr | undefined {
  const { name = "", body } = definitionIn(statement) ?? {};
  const [, stem] = /^(.+?)_?[1-9]$/.exec(name) ?? [];
  return body && stem ? relationNode(sym(stem), "=", body) : undefined;
}

/** `x = 2 or x = 3` for `x_1 = 2, x_2 = 3`. */
export function withRootsUnnumbered(statement: Expr, facts: readonly Expr[]): Expr {
  const known = freeVariables(...facts);
  const roots = statement.kind === "logic" ? statement.args.map(numberedRoot) : [];
  const [unknown = "", other] = freeVariables(...roots.flatMap((root) => root?.args[0] ?? []));
  const isNew = !known.some((name) => name !== unknown && name.startsWith(unknown));
  const areRoots =
    roots.every((root) => root !== undefined) && !other && known.includes(unknown) && isNew;
  return areRoots ? logicNode("or", roots) : statement;
}
