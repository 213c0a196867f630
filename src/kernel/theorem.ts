// Evidence that holds its own claim, so that it cannot be shown beside any other statement.
import { type Level, weakestLevel } from "../base/evidence.ts";
import { unique } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import type { Values } from "./domain.ts";

/** What a theorem says. `claims.ts` has the common kinds, and a procedure may state its own. */
export interface Claim {
  readonly kind: string;
}

/** The algorithms outside the kernel that are trusted: one for each folder of `procedures/`. */
export type Procedure =
  | "algebra"
  | "analysis"
  | "comparisons"
  | "curvature"
  | "derivatives"
  | "equality"
  | "factoring"
  | "functions"
  | "identities"
  | "inequalities"
  | "integers"
  | "integrals"
  | "limits"
  | "logic"
  | "matrices"
  | "ode"
  | "operators"
  | "optimum"
  | "primes"
  | "representation"
  | "roots"
  | "series"
  | "sets"
  | "solutions"
  | "stability"
  | "sums"
  | "systems"
  | "transforms";

export interface Grounds {
  /** Over what the free variables range. */
  readonly over: Values;
  /** One line on how the claim was checked. */
  readonly method: string;
  /** The claim holds where all of these do: the caller's assumptions, and what the proof needed. */
  readonly provided?: readonly Expr[] | undefined;
  /** Theorems that it follows from. Their conditions become its own. */
  readonly from?: readonly Theorem[] | undefined;
  /** Theorems whose conditions the proof has met, or has turned into some of `provided`. */
  readonly using?: readonly Theorem[] | undefined;
}

/** Only `mint.ts` and `trust.ts` construct one. Everything else imports the type alone. */
export class Theorem<C extends Claim = Claim> {
  /** Private, so that no look-alike object passes for a theorem. */
  readonly #level: Level;
  readonly method: string;
  /** The claim's, so that a union of theorems can be narrowed. */
  readonly kind: C["kind"];
  readonly claim: C;
  readonly over: Values;
  readonly provided: readonly Expr[];
  readonly restsOn: readonly Procedure[];

  constructor(claim: C, level: Level, grounds: Grounds, procedures: readonly Procedure[] = []) {
    const { from = [], using = [], provided = [] } = grounds;
    const lemmas = [...from, ...using];
    this.#level = weakestLevel([level, ...lemmas.map((lemma) => lemma.level)]);
    this.method = grounds.method;
    this.kind = claim.kind;
    this.claim = claim;
    this.over = grounds.over;
    this.provided = unique([...provided, ...from.flatMap((lemma) => lemma.provided)]);
    this.restsOn = [...new Set([...procedures, ...lemmas.flatMap((lemma) => lemma.restsOn)])];
  }

  get level(): Level {
    return this.#level;
  }
}

/** Anything may say that a claim passed a test. Whatever follows from it is `tested` too. */
export function byTest<const C extends Claim>(claim: C, grounds: Grounds): Theorem<C> {
  return new Theorem(claim, "tested", grounds);
}
