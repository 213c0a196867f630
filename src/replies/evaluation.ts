import { at } from "../base/lists.ts";
import type { Evaluation } from "../checking/evaluate.ts";
import { type Bindings, isConstant } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { hiddenConditions } from "../procedures/equality/index.ts";
import { shownConditions } from "./conditions.ts";
import { conflict, disagreement } from "./gate.ts";
import { insist, insistAbout, Stated } from "./stated.ts";
import { throughAtoms } from "./unknowns.ts";

const LACKS = {
  diverges: { converges: false },
  "no limit": { exists: false },
  undefined: { defined: false, note: "It has no value." },
};

interface Asked {
  readonly expression: Expr;
  readonly substitutions?: Bindings | undefined;
}

export function state(asked: Asked, proof: Evaluation): Stated {
  if (!proof.atoms) return ofNumbers(asked, proof);
  return throughAtoms(
    { trees: [asked.expression], at: asked.substitutions },
    proof.atoms,
    ({ as }) => ofNumbers({ expression: at(as, 0) }, proof),
  );
}

function ofNumbers({ expression, substitutions }: Asked, proof: Evaluation): Stated {
  const { put, worked, exact, short, last } = proof;
  insist(put ? put.claim.at === substitutions : !substitutions?.size, "it is at other values");
  if (put) insistAbout(put.claim.of, expression);
  const asked = put?.claim.is ?? expression;
  insistAbout(worked.kind === "valueless" ? worked.claim.of : worked.claim.from, asked);

  const provided = [put, worked, short].flatMap((theorem) => theorem?.provided ?? []);
  const conditions = shownConditions(provided, [], "real");
  const stated = (theorems: readonly (Theorem | undefined)[], fields: object): Stated =>
    new Stated(
      [...theorems, put].filter((theorem) => theorem !== undefined),
      { conditions, ...fields },
    );
  if (worked.kind === "valueless")
    return stated([worked], { ...LACKS[worked.claim.why], result: worked.claim.to });

  const { to, enclosures, unresolved } = worked.claim;
  insist(unresolved.length === 0, "a part of it is not worked out");
  let result = to;
  for (const { claim } of [exact, short].filter((theorem) => theorem !== undefined)) {
    insistAbout(claim.from, result);
    insist(claim.values === "complex" || !isConstant(to), "it holds for real values only");
    result = claim.to;
  }
  // An operator's method says more than that of the arithmetic after it.
  const operators = worked.restsOn.length > 1 ? worked : undefined;
  if (last) insistAbout(last.claim.of, result);
  if (last?.kind === "valueless") {
    insist(result === to, "what it was rewritten to has no value");
    return stated([last, worked], LACKS.undefined);
  }

  if (!last && !exact) {
    insist(short && enclosures.size === 0 && !isConstant(to), "it may have no value");
    const { values } = short.claim;
    const note = disagreement({ from: asked, to: result, values }, [worked, short]);
    if (note) return conflict(worked, note);
    const all = [...conditions, ...hiddenConditions(to, result, provided)];
    return stated([operators, short, worked], { result, conditions: all });
  }

  insist(exact ? exact.claim.hasValue : !short, "it may have no value");
  insist(!last || last.claim.at === enclosures || isConstant(result), "it is at another point");
  // The digits of a fraction are exact arithmetic too.
  const digits = result.kind === "number" ? undefined : last;
  return stated([operators, digits, short, exact, worked], {
    result: enclosures.size > 0 ? undefined : result,
    approximate: last?.claim.text,
  });
}
