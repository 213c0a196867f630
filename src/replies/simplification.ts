import { at } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import { isExpr, same } from "../expr/inspect.ts";
import { withArgs } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Rewrites, Theorem, Valueless } from "../kernel/index.ts";
import { hiddenConditions } from "../procedures/equality/index.ts";
import type { InAtoms } from "../procedures/functions/index.ts";
import { onlyReordered } from "../syntax/reordering.ts";
import { shownConditions } from "./conditions.ts";
import { insist, insistAbout, Stated } from "./stated.ts";
import { throughAtoms } from "./unknowns.ts";

export type Simplification =
  | { readonly valueless: Theorem<Valueless>; readonly sides?: never }
  /** For the expression, or for each side of a relation: the best form, and then others. */
  | { readonly valueless?: never; readonly sides: readonly (readonly Theorem<Rewrites>[])[] };

interface Question {
  readonly expression: Expr;
  readonly assume?: readonly Expr[] | undefined;
}

export function state(
  asked: Question,
  proof: Simplification & { readonly atoms?: Theorem<InAtoms> },
): Stated {
  if (!proof.atoms) return ofNumbers(asked, proof);
  const { expression, assume } = asked;
  const { theorems, fields } = throughAtoms(
    { trees: [expression], assume },
    proof.atoms,
    ({ as, given }) => ofNumbers({ expression: at(as, 0), assume: given }, proof),
  );
  const isSame = isExpr(fields.result) && same(canonical(expression), canonical(fields.result));
  return new Stated(theorems, { ...fields, status: isSame ? "unchanged" : "solved" });
}

function ofNumbers({ expression, assume = [] }: Question, proof: Simplification): Stated {
  const { valueless, sides } = proof;
  if (valueless) {
    insistAbout(valueless.claim.of, expression);
    insist(valueless.provided.length === 0, "it has conditions");
    return new Stated([valueless], { defined: false, note: "It has no value." });
  }

  const isRelation = expression.kind === "relation";
  const best = (isRelation ? expression.args : [expression]).map((side, k) => {
    for (const { claim } of at(sides, k)) insistAbout(claim.from, side);
    return at(at(sides, k), 0).claim.to;
  });
  const result = isRelation ? withArgs(expression, best) : at(best, 0);
  const others = isRelation ? [] : at(sides, 0).slice(1);
  const provided = sides.flat().flatMap((theorem) => theorem.provided);
  return new Stated(sides.flat(), {
    status: onlyReordered(expression, result) ? "unchanged" : "solved",
    result,
    alternatives: others.length > 0 ? others.map(({ claim }) => claim.to) : undefined,
    conditions: [
      ...shownConditions(provided, assume, "real"),
      ...hiddenConditions(expression, result, assume),
    ],
  });
}
