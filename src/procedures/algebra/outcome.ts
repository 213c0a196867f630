// What is found about a problem, before it is signed as a verdict on the question.
import { partition } from "../../base/lists.ts";
import { sentences } from "../../base/words.ts";
import { notAmong } from "../../expr/logic.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Judgement, Question, Refuted, Undecided } from "../comparisons/index.ts";
import { hasArrays } from "./names.ts";

const { proved } = trust("algebra");

const REFUTED = "with these values, each side is worked out exactly, and the two differ";

export interface Holds {
  readonly kind: "holds";
  readonly method: string;
  readonly using: readonly Theorem[];
  /** Beyond the assumptions. */
  readonly needs: readonly Expr[];
  readonly note?: string | undefined;
}

export interface Fails extends Pick<Refuted, "at" | "left" | "right" | "note"> {
  readonly kind: "fails";
  readonly using: readonly Theorem[];
}

export type Outcome = Holds | Fails | Undecided;

export function open(reason: string): Undecided {
  return { kind: "undecided", note: `Neither proved nor refuted: ${reason}.` };
}

export function asProof(judgement: Judgement): Theorem | undefined {
  const { kind } = judgement;
  return kind === "agree" || kind === "identical" || kind === "equivalent" ? judgement : undefined;
}

/** The conditions of the theorems that are not among those given. */
export function conditionsAdded(theorems: readonly Theorem[], given: readonly Expr[]): Expr[] {
  return notAmong(
    theorems.flatMap(({ provided }) => provided),
    given,
  );
}

export function signed(question: Question, outcome: Outcome): Judgement {
  if (outcome.kind === "undecided") return outcome;
  const { assume = [], domain: over = "real" } = question;
  const { using } = outcome;
  if (outcome.kind === "fails") {
    const { at, left, right, note } = outcome;
    const claim = { kind: "refuted", question, at, left, right, note } as const;
    return proved(claim, { over, method: REFUTED, provided: assume, using });
  }
  const [ofMatrices, ofNumbers] = partition(outcome.needs, hasArrays);
  const needed = [...new Set(ofMatrices.map(toText))].join(" and ");
  const note = sentences(outcome.note, needed && `It needs ${needed}.`);
  const method = using.find(({ level }) => level !== "proved")?.method ?? outcome.method;
  const grounds = { over, method, provided: [...assume, ...ofNumbers], using };
  return proved({ kind: "identical", question, note }, grounds);
}

/** The verdict on lines that say the same as the question's, as a verdict on the question. */
export function restated(
  question: Question,
  judgement: Judgement,
  given: readonly Expr[] = [],
): Judgement {
  if (judgement.kind === "undecided") return judgement;
  const { over, method, claim } = judgement;
  const provided = [...(question.assume ?? []), ...conditionsAdded([judgement], given)];
  return proved(
    { ...claim, question },
    { over, method, provided, using: [judgement] },
  ) as Judgement;
}
