// Turns about formulas that lean on earlier ones. Those about quantities are in `physical/quantities.ts`.

import { wordsIn } from "../../base/words.ts";
import type { Proposal, Situation } from "../proposal.ts";
import { byAssignment } from "./assignment/assign.ts";
import { saidIn, withTurn } from "./notes.ts";
import { firstOf } from "./outcome.ts";
import { ASKS, GRAMMAR, stem, vocabulary } from "./reading/words.ts";
import { bySymbols } from "./symbolic/symbols.ts";

const STATES =
  /^(?:(?:now|next|then|ok|okay|and|also),? )*(?:let|define|consider|suppose|take|given|I have|we have|the|an?)\b/i;
const ADDS = /\b(?:(?:also )?add(?:ing)?|also|additionally|in addition|as well)\b/gi;
const DEFINED =
  /(?<=\b(?:let|define|and|function|matrix|consider|take|suppose|assume) )([a-z])(?:\([a-z, ]+\))? ?=(?!=)/gi;

const FORMAL = vocabulary(
  "define function equation differential matrix system polynomial sin cos tan exp log sqrt",
);

const SUPPOSES = /\b(let|define|if|suppose|assume)\b/i;
const ORDERS =
  /^(differentiate|integrate|simplify|expand|factor\w*|solve|invert|transpose) (it|that|\w)\.?$/i;

/** It only asks, and changes nothing. "Double f?" does not, whatever its mark. */
function isQuestion(text: string): boolean {
  return (ASKS.test(text.replaceAll("?", "")) || ORDERS.test(text)) && !SUPPOSES.test(text);
}

/** A turn that was declined, such as "Double the damping", must not be passed over by later ones. */
export function mayBind(problem: string): boolean {
  return !isQuestion(problem) || /\d/.test(problem);
}

function namesDefinedIn(text: string): string[] {
  return [...text.matchAll(DEFINED)].map(([, name = ""]) => name);
}

/** Whether it uses a name that an earlier "Let f(x) = ..." defined, or "Suppose x > 0" restricted. */
export function leansOnDefinition({ problem, memory }: Situation): boolean {
  const own = namesDefinedIn(problem);
  const restricted = (turn: string) =>
    /^(now )?(suppose|assume|let)/i.test(turn) && !ASKS.test(turn)
      ? (turn.match(/(?<![\d'/] ?)\b[b-z]\b/g) ?? [])
      : [];
  return saidIn(memory)
    .filter((turn) => /\b(let|define|suppose|assume)\b/i.test(turn))
    .flatMap((turn) => (namesDefinedIn(turn).length > 0 ? namesDefinedIn(turn) : restricted(turn)))
    .some(
      (name) => !own.includes(name) && new RegExp(`(?<![a-zA-Z])${name}(?![a-zA-Z])`).test(problem),
    );
}

/** A turn that only defines something. It replaces an earlier definition of the same name. */
export function byDefinition({ problem, memory }: Situation): Proposal | undefined {
  const names = namesDefinedIn(problem);
  if (!STATES.test(problem) || ASKS.test(problem) || !problem.includes("=")) return undefined;
  const words = wordsIn(problem).filter((word) => /^[a-z]{3,}$/i.test(word));
  if (!words.map(stem).every((word) => GRAMMAR.has(word) || FORMAL.has(word))) return undefined;

  const kept = saidIn(memory).filter(
    (turn) => !namesDefinedIn(turn).some((name) => names.includes(name)),
  );
  return { kind: "set-up", restatement: problem, notes: withTurn(kept, problem) };
}

/** "What if x <= 6?" may replace a constraint or add one. */
function mayRevise(problem: string): boolean {
  return (
    /[<>≤≥]|\b(at (least|most)|than|exceed)\b/.test(problem) ||
    /^(now |and )?(what if|what about|suppose|if)\b.*[-+*^].*=/i.test(problem)
  );
}

/** Formulas and tables, with what earlier turns stated; and with what they asked, if this one adds to it. */
export async function byContinuing(situation: Situation): Promise<Proposal | undefined> {
  const { problem, memory } = situation;
  const said = saidIn(memory);
  if (said.length === 0) return undefined;

  const sentences = said.flatMap((turn) => turn.split(/(?<=[.?]) /));
  const binding = sentences.filter((sentence) => !isQuestion(sentence));
  const isAdding = problem.search(ADDS) >= 0;
  const joined = (earlier: readonly string[]) => ({
    ...situation,
    problem: [...earlier, problem]
      .map((text) => text.replace(ADDS, "").replace(/\.$/, ""))
      .join(". "),
  });

  const isSupposing = said.some((turn) => /^what if/i.test(turn));
  // "Now Ann can do anything but X" may lift an earlier ban.
  const isPermitting = /\b(can|may) (?!not|never)/.test(problem);
  const isRevising = mayRevise(problem) && !isAdding;
  const ways = [
    async () => (isSupposing || isPermitting ? undefined : byAssignment(joined(sentences))),
    async () => (isRevising ? undefined : bySymbols(joined(isAdding ? sentences : binding))),
  ];
  const proposal = await firstOf(ways, (attempt) => attempt());
  return proposal?.kind === "plan" ? { ...proposal, notes: withTurn(said, problem) } : proposal;
}
