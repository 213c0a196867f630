import type { Expr, RelationExpr } from "../../expr/tree.ts";
import { parseText } from "../../syntax/parse.ts";
import type { Law } from "./law.ts";

/** A text in the variables of a law, where `e` may be the elementary charge. */
export function parseInLaw(law: Law, text: string): Expr {
  return parseText(text, { declared: Object.keys(law.variables) });
}

export function equationOf(law: Law): RelationExpr {
  const equation = parseInLaw(law, law.equation);
  if (equation.kind !== "relation") throw new RangeError(`${law.name} is no equation`);
  return equation;
}
