import { toText } from "../../syntax/print-text.ts";
import type { SolvesImplicitly } from "./implicit.ts";
import type { Solves } from "./verify.ts";

/** A solution as a reply shows it. */
export function fieldsOf(claim: Solves | SolvesImplicitly) {
  const { variable, unknowns } = claim.question;
  if (claim.kind === "solves implicitly") {
    const summary = `${unknowns.join()}(${variable}) is given implicitly by ${toText(claim.curve)}`;
    return { result: claim.curve, summary };
  }
  const equations = [...claim.forms].map(
    ([name, form]) => `${name}(${variable}) = ${toText(form)}`,
  );
  return { closed_form: claim.forms, summary: equations.join("; ") };
}
