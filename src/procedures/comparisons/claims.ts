// What can be shown about two lines. Each claim holds the whole question that it answers.
import type { Bindings } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { ComplexBall, Theorem, Valueless, Values } from "../../kernel/index.ts";
import type { Setting } from "../equality/index.ts";
import { leastSure } from "../operators/index.ts";
import type { Counterexample } from "../solutions/index.ts";

/** Whether two lines, as parsed, say the same. */
export interface Question extends Setting {
  readonly left: Expr;
  readonly right: Expr;
  /** Relative to the larger side. */
  readonly tolerance?: number | undefined;
}

/** What was compared in the place of two expressions: their operators are worked out. */
export interface Sides {
  readonly left: Expr;
  readonly right: Expr;
  /** Values of the symbols in them that stand for what has only an enclosure. */
  readonly enclosures: ReadonlyMap<string, ComplexBall>;
  /** Set if they are derivatives by this variable, as antiderivatives agree up to a constant. */
  readonly differentiatedBy?: string | undefined;
}

/** They are equal, or within the tolerance, wherever both have a value. */
export interface Agree {
  readonly kind: "agree";
  readonly question: Question;
  readonly sides: Sides;
  readonly values: Values;
}

/** At a point that meets the assumptions, both have a value, and the two do not agree. */
export interface Disagree extends Omit<Agree, "kind"> {
  readonly kind: "disagree";
  readonly at: Bindings;
  /** Set if `sides` are worked out at that point only. */
  readonly isInstance?: true;
}

/** One side has no value, and the other has one somewhere. */
export interface OneValueless {
  readonly kind: "one valueless";
  readonly question: Question;
  readonly side: "left" | "right";
  readonly why: Valueless["why"];
}

/** The two statements have the same solutions. */
export interface Equivalent {
  readonly kind: "equivalent";
  readonly question: Question;
}

export type Surplus = Pick<Counterexample, "at" | "all">;

/** One at least has a solution that the other lacks. */
export interface Inequivalent {
  readonly kind: "inequivalent";
  readonly question: Question;
  /** Solutions of the left alone, and of the right alone. */
  readonly lost: Surplus | "none" | "unknown";
  readonly gained: Surplus | "none" | "unknown";
}

export type Verdict =
  | Theorem<Agree>
  | Theorem<Disagree>
  | Theorem<OneValueless>
  | Theorem<Equivalent>
  | Theorem<Inequivalent>;

export interface Undecided {
  readonly kind: "undecided";
  readonly note: string;
  /** For two constants: how far they are seen to agree. */
  readonly digits?: number;
}

export type Judgement = Verdict | Undecided;

export function undecided(note: string): Undecided {
  return { kind: "undecided", note };
}

export function isValid(judgement: Judgement): judgement is Theorem<Agree> | Theorem<Equivalent> {
  return judgement.kind === "agree" || judgement.kind === "equivalent";
}

/** The grounds of a verdict that follows from these, the deciding one first. */
export function following({ assume, domain = "real" }: Setting, from: readonly Theorem[]) {
  const method = leastSure(from)?.method ?? "";
  return { over: domain, method, provided: assume, from };
}
