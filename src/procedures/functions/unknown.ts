// Which symbol an equation with functions, sums or means in it is solved for.
import { Unsupported } from "../../base/errors.ts";
import { same } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym, tupleNode } from "../../expr/tree.ts";
import { isUnknownCall, ordersOf } from "../../expr/unknowns.ts";
import { chooseVariable } from "../../expr/variable.ts";
import type { InAtoms } from "./forms.ts";
import { unknownsIn } from "./laws.ts";
import { meantBy, nameOf } from "./written.ts";

/** The one named, or else the highest derivative. No atom may change with it. */
export function symbolToSolveFor({ asked, meanings }: InAtoms, named: string | undefined): string {
  const atoms = [...meanings.values()];
  const orderOf = (atom: Expr): number =>
    isUnknownCall(atom) ? ordersOf(atom).reduce((a, b) => a + b) : 0;
  const [highest, next] = atoms.toSorted((a, b) => orderOf(b) - orderOf(a));
  const isImplied = named === undefined && highest && orderOf(highest) > (next ? orderOf(next) : 0);
  const unknown = isImplied
    ? highest
    : meantBy(sym(chooseVariable(named, ...asked.trees)), tupleNode(atoms));

  const changesWith = (atom: Expr): boolean => {
    if (unknown.kind === "symbol") return dependsOn(atom, unknown.name);
    const isLower = isUnknownCall(atom) && orderOf(atom) < orderOf(unknown);
    return (
      !same(atom, unknown) &&
      !isLower &&
      unknownsIn(atom).some((part) => nameOf(part) === nameOf(unknown))
    );
  };
  const [name] =
    unknown.kind === "symbol"
      ? [unknown.name]
      : ([...meanings].find(([, atom]) => same(atom, unknown)) ?? []);
  if (name === undefined || atoms.some(changesWith)) {
    throw new Unsupported(
      "the unknown cannot be taken out of a function, a sum or a mean in it; for a differential equation use am_ode",
    );
  }
  return name;
}
