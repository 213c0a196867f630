// What can be shown about two lines. Each claim holds the whole question that it answers.

import { member } from "../../expr/logic.ts";
import type { Bindings } from "../../expr/traverse.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { sym } from "../../expr/tree.ts";
import type { ComplexBall, Theorem, Valueless, Values } from "../../kernel/index.ts";
import type { Setting } from "../equality/index.ts";
import type { Finder } from "../operators/index.ts";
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

/** Lines about functions, matrices and the like say the same, whatever their names stand for. */
export interface Identical {
  readonly kind: "identical";
  readonly question: Question;
  /** What a reader should know of how it is meant. */
  readonly note?: string | undefined;
}

/** With these for their names, which meet the assumptions, such lines do not say the same. */
export interface Refuted extends Omit<Identical, "kind"> {
  readonly kind: "refuted";
  /** By what a person would write: `f(x)`, `x_1`, `A`. */
  readonly at: ReadonlyMap<string, Expr | string>;
  /** What each side then is. */
  readonly left?: Expr | string | undefined;
  readonly right?: Expr | string | undefined;
}

export type Verdict =
  | Theorem<Identical>
  | Theorem<Refuted>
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

/** The judge of any two lines, for the simpler question to which a decider brings its own. */
export type Judge = (question: Question) => Judgement;

/** Decides lines that have objects of its sort in them, and gives nothing for any others. */
export type Decider = (question: Question, judge: Judge, find: Finder) => Judgement | undefined;

export function undecided(note: string): Undecided {
  return { kind: "undecided", note };
}

export function isValid(
  judgement: Judgement,
): judgement is Theorem<Agree> | Theorem<Equivalent> | Theorem<Identical> {
  return ["agree", "equivalent", "identical"].includes(judgement.kind);
}

/** Among real values a statement with i in it holds nowhere. Here only the variables are real. */
export function withComplexValues({ assume = [] }: Setting, ...trees: readonly Expr[]) {
  const reals = freeVariables(...trees, ...assume).map((name) => member(sym(name), "RR"));
  return { domain: "complex", assume: [...reals, ...assume] } as const;
}

/** The grounds of a verdict that follows from these, the deciding one first. */
export function following({ assume, domain = "real" }: Setting, from: readonly Theorem[]) {
  const method = leastSure(from)?.method ?? "";
  return { over: domain, method, provided: assume, from };
}
