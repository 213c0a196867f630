// The fields of a reply, as the page tells them. A reply may have been cut, so none is relied on.
import { isRecord } from "../base/records.ts";
import { type Content, type Html, html } from "./html.ts";
import { type Macros, typeset } from "./typeset.ts";

export type Fields = Readonly<Record<string, unknown>>;

const LABELS = {
  should_be: "Should be",
  difference: "Difference",
  holds_if: "Holds if",
  conditions: "Provided",
} as const;

export const fieldsIn = (value: unknown): Fields => (isRecord(value) ? value : {});

export const recordsIn = (list: unknown): Fields[] => [list].flat().filter(isRecord);

export const textsIn = (list: unknown): string[] =>
  [list].flat().flatMap((item) => (/^(?:string|number)$/.test(typeof item) ? String(item) : []));

export function listed(items: readonly Content[], separator = ", "): Content {
  return items.map((item, k) => [k > 0 && separator, item]);
}

export function fact(label: string, content: Content): Html {
  return html`<p><b>${label}</b> ${content}</p>`;
}

/** What a finding, a step or a verdict says beside its line. */
export function notesOn(fields: Fields, macros?: Macros): Html[] {
  const said = textsIn([fields.why, fields.note]).map((text) => html`<p>${text}</p>`);
  const facts = Object.entries(LABELS).flatMap(([name, label]) => {
    const values = textsIn(fields[name]).map((value) => typeset(value, macros));
    return values.length > 0 ? fact(label, listed(values)) : [];
  });
  return [...said, ...facts, ...counterexampleIn(fieldsIn(fields.counterexample))];
}

export function point(at: unknown): Content {
  const values = Object.entries(fieldsIn(at)).map(
    ([name, value]) => `${name} = ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return values.length > 0 && listed(values.map((value) => typeset(value)));
}

/** Sides that are true and false belong to two statements, one after the other. */
function counterexampleIn({ at, left, right }: Fields): Html[] {
  const [first, second] = textsIn([left, right]).map((side) => typeset(side));
  const outcome =
    typeof left === "boolean"
      ? `this line ${right ? "holds" : "fails"} and what came before ${left ? "holds" : "fails"}`
      : second && html`the sides are ${first} and ${second}`;
  const where = point(at);
  return where ? [fact("Counterexample", [where, outcome && [": ", outcome]])] : [];
}

/** What every reply may say about the whole of the work. */
export function remarksOn(reply: Fields): Content[] {
  const assumed = textsIn(fieldsIn(reply.parsed).assume).map((text) => typeset(text));
  const [evidence] = textsIn(reply.evidence);
  return [
    assumed.length > 0 && ["Assuming ", listed(assumed), "."],
    ...textsIn([reply.error, reply.note]),
    ...textsIn(reply.warnings).map((warning) => `Warning: ${warning}`),
    evidence && `Evidence: ${evidence}.`,
  ];
}

/** Why there is no verdict. */
export function noVerdictIn({ status }: Fields): string {
  if (status === "failed") return "Not checked: the input was refused";
  return status === "timeout" ? "Not decided in time" : "Not decided, which does not mean wrong";
}
