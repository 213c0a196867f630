// What can be shown about a claim: that it holds wherever it is assumed and is real, or a point at
// which it does not.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { type Bindings, contains, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { conditionsOf, type Values } from "../../kernel/index.ts";
import type { Setting } from "../equality/index.ts";
import type { Point } from "../solutions/index.ts";

/** As parsed. */
export interface Question extends Setting {
  readonly claim: Expr;
}

/** True at every point that the assumptions allow and where every part has a value. */
export interface Holds {
  readonly kind: "holds";
  readonly question: Question;
  /** Set if the proof itself shows that there is such a point. */
  readonly hasPoint?: true;
  /** The data that was checked. */
  readonly certificate?: unknown;
}

/** False at such a point. A claim with no free name needs none. */
export interface Fails {
  readonly kind: "fails";
  readonly question: Question;
  readonly at: ReadonlyMap<string, Expr | Point | string>;
  /** What the sides then are, where they cannot be worked out from `at`. */
  readonly sides?: readonly (Expr | string | undefined)[];
}

/** There is such a point. `equalAt` is one at which two sides of the claim are equal. */
export interface HasPoint {
  readonly kind: "has point";
  readonly question: Question;
  readonly equalAt?: Bindings | undefined;
}

export type Verdict = Theorem<Holds> | Theorem<Fails>;

/** A question with nothing left implicit. */
export interface Plain {
  readonly claim: Expr;
  /** These all hold exactly at the points that the claim is about. */
  readonly given: readonly Expr[];
  /** Those of them that its parts need, to have a value. */
  readonly needs: readonly Expr[];
  readonly over: Values;
  readonly values: Values;
}

export function plainly({ claim, assume = [], domain }: Question): Plain {
  if (isOperation(claim, "forall")) {
    return plainly({ claim: at(claim.args, 1), assume: [...assume, claim.args[0]], domain });
  }
  if (claim.sort !== "statement") {
    throw new InputError("claim: give a statement, such as x^2 + 1 >= 2*x, and not an expression");
  }
  const assumed = assume.flatMap(conjunctsOf);
  const isComplex = (part: Expr): boolean => part.kind === "member" && part.set === "CC";
  const over = domain ?? (assumed.some((one) => contains(one, isComplex)) ? "complex" : "real");
  const values = [claim, ...assumed].some(hasImaginaryUnit) ? "complex" : over;
  // What a quantifier inside the claim binds is no name of the question.
  const free = freeVariables(claim);
  const needs = conditionsOf(claim, values).filter(
    (need) => !hasObjects(claim) || freeVariables(need).every((name) => free.includes(name)),
  );
  return { claim, given: [...assumed, ...needs], needs, over, values };
}

export function groundsOf(question: Question, method: string, from: readonly Theorem[] = []) {
  return { over: plainly(question).over, method, provided: question.assume, using: from };
}
