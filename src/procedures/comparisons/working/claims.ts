// What can be shown about a step of working, beyond that two lines say the same.
import type { Bindings } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Theorem } from "../../../kernel/index.ts";
import { trust } from "../../../kernel/trust.ts";
import type { Setting } from "../../equality/index.ts";
import type { Fails, Holds } from "../../inequalities/index.ts";
import type { Finder } from "../../operators/index.ts";
import type { Counterexample } from "../../solutions/index.ts";
import { isValid, type Judgement, type Verdict } from "../claims.ts";

/** The searches that a check may call on. Whatever they find is a theorem. */
export interface Means {
  readonly find: Finder;
  /** Whether the claim holds wherever the assumptions do and its parts are real. */
  decide(claim: Expr, setting: Setting): Theorem<Holds> | Theorem<Fails> | undefined;
}

/**
 * `follows`: it holds wherever what was given does. `rounded`: so it does with other numbers for
 * its decimals, which round to them. `given`: it is taken as true, and contradicts nothing.
 * `conditional`: it is no consequence of what was given, and is not offered as one.
 */
export interface Standing<Kind extends string> {
  readonly kind: Kind;
  readonly statement: Expr;
}

export type Finding =
  | Judgement
  | Theorem<Standing<"follows">>
  | Theorem<Standing<"rounded">>
  | Theorem<Standing<"given">>
  | Theorem<Standing<"conditional">>
  | Theorem<Counterexample>
  | Theorem<Fails>;

export interface Step {
  readonly judgement: Finding;
  /** The earlier line, from 0, that the judgement is about, where that is not the one before. */
  readonly against?: number;
  /** What was put in for names that earlier lines define. */
  readonly values?: Bindings;
}

const { proved } = trust("comparisons");

const METHODS = {
  follows: "it follows from what was given",
  rounded: "the exact value lies among the numbers that round to the digits shown",
  given: "a line that names or sets something is taken as given",
  conditional: "it holds only where its sides happen to be equal",
};

export function standing(
  kind: keyof typeof METHODS,
  statement: Expr,
  using: readonly Theorem[] = [],
): Finding {
  const method = (kind === "follows" && using[0]?.method) || METHODS[kind];
  return proved({ kind, statement }, { over: "real", method, using }) as Finding;
}

/** A point at which all that was given holds, and the line does not. */
export function isRefutation(finding: Finding) {
  return finding.kind === "counterexample" || finding.kind === "fails";
}

/** A verdict on two lines alone. */
export function isComparison(finding: Finding): finding is Verdict {
  return !(finding.kind in METHODS) && !isRefutation(finding) && finding.kind !== "undecided";
}

export function holds(finding: Finding): boolean {
  if (isComparison(finding)) return isValid(finding);
  return finding.kind === "follows" || finding.kind === "rounded" || finding.kind === "given";
}

export function fails(finding: Finding): boolean {
  return isRefutation(finding) || (isComparison(finding) && !isValid(finding));
}
