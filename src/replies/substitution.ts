import { type Bindings, dependsOn } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Substitution, Theorem } from "../kernel/index.ts";
import { type Simplification, state as stateSimplified } from "./simplification.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

export function state(
  { expression, substitutions }: { expression: Expr; substitutions: Bindings },
  { put, simplified }: { put: Theorem<Substitution>; simplified?: Simplification | undefined },
): Stated {
  const { of, values, is } = put.claim;
  insistAbout(of, expression);
  insist(values === substitutions, "other values were put in");

  const absent = [...values.keys()].filter((name) => !dependsOn(of, name));
  const note = absent.length > 0 ? `Not in the expression: ${absent.join(", ")}.` : undefined;
  if (!simplified) return new Stated([put], { result: is, note });

  const { theorems, fields } = stateSimplified({ expression: is }, simplified);
  return new Stated([...theorems, put], { note, ...fields, status: "solved" });
}
