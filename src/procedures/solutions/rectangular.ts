// Complex equations with conjugates, moduli or parts in them. With z = x + i·y each is two real
// equations, and every solution of those is put back into the statement.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isRelation } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, I, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  decideConstant,
  differenceOf,
  Facts,
  Fraction,
  normalForm,
  rectangular,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { solveForPoints } from "../systems/index.ts";
import type { Problem } from "./problem.ts";
import type { Roots } from "./roots.ts";

const { proved } = trust("solutions");

const [X, Y] = [sym("x"), sym("y")];

const METHOD =
  "a Gröbner basis gives every real and imaginary part, and each root was put back into the statement";

export function rootsByParts({ statement, variable }: Problem): Theorem<Roots> {
  if (freeVariables(statement).some((name) => name !== variable))
    throw new Unsupported("the parameters may be complex");
  const facts = new Facts({ given: [statement], variables: "complex", values: "complex" });
  const isReal = facts.isReal(sym(variable));
  const z = isReal ? X : add(X, mul(I, Y));
  const zero = conjunctsOf(statement)
    .flatMap((part) => (isRelation(part, "=") ? (differenceOf(part) ?? []) : []))
    .flatMap((difference) => realEquations(substitute(difference, variable, z)))
    .concat(isReal ? Y : []);
  const found = solveForPoints({ zero, nonZero: [], unknowns: [X.name, Y.name], domain: "real" });
  if (!found) throw new Unsupported("the solutions are not seen to be finitely many");

  const isSolution = (value: Expr): boolean => {
    const there = replaceVariables(statement, new Map([[variable, value]]));
    const holds = decideConstant(there, "complex");
    if (holds === undefined) throw new Unsupported("a root could be neither confirmed nor refuted");
    return holds;
  };
  const roots = found.rows
    .map((row) => ({ value: add(at(row, 0), mul(I, at(row, 1))), conditions: [] }))
    .filter(({ value }) => isSolution(value));
  return proved(
    { kind: "roots", statement, variable, values: "complex", roots, complete: true },
    { over: "complex", method: METHOD },
  );
}

/** Two real quantities that are zero wherever a tidy tree in real variables is. */
function realEquations(expr: Expr): Expr[] {
  const { tower, value } = normalForm(expr, new Facts({ given: [] }).knowledge(false));
  const parts = tower.takenNonZero.length === 0 && rectangular(tower, Fraction.of(value.num));
  if (!parts) throw new Unsupported("it does not fall into a real and an imaginary part");
  return parts.map((part) => tower.toExpr(part));
}
