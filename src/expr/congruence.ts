// `a ≡ b (mod m)` and `m | a` are plain equations in `mod`, but their notation also says that their
// names are integers, which `mod(a, m) = 0` does not. The mark lasts as long as the parsed node.
import { conjunctsOf, member } from "./logic.ts";
import { collect, contains, freeVariables } from "./traverse.ts";
import { callNode, type Expr, relationNode, sym, ZERO } from "./tree.ts";

const written = new WeakSet<Expr>();

export function divisibility(value: Expr, modulus: Expr, holds: boolean): Expr {
  const statement = relationNode(callNode("mod", [value, modulus]), holds ? "=" : "!=", ZERO);
  const isOfAngles = contains(statement, ({ kind }) => kind === "constant");
  if (!isOfAngles) written.add(statement);
  return statement;
}

/** That each free name of a congruence in these statements is an integer, unless one of them says so. */
export function impliedIntegers(statements: readonly Expr[]): Expr[] {
  const free = freeVariables(...statements);
  const congruences = statements.flatMap((one) => collect(one, (part) => written.has(part)));
  return freeVariables(...congruences)
    .filter((name) => free.includes(name))
    .map((name) => member(sym(name), "ZZ"))
    .filter(({ key }) => !statements.flatMap(conjunctsOf).some((said) => said.key === key));
}

/** A quick look for a congruence, an integer or a sequence, before any solver for them is loaded. */
export function mayBeDiscrete(statement: Expr): boolean {
  return contains(
    statement,
    (part) => written.has(part) || part.kind === "member" || part.kind === "application",
  );
}
